export type { Client, ClientEvents } from "./client.ts";
export type { ConnectOptions, DispatchMode, IceServer } from "./options.ts";
export type { RequestOptions } from "./requests.ts";
export type { JoinedRoom, Rooms } from "./rooms.ts";
export type { QueueKind } from "./thread/queue.ts";
