import { type BufferPool, diff32, type Packet } from "../bytes/index.ts";

/** The receiving half of KCP's ARQ, apart from any wire format: it holds at most `window` segments, and orders them. */
export class ArqReceiver {
  readonly window: number;
  /** The sequence number that `shift` returns next. The window starts here. */
  first: number;
  /** How many segments from `first` on have arrived with no gap. */
  ready = 0;
  readonly #pool: BufferPool;
  /** A ring indexed by sequence number, as long as the widest spread seen so far needs. */
  #slots: (Packet | undefined)[] = [undefined];

  constructor(pool: BufferPool, window: number, firstSequence = 0) {
    this.#pool = pool;
    this.window = window;
    this.first = firstSequence | 0;
  }

  /** Whether a segment is new, a copy of one that has arrived, or past the end of the window. */
  classify(sequence: number): "new" | "duplicate" | "beyond" {
    const index = diff32(sequence, this.first);
    if (index >= this.window) return "beyond";
    return index < 0 || this.at(index) ? "duplicate" : "new";
  }

  /** Stores a segment that `classify` called new, and takes over its loan. */
  insert(sequence: number, data: Packet): void {
    while (diff32(sequence, this.first) >= this.#slots.length) this.#grow();
    this.#slots[sequence & (this.#slots.length - 1)] = data;
    while (this.at(this.ready)) this.ready++;
  }

  /** The segment `index` places after `first`, if it has arrived. */
  at(index: number): Packet | undefined {
    return index < this.#slots.length ? this.#slots[(this.first + index) & (this.#slots.length - 1)] : undefined;
  }

  /** Hands over the next segment in order, with its loan, and moves the window on. */
  shift(): Packet | undefined {
    if (this.ready === 0) return undefined;
    const slot = this.first & (this.#slots.length - 1);
    const data = this.#slots[slot];
    this.#slots[slot] = undefined;
    this.first = (this.first + 1) | 0;
    this.ready--;
    return data;
  }

  /** Gives every buffer back. */
  clear(): void {
    for (const data of this.#slots) if (data) this.#pool.release(data);
    this.#slots = [undefined];
    this.ready = 0;
  }

  #grow(): void {
    const length = this.#slots.length;
    const slots = new Array(length * 2).fill(undefined);
    for (let index = 0; index < length; index++) slots[(this.first + index) & (length * 2 - 1)] = this.at(index);
    this.#slots = slots;
  }
}
