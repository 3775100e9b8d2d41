import type { Client } from "./client.ts";

export type { JoinedRoom } from "../core/index.ts";
export type { IceServer } from "../transports/index.ts";
export type { Client } from "./client.ts";
export type { RequestOptions } from "./dispatch/requests.ts";
export type { ClientEvents } from "./events.ts";
export type { ConnectOptions, DispatchMode } from "./options.ts";
export type {
  ClientRooms as Rooms,
  EntryOptions,
  QuickJoinOptions,
  RoomJoinOptions,
} from "./rooms/rooms.ts";
export type { WaitOptions } from "./rooms/waits.ts";

// Not from worker/queue.ts, whose declarations need the DOM's types.
export type QueueKind = NonNullable<Client["queueKind"]>;
