import { type BufferPool, diff16, type Packet, RingQueue } from "../bytes/index.ts";
import { LATEST_LANE, type MessageSink, UNRELIABLE_LANE } from "./lanes/sink.ts";
import type { Counters } from "./stats.ts";

/** Reliable messages beyond these wait in KCP's receive window, which then closes. */
const MAX_RELIABLE = 4096;
const MAX_RELIABLE_BYTES = 1 << 20;
/** Beyond these the oldest unreliable message is shed. */
const MAX_VOLATILE = 4096;
const MAX_VOLATILE_BYTES = 2 << 20;
/** A `latest` message is skipped when it has waited this long and a newer one waits too, */
export const STALE_MS = 100;
/** or when this many newer ones wait. Two in one frame is only jitter, and both help interpolation. */
const MAX_NEWER = 4;

/**
 * How much a reliable message counts toward the queue's byte limit. It is capped, so that one large message cannot fill
 * the queue and hold up the replies behind it.
 */
export function weightOf(message: Packet): number {
  return Math.min(message.size, MAX_RELIABLE_BYTES / 8);
}

/** The bounded queue between the network and the game's handlers. Messages leave in the order they came. */
export class Inbox implements MessageSink {
  readonly #pool: BufferPool;
  readonly #counters: Counters;
  // Two rings, so that shedding never has to step over a reliable message.
  protected readonly reliable = new RingQueue<Packet>(Infinity);
  readonly #volatile = new RingQueue<Packet>(MAX_VOLATILE);
  #reliableBytes = 0;
  #volatileBytes = 0;
  #order = 0;

  constructor(pool: BufferPool, counters: Counters) {
    this.#pool = pool;
    this.#counters = counters;
  }

  get length(): number {
    return this.reliable.length + this.#volatile.length;
  }

  get hasRoom(): boolean {
    return this.reliable.length < MAX_RELIABLE && this.#reliableBytes < MAX_RELIABLE_BYTES;
  }

  push(message: Packet): void {
    if (message.lane < UNRELIABLE_LANE) {
      // Only reliable messages advance the counter, so a flood of unreliable ones cannot make its 16 bits wrap.
      message.order = this.#order = (this.#order + 1) & 0xffff;
      this.reliable.push(message);
      this.#reliableBytes += weightOf(message);
      return;
    }
    while (this.#volatile.full || this.#volatileBytes > MAX_VOLATILE_BYTES) {
      this.#pool.release(this.#shiftVolatile());
      this.#counters.drops.overflow++;
    }
    message.order = this.#order;
    this.#volatile.push(message);
    this.#volatileBytes += message.size;
  }

  /** The next message to handle, with its loan. */
  shift(nowMs: number): Packet | undefined {
    for (;;) {
      const reliable = this.reliable.at(0);
      const volatile = this.#volatile.at(0);
      if (reliable && (!volatile || diff16(reliable.order, volatile.order) <= 0)) return this.takeReliable(0);
      if (!volatile) return undefined;
      this.#shiftVolatile();
      if (volatile.lane !== LATEST_LANE || !this.#isSuperseded(volatile, nowMs)) return volatile;
      this.#pool.release(volatile);
      this.#counters.drops.superseded++;
    }
  }

  clear(): void {
    while (this.#volatile.length > 0) this.#pool.release(this.#shiftVolatile());
    while (this.reliable.length > 0) this.#pool.release(this.takeReliable(0));
  }

  protected takeReliable(index: number): Packet {
    const message = this.reliable.shift(index) as Packet;
    this.#reliableBytes -= weightOf(message);
    return message;
  }

  #shiftVolatile(): Packet {
    const message = this.#volatile.shift() as Packet;
    this.#volatileBytes -= message.size;
    return message;
  }

  #isSuperseded(message: Packet, nowMs: number): boolean {
    let newerNeeded = nowMs - message.timeMs > STALE_MS ? 1 : MAX_NEWER;
    for (let index = 0; index < this.#volatile.length; index++) {
      if ((this.#volatile.at(index) as Packet).id === message.id && --newerNeeded === 0) return true;
    }
    return false;
  }
}
