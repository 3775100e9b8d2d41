import type { Cancel, Runtime } from "../../core/index.ts";

/** Something that is woken at the end of a task, or at a deadline. */
export abstract class Scheduled {
  /** Kept by the scheduler. */
  ticket = -1;
  queued = false;

  abstract wake(nowMs: number): void;

  /** Takes what `wake` threw, so that the others are still woken. It must not throw. */
  abstract fail(error: unknown): void;
}

/** One timer and one end-of-task callback for all peers, so that an idle peer costs nothing until its deadline. */
export class Scheduler {
  /**
   * A binary heap of `#size` tickets by deadline, and then the free tickets. Deadlines move with every datagram, and
   * comparing them in an array spares a cache miss for each peer that one passes.
   */
  readonly #heap: number[] = [];
  #size = 0;
  // By ticket.
  readonly #deadlinesMs: number[] = [];
  readonly #places: number[] = [];
  readonly #holders: (Scheduled | undefined)[] = [];
  readonly #queue: (Scheduled | undefined)[] = [];
  #queued = 0;
  readonly #runtime: Runtime;
  #cancelTimer: Cancel | undefined;
  #timerAtMs = Infinity;
  #waking = false;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  /** Wakes it once, when the present task ends. */
  soon(item: Scheduled): void {
    if (item.queued) return;
    item.queued = true;
    this.#queue[this.#queued++] = item;
    if (this.#queued === 1) this.#runtime.defer(this.#onTaskEnd);
  }

  /** Replaces its deadline. `Infinity` cancels it. */
  at(item: Scheduled, atMs: number): void {
    if (atMs !== Infinity) {
      if (item.ticket < 0) this.#admit(item);
      this.#deadlinesMs[item.ticket] = atMs;
      this.#place(item.ticket, this.#places[item.ticket]);
    } else if (item.ticket >= 0) this.#dismiss(item);
    if (!this.#waking) this.#arm();
  }

  get #firstAtMs(): number {
    return this.#size > 0 ? this.#deadlinesMs[this.#heap[0]] : Infinity;
  }

  #admit(item: Scheduled): void {
    const place = this.#size++;
    if (place === this.#heap.length) {
      this.#heap.push(place);
      this.#places.push(place);
      this.#deadlinesMs.push(Infinity);
    }
    item.ticket = this.#heap[place];
    this.#holders[item.ticket] = item;
    this.#places[item.ticket] = place;
  }

  #dismiss(item: Scheduled): void {
    const { ticket } = item;
    const last = this.#heap[--this.#size];
    if (last !== ticket) this.#place(last, this.#places[ticket]);
    this.#heap[this.#size] = ticket;
    this.#holders[ticket] = undefined;
    item.ticket = -1;
  }

  #place(ticket: number, from: number): void {
    const heap = this.#heap;
    const deadlinesMs = this.#deadlinesMs;
    const atMs = deadlinesMs[ticket];
    let index = from;
    for (;;) {
      let next = (index - 1) >> 1;
      if (index === 0 || deadlinesMs[heap[next]] <= atMs) {
        next = 2 * index + 1;
        if (next + 1 < this.#size && deadlinesMs[heap[next + 1]] < deadlinesMs[heap[next]]) next++;
        if (next >= this.#size || deadlinesMs[heap[next]] >= atMs) break;
      }
      heap[index] = heap[next];
      this.#places[heap[index]] = index;
      heap[next] = ticket;
      index = next;
    }
    heap[index] = ticket;
    this.#places[ticket] = index;
  }

  /** The timer is only ever brought forward. If it fires early it finds nothing due, and is set again. */
  #arm(): void {
    const atMs = this.#firstAtMs;
    if (atMs >= this.#timerAtMs && atMs !== Infinity) return;
    this.#cancelTimer?.();
    this.#timerAtMs = atMs;
    if (atMs === Infinity) return;
    this.#cancelTimer = this.#runtime.setTimer(this.#onTimer, Math.max(1, atMs - this.#runtime.now()));
  }

  readonly #onTimer = (): void => {
    const dueMs = this.#runtime.now();
    this.#timerAtMs = Infinity;
    this.#waking = true;
    while (this.#firstAtMs <= dueMs) {
      const item = this.#holders[this.#heap[0]] as Scheduled;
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
      try {
        item.wake(this.#runtime.now());
      } catch (error) {
        item.fail(error);
      }
    }
    this.#queued = 0;
    this.#waking = false;
    this.#arm();
  };
}
