import type { LossEstimator } from "../loss.ts";
import type { SentPacket } from "../payload-handler.ts";
import { DelayTracker } from "./delay.ts";
import { OveruseDetector } from "./overuse-detector.ts";
import { PolicerDetector } from "./policer.ts";

// Rates are wire bytes per millisecond: 125 is 1 Mbit/s.
/** Enough for any game's live traffic from the first tick. Bulk traffic starts slowly under its window instead. */
const INITIAL_RATE = 1250;
const MAX_RATE = 25_000;
/** A 60 Hz game flow with repair. A queue that others keep full does not push the rate under this. */
const GAME_RATE = 32;
/** The rate goes lower only if the game itself has lately sent more than that, and so may be filling a tiny link. */
const HEAVY_MEMORY_MS = 5000;
const MIN_RATE = 3;
/** Measurements are taken over this much of the receiver's time. Their least delay hides jitter and stalls. */
const INTERVAL_MS = 80;
/** With fewer acknowledgements than this, an interval runs longer. */
const MIN_SAMPLES = 3;
const SPARSE_INTERVAL_MS = 300;
/** For this long after a cut, the link is taken to be a bottleneck even while the budget is not used up. */
const WARY_MS = 3000;
/** Two readings of the capacity that differ by less than this share confirm each other. */
const CAPACITY_TOLERANCE = 0.15;
const LONG_QUEUE_MS = 200;
/** A queue is drained over about this long. */
const DRAIN_MS = 500;
const MIN_GROWTH = 0.015;
const MAX_GROWTH = 0.3;
const INITIAL_WINDOW_BYTES = 14_000;
/** The window exceeds what the pipe holds by this much. That is its growth per round trip, and its worst queue. */
const WINDOW_GAIN = 1.3;
/** Both cover acknowledgements that are held back. */
const PIPE_MARGIN_MS = 5;
const WINDOW_SLACK_BYTES = 12_000;

/** Sets the one rate that data, repair and resends share. A queue or a policer cuts it; random loss does not. */
export class CongestionControl {
  rate = INITIAL_RATE;
  /** Bulk traffic waits while this many bytes are in flight. */
  windowBytes = INITIAL_WINDOW_BYTES;
  /** Set by the sender when the window or the rate held something back. */
  heldBack = false;
  readonly delay = new DelayTracker();
  readonly #policer = new PolicerDetector();
  readonly #overuse = new OveruseDetector();
  #growth = MAX_GROWTH;
  #limited = false;
  #heavyUntilMs = -Infinity;
  #peakDelivery = 0;
  /** The rate to return to after a drain or a trial; 0 when there is none. */
  #resumeRate = 0;
  /** The rate before the present drain or trial, and the capacity read at the start of the last few drains. */
  #rateBeforeDrain = 0;
  #capacity = 0;
  #futileCuts = 0;
  /** What was sent before this says nothing of the present rate. */
  #changedAtMs = -Infinity;
  // The interval being measured.
  #startSentAtMs = Number.NaN;
  #startDelayMs = 0;
  #startSentBytes = 0;
  #startLiveBytes = 0;
  #startDeliveredBytes = 0;
  #leastQueueMs = 0;
  #samples = 0;
  #lost = false;

