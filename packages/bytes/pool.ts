import { invariant } from "./errors.ts";
import { Packet } from "./packet.ts";

/** The smallest class holds 2^7 bytes: engines keep smaller typed arrays on the collected heap. */
const MIN_CLASS = 7;
const MAX_CLASS = 30;
const DEFAULT_RETAINED_BYTES = 4 << 20;

/** Lends packets in power-of-two size classes. A lent buffer holds whatever its last user left in it. */
export class BufferPool {
  /** One stack per class. They never shrink, because an array that is popped gives up its storage. */
  readonly #free: (Packet | undefined)[][] = Array.from({ length: MAX_CLASS + 1 }, () => []);
  readonly #counts = new Int32Array(MAX_CLASS + 1);
  readonly #maxRetainedBytes: number;
  /** Packets acquired and not yet released. */
  onLoan = 0;
  /** Buffers made so far. It stands still in steady state. */
  allocated = 0;
  /** Bytes that wait for reuse. Past the cap, a released buffer is left to the garbage collector. */
  retainedBytes = 0;

  constructor(maxRetainedBytes: number = DEFAULT_RETAINED_BYTES) {
    this.#maxRetainedBytes = maxRetainedBytes;
  }

  /** An empty packet with room for at least `size` bytes after `headroom`. */
  acquire(size: number, headroom = 0): Packet {
    const sizeClass = classOf(size + headroom);
    let packet: Packet;
    if (this.#counts[sizeClass] > 0) {
      packet = this.#take(sizeClass);
    } else {
      invariant(sizeClass <= MAX_CLASS, "a buffer is over 1 GiB");
      packet = new Packet(1 << sizeClass);
      this.allocated++;
    }
    packet.start = packet.end = headroom;
    packet.onLoan = true;
    this.onLoan++;
    return packet;
  }

  /** A packet that holds a copy of part of another. */
  copy(source: Packet, start: number, end: number): Packet {
    const packet = this.acquire(end - start);
    packet.appendPacket(source, start, end);
    return packet;
  }

  /** Makes room for `extra` more bytes. Returns `packet`, or a larger one that has taken its place. */
  grow(packet: Packet, extra: number): Packet {
    if (packet.room >= extra) return packet;
    const larger = this.acquire(packet.size + extra, packet.start);
    larger.appendPacket(packet, packet.start, packet.end);
    this.release(packet);
    return larger;
  }

  release(packet: Packet): void {
    invariant(packet.onLoan, "a packet was released twice");
    packet.onLoan = false;
    this.onLoan--;
    const capacity = packet.bytes.length;
    const sizeClass = classOf(capacity);
    // Large buffers give way to small ones, or one big message would keep the everyday sizes out for good.
    for (let larger = MAX_CLASS; this.retainedBytes + capacity > this.#maxRetainedBytes; ) {
      if (larger <= sizeClass) return;
      if (this.#counts[larger] > 0) this.#take(larger);
      else larger--;
    }
    this.#free[sizeClass][this.#counts[sizeClass]++] = packet;
    this.retainedBytes += capacity;
  }

  #take(sizeClass: number): Packet {
    const index = --this.#counts[sizeClass];
    const packet = this.#free[sizeClass][index] as Packet;
    this.#free[sizeClass][index] = undefined;
    this.retainedBytes -= 1 << sizeClass;
    return packet;
  }
}

function classOf(size: number): number {
  return size <= 1 << MIN_CLASS ? MIN_CLASS : 32 - Math.clz32(size - 1);
}
