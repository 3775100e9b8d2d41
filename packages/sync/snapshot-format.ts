import type { RingQueue } from "../bytes/index.ts";
import type { Slots } from "./delta.ts";

/*
 * snapshot  | tick | ticks since its base, or 0 for none | entries, by rising id |      every number is a varint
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
/** The most that a spawn entry adds to its message. */
export const ENTRY_BYTES = 7;

/** One entity as it was at some tick. Snapshots share it for as long as it does not change. */
export interface Version {
  readonly id: number;
  readonly slots: Slots;
}

export interface Frame<Kept extends Version> {
  tick: number;
  /** By rising id. */
  readonly versions: Kept[];
}

export function findFrame<Kept extends Version>(frames: RingQueue<Frame<Kept>>, tick: number): Frame<Kept> | undefined {
  for (let index = frames.length - 1; index >= 0; index--) if (frames.at(index)?.tick === tick) return frames.at(index);
  return undefined;
}
