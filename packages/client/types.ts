import type { Client } from "./client.ts";

export type { Client } from "./client.ts";
export type { ClientEvents } from "./events.ts";
export type { ConnectOptions, DispatchMode, IceServer } from "./options.ts";
export type { RequestOptions } from "./requests.ts";
export type { JoinedRoom, Rooms } from "./rooms.ts";

// Not from thread/queue.ts, whose declarations need the DOM's types.
export type QueueKind = NonNullable<Client["queueKind"]>;
