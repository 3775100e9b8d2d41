export { Refusal } from "../core/index.ts";
export {
  type DirectoryConnection,
  type DirectoryListener,
  memoryDirectory,
  type RoomDirectory,
} from "./cluster/directory.ts";
export type { ClusterOptions } from "./cluster/options.ts";
export type { HandlerName, MessageHandler } from "./handlers.ts";
export type { Limits } from "./limits.ts";
export type { DrainOptions } from "./operations/drain.ts";
export type { MetricsOptions, MetricsRegistry } from "./operations/options.ts";
export type { Health } from "./operations/routes.ts";
export type { ListenOptions, Logger, Login, ServerOptions } from "./options.ts";
export type { Peer, PeerEvents } from "./peer.ts";
export type { PublicAddress } from "./public-address.ts";
export type { Room, RoomEvents } from "./rooms/room.ts";
export type { Rooms, ServerRoomOptions } from "./rooms/rooms.ts";
export { createServer, type Server, type ServerEvents } from "./server.ts";
