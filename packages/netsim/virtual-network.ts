import { badOption, checkInteger } from "../bytes/index.ts";
import type { Conditions } from "./conditions.ts";
import { NEVER } from "./impairment.ts";
import { createLink, type LinkClock, type VirtualLink } from "./link.ts";
import { seededRandom } from "./random.ts";
import { Timeline } from "./timeline.ts";

export interface VirtualNetworkOptions {
  /** A whole number that decides every loss and delay: the same seed repeats a run exactly. */
  seed: number;
  /** The clock's first reading. Default 0. */
  startMs?: number;
}

/** Links and a clock that moves only when told to, so hours of traffic take seconds and repeat exactly. */
export class VirtualNetwork {
  /** The time now. While an action or a delivery runs, it is that event's time. */
  nowMs: number;
  readonly #timeline = new Timeline();
  readonly #random: () => number;
  readonly #clock: LinkClock;

  constructor(options: VirtualNetworkOptions) {
    this.#random = seededRandom(checkInteger("seed", options?.seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER));
    this.nowMs = checkTime("startMs", options.startMs ?? 0);
    const network = this;
    this.#clock = {
      get nowMs() {
        return network.nowMs;
      },
      at: (timeMs, action, argument) => this.#timeline.add(timeMs, action, argument),
    };
  }

  /** When the next action or delivery is due, or `Infinity`. */
  get nextMs(): number {
    return this.#timeline.nextMs;
  }

  /** Runs `action` when the clock reaches `timeMs`: first thing if that is past, and never if it is `Infinity`. */
  at(timeMs: number, action: () => void): void {
    if (timeMs === NEVER) return;
    this.#timeline.add(Math.max(checkTime("timeMs", timeMs), this.nowMs), action, undefined);
  }

  /** Runs everything due up to and including `timeMs`, and leaves the clock there. It never goes back. */
  runUntil(timeMs: number): void {
    checkTime("timeMs", timeMs);
    while (this.nextMs <= timeMs) this.step();
    if (timeMs > this.nowMs) this.nowMs = timeMs;
  }

  /** @internal Runs the one action or delivery that is due next. There must be one. */
  step(): void {
    this.nowMs = Math.max(this.nowMs, this.nextMs);
    this.#timeline.runNext();
  }

  runFor(ms: number): void {
    this.runUntil(this.nowMs + checkTime("ms", ms));
  }

  /**
   * Adds a link, with randomness of its own: traffic on one link never changes what happens on another.
   * Links given the same `seed` meet the same luck. Default: a new one, drawn from the network's.
   */
  link(conditions: Conditions = {}, seed?: number): VirtualLink {
    return createLink(this.#clock, seed === undefined ? this.#random : seededRandom(seed), conditions);
  }
}

function checkTime(name: string, value: number): number {
  if (!Number.isFinite(value)) throw badOption(name, "a finite number of milliseconds", value);
  return value;
}
