import { type BufferPool, Packet } from "../bytes/index.ts";
import type { Kernel } from "../fec/index.ts";
import { type CloseReason, closeReason } from "./close-reason.ts";
import { encodeJson } from "./json.ts";
import { PART_ID } from "./lanes/channel-sender.ts";
import { appendChunkHeader, CHUNK_HEADER_BYTES, CLOSE } from "./lanes/chunks.ts";
import { Lanes } from "./lanes/lanes.ts";
import { BACKED_UP_BYTES, type MessageSink, UNRELIABLE_LANE } from "./lanes/sink.ts";
import type { Link } from "./link.ts";
import { Liveness, type LivenessChange } from "./liveness.ts";
import type { PathContext } from "./path/context.ts";
import { MAX_DATAGRAM_BYTES } from "./path/header.ts";
import { Path } from "./path/path.ts";
import type { FecOption } from "./path/repair-schedule.ts";
import { FIRST_SDK_ID } from "./protocol.ts";
import type { ConnectionStats, Counters } from "./stats.ts";

/** Segments outstanding per channel. A server holds less for each client than a client holds for its server. */
const WINDOW_TO_CLIENT = 1024;
const WINDOW_TO_SERVER = 256;
/** A closing connection waits for its last reliable messages until none has arrived for this long, */
const LINGER_MS = 2000;
/** or this long in all. */
const MAX_LINGER_MS = 30_000;
const CLOSE_FRAME_TRIES = 6;
const CLOSE_FRAME_INTERVAL_MS = 60;
/** Links that prove too narrow within this long of each other are one interruption. */
const NARROW_AGAIN_MS = 10_000;

/**
 * ```
 * open <-> interrupted
 *   \         /
 *     closing -> closed
 * ```
 */
export type ConnectionState = "open" | "interrupted" | "closing" | "closed";

/**
 * - `interrupted`, `resumed`: the other end has stopped answering, or answers again. They come while closing too,
 *   because the last messages still need a link.
 * - `writable`: `send` has returned false, and the link is no longer backed up.
 * - `flushed`: after `watchFlush`, every reliable message is acknowledged.
 * - `closing`, `closed`: each comes once, as that state begins.
 */
export type ConnectionEvent = LivenessChange | "writable" | "flushed" | "closing" | "closed";

export interface ConnectionOptions {
  readonly side: "client" | "server";
  readonly pool: BufferPool;
  readonly kernel: Kernel;
  readonly counters: Counters;
  readonly sink: MessageSink;
  readonly fec: FecOption;
  readonly maxIncomingBytes: number;
  readonly maxBacklogBytes: number;
  readonly backgroundChannel?: number;
  /** How long an interrupted connection waits for a link before it ends. */
  readonly resumeWindowMs: number;
}

/** Incoming bytes are copied here to be parsed. Nothing keeps a reference to it. */
const incoming = new Packet(MAX_DATAGRAM_BYTES);

/**
 * One end of a connection, for browsers, servers and the simulator alike. It owns no socket, timer or clock: its
 * owner calls `flush` after `send` and `receive` and again at `deadlineMs`, then empties `pollEvent`.
 */
export class Connection {
  state: ConnectionState = "open";
  deadlineMs = Number.NaN;
  /** Set once, when the connection starts to close. */
  reason: CloseReason | undefined;
  /** True when the game should send less. */
  backedUp = false;
  /** Acknowledge at once, for when timers cannot be trusted. */
  eagerAcks = false;
  readonly #liveness: Liveness;
  /** Events that wait for `pollEvent`. Each kind appears at most once. */
  readonly #events: ConnectionEvent[] = [];
  readonly #options: ConnectionOptions;
  readonly #lanes: Lanes;
  readonly #context: PathContext;
  #fec: FecOption;
  #path: Path | undefined;
  /** The path that the statistics come from, which outlasts a lost link. */
  #measured: Path | undefined;
  /** False until the other end first answers. Before that there is nothing to interrupt. */
  #established = false;
  #owesWritable = false;
  #owesFlushed = false;
  #corruptLinks = 0;
  /** When the first and the last of a run of links proved too narrow. */
  #narrowSinceMs = 0;
  #narrowAtMs = -Infinity;
  #closeFrameAtMs = Infinity;
  #closeFramesLeft = CLOSE_FRAME_TRIES;
  #lingerEndsAtMs = Infinity;
  #lingerBytes = Infinity;

