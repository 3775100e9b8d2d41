import type { SentPacket } from "../payload-handler.ts";

/** Losses that are judged together. Only one in each `SAMPLE_MS` counts, so that they span more than any jitter. */
const LOSSES = 40;
const SAMPLE_MS = 20;
/** A longer time without loss starts the count again. */
const MAX_GAP_MS = 500;
/** Random loss strays less than this many standard deviations from a straight line about once in a million times. */
const MAX_SPREAD = 0.35;
/** A policer is looked for only when loss is this much above the link's own. */
const EXCESS_LOSS = 0.1;
/** The limit starts a little under the policer's rate, and is double that rate after about this long. */
const FIRST_SHARE = 0.95;
const DOUBLING_MS = 8000;

/**
 * Tells a policer or a full buffer from random loss, without changing the rate. Either one drops a datagram only
 * when it has no room, so from loss to loss the bytes that got through follow a straight line in time. Under random loss
 * they stray from it, as a random walk does.
 */
export class PolicerDetector {
  /** The slope of that line, in bytes per millisecond. Infinite if there is no policer. */
  rate = Infinity;
  #foundAtMs = -Infinity;
  /** Regular loss under this share is not put down to a policer. */
  #leastLoss = EXCESS_LOSS;
  /** For each loss: when it was sent, and the bytes delivered before it. */
  readonly #timesMs: number[] = [];
  readonly #delivered: number[] = [];
  #count = 0;
  #sentBytes = 0;
  #deliveredBytes = 0;
  #deliveredSquares = 0;

  /** The most that is worth sending. It rises slowly and then fast, as CUBIC's window does, in case the policer has gone. */
  limit(nowMs: number): number {
    return this.rate * (FIRST_SHARE + ((nowMs - this.#foundAtMs) / DOUBLING_MS) ** 3);
  }

  /** Returns true when it has changed `rate`. */
  sample({ sentAtMs, wireBytes }: SentPacket, lost: boolean): boolean {
    const gapMs = this.#count > 0 ? sentAtMs - this.#timesMs[this.#count - 1] : Infinity;
    if (gapMs > MAX_GAP_MS) this.#count = this.#sentBytes = this.#deliveredBytes = this.#deliveredSquares = 0;
    this.#sentBytes += wireBytes;
    if (!lost) {
      this.#deliveredBytes += wireBytes;
      this.#deliveredSquares += wireBytes * wireBytes;
    }
    if (!lost || gapMs < SAMPLE_MS) return false;
    this.#timesMs[this.#count] = sentAtMs;
    this.#delivered[this.#count] = this.#deliveredBytes;
    if (++this.#count < LOSSES) return false;
    this.#count = 0;
    // If only much smaller datagrams got through, the cause is the path's MTU and not a policer.
    return 2 * this.#deliveredSquares > wireBytes * this.#deliveredBytes && this.#judge(sentAtMs);
  }

  #judge(lastAtMs: number): boolean {
    const firstAtMs = this.#timesMs[0];
    const rate = this.#deliveredBytes / (lastAtMs - firstAtMs);
    const loss = 1 - this.#deliveredBytes / this.#sentBytes;
    let above = 0;
    let below = 0;
    for (let index = 0; index < LOSSES; index++) {
      const offBytes = this.#delivered[index] - rate * (this.#timesMs[index] - firstAtMs);
      above = Math.max(above, offBytes);
      below = Math.min(below, offBytes);
    }
    const straight = above - below < MAX_SPREAD * Math.sqrt(this.#deliveredSquares * loss);
    // Loss that went on under the limit is a pattern of the link's own, such as every fifth datagram.
    const refuted = this.limit(firstAtMs) < this.rate && loss > EXCESS_LOSS;
    if (!refuted && (loss < this.#leastLoss || !straight)) return false;
    this.#leastLoss = refuted ? loss + EXCESS_LOSS : 0;
    this.rate = refuted ? Infinity : rate;
    this.#foundAtMs = lastAtMs;
    return true;
  }
}
