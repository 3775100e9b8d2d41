import type { SentPacket } from "../payload-handler.ts";
import type { ByteTotals, CongestionController, Phase } from "./controller.ts";
import type { DelayTracker } from "./delay.ts";
import { OveruseDetector } from "./overuse-detector.ts";
import { PacketGroup } from "./packet-group.ts";
import { PolicerDetector } from "./policer.ts";

/** Enough for any game's live traffic from the first tick. Bulk traffic starts slowly under its window instead. */
const STEADY_RATE = 1250;
const MAX_RATE = 25_000;
const MIN_RATE = 3;
/** The rate would bring the queue to its target in this time, within half and twice the capacity. */
const RESPONSE_MS = 150;
/** The queue that each phase first aims at. The aim doubles every `DOUBLING_MS` until the phase ends. */
const TARGET_MS = { draining: -20, probing: 25 };
const DOUBLING_MS = 400;
/**
 * At a queue this long, the capacity falls all the way to the measured delivery rate. A shorter queue may be noise, so
 * it lowers the capacity only in proportion.
 */
const TRUSTED_QUEUE_MS = 300;
/** When a queue comes with loss, it counts as this much longer. */
const LOSS_PENALTY_MS = 60;
/** Each time that draining should have shortened the queue by this much, we check whether it did. */
const TRIAL_MS = 120;
/** Probing that finds no queue for this long lifts the budget. For `WARY_MS` after that, a short queue brings it back. */
const PROBE_MS = 900;
const WARY_MS = 1000;
const INITIAL_WINDOW_BYTES = 14_000;
/** The window exceeds what the pipe holds by this much. That is its growth per round trip, and its worst queue. */
const WINDOW_GAIN = 1.2;
/** Extra window for bytes whose acknowledgement the receiver is delaying: the smaller of these two. */
const WINDOW_SLACK_MS = 60;
const WINDOW_SLACK_BYTES = 12_000;

/**
 * Follows the gradient of one-way delay, as Google Congestion Control does. docs/congestion.md lists the departures.
 *
 * ```
 * steady ──queue──▶ draining ──empty, or not ours──▶ probing ──no queue──▶ steady
 *                       ▲────────────queue──────────────┘
 * ```
 * A link that suddenly speeds up, as a radio does after a fade, leads from any phase to `steady`.
 */
export class GradientController implements CongestionController {
  phase: Phase = "steady";
  rate = STEADY_RATE;
  capacity = MIN_RATE;
  windowBytes = INITIAL_WINDOW_BYTES;
  heldBack = false;
  readonly #delay: DelayTracker;
  readonly #totals: ByteTotals;
  readonly #group: PacketGroup;
  readonly #overuse = new OveruseDetector();
  readonly #policer = new PolicerDetector();
  #phaseAtMs = -Infinity;
  /** Steady: whether the last group showed overuse. */
  #overused = false;
  /** Draining: the capacity at its start, and how far the queue should have fallen in this trial, and did. */
  #capacityBefore = 0;
  #dueFallMs = 0;
  #fallMs = 0;

  constructor(delay: DelayTracker, totals: ByteTotals) {
    this.#delay = delay;
    this.#totals = totals;
    this.#group = new PacketGroup(delay, totals);
  }

