import type { BufferPool, Packet } from "../bytes/index.ts";
import type { Kernel } from "./kernel.ts";
import { HISTORY } from "./sliding-code.ts";

/** Room for a player's input. */
const SLOT_BYTES = 128;
/** In `#sizes`: the source has a packet of its own. */
const LARGE = 255;

/**
 * The sources that a decoder remembers, by column. Small ones share one buffer: nearly all are written and never read,
 * and a packet for each would cost a server several cache misses for every input.
 */
export class SourceWindow {
  readonly #pool: BufferPool;
  /** 0 where there is no source. */
  readonly #sizes = new Uint8Array(HISTORY);
  readonly #large: (Packet | undefined)[] = new Array(HISTORY).fill(undefined);
  #slots: Packet | undefined;

  constructor(pool: BufferPool) {
    this.#pool = pool;
  }

  has(column: number): boolean {
    return this.#sizes[column] !== 0;
  }

  /** Copies a source that is not empty into a vacant column. */
  add(column: number, datagram: Packet, start: number, end: number): void {
    if (end - start > SLOT_BYTES) {
      this.adopt(column, this.#pool.copy(datagram, start, end));
      return;
    }
    this.#slots ??= this.#pool.acquire(HISTORY * SLOT_BYTES);
    this.#slots.end = column * SLOT_BYTES;
    this.#slots.appendPacket(datagram, start, end);
    this.#sizes[column] = end - start;
  }

  /** Takes over the loan of a source, for a vacant column. */
  adopt(column: number, source: Packet): void {
    this.#large[column] = source;
    this.#sizes[column] = LARGE;
  }

  /** Adds `weight` times a source to the kernel's sum of `sumBytes`. A rebuilt source may have more padding than that. */
  addTo(kernel: Kernel, sumBytes: number, column: number, weight: number): void {
    const large = this.#large[column];
    const start = large ? large.start : column * SLOT_BYTES;
    const size = large ? large.size : this.#sizes[column];
    kernel.add(large ?? (this.#slots as Packet), start, start + Math.min(size, sumBytes), weight);
  }

  vacate(column: number): void {
    if (this.#sizes[column] === LARGE) {
      this.#pool.release(this.#large[column] as Packet);
      this.#large[column] = undefined;
    }
    this.#sizes[column] = 0;
  }

  /** Gives the shared buffer back. Vacate every column first. */
  release(): void {
    if (this.#slots) this.#pool.release(this.#slots);
    this.#slots = undefined;
  }
}
