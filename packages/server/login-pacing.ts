import { TimeSlicer } from "../runtime/time-slicer.ts";

/** Less than the UDP port gives to handshakes, so that those which have begun finish before more begin. */
const SLICE_MS = 1;
/** Twice the default `limits.pendingHandshakes`. Any more go at once, to be let in or refused by the limits. */
const MAX_WAITING = 4096;

/** Servers in one process share its event loop. */
const slicer = new TimeSlicer(SLICE_MS, MAX_WAITING);

/** Runs a step of a login now, or in a later turn of the event loop if logins have had their share of this one. */
export function paceLogin(step: () => void): void {
  if (slicer.admits() || !slicer.defer(step)) step();
}
