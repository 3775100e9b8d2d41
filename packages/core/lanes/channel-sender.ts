import { diff16, diff32, FRAME_HEADER_BYTES, Packet } from "../../bytes/index.ts";
import { ArqSender, type Segment } from "../../kcp/index.ts";
import { MAX_RECEIPTS, type SentPacket } from "../path/payload-handler.ts";
import { appendChunkHeader, CHUNK_HEADER_BYTES, MAX_CHUNK_BYTES, SEGMENT } from "./chunks.ts";
import type { LaneContext } from "./sink.ts";

/** The largest frame in a channel's stream. A longer message goes as frames with `PART_ID`, then one with its own. */
export const MAX_STREAM_FRAME_BYTES = 2048;
export const PART_ID = 0xffff;

/** A channel with more than this unsent is a transfer, not live state, until it has caught up. */
const BULK_BYTES = 16_384;

const frameHeader = new Packet(FRAME_HEADER_BYTES);

/** The outgoing half of a reliable channel: frames in a KCP stream, acknowledged by the path's acknowledgements. */
export class ChannelSender {
  readonly index: number;
  readonly arq: ArqSender;
  /** True for a channel that always counts as bulk, however little it has to send. */
  readonly background: boolean;
  bulk = false;
  readonly #context: LaneContext;
  /** The first sequence number that the other end has no room for. */
  #limit: number;

  constructor(context: LaneContext, index: number) {
    this.#context = context;
    this.index = index;
    this.bulk = this.background = index === context.backgroundChannel;
    this.arq = new ArqSender(context.pool, MAX_CHUNK_BYTES);
    this.#limit = context.sendWindow;
  }

  write(id: number, message: Packet): void {
    let at = message.start;
    do {
      const end = Math.min(message.end, at + MAX_STREAM_FRAME_BYTES - FRAME_HEADER_BYTES);
      frameHeader.end = 0;
      frameHeader.appendU16(end - at + FRAME_HEADER_BYTES);
      frameHeader.appendU16(end < message.end ? PART_ID : id);
      this.arq.write(frameHeader, 0, FRAME_HEADER_BYTES);
      this.arq.write(message, at, end);
      at = end;
    } while (at < message.end);
    if (this.arq.queuedBytes > BULK_BYTES) this.bulk = true;
  }

  replay(): void {
    this.arq.expediteAll();
  }

  isWaiting(): boolean {
    const { arq } = this;
    if (arq.queuedBytes === 0) this.bulk = this.background;
    return this.#next() !== undefined;
  }

  /** Appends resends, then new segments, as far as `limit`. */
  fill(packet: Packet, limit: number, sent: SentPacket, nowMs: number): void {
    const { arq } = this;
    while (sent.receiptCount < MAX_RECEIPTS) {
      const segment = this.#next();
      const data = segment?.data;
      if (!data || packet.end + CHUNK_HEADER_BYTES + data.size > limit) return;
      appendChunkHeader(packet, SEGMENT, this.index, data.size, segment.sequence & 0xffff);
      packet.appendPacket(data, data.start, data.end);
      if (segment.transmissions > 0) this.#context.counters.resends++;
      arq.markSent(segment, nowMs, Infinity, 1, Infinity);
      sent.receipts[sent.receiptCount++] = (this.index << 16) | (segment.sequence & 0xffff);
    }
  }

  acknowledged(shortSequence: number): void {
    this.arq.acknowledge(this.#expand(shortSequence));
  }

  lost(shortSequence: number, sent: SentPacket): void {
    const segment = this.arq.find(this.#expand(shortSequence));
    // A tail loss probe may have sent it again already.
    if (segment && segment.sentAtMs <= sent.sentAtMs) this.arq.expedite(segment);
  }

  openWindow(shortLimit: number): void {
    const limit = this.#expand(shortLimit);
    if (diff32(limit, this.#limit) <= 0) return;
    this.#limit = limit;
    // The window starts after everything that the other end has read: KCP's UNA.
    this.arq.acknowledgeBefore((limit - this.#context.sendWindow) | 0);
  }

  /** Segments have no timers: a resend is due only once the path has said `lost`. */
  #next(): Segment | undefined {
    return this.arq.nextDue(0) ?? this.arq.nextFresh(diff32(this.#limit, this.arq.oldest));
  }

  #expand(shortSequence: number): number {
    return (this.arq.oldest + diff16(shortSequence, this.arq.oldest)) | 0;
  }
}
