import type { HandlerTable, MessageRegistry } from "../core/index.ts";
import type { LoginPlugin } from "./admission/admission.ts";
import type { PeerRegistry } from "./peers/peer-registry.ts";
import type { QueuesPlugin } from "./queues/matcher.ts";
import type { Queues } from "./queues/queues.ts";
import type { Matchmaker, MatchmakerParts } from "./rooms/matchmaker.ts";
import type { Peer } from "./rooms/room.ts";
import type { RoomsPlugin } from "./rooms/rooms.ts";
import type { Summoner } from "./rooms/summoner.ts";

/** What a host lends its plug-in. */
export interface PluginParts extends MatchmakerParts {
  readonly peers: PeerRegistry;
  readonly queues: Queues;
  readonly summoner: Summoner;
  readonly registry: MessageRegistry;
  readonly handlers: HandlerTable<Peer>;
  /** To be called when `otherRooms` may have changed, and when `busy` may have. */
  listChanged(): void;
  busyChanged(): void;
}

/** Joins a host to rooms, queues and logins that are elsewhere, as the cluster does. */
export interface Plugin extends LoginPlugin, RoomsPlugin, QueuesPlugin {
  /** Used in place of the host's own. */
  readonly matchmaker: Matchmaker;
  /** The host's own address, which clients are told to use from their login on. */
  readonly url: string;
  /** True while a draining host should stay open. */
  readonly busy: boolean;
  /** The host's rooms have changed, or it has stopped taking players. */
  roomsChanged(): void;
  peerAdded(peer: Peer): void;
  /** The peer's page has closed, or given way to another. */
  pageGone(peer: Peer): void;
  close(): Promise<void>;
}
