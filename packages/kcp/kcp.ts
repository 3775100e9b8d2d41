import { BufferPool, badOption, checkBytes, copyBytes, diff32, TautlineError } from "../bytes/index.ts";
import type { BlockedMessage } from "./blocked.ts";
import { ACK, ASK_WINDOW, type FormatFault, PUSH, SegmentReader, SegmentWriter } from "./format.ts";
import { KcpInbox } from "./inbox.ts";
import { type KcpOptions, type KcpSettings, resolveKcpOptions } from "./options.ts";
import { KcpOutbox } from "./outbox.ts";
import { RestartWatch } from "./restart.ts";
import { KcpStats } from "./stats.ts";

let sharedPool: BufferPool | undefined;

/**
 * One end of a KCP conversation, in the stock wire format. It has no socket, timer or clock: feed it with `send` and
 * `input`, and call `flush` when `deadlineMs` comes. Times are milliseconds on any clock that does not go back.
 */
export class Kcp {
  readonly conv: number;
  /** The largest message that `send` takes. Stream mode has no such limit. */
  readonly maxMessageBytes: number;
  readonly stats: KcpStats = new KcpStats();
  /** When the peer last showed that it is still in this conversation. One that has restarted does not. */
  heardAtMs = -Infinity;
  readonly #settings: KcpSettings;
  readonly #pool: BufferPool;
  readonly #reader: SegmentReader;
  readonly #writer: SegmentWriter;
  readonly #inbox: KcpInbox;
  readonly #outbox: KcpOutbox;
  readonly #watch: RestartWatch;
  #highestUna: number;
  #closed = false;

  /** @param pool For Tautline's own use. All conversations share one by default. */
  constructor(options: KcpOptions, pool?: BufferPool) {
    const settings = resolveKcpOptions(options);
    const maskBytes = settings.ackMaskBits / 8;
    sharedPool ??= new BufferPool();
    this.conv = settings.conv;
    this.maxMessageBytes = settings.maxMessageBytes;
    this.#settings = settings;
    this.#pool = pool ?? sharedPool;
    this.#reader = new SegmentReader(maskBytes);
    this.#writer = new SegmentWriter(this.#pool, settings.conv, settings.mtu, settings.headroom, maskBytes);
    this.#inbox = new KcpInbox(this.#pool, settings, this.stats);
    this.#outbox = new KcpOutbox(this.#pool, settings, this.stats);
    this.#watch = new RestartWatch(settings.firstSequence);
    this.#highestUna = settings.firstSequence | 0;
  }

