import type { Motion } from "../schema/blend.ts";
import { checkSpanMs, tickLengthMs } from "../schema/checks.ts";
import { RankedWindow, Slew } from "../time/slew.ts";
import { History } from "./history.ts";

export interface InterpolatorOptions {
  /** How far entities coast past the newest snapshot before they stand still. Default: 100. */
  readonly maxExtrapolationMs?: number;
}

/** Four seconds at 60 Hz. */
const SAMPLES = 256;
/** Covers all but the worst wait in the window, so that one outage does not raise the delay. */
const COVERED_SHARE = 0.998;
/** For the unevenness of frames and timers, which the samples do not show. */
const MARGIN_MS = 4;
/** The most delay that jitter and loss may add. */
const MAX_CUSHION_MS = 250;
/** Room for the cushion, and for a delay that is still easing down. */
const KEEP_MS = 1000;

/** Shows snapshots smoothly, just far enough in the past that the next has almost always arrived. */
export class Interpolator<Entity extends object> {
  readonly #history: History<Entity>;
  readonly #tickMs: number;
  readonly #maxExtrapolationTicks: number;
  /** How stale the newest snapshot had grown when the next came: latency, jitter and loss in one number. */
  readonly #ages = new RankedWindow(SAMPLES);
  readonly #slew = new Slew();
  #tick = 0;
  #mode: "interpolated" | "extrapolated" | "frozen" = "frozen";

  constructor(motion: Motion<Entity>, { maxExtrapolationMs = 100 }: InterpolatorOptions = {}) {
    this.#tickMs = tickLengthMs(motion.hertz);
    this.#history = new History(motion, KEEP_MS + this.#tickMs);
    this.#maxExtrapolationTicks = checkSpanMs("maxExtrapolationMs", maxExtrapolationMs) / this.#tickMs;
  }

  /** The tick that `at` last showed, with a fraction. */
  get tick(): number {
    return this.#tick;
  }

  /** How `at` last made its picture. */
  get mode(): "interpolated" | "extrapolated" | "frozen" {
    return this.#mode;
  }

  /** Copies a snapshot that arrived at `arrivedAtMs`, local time. One that is not the newest is ignored. */
  add(tick: number, entities: ReadonlyMap<number, Entity>, arrivedAtMs: number): void {
    if (!(tick > this.#history.tick)) return;
    const ageMs = arrivedAtMs - (this.#history.tick || tick - 1) * this.#tickMs;
    this.#history.record(tick, entities);
    this.#ages.add(ageMs);
    this.#slew.targetOffsetMs = -Math.min(this.#ages.quantile(COVERED_SHARE), ageMs + MAX_CUSHION_MS) - MARGIN_MS;
  }

  /** The world to draw at the local time `nowMs`. The map and its objects are reused by the next call. */
  at(nowMs: number): ReadonlyMap<number, Readonly<Entity>> {
    const wanted = this.#slew.read(nowMs) / this.#tickMs;
    const newest = this.#history.tick;
    const limit = newest + this.#maxExtrapolationTicks;
    this.#mode = wanted <= newest ? "interpolated" : wanted <= limit ? "extrapolated" : "frozen";
    this.#tick = Math.min(wanted, limit) || 0;
    return this.#history.sample(this.#tick);
  }
}
