import { type BufferPool, Packet } from "../bytes/index.ts";
import type { Kernel } from "../fec/index.ts";
import { type CloseReason, closeReason } from "./close-reason.ts";
import { encodeJson } from "./json.ts";
import { PART_ID } from "./lanes/channel-sender.ts";
import { appendChunkHeader, CHUNK_HEADER_BYTES, CLOSE } from "./lanes/chunks.ts";
import { Lanes } from "./lanes/lanes.ts";
import { type MessageSink, UNRELIABLE_LANE } from "./lanes/sink.ts";
import { Liveness } from "./liveness.ts";
import { MAX_DATAGRAM_BYTES } from "./path/header.ts";
import type { Link, PathContext } from "./path/link.ts";
import { Path } from "./path/path.ts";
import type { FecOption } from "./path/repair-schedule.ts";
import { FIRST_SDK_ID } from "./protocol.ts";
import type { Counters, Stats } from "./stats.ts";

/** Segments outstanding per channel. A server holds less for each client than a client holds for its server. */
const WINDOW_TO_CLIENT = 1024;
const WINDOW_TO_SERVER = 256;
/** With more than this unsent, the link is backed up until half of it has left. */
export const BACKED_UP_BYTES = 65_536;
/** A closing connection waits for its last reliable messages until none has arrived for this long, */
const LINGER_MS = 2000;
/** or this long in all. */
const MAX_LINGER_MS = 30_000;
const FAREWELL_TRIES = 6;
const FAREWELL_INTERVAL_MS = 60;

export interface ConnectionOptions {
  readonly side: "client" | "server";
  readonly pool: BufferPool;
  readonly kernel: Kernel;
  readonly counters: Counters;
  readonly sink: MessageSink;
  readonly fec: FecOption;
  readonly maxIncomingBytes: number;
  readonly maxBacklogBytes: number;
  /** How long an interrupted connection waits for a link before it ends. */
  readonly resumeWindowMs: number;
}

/** Incoming bytes are copied here to be parsed. Nothing keeps a reference to it. */
const incoming = new Packet(MAX_DATAGRAM_BYTES);

/**
 * One end of a connection, for browsers, servers and the simulator alike. It owns no socket, timer or clock: its
 * owner calls `flush` after `send` and `receive` and again at `deadlineMs`, then reads the fields below.
 */
export class Connection {
  deadlineMs = Number.NaN;
  /** Set once, when the connection starts to close. */
  reason: CloseReason | undefined;
  /** True when closing is over and the link is no longer needed. */
  finished = false;
  /** True when the game should send less. */
  backedUp = false;
  /** Acknowledge at once, for when timers cannot be trusted. */
  eagerAcks = false;
  readonly liveness: Liveness;
  readonly #options: ConnectionOptions;
  readonly #lanes: Lanes;
  readonly #context: PathContext;
  #fec: FecOption;
  #path: Path | undefined;
  /** The path that the statistics come from, which outlasts a lost link. */
  #measured: Path | undefined;
  #corruptLinks = 0;
  #farewellAtMs = Infinity;
  #farewellsLeft = FAREWELL_TRIES;
  #lingerEndsAtMs = Infinity;
  #lingerBytes = Infinity;

  constructor(options: ConnectionOptions, nowMs: number) {
    const { side, pool, kernel, counters, sink, maxIncomingBytes } = options;
    const sendWindow = side === "server" ? WINDOW_TO_CLIENT : WINDOW_TO_SERVER;
    const receiveWindow = side === "server" ? WINDOW_TO_SERVER : WINDOW_TO_CLIENT;
    this.#options = options;
    this.deadlineMs = nowMs;
    this.#fec = options.fec;
    // A client handles the SDK's messages on arrival. A server queues them with the game's.
    const firstUnqueuedId = side === "client" ? FIRST_SDK_ID : PART_ID;
    this.#lanes = new Lanes({ pool, counters, sink, sendWindow, receiveWindow, firstUnqueuedId, maxIncomingBytes });
    this.#context = { pool, kernel, counters, cargo: this.#lanes };
    this.liveness = new Liveness(options.resumeWindowMs, nowMs);
  }

  /** False if there is no link. One that is corrupt or cannot carry a segment is detached, and its owner closes it. */
  get attached(): boolean {
    return this.#path !== undefined;
  }

  /** The smoothed round trip; 0 until it has been measured. */
  get rttMs(): number {
    const rtt = this.#measured?.transmitter.feedback.rtt;
    return rtt?.measured ? rtt.smoothedMs : 0;
  }

  /** True while reliable messages wait for room in the sink. Call `read` when it has some. */
  get blocked(): boolean {
    return this.#lanes.blocked;
  }

  /** Moves to a new link. A client numbers its links with `epoch`, so that the server follows the newest. */
  attach(link: Link, nowMs: number, epoch = -1): void {
    this.detach();
    this.#path = this.#measured = new Path(this.#context, link, this.#fec, epoch);
    this.#lanes.replay();
    this.liveness.restart(nowMs);
    this.deadlineMs = nowMs;
  }

  /** The link is gone. Reliable messages queue until there is another. */
  detach(): void {
    this.#path?.clear();
    this.#path = undefined;
  }

  setFec(fec: FecOption): void {
    this.#fec = fec;
    this.#path?.transmitter.setFec(fec);
  }

  /** Queues a copy of a message. Returns false if the link is backed up or the connection is closed. */
  send(lane: number, id: number, message: Packet, nowMs: number): boolean {
    if (this.reason) return false;
    const lanes = this.#lanes;
    if (lane < UNRELIABLE_LANE && lanes.backlogBytes + message.size > this.#options.maxBacklogBytes) {
      this.abort(closeReason("backlog-limit", `over ${this.#options.maxBacklogBytes} B wait to be delivered`), nowMs);
      return false;
    }
    lanes.write(lane, id, message, nowMs);
    this.backedUp ||= lanes.queuedBytes > BACKED_UP_BYTES;
    return !this.backedUp;
  }

