import type { Motion } from "../schema/blend.ts";
import { tickLengthMs } from "../schema/checks.ts";
import { type InterpolatorOptions, Playout } from "../time/playout.ts";
import { History } from "./history.ts";

/** Room for the delay that jitter and loss add, and for one that is still easing down. */
const KEEP_MS = 1000;

/** Shows snapshots smoothly, just far enough in the past that the next has almost always arrived. */
export class Interpolator<Entity extends object> {
  readonly #history: History<Entity>;
  readonly #playout: Playout;

  constructor(motion: Motion<Entity>, options: InterpolatorOptions = {}) {
    const tickMs = tickLengthMs(motion.hertz);
    this.#history = new History(motion, KEEP_MS + tickMs);
    this.#playout = new Playout(tickMs, options);
  }

  /** The tick that `at` last showed, with a fraction. */
  get tick(): number {
    return this.#playout.tick;
  }

  /** How `at` last made its picture. */
  get mode(): "interpolated" | "extrapolated" | "frozen" {
    return this.#playout.mode;
  }

  /** Copies a snapshot that arrived at `arrivedAtMs`, local time. One that is not the newest is ignored. */
  add(tick: number, entities: ReadonlyMap<number, Entity>, arrivedAtMs: number): void {
    if (!(tick > this.#history.tick)) return;
    this.#history.record(tick, entities);
    this.#playout.add(tick, arrivedAtMs);
  }

  /** The world to draw at the local time `nowMs`. The map and its objects are reused by the next call. */
  at(nowMs: number): ReadonlyMap<number, Readonly<Entity>> {
    return this.#history.sample(this.#playout.read(nowMs));
  }
}
