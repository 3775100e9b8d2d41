import { type BufferPool, copyBytes, type Packet } from "../../bytes/index.ts";
import { type Counters, Inbox } from "../../core/index.ts";
import { ALIGN_BYTES, QUEUE_BYTES, type Queue } from "./queue.ts";

/*
 * A message in the stream:  | size u32 | id u16 | lane u16 | timeMs f64 | bytes, padded to 16 |
 *
 * The bytes may run on over any number of spans, so a message can be larger than the queue.
 */
const HEADER_BYTES = ALIGN_BYTES;

function aligned(offset: number): number {
  return (offset + ALIGN_BYTES - 1) & -ALIGN_BYTES;
}

/** Carries whole messages over a queue, in order, both ways. Each thread has one. */
export class MessageBridge {
  readonly queue: Queue;
  /** What the queue has no room for yet. It sheds old unreliable messages; the caller bounds the reliable ones. */
  readonly backlog: Inbox;
  readonly #pool: BufferPool;
  /** Messages that are partly written and partly read. */
  #leaving: Packet | undefined;
  #arriving: Packet | undefined;
  #missingBytes = 0;
  #wake = false;

  constructor(queue: Queue, pool: BufferPool, counters: Counters) {
    this.queue = queue;
    this.backlog = new Inbox(pool, counters);
    this.#pool = pool;
  }

  /** True while something waits for room in the queue. */
  get waiting(): boolean {
    return this.#leaving !== undefined || this.backlog.length > 0;
  }

  /** Takes over the loan of a message. Without `wake`, the other thread may be left to find it by polling. */
  send(message: Packet, wake: boolean): void {
    const { timeMs } = message;
    this.#wake ||= wake;
    this.backlog.push(message);
    this.#write(timeMs);
  }

  /** Has the next `flush` wake the other thread if it has been sent anything. */
  wake(): void {
    this.#wake = true;
  }

  /** Writes what has room, and tells the other thread what it needs to know. Call it after `send` and `read`. */
  flush(nowMs: number): void {
    this.#write(nowMs);
    this.queue.flush(this.#wake, this.waiting);
    this.#wake &&= this.waiting;
  }

  /** Lends `take` each message that has come. It stops after a queue's worth, so a flood cannot hold this thread. */
  read(take: (message: Packet) => void): void {
    const span = this.queue.incoming;
    for (let budget = QUEUE_BYTES; budget > 0 && span.open(); ) {
      const { view, at } = span;
      if (!this.#arriving) {
        this.#missingBytes = view.getUint32(at, true);
        this.#arriving = this.#pool.acquire(this.#missingBytes);
        this.#arriving.id = view.getUint16(at + 4, true);
        this.#arriving.lane = view.getUint16(at + 6, true);
        this.#arriving.timeMs = view.getFloat64(at + 8, true);
        span.at += HEADER_BYTES;
      }
      const message = this.#arriving;
      const size = Math.min(this.#missingBytes, span.end - span.at);
      message.append(span.bytes, span.at, span.at + size);
      this.#missingBytes -= size;
      span.at = aligned(span.at + size);
      budget -= span.at - at;
      span.commit();
      if (this.#missingBytes > 0) continue;
      this.#arriving = undefined;
      take(message);
    }
  }

  /** Gives back every buffer. The streams are of no use afterwards. */
  clear(): void {
    this.backlog.clear();
    if (this.#leaving) this.#pool.release(this.#leaving);
    if (this.#arriving) this.#pool.release(this.#arriving);
    this.#leaving = this.#arriving = undefined;
  }

  #write(nowMs: number): void {
    const span = this.queue.outgoing;
    while (this.waiting && span.open()) {
      const message = this.#leaving ?? this.backlog.shift(nowMs);
      if (!message) return;
      if (!this.#leaving) {
        const { view, at } = span;
        view.setUint32(at, message.size, true);
        view.setUint16(at + 4, message.id, true);
        view.setUint16(at + 6, message.lane, true);
        view.setFloat64(at + 8, message.timeMs, true);
        span.at += HEADER_BYTES;
      }
      const size = Math.min(message.size, span.end - span.at);
      copyBytes(message.bytes, message.start, message.start + size, span.bytes, span.at);
      message.start += size;
      span.at = aligned(span.at + size);
      span.commit();
      this.#leaving = message.size > 0 ? message : undefined;
      if (!this.#leaving) this.#pool.release(message);
    }
  }
}