  /** Takes a datagram from the present link. If it is corrupt, the link is detached. */
  receive(bytes: Uint8Array, start: number, end: number, nowMs: number): void {
    const path = this.#path;
    if (!path) return;
    const { counters } = this.#options;
    counters.datagramsReceived++;
    counters.bytesReceived += end - start;
    incoming.end = 0;
    if (end - start <= MAX_DATAGRAM_BYTES) incoming.append(bytes, start, end);
    if (!path.receive(incoming, this.liveness.discountStall(this.deadlineMs, nowMs), nowMs)) {
      this.corrupt(nowMs);
      return;
    }
    if (path.answered) this.liveness.heard(nowMs);
    if (this.#lanes.fault) this.abort(this.#lanes.fault, nowMs);
  }

  /** The link has carried something corrupt. The first such link is detached; the second ends the connection. */
  corrupt(nowMs: number): void {
    this.#options.counters.drops.malformed++;
    if (++this.#corruptLinks === 1) this.detach();
    else this.abort(closeReason("protocol-error", "a second link carried a corrupt frame"), nowMs);
  }

  /** Passes on messages that waited for room in the sink. It still works after a close, until `dispose`. */
  read(nowMs: number): void {
    this.#lanes.read(nowMs);
    if (this.#lanes.fault) this.abort(this.#lanes.fault, nowMs);
  }

  flush(nowMs: number): void {
    const lanes = this.#lanes;
    const { liveness } = this;
    if (this.finished) return;
    if (lanes.stuck) this.detach();
    const path = this.#path;
    liveness.discountStall(this.deadlineMs, nowMs);
    if (lanes.farewell) {
      // One answer stops the other end's repeats.
      if (!this.reason) this.#sayFarewell(lanes.farewell, nowMs);
      this.end(lanes.farewell);
      return;
    }

    lanes.expire(nowMs, !path || path.gated);
    path?.flush(nowMs, this.eagerAcks);
    if (liveness.update(path, nowMs)) this.abort(closeReason("timeout", "the other end stopped answering"), nowMs);
    this.deadlineMs = liveness.deadlineMs;
    if (path) this.deadlineMs = Math.min(this.deadlineMs, path.deadlineMs);
    if (path && !path.gated) this.deadlineMs = Math.min(this.deadlineMs, lanes.resendAtMs);
    const mostBytes = this.backedUp ? BACKED_UP_BYTES / 2 : BACKED_UP_BYTES;
    this.backedUp = !path || path.gated || path.overBudget || lanes.queuedBytes > mostBytes;
    if (this.reason) this.#flushClose(this.reason, nowMs);
  }

  /** Delivers the reliable messages already sent, while they keep arriving, then tells the other end why. */
  close(reason: CloseReason, nowMs: number): void {
    if (this.reason) return;
    this.reason = reason;
    this.#lingerEndsAtMs = nowMs + MAX_LINGER_MS;
    this.deadlineMs = nowMs;
  }

  /** Tells the other end why, without waiting for anything. */
  abort(reason: CloseReason, nowMs: number): void {
    this.close(reason, nowMs);
    this.#lanes.clearOutgoing();
  }

  /** Ends without a word, because the other end already knows. */
  end(reason: CloseReason): void {
    this.reason ??= reason;
    this.finished = true;
    this.deadlineMs = Infinity;
    this.detach();
    this.#lanes.clearOutgoing();
  }

  /** Gives back the buffers of messages that were never read, and ignores any more. */
  dispose(): void {
    this.#lanes.clearIncoming();
  }

  stats(queueDepth: number): Stats {
    const { counters, pool } = this.#options;
    const feedback = this.#measured?.transmitter.feedback;
    return {
      ...counters,
      drops: { ...counters.drops },
      rttMs: this.rttMs,
      jitterMs: feedback?.congestion.delay.jitterMs ?? 0,
      loss: feedback?.loss.rate ?? 0,
      incomingLoss: this.#measured?.intake.arrivals.loss ?? 0,
      budgetBytesPerSecond: Math.round((feedback?.congestion.rate ?? 0) * 1000),
      backlogBytes: this.#lanes.backlogBytes,
      queueDepth,
      buffersOnLoan: pool.onLoan,
    };
  }

  #flushClose(reason: CloseReason, nowMs: number): void {
    const { backlogBytes } = this.#lanes;
    if (this.#farewellsLeft === FAREWELL_TRIES && backlogBytes < this.#lingerBytes) {
      this.#lingerBytes = backlogBytes;
      this.#farewellAtMs = backlogBytes === 0 ? nowMs : Math.min(nowMs + LINGER_MS, this.#lingerEndsAtMs);
    }
    if (nowMs >= this.#farewellAtMs) {
      if (!this.#path || this.#farewellsLeft-- === 0) {
        // Nothing answered, so the owner may want to tell the other end by other means.
        this.liveness.interrupted = true;
        this.end(reason);
        return;
      }
      this.#sayFarewell(reason, nowMs);
      this.#farewellAtMs = nowMs + FAREWELL_INTERVAL_MS;
    }
    this.deadlineMs = Math.min(this.deadlineMs, this.#farewellAtMs);
  }

  #sayFarewell(reason: CloseReason, nowMs: number): void {
    const json = encodeJson(reason);
    const body = new Packet(CHUNK_HEADER_BYTES + json.length);
    appendChunkHeader(body, CLOSE, 0, json.length, 0);
    body.append(json, 0, json.length);
    this.#path?.transmitter.sendBare(false, nowMs, body.bytes);
  }
}
