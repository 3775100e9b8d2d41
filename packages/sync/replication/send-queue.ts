import type { Ghost } from "./replica.ts";

/** One in this many entries goes to whatever has waited longest, so that no priority is too low to be sent. */
const OLDEST_TURN = 8;

/**
 * Ghosts that wait for room on the link, each at most once. A cost is the inverse of a priority. A `fair` queue is
 * weighted fair queueing: a ghost that keeps coming back is served in proportion to its priority, because the cost of
 * waiting accumulates. Any other serves the lowest cost first.
 */
export class SendQueue {
  readonly #fair: boolean;
  /** A binary heap, and beside it when each is due, in virtual time. */
  readonly #heap: Ghost[] = [];
  readonly #due: number[] = [];
  #now = 0;
  #turn = 0;
  #oldest: Ghost | undefined;
  #newest: Ghost | undefined;

  constructor(fair: boolean) {
    this.#fair = fair;
  }

  get length(): number {
    return this.#heap.length;
  }

  has(ghost: Ghost): boolean {
    return ghost.heapSlot >= 0 && this.#heap[ghost.heapSlot] === ghost;
  }

  push(ghost: Ghost, cost: number): void {
    ghost.queuedAt = this.#now;
    ghost.older = this.#newest;
    if (this.#newest) this.#newest.newer = ghost;
    else this.#oldest = ghost;
    this.#newest = ghost;
    this.#siftUp(ghost, this.#now + cost, this.#heap.length);
  }

  /** Takes the next. The queue must not be empty. */
  shift(): Ghost {
    const byAge = ++this.#turn % OLDEST_TURN === 0;
    const ghost = byAge ? (this.#oldest as Ghost) : this.#heap[0];
    if (this.#fair && !byAge) this.#now = Math.max(this.#now, this.#due[0]);
    this.remove(ghost);
    return ghost;
  }

  remove(ghost: Ghost): void {
    const { older, newer, heapSlot } = ghost;
    if (older) older.newer = newer;
    else this.#oldest = newer;
    if (newer) newer.older = older;
    else this.#newest = older;
    ghost.older = ghost.newer = undefined;
    ghost.heapSlot = -1;

    const last = this.#heap.pop() as Ghost;
    const due = this.#due.pop() as number;
    if (this.#heap.length === 0) this.#now = 0;
    if (last === ghost) return;
    if (heapSlot > 0 && due < this.#due[(heapSlot - 1) >> 1]) this.#siftUp(last, due, heapSlot);
    else this.#siftDown(last, due, heapSlot);
  }

  /** Asks for every cost again. What each has waited still counts. */
  reprice(costOf: (ghost: Ghost) => number): void {
    const heap = this.#heap;
    const due = this.#due;
    for (let slot = 0; slot < heap.length; slot++) due[slot] = heap[slot].queuedAt + costOf(heap[slot]);
    for (let slot = (heap.length >> 1) - 1; slot >= 0; slot--) this.#siftDown(heap[slot], due[slot], slot);
  }

  #siftUp(ghost: Ghost, due: number, from: number): void {
    let slot = from;
    for (let parent = (slot - 1) >> 1; slot > 0 && due < this.#due[parent]; slot = parent, parent = (slot - 1) >> 1) {
      this.#put(this.#heap[parent], this.#due[parent], slot);
    }
    this.#put(ghost, due, slot);
  }

  #siftDown(ghost: Ghost, due: number, from: number): void {
    const dues = this.#due;
    let slot = from;
    for (let child = 2 * slot + 1; child < dues.length; slot = child, child = 2 * slot + 1) {
      if (child + 1 < dues.length && dues[child + 1] < dues[child]) child++;
      if (due <= dues[child]) break;
      this.#put(this.#heap[child], dues[child], slot);
    }
    this.#put(ghost, due, slot);
  }

  #put(ghost: Ghost, due: number, slot: number): void {
    this.#heap[slot] = ghost;
    this.#due[slot] = due;
    ghost.heapSlot = slot;
  }
}
