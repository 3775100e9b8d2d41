import type { Packet } from "../../bytes/index.ts";
import type { Link } from "../link.ts";
import type { PathContext } from "./context.ts";
import { HAS_ACK, Header } from "./header.ts";
import { PacketBuilder } from "./packet-builder.ts";
import { PacketReceiver } from "./packet-receiver.ts";
import { BULK, LIVE } from "./payload-handler.ts";
import type { FecOption } from "./repair-schedule.ts";
import { StallTracker } from "./stall.ts";

const KEEP_ALIVE_MS = 1000;
/** A link that has carried no message for this long is idle. Keep-alives are all that it costs, so they slow down. */
const IDLE_AFTER_MS = 1500;
const IDLE_KEEP_ALIVE_MS = 5000;
/** The server waits longer, so that the client leads and their keep-alives do not cross. */
const SERVER_LAG_MS = 250;
/** While a link does not answer, or is being claimed, something asks for an acknowledgement this often. */
const PROBE_INTERVAL_MS = 100;
/** During a stall a probe leaves this often even beside data, in case only small datagrams pass. */
const SMALL_PROBE_INTERVAL_MS = 300;
/** While the size that a link carries is in doubt, a pair of probes leaves this often. */
const SIZE_PROBE_INTERVAL_MS = 50;
/** A batch waits this much longer for the game's next tick, so that it leaves fresh. */
const BATCH_SLACK_MS = 12;
/** During a stall an acknowledgement waits for the next batch, however far apart those are. */
const STALLED_ACK_WAIT_MS = 75;
/** Behind a queue this long, large datagrams are lost to overflow, so size probes would prove nothing. */
const FULL_QUEUE_MS = 100;
/** When both wait, bulk traffic gets one datagram for every so many live ones. */
const LIVE_TURNS = 3;

/** Everything that belongs to one link: numbering, acknowledgements, FEC, pacing and probes. */
export class Path {
  readonly receiver: PacketReceiver;
  readonly builder: PacketBuilder;
  readonly stall: StallTracker;
  /** When `flush` next has something to do. */
  deadlineMs = -Infinity;
  /** True while the transport's own queue is backed up. */
  blocked = false;
  /** True while live traffic waits for the budget, or for that queue. */
  overBudget = false;
  /** True once a datagram has come on this link. */
  heard = false;
  /** True if the last datagram showed that ours get through: it was the first, or it acknowledged something new. */
  answered = false;
  readonly #context: PathContext;
  readonly #header = new Header();
  readonly #lagMs: number;
  readonly #link: Link;
  #liveTurns = 0;
  #probedAtMs = 0;
  /** When a message last went in either direction. */
  #usedAtMs = Number.NaN;
  /** True from a tail loss probe until the next answer. */
  #tailProbed = false;

  constructor(context: PathContext, link: Link, fec: FecOption, epoch: number) {
    this.#context = context;
    this.#link = link;
    this.stall = new StallTracker(link.lossless);
    this.#lagMs = epoch < 0 ? SERVER_LAG_MS : 0;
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
    if (!this.heard || header.bodyEnd > header.bodyStart) this.#usedAtMs = nowMs;
    this.heard = true;
    this.stall.heard(this.answered, nowMs);
    if (this.answered) this.#tailProbed = false;
    this.builder.epoch = -1;
    return this.receiver.take(header, datagram, nowMs);
  }