  constructor(options: ConnectionOptions, nowMs: number) {
    const { side, pool, kernel, counters, sink, maxIncomingBytes, backgroundChannel } = options;
    const sendWindow = side === "server" ? WINDOW_TO_CLIENT : WINDOW_TO_SERVER;
    const receiveWindow = side === "server" ? WINDOW_TO_SERVER : WINDOW_TO_CLIENT;
    this.#options = options;
    this.deadlineMs = nowMs;
    this.#fec = options.fec;
    // A client handles the SDK's messages on arrival. A server queues them with the game's.
    const firstUnqueuedId = side === "client" ? FIRST_SDK_ID : PART_ID;
    const windows = { sendWindow, receiveWindow };
    this.#lanes = new Lanes({ pool, counters, sink, ...windows, firstUnqueuedId, maxIncomingBytes, backgroundChannel });
    this.#context = { pool, kernel, counters, payloads: this.#lanes };
    this.#liveness = new Liveness(options.resumeWindowMs, nowMs, (change) => this.#livenessChanged(change));
  }

  /** False while the other end does not answer, in any state. After a close, false if it may not know of it. */
  get reachable(): boolean {
    return this.#liveness.reachable;
  }

  get hasEvents(): boolean {
    return this.#events.length > 0;
  }

  /** Reliable bytes not yet acknowledged. */
  get backlogBytes(): number {
    return this.#lanes.backlogBytes;
  }

  /** False if there is no link. One that is corrupt or drops large datagrams is detached, and its owner closes it. */
  get attached(): boolean {
    return this.#path !== undefined;
  }

  /** The path of the present link, if there is one. */
  get path(): Path | undefined {
    return this.#path;
  }

  /** `unreliable` bytes not yet sent. */
  get unreliableBytes(): number {
    return this.#lanes.unreliableBytes;
  }

  /** The smoothed round trip; 0 until it has been measured. */
  get rttMs(): number {
    const rtt = this.#measured?.builder.recovery.rtt;
    return rtt?.measured ? rtt.smoothedMs : 0;
  }

  /** True while reliable messages wait for room in the sink. Call `read` when it has some. */
  get blocked(): boolean {
    return this.#lanes.blocked;
  }

  /** Bytes of one channel not yet acknowledged. */
  backlogOf(channel: number): number {
    return this.#lanes.backlogOf(channel);
  }

  /** The oldest event that the owner has not had. */
  pollEvent(): ConnectionEvent | undefined {
    return this.hasEvents ? this.#events.shift() : undefined;
  }

  /** Asks for one `flushed` event. Otherwise there is none, because a game's backlog empties many times a second. */
  watchFlush(): void {
    this.#owesFlushed = true;
  }

  /** Moves to a new link. A client numbers its links with `epoch`, so that the server follows the newest. */
  attach(link: Link, nowMs: number, epoch = -1): void {
    this.detach();
    this.#path = this.#measured = new Path(this.#context, link, this.#fec, epoch);
    this.#lanes.replay();
    this.#liveness.restart(nowMs);
    this.deadlineMs = nowMs;
  }

  /** The link is gone. Reliable messages queue until there is another. */
  detach(): void {
    this.#path?.clear();
    this.#path = undefined;
  }

