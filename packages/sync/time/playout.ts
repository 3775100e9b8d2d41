import { checkSpanMs } from "../schema/checks.ts";
import { RankedWindow, Slew } from "./slew.ts";

export interface InterpolatorOptions {
  /** How far entities coast past the newest snapshot before they stand still. Default: 100. */
  readonly maxExtrapolationMs?: number;
}

export type PlayoutMode = "interpolated" | "extrapolated" | "frozen";

/** Four seconds at 60 Hz. */
const SAMPLES = 256;
/** Covers all but the worst wait in the window, so that one outage does not raise the delay. */
const COVERED_SHARE = 0.998;
/** For the unevenness of frames and timers, which the samples do not show. */
const MARGIN_MS = 4;
/** The most delay that jitter and loss may add. */
const MAX_CUSHION_MS = 250;

/** Picks the tick to draw: just far enough in the past that the next snapshot has almost always arrived. */
export class Playout {
  /** The tick that `read` last gave, with a fraction, and how a picture of it is made. */
  tick = 0;
  mode: PlayoutMode = "frozen";
  newestTick = 0;
  readonly maxExtrapolationTicks: number;
  readonly #tickMs: number;
  /** How stale the newest snapshot had grown when the next came: latency, jitter and loss in one number. */
  readonly #ages = new RankedWindow(SAMPLES);
  readonly #slew = new Slew();

  constructor(tickMs: number, { maxExtrapolationMs = 100 }: InterpolatorOptions) {
    this.#tickMs = tickMs;
    this.maxExtrapolationTicks = checkSpanMs("maxExtrapolationMs", maxExtrapolationMs) / tickMs;
  }

  /** A snapshot newer than any before arrived at `arrivedAtMs`, local time. */
  add(tick: number, arrivedAtMs: number): void {
    const ageMs = arrivedAtMs - (this.newestTick || tick - 1) * this.#tickMs;
    this.newestTick = tick;
    this.#ages.add(ageMs);
    this.#slew.targetOffsetMs = -Math.min(this.#ages.quantile(COVERED_SHARE), ageMs + MAX_CUSHION_MS) - MARGIN_MS;
  }

  read(nowMs: number): number {
    const wanted = this.#slew.read(nowMs) / this.#tickMs;
    const limit = this.newestTick + this.maxExtrapolationTicks;
    this.mode = wanted <= this.newestTick ? "interpolated" : wanted <= limit ? "extrapolated" : "frozen";
    this.tick = Math.min(wanted, limit) || 0;
    return this.tick;
  }
}