  acknowledged(newest: SentPacket, rttMs: number, nowMs: number): void {
    const group = this.#group;
    if (!group.add(newest)) return;
    this.#overuse.observe(group, this.#delay, this.capacity);
    if (this.phase === "steady") this.#watch(nowMs);
    else if (this.#overuse.relieved) this.#enter("steady", nowMs);
    else if (this.phase === "draining") this.#drain(nowMs);
    else this.#probe(nowMs);
    this.#setBudget(newest, rttMs, nowMs);
    this.heldBack = false;
    group.restart(newest);
  }

  settled(sent: SentPacket, lost: boolean, nowMs: number): void {
    const policer = this.#policer;
    if (!policer.sample(sent, lost)) return;
    if (policer.rate === Infinity) this.#enter("steady", nowMs);
    else {
      this.capacity = policer.rate;
      this.#enter("draining", nowMs);
      // With a queue, this is a full buffer and not a policer. Delay tracks that, so no separate limit is needed.
      if (this.#overuse.queued) policer.rate = Infinity;
    }
  }

  /** A stall makes one group look overused and the next one drain, so it takes two in a row. */
  #watch(nowMs: number): void {
    const { queued, long, flooded, deliveryRate } = this.#overuse;
    const { arrivalSpanMs, sendSpanMs, sentBytes } = this.#group;
    const used = this.heldBack || sentBytes > 0.8 * this.rate * sendSpanMs;
    const wary = used || nowMs < this.#phaseAtMs + WARY_MS;
    const overused = ((wary ? queued : long) || (used && flooded)) && arrivalSpanMs > 0.9 * sendSpanMs;
    const confirmed = overused && this.#overused;
    this.#overused = overused;
    this.capacity = Math.max(deliveryRate, confirmed ? MIN_RATE : 0.9 * this.capacity);
    if (confirmed) this.#enter("draining", nowMs);
  }

  #drain(nowMs: number): void {
    const { queued, expectedRiseMs } = this.#overuse;
    const { arrivalSpanMs, sendSpanMs, startedAtMs, queueMs } = this.#group;
    if (arrivalSpanMs > 1.2 * sendSpanMs) {
      this.#lowerCapacity();
      this.#dueFallMs = this.#fallMs = 0;
      return;
    }
    this.#raiseCapacity(0.25);
    // What was sent before the cut says nothing of its effect.
    if (startedAtMs < this.#phaseAtMs) return;
    this.#dueFallMs += Math.max(-expectedRiseMs, 0.1 * sendSpanMs);
    this.#fallMs += sendSpanMs - arrivalSpanMs;
    if (!queued && arrivalSpanMs > 0.95 * sendSpanMs) this.#enter("probing", nowMs);
    else if (this.#dueFallMs > TRIAL_MS) {
      if (this.#fallMs < this.#dueFallMs / 3) {
        // Sending less did not shorten the queue, so it is someone else's, or the route is longer.
        this.#delay.rebase(queueMs);
        this.capacity = Math.max(this.capacity, this.#capacityBefore);
        this.#enter("probing", nowMs);
      }
      this.#dueFallMs = this.#fallMs = 0;
    }
  }

  #probe(nowMs: number): void {
    if (this.#overuse.queued) {
      this.#lowerCapacity();
      this.#enter("draining", nowMs);
    } else if (this.#group.startedAtMs > this.#phaseAtMs + PROBE_MS) this.#enter("steady", nowMs);
    else this.#raiseCapacity(0.5);
  }

  /** Delivery can never exceed what we send, so unless a queue grew, a low reading says nothing of the capacity. */
  #raiseCapacity(gain: number): void {
    this.capacity += gain * Math.max(0, this.#overuse.deliveryRate - this.capacity);
  }

  #lowerCapacity(): void {
    const { deliveryRate, lossy } = this.#overuse;
    const trust = (this.#delay.queueMs + (lossy ? LOSS_PENALTY_MS : 0)) / TRUSTED_QUEUE_MS;
    this.capacity = Math.max(deliveryRate, this.capacity * (1 - trust), MIN_RATE);
  }

  #enter(phase: Phase, nowMs: number): void {
    this.phase = phase;
    this.#phaseAtMs = nowMs;
    this.#capacityBefore = this.capacity;
    this.#overused = false;
    this.#dueFallMs = this.#fallMs = 0;
  }

  #setBudget(newest: SentPacket, rttMs: number, nowMs: number): void {
    const { queueMs, smoothedQueueMs, jitterMs } = this.#delay;
    const capacity = this.capacity;
    let rate = Math.max(STEADY_RATE, 2 * capacity);
    if (this.phase !== "steady") {
      // The measured queue is a round trip old. What has been sent since, less what the link has carried, is on top of it.
      const unseenMs = (this.#totals.sentBytes - newest.totalBytes) / capacity - (nowMs - newest.sentAtMs);
      const targetMs = TARGET_MS[this.phase] * 2 ** ((nowMs - this.#phaseAtMs) / DOUBLING_MS);
      const gain = 1 + (targetMs - Math.max(0, queueMs + unseenMs)) / RESPONSE_MS;
      rate = capacity * Math.max(0.5, Math.min(2, gain));
    }
    this.rate = Math.max(MIN_RATE, Math.min(MAX_RATE, rate, this.#policer.limit(nowMs)));
    const pipeBytes = capacity * (Math.max(0, rttMs - smoothedQueueMs) + 2 * jitterMs + 5);
    this.windowBytes = Math.ceil(WINDOW_GAIN * pipeBytes + Math.min(WINDOW_SLACK_BYTES, this.rate * WINDOW_SLACK_MS));
  }
}
