import { type BufferPool, diff16, type Packet } from "../bytes/index.ts";
import type { Kernel } from "./kernel.ts";
import { coefficient, REPAIR_SPAN } from "./sliding-code.ts";

/** Makes repair symbols over the recent sources that still matter. Sequence numbers have 16 bits. */
export class SlidingEncoder {
  /** Set by `select`: bit i stands for the source i + 1 datagrams back. */
  mask = 0;
  /** Set by `select`: the longest of those sources. Shorter ones count as padded with zeros. */
  symbolBytes = 0;
  readonly #pool: BufferPool;
  readonly #kernel: Kernel;
  readonly #sources: (Packet | undefined)[] = new Array(REPAIR_SPAN).fill(undefined);
  #count = 0;

  constructor(pool: BufferPool, kernel: Kernel) {
    this.#pool = pool;
    this.#kernel = kernel;
  }

  /** Takes over the loan of a source, which is worth repair until its `timeMs`. */
  add(sequence: number, source: Packet): void {
    this.#drop(sequence % REPAIR_SPAN);
    source.order = sequence;
    this.#sources[sequence % REPAIR_SPAN] = source;
    this.#count++;
  }

  /** Leaves a source out from now on, because it has arrived or is being resent. */
  forget(sequence: number): void {
    if (this.#sources[sequence % REPAIR_SPAN]?.order === sequence) this.#drop(sequence % REPAIR_SPAN);
  }

  /** Chooses the sources for the repair in datagram `sequence`. False if there is none. */
  select(sequence: number, nowMs: number): boolean {
    this.mask = this.symbolBytes = 0;
    for (let slot = 0; slot < REPAIR_SPAN && this.#count > 0; slot++) {
      const source = this.#sources[slot];
      if (!source) continue;
      const back = diff16(sequence, source.order);
      if (back < 1 || back > REPAIR_SPAN || source.timeMs < nowMs) {
        this.#drop(slot);
        continue;
      }
      this.mask |= 1 << (back - 1);
      if (source.size > this.symbolBytes) this.symbolBytes = source.size;
    }
    return this.mask !== 0;
  }

  /** Appends one symbol over the sources that `select` chose. */
  write(target: Packet, sequence: number, symbolIndex: number): void {
    this.#kernel.begin(this.symbolBytes);
    for (let slot = 0; slot < REPAIR_SPAN; slot++) {
      const source = this.#sources[slot];
      if (source) this.#kernel.add(source, source.start, source.end, coefficient(sequence, symbolIndex, source.order));
    }
    this.#kernel.finish(target, target.end);
    target.end += this.symbolBytes;
  }

  clear(): void {
    for (let slot = 0; slot < REPAIR_SPAN; slot++) this.#drop(slot);
  }

  #drop(slot: number): void {
    const source = this.#sources[slot];
    if (!source) return;
    this.#pool.release(source);
    this.#sources[slot] = undefined;
    this.#count--;
  }
}
