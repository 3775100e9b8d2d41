import type { Packet } from "../../bytes/index.ts";
import type { SlidingEncoder } from "../../fec/index.ts";
import { RttEstimator } from "../../kcp/index.ts";
import { MAX_ACK_DELAY_MS, REBUILT, RECEIVED, UNKNOWN } from "./ack-tracker.ts";
import { BlackHoleDetector } from "./black-hole.ts";
import type { CongestionController } from "./congestion/controller.ts";
import { DelayTracker } from "./congestion/delay.ts";
import { GradientController } from "./congestion/gradient-controller.ts";
import { type Header, MAX_ACK_DELAY_FIELD } from "./header.ts";
import { LossEstimator } from "./loss.ts";
import type { PayloadHandler, SentPacket } from "./payload-handler.ts";
import { type AckListener, SentPackets } from "./sent-packets.ts";

/** Assumed until the first acknowledgement. */
const INITIAL_RTT_MS = 120;
/** Covers timers that fire late on a steady link. */
const MIN_RTT_MARGIN_MS = 10;
const MIN_REORDER_MS = 2;
/** This many overdue datagrams are a stall, and one more for each 4% of loss, which explains longer runs. */
const STALL_DATAGRAMS = 4;
const LOSS_PER_DATAGRAM = 0.04;

/** Turns acknowledgements into what the sender knows: round trip, loss, rate, and which data to free or resend. */
export class Recovery implements AckListener {
  readonly sentPackets: SentPackets = new SentPackets(this);
  readonly rtt = new RttEstimator(INITIAL_RTT_MS);
  readonly loss = new LossEstimator();
  readonly delay = new DelayTracker();
  readonly blackHole = new BlackHoleDetector();
  readonly congestion: CongestionController = new GradientController(this.delay, this.sentPackets);
  /** How long after a datagram its acknowledgement is overdue. */
  timeoutMs = 3 * INITIAL_RTT_MS;
  readonly #payloads: PayloadHandler;
  readonly #encoder: SlidingEncoder;
  /** Whole milliseconds, because the engine boxes every fraction that is passed to a call. */
  #nowMs = 0;

  constructor(payloads: PayloadHandler, encoder: SlidingEncoder) {
    this.#payloads = payloads;
    this.#encoder = encoder;
  }

  /**
   * Applies an acknowledgement, and returns true if it names a newer datagram than any before. `stalled` says that this
   * end was just frozen. The acknowledgement may then have waited here, so it gives no round-trip sample.
   */
  receive(header: Header, datagram: Packet, stalled: boolean, nowMs: number): boolean {
    const { sentPackets, rtt, delay, congestion } = this;
    const newest = sentPackets.acknowledge(header, datagram);
    if (!newest) return false;
    this.#nowMs = Math.ceil(nowMs);
    if (header.ackDelayMs < MAX_ACK_DELAY_FIELD && !stalled) {
      const sampleMs = Math.max(0, nowMs - newest.sentAtMs - header.ackDelayMs);
      // Samples are capped, because a single huge one is a pause at the other end. A real rise lasts, so the estimate
      // still reaches it within a few samples.
      rtt.sample(rtt.measured ? Math.min(sampleMs, 2 * rtt.smoothedMs + 50) : sampleMs);
      this.timeoutMs = rtt.timeoutMs(MIN_RTT_MARGIN_MS) + MAX_ACK_DELAY_MS;
    }
    delay.sample(newest, header.arrivalMs);
    congestion.acknowledged(newest, Math.ceil(rtt.smoothedMs) + 1, this.#nowMs);
    sentPackets.settle(newest, MIN_REORDER_MS + Math.ceil(4 * delay.jitterMs));
    return true;
  }

  /** True when more is overdue than loss explains. */
  isUnanswered(nowMs: number): boolean {
    const datagrams = STALL_DATAGRAMS + Math.floor(this.loss.rate / LOSS_PER_DATAGRAM);
    return this.sentPackets.isUnanswered(nowMs, this.timeoutMs, datagrams);
  }

  /**
   * The last datagram is overdue, and no later one will show what became of it. The oldest unanswered data goes again,
   * as a tail loss probe. The rest waits for the answer, because a link that only holds datagrams needs no resends.
   * Returns false if there was no such data.
   */
  probeTail(): boolean {
    const oldest = this.sentPackets.expire();
    if (oldest) this.#payloads.lost(oldest);
    return oldest !== undefined;
  }

  delivered(sent: SentPacket): void {
    this.#encoder.forget(sent.sequence);
    this.#payloads.acknowledged(sent);
  }

  settled(sent: SentPacket): void {
    const { ackState } = sent;
    if (ackState !== RECEIVED && ackState !== REBUILT) {
      this.#encoder.forget(sent.sequence);
      this.#payloads.lost(sent);
    }
    if (ackState === UNKNOWN) return;
    const lost = ackState !== RECEIVED;
    this.loss.sample(lost, sent, Math.ceil(this.delay.queueMs));
    this.blackHole.settled(sent, lost);
    this.congestion.settled(sent, lost, this.#nowMs);
  }
}
