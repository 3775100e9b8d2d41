import { MAX_TIMER_MS } from "../bytes/index.ts";
import { NEVER } from "./impairment.ts";
import { Timeline } from "./timeline.ts";

/** Node's timers count whole milliseconds. Running what is due this soon centres their error on zero without spinning. */
const EARLY_MS = 0.5;

/** Runs a timeline against `performance.now()` on a single timer. */
export class RealClock {
  readonly #timeline = new Timeline();
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #eager: boolean;
  #wakeMs = NEVER;
  #running = false;

  /** Unless `eager`, even what is due now waits for a timer, so that an exchange with no delay cannot hold the thread. */
  constructor(eager = true) {
    this.#eager = eager;
  }

  get nowMs(): number {
    return performance.now();
  }

  /** Never runs `action` inside this call. */
  at<T>(timeMs: number, action: (argument: T) => void, argument: T): void {
    this.#timeline.add(timeMs, action, argument);
    if (!this.#running && timeMs < this.#wakeMs) this.#arm();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timeline.clear();
    this.#wakeMs = NEVER;
  }

  #arm(): void {
    clearTimeout(this.#timer);
    this.#wakeMs = this.#timeline.nextMs;
    if (this.#wakeMs === NEVER) return;
    const waitMs = this.#wakeMs - this.nowMs;
    if (this.#eager && waitMs <= EARLY_MS) queueMicrotask(this.#run);
    else this.#timer = setTimeout(this.#run, Math.min(Math.round(waitMs), MAX_TIMER_MS));
  }

  readonly #run = (): void => {
    this.#running = true;
    while (this.#timeline.nextMs <= this.nowMs + EARLY_MS) this.#timeline.runNext();
    this.#running = false;
    this.#arm();
  };
}
