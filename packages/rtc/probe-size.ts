import { setTimeout as sleep } from "node:timers/promises";

/** The pace of every series of probes: a game's own, and about 0.5 Mbit/s at the largest size. */
export const PROBE_INTERVAL_MS = 20;
/** STUN and SCTP both grow in steps of four bytes. */
const STEP_BYTES = 4;
/** A search ends this long, and a round trip, after its last gain. Each size has then failed six times or more. */
const QUIET_MS = 1000;
/** No search needs this long, unless the other end draws it out. */
const MAX_SEARCH_MS = 4000;

/**
 * Calls `step` at the probes' pace until it returns true or `forMs` has passed. It counts steps and reads no clock,
 * so a stall of this process is not taken for the server's silence.
 */
export async function pace(forMs: number, signal: AbortSignal, step: (elapsedMs: number) => boolean): Promise<void> {
  for (let elapsedMs = 0; elapsedMs < forMs && !signal.aborted && !step(elapsedMs); elapsedMs += PROBE_INTERVAL_MS) {
    await sleep(PROBE_INTERVAL_MS);
  }
}

export interface SizeSearch {
  /** A size that is known to pass, and the largest that can be tried. */
  readonly passingBytes: number;
  readonly maxBytes: number;
  readonly rttMs: number;
  /** Sends a probe of this size, and calls `passed` if it is answered. */
  send(bytes: number, passed: () => void): void;
}

/** The largest size that is answered. Unlike a bisection, it never takes one lost probe for the limit. */
export async function largestPassing(search: SizeSearch, signal: AbortSignal): Promise<number> {
  const { maxBytes, rttMs } = search;
  let bestBytes = search.passingBytes;
  let quietMs = 0;
  let leapBytes = 0;
  await pace(MAX_SEARCH_MS, signal, () => {
    quietMs += PROBE_INTERVAL_MS;
    if (bestBytes >= maxBytes || quietMs > QUIET_MS + rttMs) return true;
    // Each cycle leaps from the best size so far: all the way, and then ever less far, down to one step.
    leapBytes = leapBytes > STEP_BYTES ? Math.ceil(leapBytes / 2 / STEP_BYTES) * STEP_BYTES : maxBytes - bestBytes;
    const bytes = Math.min(bestBytes + leapBytes, maxBytes);
    search.send(bytes, () => {
      if (bytes <= bestBytes) return;
      bestBytes = bytes;
      quietMs = 0;
    });
    return false;
  });
  return bestBytes;
}
