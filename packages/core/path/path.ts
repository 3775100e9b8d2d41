import type { Packet } from "../../bytes/index.ts";
import { BULK, LIVE } from "./cargo.ts";
import { HAS_ACK, Header } from "./header.ts";
import { Intake } from "./intake.ts";
import type { Link, PathContext } from "./link.ts";
import type { FecOption } from "./repair-schedule.ts";
import { Transmitter } from "./transmitter.ts";

const KEEP_ALIVE_MS = 1000;
/** The server waits longer, so that the client leads and their keep-alives do not cross. */
const SERVER_KEEP_ALIVE_MS = 1250;
/** While the gate is closed or a link is being claimed, only a probe leaves, this often. */
const PROBE_INTERVAL_MS = 100;
/** Unused budget is kept for this long, so that a tick of several datagrams leaves at once. */
const BURST_MS = 20;
const MIN_BURST_BYTES = 2400;
/** When both wait, bulk traffic gets one datagram for every so many live ones. */
const LIVE_TURNS = 3;

/** Everything that belongs to one link: numbering, acknowledgements, FEC, pacing and the send gate. */
export class Path {
  readonly intake: Intake;
  readonly transmitter: Transmitter;
  /** When `flush` next has something to do. */
  deadlineMs = -Infinity;
  /** True while acknowledgements are so overdue that only probes are sent. */
  gated = false;
  /** True while live traffic waits for the budget. */
  overBudget = false;
  /** True once a datagram has come on this link. */
  heard = false;
  /** True if the last datagram showed that ours get through: it was the first, or it acknowledged something new. */
  answered = false;
  readonly #context: PathContext;
  readonly #header = new Header();
  readonly #keepAliveMs: number;
  #refilledAtMs = -Infinity;
  #liveTurns = 0;

  constructor(context: PathContext, link: Link, fec: FecOption, epoch: number) {
    this.#context = context;
    this.#keepAliveMs = epoch < 0 ? SERVER_KEEP_ALIVE_MS : KEEP_ALIVE_MS;
    this.intake = new Intake(context, link.lossless);
    this.transmitter = new Transmitter(context, link, this.intake.arrivals);
    this.transmitter.epoch = epoch;
    this.transmitter.setFec(fec);
  }

  /** False if the datagram is malformed. */
  receive(datagram: Packet, stalled: boolean, nowMs: number): boolean {
    const header = this.#header;
    const { cargo } = this.#context;
    const { feedback } = this.transmitter;
    this.answered = false;
    if (!header.read(datagram)) return false;
    if (!this.intake.isFresh(header)) return true;
    const hasAck = (header.flags & HAS_ACK) !== 0;
    if (hasAck && !feedback.departures.isPossible(header)) return false;
    if (!cargo.accepts(datagram, header.bodyStart, header.protectedEnd)) return false;
    if (!cargo.accepts(datagram, header.protectedEnd, header.bodyEnd)) return false;
    this.answered = (hasAck && feedback.receive(header, datagram, stalled, nowMs)) || !this.heard;
    this.heard = true;
    this.transmitter.epoch = -1;
    return this.intake.take(header, datagram, nowMs);
  }

  /** Sends whatever is due. With `eagerAcks`, acknowledgements do not wait for a timer. */
  flush(nowMs: number, eagerAcks: boolean): void {
    const { transmitter } = this;
    const { arrivals } = this.intake;
    const { departures, timeoutMs } = transmitter.feedback;
    this.deadlineMs = Infinity;
    this.gated = departures.isUnanswered(nowMs, timeoutMs);
    if (!this.gated) this.#sendPaced(nowMs);

    const probing = this.gated || !this.heard;
    const askEveryMs = probing ? PROBE_INTERVAL_MS : departures.bytesInFlight > 0 ? timeoutMs : this.#keepAliveMs;
    if (nowMs >= transmitter.askedAtMs + askEveryMs) {
      transmitter.sendBare(true, nowMs);
      this.deadlineMs = Math.min(this.deadlineMs, nowMs + Math.min(askEveryMs, timeoutMs));
      return;
    }
    if (nowMs >= transmitter.sentAtMs + arrivals.ackWaitMs(eagerAcks)) {
      // Asking early, on an answer that leaves anyway, puts two idle ends in step and saves one datagram in four.
      const asks = nowMs >= transmitter.askedAtMs + KEEP_ALIVE_MS / 2;
      transmitter.sendBare(asks, nowMs);
      if (asks) this.deadlineMs = Math.min(this.deadlineMs, nowMs + timeoutMs);
    }
    const ackAtMs = transmitter.sentAtMs + arrivals.ackWaitMs(eagerAcks);
    this.deadlineMs = Math.min(this.deadlineMs, ackAtMs, transmitter.askedAtMs + askEveryMs);
  }

  clear(): void {
    this.intake.clear();
    this.transmitter.clear();
  }

  #sendPaced(nowMs: number): void {
    const { transmitter } = this;
    const { schedule } = transmitter;
    const { congestion, departures } = transmitter.feedback;
    const burstBytes = Math.max(MIN_BURST_BYTES, Math.floor(congestion.rate * BURST_MS));
    // Bulk traffic leaves half of the burst untouched, so that live traffic never waits behind it.
    const reserveBytes = burstBytes >> 1;
    transmitter.credit = Math.min(burstBytes, transmitter.credit + (nowMs - this.#refilledAtMs) * congestion.rate);
    this.#refilledAtMs = nowMs;

    let waiting: number;
    for (;;) {
      waiting = this.#context.cargo.waiting(nowMs);
      if (waiting & BULK && departures.bytesInFlight >= congestion.windowBytes) {
        congestion.heldBack = true;
        waiting &= ~BULK;
      }
      if (!(waiting & LIVE)) schedule?.idle(nowMs);
      const repairDue = schedule !== undefined && nowMs >= schedule.dueAtMs;
      if (repairDue && schedule.fixed) transmitter.sendRepair(schedule, nowMs);
      else if (transmitter.credit <= 0) break;
      else if (waiting & BULK && (this.#liveTurns >= LIVE_TURNS || (waiting === BULK && !repairDue))) {
        if (this.#liveTurns < LIVE_TURNS && transmitter.credit <= reserveBytes) break;
        this.#liveTurns = 0;
        transmitter.sendData(BULK, nowMs);
      } else if (waiting & LIVE) {
        if (waiting & BULK && transmitter.credit <= reserveBytes) this.#liveTurns++;
        transmitter.sendData(LIVE, nowMs);
      } else if (repairDue) transmitter.sendRepair(schedule, nowMs);
      else break;
    }

    this.overBudget = (waiting & LIVE) !== 0;
    congestion.heldBack ||= this.overBudget;
    const urgent = this.overBudget || (schedule !== undefined && nowMs >= schedule.dueAtMs);
    if (schedule && schedule.dueAtMs > nowMs) this.deadlineMs = schedule.dueAtMs;
    if (!urgent && waiting === 0) return;
    const lackingBytes = (urgent || this.#liveTurns >= LIVE_TURNS ? 0 : reserveBytes) - transmitter.credit;
    this.deadlineMs = Math.min(this.deadlineMs, nowMs + 1 + Math.floor(lackingBytes / congestion.rate));
  }
}
