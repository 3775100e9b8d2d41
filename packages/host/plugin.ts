import type { Fields, HandlerTable, MessageRegistry, RoomInfo } from "../core/index.ts";
import type { Caller } from "./admission/admission.ts";
import type { PeerRegistry } from "./peers/peer-registry.ts";
import type { Matchmaker, MatchmakerParts } from "./rooms/matchmaker.ts";
import type { Peer } from "./rooms/room.ts";
import type { Arrival } from "./sessions/session.ts";

/** What a host lends its plug-in. */
export interface PluginParts extends MatchmakerParts {
  readonly peers: PeerRegistry;
  readonly registry: MessageRegistry;
  readonly handlers: HandlerTable<Peer>;
  /** To be called when `otherRooms` has changed, and when `busy` may have. */
  listChanged(): void;
  busyChanged(): void;
}

/** Joins a host to rooms that are elsewhere, as the cluster does. */
export interface Plugin {
  /** Used in place of the host's own. */
  readonly matchmaker: Matchmaker;
  /** The host's own address, which clients are told to use from their login on. */
  readonly url: string;
  /** True while a draining host should stay open. */
  readonly busy: boolean;
  /** The rooms to list after the host's `own`. */
  otherRooms(own: RoomInfo[]): RoomInfo[];
  /** Takes the ticket of a login, or throws a `Refusal`. */
  redeem(hello: Fields, caller: Caller): Arrival;
  /** The host's rooms have changed, or it has stopped taking players. */
  roomsChanged(): void;
  close(): Promise<void>;
}
