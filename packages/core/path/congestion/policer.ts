import type { SentPacket } from "../payload-handler.ts";

/** Losses beyond the expected that raise the suspicion. */
const ALARM = 9;
/** A game that sends less than its budget is not slowed for any loss under this. */
const TOLERATED_LOSS = 0.3;
/** A sender that uses all of its budget is tested when loss is this much above the link's own. */
const EXCESS_LOSS = 0.06;
/** A policer spreads its drops; a long run is a fade, and counts only this far. */
const MAX_RUN = 3;
const MIN_TRIAL_DATAGRAMS = 40;
const MAX_TRIAL_MS = 2500;

export type Verdict = "none" | "suspected" | "confirmed" | "cleared";

/**
 * Tells a policer or a shallow buffer, which show only as loss, from random loss. When loss is high it asks for a
 * trial at the rate that got through: a policer then stops dropping, and random loss goes on as before.
 */
export class PolicerDetector {
  /** Bytes per millisecond that got through while the suspicion grew. */
  deliveredRate = Number.NaN;
  /** The loss that the link is believed to have at any rate. */
  ambientLoss = 0.02;
  inTrial = false;
  #score = 0;
  #run = 0;
  #sinceMs = Number.NaN;
  #count = 0;
  #lost = 0;
  #deliveredBytes = 0;
  #suspectLoss = 0;

  sample(sent: SentPacket, lost: boolean, limited: boolean, nowMs: number): Verdict {
    if (this.inTrial) return sent.sentAtMs > this.#sinceMs ? this.#sampleTrial(lost, sent) : "none";
    if (this.#score === 0) this.#restart(sent.sentAtMs);
    this.#run = lost ? this.#run + 1 : 0;
    if (this.#run > MAX_RUN) return "none";
    this.#count++;
    if (lost) this.#lost++;
    else this.#deliveredBytes += sent.wireBytes;
    const expected = Math.max(this.ambientLoss + EXCESS_LOSS, limited ? 0 : TOLERATED_LOSS);
    this.#score = Math.max(0, this.#score + (lost ? 1 : 0) - expected);
    if (this.#score < ALARM) return "none";

    this.#suspectLoss = this.#lost / this.#count;
    this.deliveredRate = this.#deliveredBytes / Math.max(1, sent.sentAtMs - this.#sinceMs);
    this.inTrial = true;
    this.#restart(nowMs);
    return "suspected";
  }

  #sampleTrial(lost: boolean, sent: SentPacket): Verdict {
    this.#count++;
    if (lost) this.#lost++;
    const enough = this.#count >= Math.max(MIN_TRIAL_DATAGRAMS, 16 / this.#suspectLoss);
    if (!enough && sent.sentAtMs < this.#sinceMs + MAX_TRIAL_MS) return "none";
    const loss = this.#lost / this.#count;
    // Even a confirmed policer may sit on a lossy link.
    this.ambientLoss = loss;
    this.inTrial = false;
    this.#score = 0;
    return loss < this.#suspectLoss / 2 ? "confirmed" : "cleared";
  }

  #restart(atMs: number): void {
    this.#sinceMs = atMs;
    this.#count = this.#lost = this.#deliveredBytes = 0;
  }
}
