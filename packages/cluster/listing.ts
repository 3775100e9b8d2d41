import type { RoomMetadata } from "../core/index.ts";
import type { ReleasedInfo } from "../host/index.ts";

/** Format 2 only adds fields to the first, which names no format. So a node of either reads the other's listings. */
export const LISTING_FORMAT = 2;

export interface ListedRoom {
  readonly room: ReleasedInfo;
  /** Seats that are neither taken nor reserved. 0 for a closed room, so that a node of format 1 passes over it too. */
  readonly free: number;
  readonly closed?: true;
  readonly metadata?: RoomMetadata;
  /** A keyed digest of its invite code. */
  readonly invite?: string;
}

/** A party that has found no match on its own node. `matchId` is set once it has been summoned to another node's. */
export type ListedParty = readonly [id: string, size: number, rating: number, waitedMs: number, matchId?: string];

export interface ListedQueue {
  readonly name: string;
  /** False if the node can hold no further match. */
  readonly hosts: boolean;
  readonly parties: readonly ListedParty[];
  /** The nodes that its parties have lately failed to get to. */
  readonly avoids: readonly string[];
}

/** What a node says of itself. It is always whole, so one that gets through mends any that did not. */
export interface Listing {
  readonly format?: number;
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
  readonly rooms: readonly ListedRoom[];
  readonly unlisted?: readonly (readonly [id: string, invite: string])[];
  readonly queues?: readonly ListedQueue[];
  /** The parties of other nodes that its pending matches wait for. */
  readonly offers?: readonly (readonly [partyId: string, matchId: string])[];
  /** Recent logins: a keyed digest of each account, and its time. */
  readonly logins?: readonly (readonly [account: string, atMs: number])[];
}

/** The shortest pause between two listings of a node. */
const MIN_PAUSE_MS = 50;
/** A long listing is followed by a longer pause, so that a node costs every other about 200 kB/s at most. */
const CHARACTERS_PER_MS = 200;

export function pauseAfterMs(listingLength: number): number {
  return Math.max(MIN_PAUSE_MS, Math.ceil(listingLength / CHARACTERS_PER_MS));
}
