/** Extra delay that is never a queue, on top of twice the jitter. */
const QUEUE_LIMIT_MS = 12;
/** The same, on top of the jitter, while a sender at its budget loses datagrams: a shallow buffer overflows that early. */
const LOSSY_LIMIT_MS = 5;
/** Further delay that is tolerated while nothing points to a bottleneck. It puts the first cut off by about as much. */
const UNPRESSED_TOLERANCE_MS = 90;
/** Noise falls again now and then. Extra delay that stays for this long is a queue, however small. */
const STANDING_MS = 1000;
const MAX_DELAY_NOISE_MS = 200;
/** At a bottleneck, rivals who cut their own rates look like noise, so less delay is put down to noise there. */
const MAX_SUSPECTED_MS = 100;
const DELAY_NOISE_MEMORY_MS = 15_000;
/** Smaller moves are jitter. */
const MIN_MOVE_MS = 6;

/**
 * Decides whether extra delay is a queue that this sender is filling, or noise: delay that rises and falls by itself, as
 * on a radio link or a busy machine. Cutting the rate does not lower noise, so each cut would be followed by another.
 */
export class OveruseDetector {
  /** How far delay has lately moved for reasons other than this sender. */
  #delayNoiseMs = 0;
  #peakMs = 0;
  #roseAtRate = Infinity;
  #standingMs = 0;

  /** Notes an interval in which delay rose by `riseMs`, which may be negative, and was never under `leastMs`. */
  observe(leastMs: number, riseMs: number, sendRate: number, pressed: boolean): void {
    if (riseMs > MIN_MOVE_MS) this.#roseAtRate = sendRate;
    const fallMs = this.#peakMs - leastMs;
    // Our own queue cannot shrink while we send at the rate that filled it, so such a fall is noise. At a bottleneck it
    // may also be a rival backing off, so there it is not counted.
    if (fallMs < 0 || pressed || sendRate < 0.95 * this.#roseAtRate) this.#peakMs = leastMs;
    else if (fallMs > MIN_MOVE_MS) {
      this.#delayNoiseMs = Math.max(this.#delayNoiseMs, Math.min(MAX_DELAY_NOISE_MS, 2 * fallMs));
      if (riseMs > 0) this.#peakMs = leastMs;
    }
  }

  /** Judges the next `spanMs` of the link's life. `pressed` says that the budget is in use or was lately cut. */
  isQueue(leastMs: number, jitterMs: number, spanMs: number, pressed: boolean, overflowing: boolean): boolean {
    this.#delayNoiseMs *= Math.max(0, 1 - spanMs / DELAY_NOISE_MEMORY_MS);
    const excessMs = leastMs - (overflowing ? LOSSY_LIMIT_MS + jitterMs : QUEUE_LIMIT_MS + 2 * jitterMs);
    this.#standingMs = excessMs > this.#delayNoiseMs / 2 ? this.#standingMs + spanMs : 0;
    return (
      this.#standingMs > STANDING_MS || excessMs > Math.max(this.#delayNoiseMs, pressed ? 0 : UNPRESSED_TOLERANCE_MS)
    );
  }

  /** A cut suggests that this much delay is not ours. */
  suspectDelayNoise(delayNoiseMs: number): void {
    this.#delayNoiseMs = Math.max(this.#delayNoiseMs, Math.min(MAX_SUSPECTED_MS, delayNoiseMs));
  }

  /** There are signs of a true bottleneck, so the estimate of the noise shrinks to this share. */
  doubt(share: number): void {
    this.#delayNoiseMs *= share;
  }
}
