import { RingQueue } from "../bytes/index.ts";

/** The most waiting jobs that one turn starts. */
const JOBS_PER_TURN = 64;

/**
 * Gives jobs of one kind a slice of each turn of Node's event loop, so that a burst of them cannot hold up timers or
 * other sockets. They run in the order that they came. The promises that a job settles count toward its slice.
 */
export class TimeSlicer {
  readonly #sliceMs: number;
  readonly #waiting: RingQueue<() => void>;
  /** Undefined until the first job of a turn. */
  #endsAtMs: number | undefined;
  #turnEndIsDue = false;

  constructor(sliceMs: number, maxWaiting: number) {
    this.#sliceMs = sliceMs;
    this.#waiting = new RingQueue(maxWaiting);
  }

  /** True if a job may run now. Otherwise give it to `defer`. */
  admits(): boolean {
    return this.#waiting.length === 0 && this.#hasTime();
  }

  /** Runs it in a later turn. Returns false, and never runs it, if too many wait. */
  defer(job: () => void): boolean {
    if (this.#waiting.full) return false;
    this.#waiting.push(job);
    this.#awaitTurnEnd();
    return true;
  }

  #hasTime(): boolean {
    const nowMs = performance.now();
    this.#endsAtMs ??= nowMs + this.#sliceMs;
    this.#awaitTurnEnd();
    return nowMs < this.#endsAtMs;
  }

  #awaitTurnEnd(): void {
    if (!this.#turnEndIsDue) setImmediate(this.#onTurnEnd);
    this.#turnEndIsDue = true;
  }

  readonly #onTurnEnd = (): void => {
    this.#turnEndIsDue = false;
    this.#endsAtMs = undefined;
    // Node runs promise callbacks between two immediates, so each job gets one of its own.
    for (let count = Math.min(this.#waiting.length, JOBS_PER_TURN); count > 0; count--) setImmediate(this.#runNext);
    if (this.#waiting.length > 0) this.#awaitTurnEnd();
  };

  readonly #runNext = (): void => {
    if (this.#hasTime()) this.#waiting.shift()?.();
  };
}
