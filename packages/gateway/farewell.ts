import type { CloseReason } from "../core/index.ts";
import type { Peer } from "../server/index.ts";

/** No event marks the last acknowledgement, so the backlog is looked at this often. */
const POLL_MS = 20;
/** A player who can be reached, and takes nothing for this long, is not reading. */
const STALL_MS = 30_000;

/**
 * Closes a peer once it has every reliable message. `peer.close` alone gives up after 2 s without progress, link or no
 * link, and after 30 s in all; this waits through a slow link or a resume gap, which the resume window bounds.
 */
export function closeWhenDelivered(peer: Peer, reason: CloseReason): void {
  let leastBytes = Infinity;
  let movedAtMs = performance.now();
  const check = (): void => {
    if (peer.state === "closed") return;
    const { backlogBytes } = peer.stats;
    const interrupted = peer.state === "reconnecting";
    if (interrupted || backlogBytes < leastBytes) movedAtMs = performance.now();
    leastBytes = backlogBytes;
    if (!interrupted && (backlogBytes === 0 || performance.now() > movedAtMs + STALL_MS)) peer.close(reason);
    else setTimeout(check, POLL_MS).unref();
  };
  check();
}
