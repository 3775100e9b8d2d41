import { badOption, checkInteger } from "../bytes/index.ts";
import type { Conditions } from "./conditions.ts";
import { Impairment, NEVER, type WayStats } from "./impairment.ts";
import { drawSeed, seededRandom } from "./random.ts";
import { Timeline } from "./timeline.ts";

export interface VirtualNetworkOptions {
  /** A whole number that decides every loss and delay: the same seed repeats a run exactly. */
  seed: number;
  /** The clock's first reading. Default 0. */
  startMs?: number;
}

/** One direction of a virtual link. Flows that share it share its rate limit and its fades. */
export interface Way {
  readonly stats: WayStats;
  /** Copies `bytes` and, unless they are lost, hands the copy to `deliver` when it arrives. The receiver may keep it. */
  send(bytes: Uint8Array, deliver: (bytes: Uint8Array) => void, overheadBytes?: number): void;
  /** Changes the given conditions and keeps the rest. */
  set(conditions: Conditions): void;
}

export interface VirtualLink {
  /** From the client to the server. */
  readonly up: Way;
  /** From the server to the client. */
  readonly down: Way;
  /** Changes the given conditions in both directions and keeps the rest. */
  set(conditions: Conditions): void;
  /** Loses everything sent in the `forMs` after the network's clock reads `fromMs`. Blackouts may overlap. */
  blackout(span: { fromMs: number; forMs: number }): void;
}

/** Copies are cut from shared slabs, because a buffer of its own would cost more than the rest of a packet's trip. */
const SLAB_BYTES = 32 * 1024;

/** Links and a clock that moves only when told to, so hours of traffic take seconds and repeat exactly. */
export class VirtualNetwork {
  /** The time now. While an action or a delivery runs, it is that event's time. */
  nowMs: number;
  readonly #timeline = new Timeline();
  readonly #random: () => number;
  #slab = new Uint8Array(0);
  #slabUsed = 0;

  constructor(options: VirtualNetworkOptions) {
    this.#random = seededRandom(checkInteger("seed", options?.seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER));
    this.nowMs = checkTime("startMs", options.startMs ?? 0);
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
    const timeline = this.#timeline;
    for (let nextMs = timeline.nextMs; nextMs <= timeMs; nextMs = timeline.nextMs) {
      if (nextMs > this.nowMs) this.nowMs = nextMs;
      timeline.runNext();
    }
    if (timeMs > this.nowMs) this.nowMs = timeMs;
  }

  runFor(ms: number): void {
    this.runUntil(this.nowMs + checkTime("ms", ms));
  }

  /**
   * Adds a link, with randomness of its own: traffic on one link never changes what happens on another.
   * Links given the same `seed` meet the same luck. Default: a new one, drawn from the network's.
   */
  link(conditions: Conditions = {}, seed?: number): VirtualLink {
    const random = seed === undefined ? this.#random : seededRandom(seed);
    const up = this.#way(new Impairment(drawSeed(random), conditions));
    const down = this.#way(new Impairment(drawSeed(random), conditions));
    const set = (changes: Conditions): void => {
      up.set(changes);
      down.set(changes);
    };
    let blackouts = 0;
    return {
      up,
      down,
      set,
      blackout: ({ fromMs, forMs }) => {
        if (!(forMs >= 0)) throw badOption("forMs", "a number, 0 or more", forMs);
        const begin = (): void => set({ blackout: ++blackouts > 0 });
        if (fromMs <= this.nowMs) begin();
        else this.at(fromMs, begin);
        this.at(fromMs + forMs, () => set({ blackout: --blackouts > 0 }));
      },
    };
  }

  #way(impairment: Impairment): Way {
    return {
      stats: impairment.stats,
      set: (changes) => impairment.set(changes),
      send: (bytes, deliver, overheadBytes) => {
        const arrivalMs = impairment.admit(bytes.length, this.nowMs, overheadBytes);
        if (arrivalMs === NEVER) return;
        this.#timeline.add(arrivalMs, deliver, this.#copy(bytes));
        const againMs = impairment.duplicateOf(arrivalMs);
        if (againMs !== NEVER) this.#timeline.add(againMs, deliver, this.#copy(bytes));
      },
    };
  }

  #copy(bytes: Uint8Array): Uint8Array {
    if (this.#slabUsed + bytes.length > this.#slab.length) {
      this.#slab = new Uint8Array(Math.max(SLAB_BYTES, bytes.length));
      this.#slabUsed = 0;
    }
    const start = this.#slabUsed;
    this.#slabUsed += bytes.length;
    this.#slab.set(bytes, start);
    return this.#slab.subarray(start, this.#slabUsed);
  }
}

function checkTime(name: string, value: number): number {
  if (!Number.isFinite(value)) throw badOption(name, "a finite number of milliseconds", value);
  return value;
}
