import type { ServerTimeline } from "./server-timeline.ts";
import { RankedWindow, Slew } from "./slew.ts";

/** Four seconds at 60 Hz. */
const SAMPLES = 256;
/** Until there are this many, the round trip stands in for them, with this many ticks to spare. */
const MIN_SAMPLES = 30;
const FIRST_MARGIN_TICKS = 2;
/** The share of inputs that should arrive in time. Each late one may cost a rollback, and each tick of lead deepens all. */
const COVERED_SHARE = 0.99;
/** For the unevenness of frames and timers. */
const MARGIN_MS = 4;
/** The most lead that jitter and loss may add. */
const MAX_CUSHION_MS = 100;

/** The tick to predict: just far enough ahead of the server that the input for it almost always arrives in time. */
export class InputClock {
  readonly #timeline: ServerTimeline;
  readonly #tickMs: number;
  /** For each recent input: the time of the last tick for which it was the server's newest, less the time it was sent. */
  #needs = new RankedWindow(SAMPLES);
  #slew = new Slew();
  #slips = 0;
  #sentAtMs = Number.NaN;
  #needMs = Number.NaN;

  constructor(timeline: ServerTimeline, tickMs: number) {
    this.#timeline = timeline;
    this.#tickMs = tickMs;
  }

  /** At `tick` the server's newest input was the one sent at `sentAtMs`. An outage makes one sample, however long it is. */
  sample(tick: number, sentAtMs: number): void {
    if (sentAtMs !== this.#sentAtMs) this.#needs.add(this.#needMs);
    this.#sentAtMs = sentAtMs;
    this.#needMs = tick * this.#tickMs - sentAtMs;
  }

  /** With a fraction. It steps back only when the server's ticks have slipped. */
  read(nowMs: number, rttMs: number): number {
    const { slips, arrivalOffsetMs } = this.#timeline;
    if (slips !== this.#slips) {
      this.#slips = slips;
      this.#needs = new RankedWindow(SAMPLES);
      this.#slew = new Slew();
      this.#needMs = Number.NaN;
    }
    const guessMs = arrivalOffsetMs + rttMs + FIRST_MARGIN_TICKS * this.#tickMs;
    this.#slew.targetOffsetMs = this.#needs.count < MIN_SAMPLES ? guessMs : this.#measuredMs();
    return this.#slew.read(nowMs) / this.#tickMs;
  }

  /** Frames that keep step with the ticks hide how near an input comes to missing its own, so it gets a tick to spare. */
  #measuredMs(): number {
    const usualMs = this.#needs.quantile(0.5);
    const worstMs = Math.min(this.#needs.quantile(COVERED_SHARE) + MARGIN_MS, usualMs + MAX_CUSHION_MS);
    return Math.max(worstMs, usualMs + this.#tickMs);
  }
}