  /** `newest` has just been acknowledged; it arrived at `arrivalMs` by the other end's clock. */
  acknowledged(newest: SentPacket, arrivalMs: number, deliveredBytes: number, rttMs: number, nowMs: number): void {
    const { delay } = this;
    delay.sample(newest, arrivalMs);
    this.#leastQueueMs = Math.min(this.#leastQueueMs, delay.queueMs);
    const sendSpanMs = newest.sentAtMs - this.#startSentAtMs;
    const arrivalSpanMs = sendSpanMs + delay.delayMs - this.#startDelayMs;
    if (this.#startSentAtMs >= this.#changedAtMs) {
      if (arrivalSpanMs < (++this.#samples < MIN_SAMPLES ? SPARSE_INTERVAL_MS : INTERVAL_MS) || sendSpanMs <= 0) return;
      const sendRate = (newest.totalBytes - this.#startSentBytes) / sendSpanMs;
      const delivery = (deliveredBytes - this.#startDeliveredBytes) / arrivalSpanMs;
      this.#limited = this.heldBack || sendRate > 0.8 * this.rate;
      const heavy = newest.liveBytes - this.#startLiveBytes > GAME_RATE * sendSpanMs;
      if (heavy || (this.#limited && nowMs < this.#heavyUntilMs)) {
        this.#heavyUntilMs = nowMs + HEAVY_MEMORY_MS;
      }
      this.#peakDelivery = Math.max(delivery, this.#peakDelivery * 0.9);
      const delayRatio = arrivalSpanMs / sendSpanMs;
      const pressed = this.#limited || nowMs < this.#changedAtMs + WARY_MS;
      const overflowing = this.#limited && this.#lost;
      this.#overuse.observe(this.#leastQueueMs, arrivalSpanMs - sendSpanMs, sendRate, pressed);
      if (this.#policer.inTrial) this.#growth = MIN_GROWTH;
      else if (this.#overuse.isQueue(this.#leastQueueMs, delay.jitterMs, arrivalSpanMs, pressed, overflowing)) {
        this.#drain(delivery, sendRate, delayRatio, rttMs, nowMs);
      } else this.#grow(sendRate, Math.min(1, arrivalSpanMs / rttMs));
      const pipeMs = Math.max(0, rttMs - delay.smoothedQueueMs) + 2 * delay.jitterMs + PIPE_MARGIN_MS;
      const pipeBytes = (this.#peakDelivery * pipeMs) / this.#survival;
      this.windowBytes = Math.ceil(WINDOW_GAIN * pipeBytes + Math.min(WINDOW_SLACK_BYTES, this.rate * 60));
      this.heldBack = false;
    }
    this.#startSentAtMs = newest.sentAtMs;
    this.#startDelayMs = delay.delayMs;
    this.#startSentBytes = newest.totalBytes;
    this.#startLiveBytes = newest.liveBytes;
    this.#startDeliveredBytes = deliveredBytes;
    this.#leastQueueMs = delay.queueMs;
    this.#samples = 0;
    this.#lost = false;
  }

  /** A datagram has been acknowledged or given up. */
  settled(sent: SentPacket, lost: boolean, loss: LossEstimator, nowMs: number): void {
    const policer = this.#policer;
    this.#lost ||= lost;
    policer.ambientLoss = Math.min(policer.ambientLoss, loss.rate + 0.05);
    const verdict = policer.sample(sent, lost, this.#limited, nowMs);
    if (verdict === "suspected") {
      if (this.#resumeRate === 0) this.#rateBeforeDrain = this.rate;
      this.#resumeRate = this.rate;
      this.rate = Math.max(this.#floor(nowMs), Math.min(this.rate, policer.deliveredRate) * 0.95);
    } else if (verdict === "confirmed") {
      this.#overuse.doubt(0);
      this.#resumeRate = 0;
    } else if (verdict === "cleared") {
      this.#growth = MAX_GROWTH / 2;
    }
  }

  /** The share of datagrams that random loss lets through. */
  get #survival(): number {
    return 1 - Math.min(0.3, this.#policer.ambientLoss);
  }

  #floor(nowMs: number): number {
    return nowMs < this.#heavyUntilMs ? MIN_RATE : GAME_RATE;
  }

  /** `delayRatio` is how much longer the interval took to arrive than to send: above 1 the queue is growing. */
  #drain(delivery: number, sendRate: number, delayRatio: number, rttMs: number, nowMs: number): void {
    const draining = this.#resumeRate > 0;
    if (!draining && !this.#limited && delayRatio < 1.1) return;
    // Datagrams lost at random took their turn at the bottleneck too.
    const capacity = Math.min(sendRate / delayRatio, delivery / (this.#survival - 0.05));
    const unmoved = capacity > 0.8 * sendRate && delayRatio > 0.95;
    // Delivery can never exceed what we send, so after a cut it understates capacity. If the link had really shrunk
    // that much, its queue would be long.
    const sinking = capacity < 0.65 * this.#capacity && this.#leastQueueMs < LONG_QUEUE_MS;
    this.#futileCuts = draining && (unmoved || sinking) ? this.#futileCuts + 1 : 0;
    if (!draining) this.#beginDrain(capacity);
    if (this.#futileCuts >= 2) {
      // Sending much less did not shorten the queue, so it is not ours.
      this.#overuse.suspectDelayNoise(2 * this.#leastQueueMs);
      this.#resumeRate = this.#rateBeforeDrain;
      this.delay.rebase(this.#leastQueueMs);
      this.#heavyUntilMs = nowMs;
      this.rate = Math.max(this.rate, GAME_RATE);
      return;
    }
    // Acknowledgements go outside the budget, and need their part of the link.
    const usable = Math.max(capacity / 2, capacity - Math.max(0, sendRate - this.rate));
    // While the queue shrinks the link may be idle at times, which understates capacity, so the estimate may only rise.
    if (this.#futileCuts === 0)
      this.#resumeRate = Math.max(delayRatio < 0.95 ? this.#resumeRate : 0, usable * 0.93, MIN_RATE);
    // The queue goes on growing for a round trip before this cut reaches it.
    const comingMs = this.delay.queueMs + (delayRatio - 1) * rttMs;
    const share = Math.max(0.5, Math.min(this.#futileCuts > 0 ? 0.7 : 0.85, 1 - comingMs / DRAIN_MS));
    this.rate = Math.max(this.#floor(nowMs), Math.min(this.rate, usable * share));
    this.#changedAtMs = nowMs;
  }

  /** A real bottleneck measures the same each time, so the rate then grows slowly. With noise it measures lower after each cut. */
  #beginDrain(capacity: number): void {
    const confirmed = Math.abs(capacity / this.#capacity - 1) < CAPACITY_TOLERANCE;
    if (confirmed) this.#overuse.doubt(0.5);
    else if (capacity < this.#capacity) this.#overuse.suspectDelayNoise(this.#leastQueueMs);
    this.#capacity += (capacity - this.#capacity) / (confirmed ? 4 : 1);
    this.#growth = confirmed ? MIN_GROWTH : MAX_GROWTH / 2;
    this.#rateBeforeDrain = this.rate;
  }

  /** `rounds` is the share of a round trip that the interval took: feedback comes no faster than that. */
  #grow(sendRate: number, rounds: number): void {
    this.#futileCuts = 0;
    if (this.#resumeRate > 0) {
      this.rate = Math.max(this.rate, this.#resumeRate);
      this.#resumeRate = 0;
      return;
    }
    const ceiling = Math.min(MAX_RATE, Math.max(INITIAL_RATE, this.rate, 2 * sendRate));
    this.rate = Math.min(ceiling, this.rate * (1 + this.#growth * rounds));
    this.#growth = Math.min(MAX_GROWTH, this.#growth * (1 + (this.#limited ? 0.12 : 1) * rounds));
  }
}
