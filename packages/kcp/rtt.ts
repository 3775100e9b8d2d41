/** Smoothed round-trip time and its mean deviation, with the gains of RFC 6298. */
export class RttEstimator {
  smoothedMs = Number.NaN;
  /** False while the figures are still the initial guess. */
  measured = false;
  #deviationMs = Number.NaN;

  constructor(initialMs: number) {
    this.smoothedMs = initialMs;
    this.#deviationMs = initialMs / 2;
  }

  sample(rttMs: number): void {
    if (this.measured) {
      this.#deviationMs += (Math.abs(rttMs - this.smoothedMs) - this.#deviationMs) / 4;
      this.smoothedMs += (rttMs - this.smoothedMs) / 8;
    } else {
      this.measured = true;
      this.smoothedMs = rttMs;
      this.#deviationMs = rttMs / 2;
    }
  }

  /** Whole milliseconds to wait for an acknowledgement: the round trip, and at least `minMarginMs` for its variation. */
  timeoutMs(minMarginMs: number): number {
    return Math.ceil(this.smoothedMs + Math.max(minMarginMs, 4 * this.#deviationMs));
  }
}