  setFec(fec: FecOption): void {
    this.#fec = fec;
    this.#path?.builder.setFec(fec);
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
    this.#owesWritable ||= this.backedUp;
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
    if (!path.receive(incoming, this.#liveness.discountStall(this.deadlineMs, nowMs), nowMs)) {
      this.corrupt(nowMs);
      return;
    }
    if (path.answered) this.#liveness.heard(nowMs);
    this.#established = true;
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
    const liveness = this.#liveness;
    if (this.state === "closed") return;
    if (this.#path?.builder.recovery.blackHole.found) this.#leaveNarrowLink(nowMs);
    const path = this.#path;
    liveness.discountStall(this.deadlineMs, nowMs);
    if (lanes.closeFrame) {
      // The other end repeats its close frame until it gets one back.
      if (!this.reason) this.#sendCloseFrame(lanes.closeFrame, nowMs);
      this.end(lanes.closeFrame);
      return;
    }

    lanes.expire(nowMs, !path || path.stall.state === "down" || (path.stall.state === "stalled" && path.blocked));
    path?.flush(nowMs, this.eagerAcks);
    if (liveness.update(path, nowMs)) this.abort(closeReason("timeout", "the other end stopped answering"), nowMs);
    this.deadlineMs = liveness.deadlineMs;
    if (path) this.deadlineMs = Math.min(this.deadlineMs, path.deadlineMs);
    const mostBytes = this.backedUp ? BACKED_UP_BYTES / 2 : BACKED_UP_BYTES;
    this.backedUp =
      !path || path.stall.state === "down" || !liveness.reachable || path.overBudget || lanes.queuedBytes > mostBytes;
    if (this.reason) {
      this.#flushClose(this.reason, nowMs);
      return;
    }
    if (this.#owesFlushed && lanes.backlogBytes === 0) {
      this.#owesFlushed = false;
      this.#emit("flushed");
    }
    if (this.#owesWritable && !this.backedUp) {
      this.#owesWritable = false;
      this.#emit("writable");
    }
  }

  /** Delivers the reliable messages already sent, while they keep arriving, then tells the other end why. */
  close(reason: CloseReason, nowMs: number): void {
    if (this.reason) return;
    this.#beginClosing(reason);
    this.#lingerEndsAtMs = nowMs + MAX_LINGER_MS;
    this.deadlineMs = nowMs;
  }

  /** Tells the other end why, without waiting for anything. */
  abort(reason: CloseReason, nowMs: number): void {
    this.close(reason, nowMs);
    this.#lanes.clearOutgoing();
  }

  /** Ends at once and sends nothing, because the other end knows already. */
  end(reason: CloseReason): void {
    if (!this.reason) this.#beginClosing(reason);
    if (this.state === "closing") this.#emit("closed");
    this.state = "closed";
    this.deadlineMs = Infinity;
    this.detach();
    this.#lanes.clearOutgoing();
  }

  /** Gives back the buffers of messages that were never read, and ignores any more. */
  dispose(): void {
    this.#lanes.clearIncoming();
  }

  stats(queueDepth: number): ConnectionStats {
    const { counters, pool } = this.#options;
    const recovery = this.#measured?.builder.recovery;
    return {
      ...counters,
      drops: { ...counters.drops },
      rttMs: this.rttMs,
      jitterMs: recovery?.delay.jitterMs ?? 0,
      loss: recovery?.loss.rate ?? 0,
      incomingLoss: this.#measured?.receiver.ackTracker.loss ?? 0,
      budgetBytesPerSecond: Math.round((recovery?.congestion.rate ?? 0) * 1000),
      backlogBytes: this.#lanes.backlogBytes,
      queueDepth,
      buffersOnLoan: pool.onLoan,
    };
  }

  #emit(event: ConnectionEvent): void {
    if (!this.#events.includes(event)) this.#events.push(event);
  }

  #livenessChanged(change: LivenessChange): void {
    if (!this.#established) return;
    if (!this.reason) this.state = change === "resumed" ? "open" : "interrupted";
    // If the opposite event has not been polled yet, the two cancel out and the owner sees neither.
    const undone = this.#events.indexOf(change === "resumed" ? "interrupted" : "resumed");
    if (undone < 0) this.#emit(change);
    else this.#events.splice(undone, 1);
  }

  /**
   * Gives up a link that drops large datagrams. With no other transport, each new link would open and fail the same way
   * for ever, so a run of such links closes the connection once it outlasts the resume window.
   */
  #leaveNarrowLink(nowMs: number): void {
    if (nowMs > this.#narrowAtMs + NARROW_AGAIN_MS) this.#narrowSinceMs = nowMs;
    this.#narrowAtMs = nowMs;
    if (nowMs <= this.#narrowSinceMs + this.#options.resumeWindowMs) this.detach();
    else this.abort(closeReason("timeout", "the path drops large datagrams"), nowMs);
  }

  #beginClosing(reason: CloseReason): void {
    this.reason = reason;
    this.state = "closing";
    this.#emit("closing");
  }

  #flushClose(reason: CloseReason, nowMs: number): void {
    const { backlogBytes } = this.#lanes;
    if (this.#closeFramesLeft === CLOSE_FRAME_TRIES && backlogBytes < this.#lingerBytes) {
      this.#lingerBytes = backlogBytes;
      this.#closeFrameAtMs = backlogBytes === 0 ? nowMs : Math.min(nowMs + LINGER_MS, this.#lingerEndsAtMs);
    }
    if (nowMs >= this.#closeFrameAtMs) {
      if (!this.#path || this.#closeFramesLeft-- === 0) {
        // Nothing answered, so the owner may want to tell the other end by other means.
        this.#liveness.interrupt(nowMs);
        this.end(reason);
        return;
      }
      this.#sendCloseFrame(reason, nowMs);
      this.#closeFrameAtMs = nowMs + CLOSE_FRAME_INTERVAL_MS;
    }
    this.deadlineMs = Math.min(this.deadlineMs, this.#closeFrameAtMs);
  }

  #sendCloseFrame(reason: CloseReason, nowMs: number): void {
    const json = encodeJson(reason);
    const body = new Packet(CHUNK_HEADER_BYTES + json.length);
    appendChunkHeader(body, CLOSE, 0, json.length, 0);
    body.append(json, 0, json.length);
    this.#path?.builder.sendBare(false, nowMs, body.bytes);
  }
}
