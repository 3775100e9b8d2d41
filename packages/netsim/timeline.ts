import { NEVER } from "./impairment.ts";

interface Entry {
  timeMs: number;
  order: number;
  action: (argument: never) => void;
  argument: unknown;
}

/** Actions waiting for their time, in a binary heap. Those due at the same time run in the order they were added. */
export class Timeline {
  readonly #heap: Entry[] = [];
  #added = 0;

  /** The time of the earliest action, or `NEVER`. */
  get nextMs(): number {
    return this.#heap.length > 0 ? this.#heap[0].timeMs : NEVER;
  }

  /** The argument is kept beside the action so that a packet needs no closure. */
  add<T>(timeMs: number, action: (argument: T) => void, argument: T): void {
    const heap = this.#heap;
    const entry: Entry = { timeMs, order: this.#added++, action, argument };
    let index = heap.length;
    while (index > 0) {
      const parent = (index - 1) >> 1;
      if (heap[parent].timeMs <= timeMs) break;
      heap[index] = heap[parent];
      index = parent;
    }
    heap[index] = entry;
  }

  /** Removes the earliest action and runs it. There must be one. */
  runNext(): void {
    const heap = this.#heap;
    const first = heap[0];
    const last = heap.pop() as Entry;
    if (heap.length > 0) {
      let index = 0;
      for (let child = 1; child < heap.length; child = index * 2 + 1) {
        if (child + 1 < heap.length && isBefore(heap[child + 1], heap[child])) child++;
        if (isBefore(last, heap[child])) break;
        heap[index] = heap[child];
        index = child;
      }
      heap[index] = last;
    }
    first.action(first.argument as never);
  }

  clear(): void {
    this.#heap.length = 0;
  }
}

function isBefore(a: Entry, b: Entry): boolean {
  return a.timeMs < b.timeMs || (a.timeMs === b.timeMs && a.order < b.order);
}