  /** Sends whatever is due. With `eagerAcks`, acknowledgements do not wait for a timer. */
  flush(nowMs: number, eagerAcks: boolean): void {
    const { stall, builder } = this;
    this.deadlineMs = Infinity;
    stall.update(builder.recovery.isUnanswered(nowMs), nowMs);
    this.blocked = this.#link.isBlocked?.() === true;
    if (this.blocked) {
      this.overBudget = true;
      // A blocked browser that gets no SACKs abandons partly sent messages. That is not the link's loss.
      if (stall.state !== "flowing") builder.recovery.loss.ignoresUntilMs = nowMs;
    } else if (stall.state === "flowing") this.#sendFlowing(nowMs);
    else if (stall.state === "stalled") this.#sendBatch(nowMs);

    if (nowMs >= builder.askedAtMs + this.#askEveryMs()) builder.sendBare(true, nowMs);
    else if (nowMs >= builder.sentAtMs + this.#ackWaitMs(eagerAcks)) {
      // This ack leaves anyway, so it doubles as our keep-alive. Two idle ends then exchange three datagrams, not four.
      builder.sendBare(nowMs >= builder.askedAtMs + KEEP_ALIVE_MS / 2, nowMs);
    }
    const ackAtMs = builder.sentAtMs + this.#ackWaitMs(eagerAcks);
    this.deadlineMs = Math.min(this.deadlineMs, ackAtMs, builder.askedAtMs + this.#askEveryMs());
  }

  clear(): void {
    this.receiver.clear();
    this.builder.clear();
  }

  /** Both of these are whole milliseconds, because the engine boxes every fraction that a call returns. */
  #ackWaitMs(eager: boolean): number {
    const waitMs = this.receiver.ackTracker.ackWaitMs(eager);
    if (this.blocked) return Math.max(waitMs, KEEP_ALIVE_MS);
    return this.stall.state === "stalled" ? Math.max(waitMs, STALLED_ACK_WAIT_MS) : waitMs;
  }

  #askEveryMs(): number {
    const { sentPackets, timeoutMs } = this.builder.recovery;
    if (this.blocked) return KEEP_ALIVE_MS;
    if (this.stall.state !== "flowing" || !this.heard) return PROBE_INTERVAL_MS;
    if (sentPackets.bytesInFlight > 0) return timeoutMs;
    const isIdle = this.builder.askedAtMs > this.#usedAtMs + IDLE_AFTER_MS;
    return this.#lagMs + (isIdle ? IDLE_KEEP_ALIVE_MS : KEEP_ALIVE_MS);
  }

  #sendFlowing(nowMs: number): void {
    const { builder } = this;
    const { recovery } = builder;
    const { blackHole } = recovery;
    const overdue = recovery.sentPackets.bytesInFlight > 0 && nowMs >= builder.askedAtMs + recovery.timeoutMs;
    if (overdue && !this.#link.lossless) this.#tailProbed ||= recovery.probeTail();
    this.#sendPaced(nowMs);
    // A full queue drops large datagrams too, and probes would keep it full.
    if (recovery.congestion.phase === "draining" && recovery.delay.queueMs > FULL_QUEUE_MS) return;
    if (nowMs >= blackHole.probeAtMs) {
      blackHole.probeAtMs = nowMs + SIZE_PROBE_INTERVAL_MS;
      builder.sendBare(true, nowMs, undefined, blackHole.suspectBytes);
      builder.sendBare(true, nowMs);
    }
    this.deadlineMs = Math.min(this.deadlineMs, blackHole.probeAtMs);
  }

  #sendBatch(nowMs: number): void {
    const { stall } = this;
    const { sentPackets, delay } = this.builder.recovery;
    const { sentBytes } = sentPackets;
    if (nowMs >= stall.batchAtMs) this.#sendPaced(nowMs);
    else if (this.#context.payloads.waiting() & LIVE) this.deadlineMs = stall.batchAtMs + BATCH_SLACK_MS;
    if (sentPackets.sentBytes > sentBytes && !this.overBudget) stall.batchSent(delay.queueMs, nowMs);
    if (nowMs >= this.#probedAtMs + SMALL_PROBE_INTERVAL_MS) {
      this.#probedAtMs = nowMs;
      this.builder.sendBare(true, nowMs);
    }
  }

  #sendPaced(nowMs: number): void {
    const { builder } = this;
    const { schedule, pacer } = builder;
    const { congestion, sentPackets } = builder.recovery;
    pacer.refill(nowMs);
    const { reserveBytes } = pacer;

    let waiting: number;
    for (;;) {
      waiting = this.#context.payloads.waiting();
      if (waiting !== 0) this.#usedAtMs = nowMs;
      if (waiting & BULK && sentPackets.bytesInFlight >= congestion.windowBytes) {
        congestion.heldBack = true;
        waiting &= ~BULK;
      }
      if (!(waiting & LIVE)) schedule?.idle(nowMs);
      const repairDue = schedule !== undefined && nowMs >= schedule.dueAtMs;
      if (repairDue && schedule.fixed) builder.sendRepair(schedule, nowMs);
      else if (pacer.tokens <= 0 || this.#link.isBlocked?.()) break;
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
    this.deadlineMs = Math.min(this.deadlineMs, nowMs + Math.max(1, pacer.waitMs(neededBytes)));
  }
}
