import type { Packet } from "../../bytes/index.ts";
import type { Link } from "../link.ts";
import type { PathContext } from "./context.ts";
import { HAS_ACK, Header } from "./header.ts";
import { PacketBuilder } from "./packet-builder.ts";
import { PacketReceiver } from "./packet-receiver.ts";
import { BULK, LIVE } from "./payload-handler.ts";
import type { FecOption } from "./repair-schedule.ts";

const KEEP_ALIVE_MS = 1000;
/** The server waits longer, so that the client leads and their keep-alives do not cross. */
const SERVER_KEEP_ALIVE_MS = 1250;
/** While the gate is closed or a link is being claimed, only a probe leaves, this often. */
const PROBE_INTERVAL_MS = 100;
/** When both wait, bulk traffic gets one datagram for every so many live ones. */
const LIVE_TURNS = 3;

/** Everything that belongs to one link: numbering, acknowledgements, FEC, pacing and the send gate. */
export class Path {
  readonly receiver: PacketReceiver;
  readonly builder: PacketBuilder;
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
  #liveTurns = 0;

  constructor(context: PathContext, link: Link, fec: FecOption, epoch: number) {
    this.#context = context;
    this.#keepAliveMs = epoch < 0 ? SERVER_KEEP_ALIVE_MS : KEEP_ALIVE_MS;
    this.receiver = new PacketReceiver(context, link.lossless);
    this.builder = new PacketBuilder(context, link, this.receiver.ackTracker);
    this.builder.epoch = epoch;
    this.builder.setFec(fec);
  }

  /** False if the datagram is malformed. */
  receive(datagram: Packet, stalled: boolean, nowMs: number): boolean {
    const header = this.#header;
    const { payloads } = this.#context;
    const { recovery } = this.builder;
    this.answered = false;
    if (!header.read(datagram)) return false;
    if (!this.receiver.isFresh(header)) return true;
    const hasAck = (header.flags & HAS_ACK) !== 0;
    if (hasAck && !recovery.sentPackets.isPossible(header)) return false;
    if (!payloads.accepts(datagram, header.bodyStart, header.protectedEnd)) return false;
    if (!payloads.accepts(datagram, header.protectedEnd, header.bodyEnd)) return false;
    this.answered = (hasAck && recovery.receive(header, datagram, stalled, nowMs)) || !this.heard;
    this.heard = true;
    this.builder.epoch = -1;
    return this.receiver.take(header, datagram, nowMs);
  }

  /** Sends whatever is due. With `eagerAcks`, acknowledgements do not wait for a timer. */
  flush(nowMs: number, eagerAcks: boolean): void {
    const { builder } = this;
    const { ackTracker } = this.receiver;
    const { sentPackets, timeoutMs } = builder.recovery;
    this.deadlineMs = Infinity;
    this.gated = sentPackets.isUnanswered(nowMs, timeoutMs);
    if (!this.gated) this.#sendPaced(nowMs);

    const probing = this.gated || !this.heard;
    const askEveryMs = probing ? PROBE_INTERVAL_MS : sentPackets.bytesInFlight > 0 ? timeoutMs : this.#keepAliveMs;
    if (nowMs >= builder.askedAtMs + askEveryMs) {
      builder.sendBare(true, nowMs);
      this.deadlineMs = Math.min(this.deadlineMs, nowMs + Math.min(askEveryMs, timeoutMs));
      return;
    }
    if (nowMs >= builder.sentAtMs + ackTracker.ackWaitMs(eagerAcks)) {
      // Asking early, on an answer that leaves anyway, puts two idle ends in step and saves one datagram in four.
      const asks = nowMs >= builder.askedAtMs + KEEP_ALIVE_MS / 2;
      builder.sendBare(asks, nowMs);
      if (asks) this.deadlineMs = Math.min(this.deadlineMs, nowMs + timeoutMs);
    }
    const ackAtMs = builder.sentAtMs + ackTracker.ackWaitMs(eagerAcks);
    this.deadlineMs = Math.min(this.deadlineMs, ackAtMs, builder.askedAtMs + askEveryMs);
  }

  clear(): void {
    this.receiver.clear();
    this.builder.clear();
  }

  #sendPaced(nowMs: number): void {
    const { builder } = this;
    const { schedule, pacer } = builder;
    const { congestion, sentPackets } = builder.recovery;
    pacer.refill(nowMs);
    const { reserveBytes } = pacer;

    let waiting: number;
    for (;;) {
      waiting = this.#context.payloads.waiting(nowMs);
      if (waiting & BULK && sentPackets.bytesInFlight >= congestion.windowBytes) {
        congestion.heldBack = true;
        waiting &= ~BULK;
      }
      if (!(waiting & LIVE)) schedule?.idle(nowMs);
      const repairDue = schedule !== undefined && nowMs >= schedule.dueAtMs;
      if (repairDue && schedule.fixed) builder.sendRepair(schedule, nowMs);
      else if (pacer.tokens <= 0) break;
      else if (waiting & BULK && (this.#liveTurns >= LIVE_TURNS || (waiting === BULK && !repairDue))) {
        if (this.#liveTurns < LIVE_TURNS && pacer.tokens <= reserveBytes) break;
        this.#liveTurns = 0;
        builder.sendData(BULK, nowMs);
      } else if (waiting & LIVE) {
        if (waiting & BULK && pacer.tokens <= reserveBytes) this.#liveTurns++;
        builder.sendData(LIVE, nowMs);
      } else if (repairDue) builder.sendRepair(schedule, nowMs);
      else break;
    }

    this.overBudget = (waiting & LIVE) !== 0;
    congestion.heldBack ||= this.overBudget;
    const urgent = this.overBudget || (schedule !== undefined && nowMs >= schedule.dueAtMs);
    if (schedule && schedule.dueAtMs > nowMs) this.deadlineMs = schedule.dueAtMs;
    if (!urgent && waiting === 0) return;
    const neededBytes = urgent || this.#liveTurns >= LIVE_TURNS ? 0 : reserveBytes;
    this.deadlineMs = Math.min(this.deadlineMs, nowMs + pacer.waitMs(neededBytes));
  }
}
