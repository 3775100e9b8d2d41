export { closeReason, PAGE_CLOSED, toCloseReason } from "./close-reason.ts";
export { Coder } from "./codec.ts";
export {
  Connection,
  type ConnectionEvent,
  type ConnectionOptions,
  type ConnectionState,
} from "./connection.ts";
export { type Fields, type Move, REPLY_HEADER_BYTES, REPLY_ID, REQUEST_HEADER_BYTES } from "./control.ts";
export { DIRECT_UFRAG_PREFIX, isSignalling, toDatagram } from "./direct.ts";
export { Dispatcher, type Handler, HandlerTable } from "./dispatcher.ts";
export { callSafely, emitSafely, isolateListeners } from "./emitter.ts";
export { Exchange } from "./exchange.ts";
export * from "./handshake.ts";
export { Inbox, STALE_MS, weightOf } from "./inbox.ts";
export { decodeJson, encodeJson } from "./json.ts";
export { CHANNEL_COUNT, MAX_CHUNK_BYTES } from "./lanes/chunks.ts";
export { BACKED_UP_BYTES, LATEST_LANE, type MessageSink, UNRELIABLE_LANE, UNREPAIRED_LANE } from "./lanes/sink.ts";
export * from "./link.ts";
export { MessageCounters } from "./message-counters.ts";
export { MessageRegistry, type MessageType } from "./message-registry.ts";
export { optionWarner } from "./option-warner.ts";
export { LINK_HEADROOM_BYTES, MAX_DATAGRAM_BYTES, readEpoch } from "./path/header.ts";
export { checkFec } from "./path/repair-schedule.ts";
export { FIRST_SDK_ID } from "./protocol.ts";
export * from "./public.ts";
export { toRefusal } from "./refusal.ts";
export { CLOSED_FLAG, type JoinedRoom, LOCKED_FLAG, MATCH_OFF, type RoomRow } from "./rooms.ts";
export * from "./runtime.ts";
export { type SendBudget, sendBudgetOf } from "./send-budget.ts";
export { type ConnectionStats, Counters } from "./stats.ts";
