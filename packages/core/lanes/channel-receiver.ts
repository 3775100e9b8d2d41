import { diff16, diff32, FrameReader, type Packet } from "../../bytes/index.ts";
import { ArqReceiver } from "../../kcp/index.ts";
import { type CloseReason, closeReason } from "../close-reason.ts";
import { MAX_STREAM_FRAME_BYTES, PART_ID } from "./channel-sender.ts";
import { type ChunkReader, MAX_CHUNK_BYTES } from "./chunks.ts";
import { deliver, type LaneContext } from "./sink.ts";

/** The incoming half of a reliable channel: segments in, whole messages out, as fast as the sink has room. */
export class ChannelReceiver {
  readonly index: number;
  /** True when the other end should be told how far it may send. */
  owesWindow = false;
  /** True while the reader's current frame is held back because the sink is full. */
  blocked = false;
  /** Set for good when the stream makes no sense. */
  fault: CloseReason | undefined;
  readonly #context: LaneContext;
  readonly #arq: ArqReceiver;
  readonly #frames = new FrameReader(MAX_STREAM_FRAME_BYTES, MAX_CHUNK_BYTES);
  /** The parts of a long message so far. The wire has no total size, so this grows only as bytes arrive. */
  #parts: Packet | undefined;
  #announced = 0;

  constructor(context: LaneContext, index: number) {
    this.#context = context;
    this.index = index;
    this.#arq = new ArqReceiver(context.pool, context.receiveWindow);
  }

  /** The window's end, to be sent now. */
  announce(): number {
    this.owesWindow = false;
    this.#announced = this.#arq.first;
    return (this.#arq.first + this.#arq.window) & 0xffff;
  }

  /** Where the window starts. */
  get firstSequence(): number {
    return this.#arq.first;
  }

  receive(chunk: ChunkReader, packet: Packet, nowMs: number): void {
    const arq = this.#arq;
    const sequence = (arq.first + diff16(chunk.key, arq.first)) | 0;
    if (arq.classify(sequence) !== "new") {
      this.#context.counters.duplicates++;
      return;
    }
    arq.insert(sequence, this.#context.pool.copy(packet, chunk.start, chunk.end));
    this.read(nowMs);
  }

  /** Passes on as many messages as are whole and have room. */
  read(nowMs: number): void {
    const { pool, sink } = this.#context;
    const frames = this.#frames;
    while (!this.fault) {
      if (this.blocked || frames.next()) {
        this.blocked = !sink.hasRoom && frames.id < this.#context.firstUnqueuedId;
        if (this.blocked) break;
        this.#takeFrame(nowMs);
      } else if (frames.badSize >= 0) this.fault = closeReason("protocol-error", `a frame claims ${frames.badSize} B`);
      else {
        const segment = this.#arq.shift();
        if (!segment) break;
        frames.writePacket(segment);
        pool.release(segment);
      }
    }
    if (diff32(this.#arq.first, this.#announced) >= this.#arq.window / 4) this.owesWindow = true;
  }

  clear(): void {
    this.#arq.clear();
    if (this.#parts) this.#context.pool.release(this.#parts);
    this.#parts = undefined;
    this.#frames.buffer.start = this.#frames.buffer.end;
    this.blocked = false;
  }

  #takeFrame(nowMs: number): void {
    const { pool, sink, maxIncomingBytes } = this.#context;
    const { buffer, start, end, id } = this.#frames;
    if ((this.#parts?.size ?? 0) + end - start > maxIncomingBytes) {
      this.fault = closeReason("message-too-large", "a message is over the size limit of the end that received it");
      return;
    }
    const message = this.#parts ? pool.grow(this.#parts, end - start) : pool.acquire(end - start);
    message.appendPacket(buffer, start, end);
    this.#parts = id === PART_ID ? message : undefined;
    if (id !== PART_ID) deliver(sink, message, id, this.index, nowMs);
  }
}
