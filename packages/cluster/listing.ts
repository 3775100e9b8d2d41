import type { Vacancy } from "../host/index.ts";

/** What a node says of itself. It is always whole, so one that gets through mends any that did not. */
export interface Listing {
  readonly nodeId: string;
  /** Counts up with every listing of this node. */
  readonly revision: number;
  /** Nodes whose clients could not play together ignore each other. */
  readonly version: string;
  readonly url: string;
  /** How long it holds. 0 says goodbye. */
  readonly lifetimeMs: number;
  /** False while it takes no new players. */
  readonly open: boolean;
  readonly peers: number;
  readonly rooms: readonly Vacancy[];
}

/** The shortest pause between two listings of a node. */
const MIN_PAUSE_MS = 50;
/** A long listing is followed by a longer pause, so that a node costs every other about 200 kB/s at most. */
const CHARACTERS_PER_MS = 200;

export function pauseAfterMs(listingLength: number): number {
  return Math.max(MIN_PAUSE_MS, Math.ceil(listingLength / CHARACTERS_PER_MS));
}
