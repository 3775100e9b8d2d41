/** Two, so that a first message need not wait a round trip for its second fragment. */
const MIN_SEGMENTS = 2;

/** KCP's optional congestion window, in segments: slow start, then one more each round trip, and a cut on loss. */
export class CongestionWindow {
  #segments = MIN_SEGMENTS;
  #threshold: number;
  readonly #max: number;

  constructor(maxSegments: number) {
    this.#max = this.#threshold = maxSegments;
  }

  get segments(): number {
    return Math.floor(this.#segments);
  }

  onAcknowledged(count: number): void {
    const growth = this.#segments < this.#threshold ? count : count / this.#segments;
    this.#segments = Math.min(this.#segments + growth, this.#max);
  }

  /** A fast resend halves the window. A timeout starts it again from one segment. */
  onLoss(inFlight: number, timedOut: boolean): void {
    this.#threshold = Math.max(MIN_SEGMENTS, inFlight >> 1);
    this.#segments = timedOut ? 1 : Math.min(this.#segments, this.#threshold);
  }
}
