export { TautlineError } from "../bytes/index.ts";
export type { CloseCode, CloseReason } from "./close-reason.ts";
export { bytes, type Codec } from "./codec.ts";
export type { Transport } from "./handshake.ts";
export { json } from "./json.ts";
export type { FecOption } from "./path/repair-schedule.ts";
export {
  type ChannelOptions,
  defineProtocol,
  latest,
  type MessageName,
  type MessageOptions,
  type MessageSpec,
  type Protocol,
  type Received,
  type RepairOptions,
  type ReplyReceived,
  type ReplySent,
  type RequestName,
  type RequestSpec,
  reliable,
  request,
  type Sent,
  type Side,
  unreliable,
} from "./protocol.ts";
export { Refusal } from "./refusal.ts";
export type { RoomInfo, RoomMetadata, RoomOptions, RoomQuery, RoomTypes } from "./rooms.ts";
export type { DropCause, Stats } from "./stats.ts";
