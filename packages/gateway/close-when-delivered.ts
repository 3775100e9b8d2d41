import type { CloseReason } from "../core/index.ts";
import type { Peer } from "../server/index.ts";

/** A player who can be reached, and takes nothing in one whole span of this length, is not reading. */
const STALL_MS = 30_000;

/**
 * Closes a peer once it has every reliable message. `peer.close` alone gives up after 2 s without progress, link or no
 * link, and after 30 s in all; this waits through a slow link or a resume gap, which the resume window bounds.
 */
export async function closeWhenDelivered(peer: Peer, reason: CloseReason): Promise<void> {
  let bytesBefore = Infinity;
  peer.on("resumed", () => {
    bytesBefore = Infinity;
  });
  while (peer.state === "reconnecting" || peer.stats.backlogBytes < bytesBefore) {
    bytesBefore = peer.stats.backlogBytes;
    if (await peer.session.flushed(STALL_MS)) break;
  }
  if (peer.state === "reconnecting") peer.once("resumed", () => peer.close(reason));
  else peer.close(reason);
}
