/** Extra delay that is never a queue, on top of twice the jitter. */
const QUEUE_LIMIT_MS = 12;
/** The limit, with the jitter once, while a sender at its budget loses datagrams: a shallow buffer shows no more. */
const LOSSY_LIMIT_MS = 5;
/** What is tolerated on top while nothing points to a bottleneck. It delays the first cut by about as much. */
const BENEFIT_MS = 90;
/** Wander comes down now and then. Delay that has not for this long is a queue, however low. */
const STANDING_MS = 1000;
const MAX_WANDER_MS = 200;
/** At a bottleneck, rivals who cut their own rates look like wander, so less of it is believed there. */
const MAX_SUSPECTED_MS = 100;
const WANDER_MEMORY_MS = 15_000;
/** Smaller moves are jitter. */
const MIN_MOVE_MS = 6;

/**
 * Tells a queue that this sender is filling from delay that wanders by itself, as it does on a radio link or a busy
 * machine. Cutting the rate for wander cures nothing, so each cut would be followed by another.
 */
export class QueueJudge {
  /** How far delay has lately moved for reasons other than this sender. */
  #wanderMs = 0;
  #peakMs = 0;
  #roseAtRate = Infinity;
  #standingMs = 0;

  /** Notes an interval in which delay rose by `riseMs`, which may be negative, and was never under `leastMs`. */
  observe(leastMs: number, riseMs: number, sendRate: number, pressed: boolean): void {
    if (riseMs > MIN_MOVE_MS) this.#roseAtRate = sendRate;
    const fallMs = this.#peakMs - leastMs;
    // A queue of ours does not fall at the rate that filled it. At a bottleneck it falls when a rival backs off.
    if (fallMs < 0 || pressed || sendRate < 0.95 * this.#roseAtRate) this.#peakMs = leastMs;
    else if (fallMs > MIN_MOVE_MS) {
      this.#wanderMs = Math.max(this.#wanderMs, Math.min(MAX_WANDER_MS, 2 * fallMs));
      if (riseMs > 0) this.#peakMs = leastMs;
    }
  }

  /** Judges the next `spanMs` of the link's life. `pressed` says that the budget is in use or was lately cut. */
  isQueue(leastMs: number, jitterMs: number, spanMs: number, pressed: boolean, overflowing: boolean): boolean {
    this.#wanderMs *= Math.max(0, 1 - spanMs / WANDER_MEMORY_MS);
    const excessMs = leastMs - (overflowing ? LOSSY_LIMIT_MS + jitterMs : QUEUE_LIMIT_MS + 2 * jitterMs);
    this.#standingMs = excessMs > this.#wanderMs / 2 ? this.#standingMs + spanMs : 0;
    return this.#standingMs > STANDING_MS || excessMs > Math.max(this.#wanderMs, pressed ? 0 : BENEFIT_MS);
  }

  /** A cut suggests that this much delay is not ours. */
  suspectWander(wanderMs: number): void {
    this.#wanderMs = Math.max(this.#wanderMs, Math.min(MAX_SUSPECTED_MS, wanderMs));
  }

  /** There are signs of a true bottleneck, so only this share of the wander is still believed. */
  doubt(share: number): void {
    this.#wanderMs *= share;
  }
}
