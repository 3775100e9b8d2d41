/** Unused budget is kept for this long, so that a tick of several datagrams leaves at once. */
const BURST_MS = 20;
const MIN_BURST_BYTES = 2400;

/** A token bucket that spreads datagrams over time, at the rate that congestion control sets. */
export class Pacer {
  /** Wire bytes that may be sent now. A datagram may take it below zero. */
  tokens = 0;
  /** Bulk traffic leaves this many tokens untouched, half of the burst, so that live traffic never waits behind it. */
  reserveBytes = 0;
  readonly #congestion: { readonly rate: number };
  #refilledAtMs = -Infinity;

  constructor(congestion: { readonly rate: number }) {
    this.#congestion = congestion;
  }

  refill(nowMs: number): void {
    const { rate } = this.#congestion;
    const burstBytes = Math.max(MIN_BURST_BYTES, Math.floor(rate * BURST_MS));
    this.reserveBytes = burstBytes >> 1;
    this.tokens = Math.min(burstBytes, this.tokens + (nowMs - this.#refilledAtMs) * rate);
    this.#refilledAtMs = nowMs;
  }

  /** Whole milliseconds until there are more than `bytes` tokens. */
  waitMs(bytes: number): number {
    return 1 + Math.floor((bytes - this.tokens) / this.#congestion.rate);
  }
}
