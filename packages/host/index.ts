export type { Admission, Caller } from "./admission/admission.ts";
export type { Acceptor, Signalling } from "./admission/signalling.ts";
export { Condition } from "./condition.ts";
export type { HandlerName, MessageHandler } from "./dispatch/handlers.ts";
export type { DrainOptions } from "./drain.ts";
export { type Health, Host, type HostSample, type ServerEvents } from "./host.ts";
export { randomId } from "./ids.ts";
export type { Limits } from "./limits.ts";
export {
  checkHostOptions,
  type HostLogin,
  type HostOptions,
  type HostPlatform,
  type HostSettings,
  type Logger,
} from "./options.ts";
export type { PeerEvents } from "./peers/base-peer.ts";
export type { PeerRegistry } from "./peers/peer-registry.ts";
export type { Plugin, PluginParts } from "./plugin.ts";
export { fullest, Matchmaker, roomNotFound } from "./rooms/matchmaker.ts";
export type { Peer, Room, RoomEvents } from "./rooms/room.ts";
export type { ServerRoomOptions, ServerRooms, Vacancy } from "./rooms/rooms.ts";
export type { Arrival } from "./sessions/session.ts";
