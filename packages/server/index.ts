export {
  type ClusterOptions,
  type DirectoryConnection,
  type DirectoryListener,
  memoryDirectory,
  type RoomDirectory,
} from "../cluster/index.ts";
export { Refusal } from "../core/index.ts";
export type {
  DrainOptions,
  HandlerName,
  Health,
  Host,
  HostOptions,
  Limits,
  Logger,
  MessageHandler,
  Peer,
  PeerEvents,
  QueueOptions,
  Room,
  RoomEvents,
  ServerEvents,
  ServerRoomOptions,
  ServerRooms as Rooms,
} from "../host/index.ts";
export type { PublicAddress } from "../transports/node.ts";
export type { ListenOptions } from "./listen-options.ts";
export type { MetricsOptions, MetricsRegistry } from "./operations/options.ts";
export type { Login, ServerOptions } from "./options.ts";
export { createServer, type Server } from "./server.ts";
