import type { Packet } from "../../bytes/index.ts";
import { SlidingEncoder } from "../../fec/index.ts";
import type { Arrivals } from "./arrivals.ts";
import { type Departure, LIVE } from "./cargo.ts";
import { Feedback } from "./feedback.ts";
import {
  HAS_EPOCH,
  HAS_SPLIT,
  LINK_HEADROOM_BYTES,
  MAX_BODY_BYTES,
  MAX_DATAGRAM_BYTES,
  MAX_HEADER_BYTES,
  REPAIR_TRAILER_BYTES,
  SYMBOL_COUNT_SHIFT,
  WANTS_ACK,
} from "./header.ts";
import type { Link, PathContext } from "./link.ts";
import { AdaptiveSchedule, BlockSchedule, type FecOption, type RepairSchedule } from "./repair-schedule.ts";

/** IP, UDP, DTLS and SCTP headers, which the budget pays for too. */
const TRANSPORT_OVERHEAD_BYTES = 93;
const BODY_START = LINK_HEADROOM_BYTES + MAX_HEADER_BYTES;

/** Builds and sends single datagrams: body, then repair behind it, then the header in front. The path decides when. */
export class Transmitter {
  readonly feedback: Feedback;
  schedule: RepairSchedule | undefined;
  /** Sent in every datagram until the other end answers on this link; -1 for none. */
  epoch = -1;
  /** Wire bytes that may be sent now. Each datagram takes from it, and the path refills it. */
  credit = 0;
  sentAtMs = -Infinity;
  /** When a datagram that wants an acknowledgement last left. */
  askedAtMs = -Infinity;
  readonly #context: PathContext;
  readonly #link: Link;
  readonly #arrivals: Arrivals;
  readonly #encoder: SlidingEncoder;
  #liveBytes = 0;

  constructor(context: PathContext, link: Link, arrivals: Arrivals) {
    this.#context = context;
    this.#link = link;
    this.#arrivals = arrivals;
    this.#encoder = new SlidingEncoder(context.pool, context.kernel);
    this.feedback = new Feedback(context.cargo, this.#encoder);
  }

  setFec(fec: FecOption): void {
    this.#encoder.clear();
    if (fec === "off" || this.#link.lossless) this.schedule = undefined;
    else if (fec === "adaptive") this.schedule = new AdaptiveSchedule(this.feedback.loss);
    else this.schedule = new BlockSchedule(fec.data, fec.parity);
  }

  /** Sends a datagram of one kind of traffic. Bulk traffic is better served by resends than by repair. */
  sendData(kind: number, nowMs: number): void {
    const { schedule, feedback } = this;
    const departure = feedback.departures.begin(nowMs);
    const packet = this.#acquire();
    const fixed = schedule?.fixed === true;
    if (schedule && (kind === LIVE || fixed)) departure.graceMs = schedule.graceMs(Math.ceil(feedback.rtt.smoothedMs));
    departure.timeoutMs = this.#link.lossless ? 0 : feedback.timeoutMs + departure.graceMs;
    this.#context.cargo.fill(kind, packet, departure, fixed, nowMs);

    if (kind === LIVE) this.#liveBytes += packet.size;
    const protectedBytes = departure.protectedEnd - BODY_START;
    const split = departure.protectedEnd < packet.end ? protectedBytes : -1;
    let symbols = 0;
    if (
      schedule &&
      schedule.dueAtMs !== Infinity &&
      this.credit > 0 &&
      this.#encoder.select(departure.sequence, nowMs)
    ) {
      symbols = schedule.takeRiders(Math.floor((MAX_BODY_BYTES - packet.size) / this.#encoder.symbolBytes));
    }
    this.#send(packet, departure, true, split, symbols);

    const isSource = departure.graceMs > 0 && protectedBytes > 0;
    if (isSource) {
      packet.start = BODY_START;
      packet.end = departure.protectedEnd;
      packet.timeMs = fixed ? Infinity : nowMs + departure.lifetimeMs;
      this.#encoder.add(departure.sequence, packet);
    } else this.#context.pool.release(packet);
    schedule?.sent(isSource ? protectedBytes : 0, departure.lifetimeMs, nowMs);
  }

  /** Sends the repair symbol that is due, unless its sources have arrived meanwhile. */
  sendRepair(schedule: RepairSchedule, nowMs: number): void {
    const { departures } = this.feedback;
    if (!this.#encoder.select(departures.nextSequence, nowMs)) {
      schedule.cancel();
      return;
    }
    const packet = this.#acquire();
    this.#send(packet, departures.begin(nowMs), true, -1, 1);
    this.#context.pool.release(packet);
    if (schedule.takeDue(nowMs)) this.#encoder.clear();
  }

  /** Sends an acknowledgement or a probe, outside the budget, with a body that FEC does not cover if there is one. */
  sendBare(wantsAck: boolean, nowMs: number, body?: Uint8Array): void {
    const packet = this.#acquire();
    if (body) packet.append(body, 0, body.length);
    const { credit } = this;
    this.#send(packet, this.feedback.departures.begin(nowMs), wantsAck, body ? 0 : -1, 0);
    this.credit = credit;
    this.#context.pool.release(packet);
    this.schedule?.sent(0, 0, nowMs);
  }

  clear(): void {
    this.#encoder.clear();
  }

  #acquire(): Packet {
    return this.#context.pool.acquire(MAX_DATAGRAM_BYTES, BODY_START);
  }

  #send(packet: Packet, departure: Departure, wantsAck: boolean, split: number, symbols: number): void {
    const { counters } = this.#context;
    if (symbols > 0) {
      const encoder = this.#encoder;
      for (let index = 0; index < symbols; index++) encoder.write(packet, departure.sequence, index);
      packet.appendU32(encoder.mask);
      packet.appendU16(encoder.symbolBytes);
      counters.repairBytes += symbols * encoder.symbolBytes + REPAIR_TRAILER_BYTES;
    }

    let flags = (symbols << SYMBOL_COUNT_SHIFT) | (wantsAck ? WANTS_ACK : 0);
    if (this.#arrivals.hasNews) flags |= this.#arrivals.prependAck(packet, departure);
    if (split >= 0) {
      flags |= HAS_SPLIT;
      prependU16(packet, split);
    }
    if (this.epoch >= 0) {
      flags |= HAS_EPOCH;
      prependU16(packet, this.epoch);
    }
    prependU16(packet, departure.sequence);
    packet.bytes[--packet.start] = flags;

    departure.wantsAck = wantsAck;
    departure.liveBytes = this.#liveBytes;
    departure.wireBytes = packet.size + TRANSPORT_OVERHEAD_BYTES;
    this.feedback.departures.commit(departure);
    this.credit -= departure.wireBytes;
    this.sentAtMs = departure.sentAtMs;
    if (wantsAck) this.askedAtMs = departure.sentAtMs;
    counters.datagramsSent++;
    counters.bytesSent += packet.size;
    this.#link.send(packet);
  }
}

function prependU16(packet: Packet, value: number): void {
  packet.start -= 2;
  packet.view.setUint16(packet.start, value, true);
}
