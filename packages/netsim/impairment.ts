import { type Conditions, mergeConditions, PERFECT_LINK } from "./conditions.ts";
import { drawSeed, seededRandom } from "./random.ts";
import { TraceQueue } from "./trace.ts";

/** What one direction was offered. `packets` and `bytes` include the dropped packets, but not the link's own duplicates. */
export interface WayStats {
  packets: number;
  bytes: number;
  dropped: number;
}

/** The arrival time of a packet that never arrives. */
export const NEVER: number = Number.POSITIVE_INFINITY;

/** One direction of a link: loss, then a rate limit or a trace with its queue, then delay. It is told the time and holds no packet. */
export class Impairment {
  readonly stats: WayStats = { packets: 0, bytes: 0, dropped: 0 };
  #conditions: Readonly<Required<Conditions>> = PERFECT_LINK;
  readonly #random: () => number;
  /** Fades draw from a generator of their own, so that flows of any packet rate meet the same ones. */
  readonly #fadeRandom: () => number;
  #trace: TraceQueue | undefined;
  #fading = false;
  #fadeChangesMs: number | undefined;
  #busyUntilMs = Number.NEGATIVE_INFINITY;
  #lastArrivalMs = Number.NEGATIVE_INFINITY;
  #lastPieceMs = Number.NEGATIVE_INFINITY;

  /** `nowMs` is when a trace starts. */
  constructor(seed: number, conditions: Conditions, nowMs: number) {
    this.#random = seededRandom(seed);
    this.#fadeRandom = seededRandom(drawSeed(this.#random));
    this.set(conditions, nowMs);
  }

  get conditions(): Readonly<Required<Conditions>> {
    return this.#conditions;
  }

  /** Changes the given conditions and keeps the rest. Packets already on their way are not affected. */
  set(changes: Conditions, nowMs: number): void {
    const before = this.#conditions;
    this.#conditions = mergeConditions(before, changes);
    const { trace } = this.#conditions;
    // What waits for the old trace keeps its time, but holds up no later datagram.
    if (changes.trace && this.#trace) this.#busyUntilMs = this.#lastArrivalMs = Number.NEGATIVE_INFINITY;
    if (changes.trace) this.#trace = trace.length > 0 ? new TraceQueue(trace, nowMs) : undefined;
    if (this.#conditions.loss !== before.loss || this.#conditions.fadeMs !== before.fadeMs) {
      this.#fadeChangesMs = undefined;
    }
  }

  /** When a datagram sent at `nowMs` arrives, or `NEVER`. */
  admit(sizeBytes: number, nowMs: number, overheadBytes: number = this.#conditions.overheadBytes): number {
    const { blackout, mtuBytes, queueMs, reorder } = this.#conditions;
    const tooLarge = mtuBytes > 0 && sizeBytes + overheadBytes > mtuBytes;
    const queueFull = !this.#trace && this.#busyUntilMs - nowMs > queueMs;
    if (blackout || tooLarge || this.#isLost(nowMs) || queueFull) {
      this.refuse(sizeBytes, overheadBytes);
      return NEVER;
    }
    return this.#carry(sizeBytes + overheadBytes, nowMs, reorder);
  }

  /** Counts a datagram that the caller drops for a reason of its own. */
  refuse(sizeBytes: number, overheadBytes: number = this.#conditions.overheadBytes): void {
    this.stats.packets++;
    this.stats.bytes += sizeBytes + overheadBytes;
    this.stats.dropped++;
  }

  /** When a second copy of the datagram that arrives at `arrivalMs` does, or `NEVER`. */
  duplicateOf(arrivalMs: number): number {
    const { duplicate, jitterMs, reorder } = this.#conditions;
    if (duplicate === 0 || this.#random() >= duplicate) return NEVER;
    return reorder ? arrivalMs + this.#random() * jitterMs : arrivalMs;
  }

  /** When a piece of a byte stream arrives. It is delayed and paced, but never lost or reordered. */
  admitStream(sizeBytes: number, nowMs: number): number {
    this.#lastPieceMs = Math.max(this.#lastPieceMs, this.#carry(sizeBytes, nowMs, false));
    return this.#lastPieceMs;
  }

  /** How long a packet sent at `nowMs` would wait for the rate limit. */
  backlogMs(nowMs: number): number {
    return Math.max(0, this.#busyUntilMs - nowMs);
  }

  #carry(wireBytes: number, nowMs: number, reorder: boolean): number {
    const { rateKbps, rttMs, jitterMs } = this.#conditions;
    this.stats.packets++;
    this.stats.bytes += wireBytes;
    let arrivalMs = Math.max(nowMs, this.#busyUntilMs);
    if (this.#trace) arrivalMs = this.#busyUntilMs = this.#trace.departure(wireBytes, arrivalMs);
    else if (rateKbps > 0) {
      arrivalMs += (wireBytes * 8) / rateKbps;
      this.#busyUntilMs = arrivalMs;
    }
    arrivalMs += rttMs / 2;
    if (jitterMs > 0) arrivalMs += this.#random() * jitterMs;
    if (reorder) return arrivalMs;
    this.#lastArrivalMs = Math.max(arrivalMs, this.#lastArrivalMs);
    return this.#lastArrivalMs;
  }

  #isLost(nowMs: number): boolean {
    const { loss, fadeMs } = this.#conditions;
    if (loss === 0 || loss === 1) return loss === 1;
    if (fadeMs === 0) return this.#random() < loss;
    if (this.#fadeChangesMs === undefined) {
      this.#fading = this.#fadeRandom() < loss;
      this.#fadeChangesMs = nowMs + this.#drawSpellMs();
    }
    while (this.#fadeChangesMs <= nowMs) {
      this.#fading = !this.#fading;
      this.#fadeChangesMs += this.#drawSpellMs();
    }
    return this.#fading;
  }

  /** Fades and the clear spells between them are exponentially long, in the ratio that gives `loss`. */
  #drawSpellMs(): number {
    const { loss, fadeMs } = this.#conditions;
    const meanMs = this.#fading ? fadeMs : (fadeMs * (1 - loss)) / loss;
    return -meanMs * Math.log(1 - this.#fadeRandom());
  }
}
