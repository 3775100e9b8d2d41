/**
 * Gives rooms' metadata its type, at both ends. Declare it once, beside your protocol:
 *
 * ```ts
 * declare module "tautline" {
 *   interface RoomTypes {
 *     metadata: { mode: "ctf" | "race" };
 *   }
 * }
 * ```
 */
// biome-ignore lint/suspicious/noEmptyInterface: a game adds to it.
export interface RoomTypes {}

/** Plain JSON data that describes a room. Any key may be absent. */
export type RoomMetadata = Readonly<
  RoomTypes extends { metadata: infer Metadata } ? Partial<Metadata> : Record<string, unknown>
>;

/** What anyone may know of a listed room. */
export interface RoomInfo {
  readonly id: string;
  readonly name: string;
  readonly players: number;
  readonly maxPlayers: number;
  /** True if joining takes a password. */
  readonly locked: boolean;
  /** False while the server lets no client join. */
  readonly open: boolean;
  readonly metadata: RoomMetadata;
}

export interface RoomOptions {
  /** Shown in the list. Names need not be unique. */
  readonly name: string;
  /** Default: 8, or the server's `limits.playersPerRoom` if that is less. */
  readonly maxPlayers?: number;
  /** Default: none. */
  readonly password?: string;
  /** At most `limits.metadataBytes` as JSON. Whoever can list the room can read it. Default: `{}`. */
  readonly metadata?: RoomMetadata;
  /** With false, only the invite code finds the room. Default: true. */
  readonly listed?: boolean;
}

/** Chooses among the listed rooms. */
export interface RoomQuery {
  /** Only rooms whose metadata has every one of these values. Default: all rooms. */
  readonly where?: RoomMetadata;
  /** Only the first so many. Default: no limit. */
  readonly limit?: number;
}

/** The room that a client is in. */
export interface JoinedRoom extends RoomInfo {
  /** The ids of its players, this one among them, in the order they joined. */
  readonly playerIds: readonly string[];
  /** What a friend gives to `joinByCode`. */
  readonly code: string;
  readonly listed: boolean;
  /** For a match: the queue that made it, and the ids of each team's players as it began. */
  readonly queue?: string;
  readonly teams?: readonly (readonly string[])[];
  /** For a party: the queue that it waits in. */
  readonly waitingFor?: string;
}

/** A room in a list of format 2. The first two alone say that only its number of players has changed. */
export type RoomRow = [
  id: string,
  players: number,
  name?: string,
  maxPlayers?: number,
  flags?: number,
  metadata?: object,
];
export const LOCKED_FLAG = 1;
export const CLOSED_FLAG = 2;

/** The refusal for a player who comes to a match that will not start. The player is still in the queue. */
export const MATCH_OFF = "match-off";
