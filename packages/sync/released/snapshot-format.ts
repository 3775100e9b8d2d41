import type { RingQueue } from "../../bytes/index.ts";

/*
 * Format 1 of a world's two messages, which released pages and servers speak. Every number is a varint.
 *
 * to the client  | epoch | own entity's id, or 0 | input received | how many of those wait | snapshot |
 * to the server  | epoch | tick of the newest snapshot, or 0 | inputs |
 *
 * snapshot  | tick | ticks since its base, or 0 for none | entries, by rising id |
 * entry     | gap * 4 + 0 |                          despawn; `gap` is how many ids lie between this and the last
 *           | gap * 4 + 1 | size | message |         spawn
 *           | gap * 4 + 2 | delta |                  change
 *
 * An entity of the base that has no entry is unchanged.
 */
export const DESPAWN = 0;
export const SPAWN = 1;
export const CHANGE = 2;

/** Snapshots that each end remembers. When the acknowledged one is older, the next is sent whole. */
export const KEPT_SNAPSHOTS = 64;
/** What one player sees, sent whole, must fit one `latest` message. */
export const MAX_SNAPSHOT_BYTES = 60_000;
export const MAX_MESSAGE_BYTES = MAX_SNAPSHOT_BYTES + 64;
/** The most that a spawn entry adds to its message. */
export const ENTRY_BYTES = 7;

export function findFrame<Frame extends { tick: number }>(frames: RingQueue<Frame>, tick: number): Frame | undefined {
  for (let index = frames.length - 1; index >= 0; index--) if (frames.at(index)?.tick === tick) return frames.at(index);
  return undefined;
}
