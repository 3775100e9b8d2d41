/** Something that is woken at the end of a task, or at a deadline. */
export abstract class Scheduled {
  /** Kept by the scheduler. */
  wakeAtMs = Infinity;
  heapIndex = -1;
  queued = false;

  abstract wake(nowMs: number): void;
}

const settled = Promise.resolve();

/** One timer and one end-of-task callback for all peers, so that an idle peer costs nothing until its deadline. */
export class Scheduler {
  /** A binary heap by `wakeAtMs`. */
  readonly #heap: Scheduled[] = [];
  readonly #queue: (Scheduled | undefined)[] = [];
  #queued = 0;
  #timer: NodeJS.Timeout | undefined;
  #timerAtMs = Infinity;
  #waking = false;

  /** Wakes it once, when the present task ends. */
  soon(item: Scheduled): void {
    if (item.queued) return;
    item.queued = true;
    this.#queue[this.#queued++] = item;
    if (this.#queued === 1) settled.then(this.#onTaskEnd);
  }

  /** Replaces its deadline. `Infinity` cancels it. */
  at(item: Scheduled, atMs: number): void {
    const heap = this.#heap;
    item.wakeAtMs = atMs;
    if (atMs !== Infinity) this.#place(item, item.heapIndex < 0 ? heap.push(item) - 1 : item.heapIndex);
    else if (item.heapIndex >= 0) {
      const last = heap.pop() as Scheduled;
      if (last !== item) this.#place(last, item.heapIndex);
      item.heapIndex = -1;
    }
    if (!this.#waking) this.#arm();
  }

  #place(item: Scheduled, from: number): void {
    const heap = this.#heap;
    let index = from;
    for (;;) {
      let next = (index - 1) >> 1;
      if (index === 0 || heap[next].wakeAtMs <= item.wakeAtMs) {
        next = 2 * index + 1;
        if (next + 1 < heap.length && heap[next + 1].wakeAtMs < heap[next].wakeAtMs) next++;
        if (next >= heap.length || heap[next].wakeAtMs >= item.wakeAtMs) break;
      }
      heap[index] = heap[next];
      heap[index].heapIndex = index;
      heap[next] = item;
      index = next;
    }
    heap[index] = item;
    item.heapIndex = index;
  }

  /** The timer is only ever brought forward. If it fires early it finds nothing due, and is set again. */
  #arm(): void {
    const atMs = this.#heap.length > 0 ? this.#heap[0].wakeAtMs : Infinity;
    if (atMs >= this.#timerAtMs && atMs !== Infinity) return;
    clearTimeout(this.#timer);
    this.#timerAtMs = atMs;
    if (atMs !== Infinity) this.#timer = setTimeout(this.#onTimer, Math.max(1, Math.ceil(atMs - performance.now())));
  }

  readonly #onTimer = (): void => {
    const heap = this.#heap;
    const dueMs = performance.now();
    this.#timerAtMs = Infinity;
    this.#waking = true;
    while (heap.length > 0 && heap[0].wakeAtMs <= dueMs) {
      const item = heap[0];
      this.at(item, Infinity);
      this.soon(item);
    }
    this.#waking = false;
    if (this.#queued === 0) this.#arm();
  };

  readonly #onTaskEnd = (): void => {
    this.#waking = true;
    for (let index = 0; index < this.#queued; index++) {
      const item = this.#queue[index] as Scheduled;
      this.#queue[index] = undefined;
      item.queued = false;
      item.wake(performance.now());
    }
    this.#queued = 0;
    this.#waking = false;
    this.#arm();
  };
}