  /** When `flush` next has work: `-Infinity` if it has some now, `Infinity` if it has none. Any call may move it. */
  get deadlineMs(): number {
    if (this.#closed) return Infinity;
    return this.#inbox.owesReply ? -Infinity : this.#outbox.deadlineMs;
  }

  /** Segments that the peer has not acknowledged, sent or not. */
  get backlog(): number {
    return this.#outbox.backlog;
  }

  /** True while two send windows of segments, or half of `maxBacklogSegments`, are waiting. */
  get backedUp(): boolean {
    return this.backlog >= Math.min(2 * this.#settings.sendWindow, this.#settings.maxBacklogSegments / 2);
  }

  /** True once `deadLinkResends` tries in a row have had no effect. Resending goes on until you `close`. */
  get dead(): boolean {
    return this.#outbox.unanswered > this.#settings.deadLinkResends;
  }

  /** Set while a message has more segments than a stock peer's receive window. If that is `certain`, `dead` follows. */
  get blockedMessage(): BlockedMessage | undefined {
    return this.#outbox.watch.blocked;
  }

  /** True once the peer has begun a second session under this `conv`. All input is ignored from then on: `close`. */
  get peerRestarted(): boolean {
    return this.#watch.restarted;
  }

  /** The smoothed round-trip time, once one has been measured. */
  get rttMs(): number | undefined {
    return this.#outbox.rtt.measured ? this.#outbox.rtt.smoothedMs : undefined;
  }

  /** The size of the message that `receive` would return, or -1. */
  get nextMessageBytes(): number {
    return this.#inbox.message?.size ?? -1;
  }

  /** Queues a copy of `message` for the next `flush`. False means that it was queued, but the link is `backedUp`. */
  send(message: Uint8Array): boolean {
    checkBytes("message", message);
    if (this.#closed) throw new TautlineError("closed", "This Kcp is closed: make a new one to send more");
    this.#outbox.queue(message);
    return !this.backedUp;
  }

  /** The next message, yours to keep. Messages left unread close the window, and so hold the sender back. */
  receive(): Uint8Array | undefined {
    const { message } = this.#inbox;
    if (!message) return undefined;
    const copy = message.bytes.slice(message.start, message.end);
    this.#inbox.advance();
    return copy;
  }

  /** `receive` with no allocation: copies the next message to the front of `target` and returns its size, or -1. */
  receiveInto(target: Uint8Array): number {
    checkBytes("target", target);
    const { message } = this.#inbox;
    if (!message) return -1;
    const { size } = message;
    if (size > target.length) {
      throw new TautlineError("buffer-too-small", `The next message needs ${size} B: see nextMessageBytes`);
    }
    copyBytes(message.bytes, message.start, message.end, target, 0);
    this.#inbox.advance();
    return size;
  }

  /**
   * Takes a datagram from the peer. A malformed one changes nothing but `stats.drops`, and gives false.
   * @param rebuilt True if FEC rebuilt it. It is then late, so it gives no RTT sample and its window is ignored.
   */
  input(datagram: Uint8Array, nowMs: number, rebuilt = false): boolean {
    checkBytes("datagram", datagram);
    checkTime(nowMs);
    if (this.#closed) return false;
    const fault = this.#check(datagram);
    if (fault) {
      this.stats.drops[fault]++;
      return false;
    }
    this.stats.datagramsReceived++;
    const segment = this.#reader;
    const admitted = this.#watch.admits(segment, datagram, this.#highestUna, nowMs, rebuilt);
    if (this.#watch.wantsPing) this.ping();
    this.#watch.wantsPing = false;
    if (!admitted) {
      this.stats.drops.otherSession++;
      return true;
    }
    let hasEcho = false;
    let echo = 0;
    for (let at = 0; at < datagram.length; at = segment.end) {
      segment.read(datagram, at);
      this.#outbox.acknowledge(segment);
      if (segment.command === PUSH) this.#inbox.accept(segment, datagram);
      else if (segment.command === ASK_WINDOW) this.#inbox.mustTellWindow = true;
      else if (segment.command === ACK) {
        hasEcho = true;
        echo = segment.timestamp;
      }
    }
    if (hasEcho && !rebuilt) this.#outbox.sampleRtt(echo, nowMs);
    // A lower `una` than before marks a datagram that was overtaken.
    if (diff32(segment.una, this.#highestUna) >= 0) {
      this.#highestUna = segment.una;
      this.heardAtMs = nowMs;
      this.#outbox.observePeer(segment);
      if (!rebuilt) this.#outbox.setPeerWindow(segment.window, nowMs);
    }
    return true;
  }

  /** Asks for the peer's window at the next `flush`. Every KCP answers that, so it serves as a keep-alive. */
  ping(): void {
    this.#outbox.mustAskWindow = true;
  }

  /** Hands `output` whatever is due: acknowledgements, probes, resends, then new data. */
  flush(nowMs: number): void {
    checkTime(nowMs);
    if (this.#closed) return;
    this.#inbox.flush(this.#writer);
    this.#outbox.flush(this.#writer, nowMs);
    // `output` runs only now that our state is settled, so it may call back into this object.
    const { datagrams } = this.#writer;
    for (let datagram = datagrams.shift(); datagram; datagram = datagrams.shift()) {
      this.stats.datagramsSent++;
      try {
        this.#settings.output(datagram.subarray());
      } catch (error) {
        this.#dropUnsent();
        throw error;
      } finally {
        this.#pool.release(datagram);
      }
    }
  }

  /** Drops everything unsent or unread. KCP has no way to tell the peer. */
  close(): void {
    this.#closed = true;
    this.#inbox.clear();
    this.#outbox.clear();
    this.#dropUnsent();
  }

  #check(datagram: Uint8Array): FormatFault | "impossibleAck" | undefined {
    const segment = this.#reader;
    const fault = segment.check(datagram);
    if (fault) return fault;
    if (segment.conv !== (this.conv | 0)) return "wrongConv";
    return this.#outbox.hasSent(segment.una) ? undefined : "impossibleAck";
  }

  #dropUnsent(): void {
    const { datagrams } = this.#writer;
    for (let datagram = datagrams.shift(); datagram; datagram = datagrams.shift()) this.#pool.release(datagram);
  }
}

function checkTime(nowMs: number): void {
  if (!Number.isFinite(nowMs)) throw badOption("nowMs", "a time in milliseconds, such as performance.now()", nowMs);
}
