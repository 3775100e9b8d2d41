import type { SentPacket } from "./payload-handler.ts";

/** A new link is treated as if it had just lost a datagram, so that its first loss is covered too. */
const AFTER_LOSS = 0.01;
/** Under this the link counts as clean. From `AFTER_LOSS` that takes five seconds, or 235 datagrams if that is longer. */
const CLEAN = 0.004;
const MAX_PLANNED = 0.6;
const SLOW_DATAGRAMS = 256;
const SLOW_MS = 5500;
const FAST_DATAGRAMS = 32;
/** A longer run of losses is an outage, which repair cannot help and should not learn from. */
const MAX_RUN = 8;
/** Loss at the end of a queue this long is overflow, which repair would only add to. */
const OVERFLOW_QUEUE_MS = 40;
/**
 * A TCP download on the same link overflows the queue once as it starts, which needs no repair. Overflow that happens
 * again within this range of time is lasting, and does.
 */
const RECURS_AFTER_MS = 3000;
const RECURS_WITHIN_MS = 30_000;

/** Estimates outgoing loss. It rises within a few datagrams of a change, and takes five seconds or more to forget. */
export class LossEstimator {
  /** The long-run share lost. */
  rate = 0;
  /** The loss to size repair for; 0 on a clean link. */
  planned = AFTER_LOSS;
  /** True on a link that loses in fades. */
  bursty = false;
  /** Datagrams sent before this time are not sampled: this end's own transport may have dropped them. */
  ignoresUntilMs = -Infinity;
  /** True from a loss that is worth repair until the link is clean again. */
  #lossy = false;
  #overflowAtMs = -Infinity;
  #level = AFTER_LOSS;
  #fast = AFTER_LOSS;
  /** The chance that a loss is followed by another. On a link with fades it is far above the loss rate. */
  #repeat = 0;
  #run = 0;
  #samples = 0;
  #lastAtMs = Number.NaN;

  sample(lost: boolean, { sentAtMs }: SentPacket, queueMs: number): void {
    if (sentAtMs < this.ignoresUntilMs) return;
    const value = lost ? 1 : 0;
    const elapsedMs = this.#samples === 0 ? SLOW_MS : Math.max(1, sentAtMs - this.#lastAtMs);
    this.#lastAtMs = sentAtMs;
    if (this.#run > 0 && this.#run < MAX_RUN) this.#repeat += (value - this.#repeat) / 32;
    this.#run = lost ? this.#run + 1 : 0;
    if (this.#run > MAX_RUN) return;

    this.#samples = Math.min(this.#samples + 1, SLOW_DATAGRAMS * 4);
    this.rate += (value - this.rate) / Math.min(this.#samples + 16, SLOW_DATAGRAMS / 2);
    this.#fast += (value - this.#fast) / FAST_DATAGRAMS;
    this.#level += (value - this.#level) * Math.min(1 / SLOW_DATAGRAMS, (2 * elapsedMs) / SLOW_MS);
    if (lost) {
      // Follow the fast average only when it is further off than chance explains.
      const deviation = Math.sqrt(this.#level / (2 * FAST_DATAGRAMS));
      if (this.#fast > this.#level + 3 * deviation) this.#level += (this.#fast - this.#level) / 3;
      this.#level = Math.max(this.#level, AFTER_LOSS);
    }
    const queued = queueMs > OVERFLOW_QUEUE_MS;
    if (lost && queued && sentAtMs > this.#overflowAtMs + RECURS_WITHIN_MS) this.#overflowAtMs = sentAtMs;
    if (lost && (!queued || sentAtMs > this.#overflowAtMs + RECURS_AFTER_MS)) this.#lossy = true;
    else if (this.#level < CLEAN) this.#lossy = false;
    if (queued && !this.#lossy) this.#level = this.#fast = 0;
    this.bursty = this.#repeat > 0.3 + this.#level;
    this.planned = this.#level < CLEAN ? 0 : Math.min(MAX_PLANNED, this.#level * (this.bursty ? 2 : 1));
  }
}
