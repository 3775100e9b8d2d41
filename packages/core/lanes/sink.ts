import type { BufferPool, Packet } from "../../bytes/index.ts";
import type { Counters } from "../stats.ts";

/** Values of `Packet.lane`. Those below `UNRELIABLE_LANE` are the reliable channels. */
export const UNRELIABLE_LANE = 16;
export const LATEST_LANE = 17;
/** `unreliable`, but worth no repair. Only the sender tells the two apart. */
export const UNREPAIRED_LANE = 18;

/** With more than this unsent, the link is backed up until half of it has left. */
export const BACKED_UP_BYTES = 65_536;

/** Where whole messages go. It must not call back into the connection. */
export interface MessageSink {
  /** False holds reliable messages back, which closes the receive window. */
  readonly hasRoom: boolean;
  /** Takes over the loan of a message, whose `id`, `lane` and `timeMs` are set. */
  push(message: Packet): void;
}

/** What the lanes of a connection share. */
export interface LaneContext {
  readonly pool: BufferPool;
  readonly counters: Counters;
  readonly sink: MessageSink;
  /** Segments that this end and the other may have outstanding on each channel. */
  readonly sendWindow: number;
  readonly receiveWindow: number;
  /** Frames with this id or above never wait in the sink, so they pass even when it is full. */
  readonly firstUnqueuedId: number;
  /** The largest message to accept. */
  readonly maxIncomingBytes: number;
  /** A channel that gets only what the others leave of the link, and never makes it count as backed up. */
  readonly backgroundChannel?: number;
}

export function deliver(sink: MessageSink, message: Packet, id: number, lane: number, nowMs: number): void {
  message.id = id;
  message.lane = lane;
  message.timeMs = nowMs;
  sink.push(message);
}
