import { invariant } from "./errors.ts";

const INITIAL_SLOTS = 8;

/** A first-in, first-out queue of at most `limit` items. Its storage doubles on demand and is then reused. */
export class RingQueue<T> {
  length = 0;
  readonly #limit: number;
  #slots: (T | undefined)[] = new Array(INITIAL_SLOTS).fill(undefined);
  #head = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  get full(): boolean {
    return this.length >= this.#limit;
  }

  /** The caller checks `full` first, because only it knows what should give way. */
  push(item: T): void {
    invariant(!this.full, "pushed to a full queue");
    if (this.length === this.#slots.length) this.#grow();
    this.#slots[(this.#head + this.length++) & (this.#slots.length - 1)] = item;
  }

  /** Takes the oldest item, or the one `index` places from it, which costs a step for each place. */
  shift(index = 0): T | undefined {
    if (index >= this.length) return undefined;
    const slots = this.#slots;
    const mask = slots.length - 1;
    const item = slots[(this.#head + index) & mask];
    for (let at = this.#head + index; at > this.#head; at--) slots[at & mask] = slots[(at - 1) & mask];
    slots[this.#head] = undefined;
    this.#head = (this.#head + 1) & mask;
    this.length--;
    return item;
  }

  /** The item `index` places from the oldest, if there is one. */
  at(index: number): T | undefined {
    return index >= 0 && index < this.length ? this.#slots[(this.#head + index) & (this.#slots.length - 1)] : undefined;
  }

  #grow(): void {
    const slots = new Array(this.length * 2).fill(undefined);
    for (let index = 0; index < this.length; index++) slots[index] = this.at(index);
    this.#slots = slots;
    this.#head = 0;
  }
}
