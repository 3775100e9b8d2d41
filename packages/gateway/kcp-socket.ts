import { Duplex } from "node:stream";
import { TautlineError } from "../bytes/index.ts";
import type { FecStats } from "../fec/index.ts";
import { type BlockedMessage, type KcpStats, MAX_FRAGMENTS } from "../kcp/index.ts";
import { joinHostPort } from "../rtc/index.ts";
import type { KcpSocketSettings } from "./kcp-options.ts";
import { KcpStack } from "./kcp-stack.ts";

export interface KcpSocketStats {
  rttMs: number | undefined;
  /** Segments that the peer has not acknowledged. */
  backlog: number;
  /** Datagrams that were not in our format, or not of this conversation. */
  rejected: number;
  kcp: KcpStats;
  fec: FecStats | undefined;
}

/** What a socket needs from the client or listener that owns the UDP port. */
export interface KcpLink {
  address: string;
  port: number;
  send(datagram: Buffer): void;
  release(): void;
}

/** Pings in one `timeoutMs` of silence: enough that heavy loss does not pass for a dead peer. */
const PINGS_PER_TIMEOUT = 10;

/** The owner's way in, which is no part of the public stream. */
export const deliver: unique symbol = Symbol("deliver");
export const lose: unique symbol = Symbol("lose");

/**
 * A KCP conversation over UDP, as a Node stream with back-pressure both ways. Each write is one message and each chunk
 * read is one message, unless `stream` is set. KCP has no goodbye: `end` closes this end once everything written is
 * acknowledged, and the peer finds out by its timeout.
 */
export class KcpSocket extends Duplex {
  readonly conv: number;
  readonly remoteAddress: string;
  readonly remotePort: number;
  /** The largest write. Stream mode has no limit but `maxBacklogSegments`. */
  readonly maxMessageBytes: number;
  readonly #stack: KcpStack;
  readonly #link: KcpLink;
  readonly #settings: KcpSocketSettings;
  readonly #openedAtMs = performance.now();
  #pingedAtMs = this.#openedAtMs;
  /** When `kcp.blockedMessage` was set, if it still is. */
  #blockedAtMs = Infinity;
  #wantsData = false;
  /** The callback of the write that backed KCP up. */
  #resumeWriting: ((error?: Error) => void) | undefined;
  #finishWriting: (() => void) | undefined;
  #immediate: NodeJS.Immediate | undefined;
  #timer: NodeJS.Timeout | undefined;
  #timerAtMs = Infinity;

  /** Use `connectKcp` or `listenKcp`. */
  constructor(settings: KcpSocketSettings, conv: number, link: KcpLink) {
    super({ readableObjectMode: !settings.tuning.stream });
    this.conv = conv;
    this.remoteAddress = link.address;
    this.remotePort = link.port;
    this.#link = link;
    this.#settings = settings;
    // UDP may send after the call returns, by when the pooled bytes hold something else.
    this.#stack = new KcpStack(settings, conv, this.#peer, (datagram) => link.send(Buffer.from(datagram)));
    this.maxMessageBytes = this.#stack.kcp.maxMessageBytes;
    // There is no handshake, so this is what lets a server that speaks first learn of us.
    this.#stack.kcp.ping();
    this.#wake();
    this.once("finish", () => this.#endReading());
  }

  get stats(): KcpSocketStats {
    const { kcp, decoder, rejected } = this.#stack;
    return { rttMs: kcp.rttMs, backlog: kcp.backlog, rejected, kcp: kcp.stats, fec: decoder?.stats };
  }

  /** Takes a datagram from the peer's address. */
  [deliver](datagram: Buffer): void {
    if (this.destroyed) return;
    const accepted = this.#stack.input(datagram, performance.now());
    if (this.#stack.peerRestarted) {
      this[lose](this.#dropped("restarted", "has closed this session and begun another"));
    } else if (accepted) {
      this.#wake();
      this.#pushMessages();
    }
  }

  /** Closes for a cause that lies with the peer or the network, which must not crash a process that is not listening. */
  [lose](reason: TautlineError): void {
    if (this.destroyed) return;
    // The peer was told that these arrived, so they move to where `read` still finds them.
    this.#pushAll();
    this.once("error", () => {});
    this.destroy(reason);
  }

  override _read(): void {
    this.#wantsData = true;
    this.#pushMessages();
    if (this.#stack.kcp.deadlineMs < this.#timerAtMs) this.#wake();
  }

  override _write(chunk: Buffer, _encoding: string, done: (error?: Error) => void): void {
    let hasRoom: boolean;
    try {
      hasRoom = this.#stack.kcp.send(chunk);
    } catch (error) {
      done(error as Error);
      return;
    }
    this.#wake();
    if (hasRoom) done();
    else this.#resumeWriting = done;
  }

  override _final(done: () => void): void {
    this.#finishWriting = done;
    this.#wake();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    clearImmediate(this.#immediate);
    clearTimeout(this.#timer);
    this.#stack.close();
    this.#link.release();
    done(error);
    // Node fails the writes that are queued behind this one only once it has been answered.
    this.#resumeWriting?.(error ?? new TautlineError("closed", "The socket was destroyed with writes waiting"));
  }

  get #peer(): string {
    return joinHostPort(this.remoteAddress, this.remotePort);
  }

  #pushMessages(): void {
    const { kcp } = this.#stack;
    while (this.#wantsData && kcp.nextMessageBytes >= 0) {
      const message = Buffer.allocUnsafe(kcp.nextMessageBytes);
      kcp.receiveInto(message);
      this.#wantsData = false;
      if (this.push(message)) this.#wantsData = true;
    }
  }

  /** `#pushMessages`, whether or not the reader is ready. The receive window bounds it. */
  #pushAll(): void {
    while (this.#stack.kcp.nextMessageBytes >= 0) {
      this.#wantsData = true;
      this.#pushMessages();
    }
  }

  /** Ends the readable side after what has already arrived, all of which the peer has been told that we have. */
  #endReading(): void {
    const { kcp } = this.#stack;
    this.#pushAll();
    kcp.flush(performance.now());
    kcp.close();
    this.push(null);
    if (this.readableLength === 0) this.read();
  }

  /** Services the conversation once the I/O of this turn is done, so that what it brought shares datagrams. */
  #wake(): void {
    if (!this.destroyed) this.#immediate ??= setImmediate(this.#service);
  }

  readonly #onTimer = (): void => {
    this.#timerAtMs = Infinity;
    // After a stall of this process, the datagrams that waited are read before the peer is judged.
    this.#wake();
  };

  readonly #service = (): void => {
    this.#immediate = undefined;
    const { kcp } = this.#stack;
    const { timeoutMs, onMismatch } = this.#settings;
    const nowMs = performance.now();
    const heardAtMs = Math.max(kcp.heardAtMs, this.#openedAtMs);
    const pingGapMs = timeoutMs / PINGS_PER_TIMEOUT;
    const blocked = kcp.blockedMessage;
    this.#blockedAtMs = blocked ? Math.min(this.#blockedAtMs, nowMs) : Infinity;
    // The peer gets time to enlarge its window. One that may only have stopped reading is named, but kept.
    if (blocked && (kcp.dead || nowMs >= this.#blockedAtMs + timeoutMs)) {
      const mismatch = this.#explainBlock(blocked);
      onMismatch(mismatch);
      if (blocked.certain) this[lose](mismatch);
      if (this.destroyed) return;
    }
    if (kcp.dead || nowMs >= heardAtMs + timeoutMs) {
      this[lose](this.#explainLoss());
      return;
    }
    if (nowMs >= Math.max(heardAtMs, this.#pingedAtMs) + pingGapMs) {
      kcp.ping();
      this.#pingedAtMs = nowMs;
    }
    kcp.flush(nowMs);
    const deadlineMs = Math.min(kcp.deadlineMs, Math.max(heardAtMs, this.#pingedAtMs) + pingGapMs);
    if (deadlineMs < this.#timerAtMs) {
      clearTimeout(this.#timer);
      this.#timerAtMs = deadlineMs;
      this.#timer = setTimeout(this.#onTimer, Math.max(1, Math.ceil(deadlineMs - nowMs)));
    }
    this.#releaseWriter();
  };

  #releaseWriter(): void {
    const { kcp } = this.#stack;
    if (this.#finishWriting ? kcp.backlog > 0 || kcp.blockedMessage : kcp.backedUp) return;
    const done = this.#finishWriting ?? this.#resumeWriting;
    this.#finishWriting = this.#resumeWriting = undefined;
    done?.();
  }

  #explainLoss(): TautlineError {
    const { kcp, mismatch } = this.#stack;
    if (kcp.heardAtMs === -Infinity) {
      const checks =
        "check that it is running, and that `fec`, `crc32`, `ackMaskBits` and `conv` are the same as its own";
      const hint = this.conv === 0 ? "" : ". For csharp-kcp or java-Kcp, set conv to 0 unless it was given another";
      return mismatch ?? new TautlineError("unreachable", `${this.#peer} never answered: ${checks}${hint}`);
    }
    const finding = kcp.dead ? "stopped acknowledging" : `was silent for ${this.#settings.timeoutMs} ms`;
    return this.#dropped("timeout", `${finding}: it has closed or restarted, or the link is down`);
  }

  /** The error for a session that the peer has left. If our MTU may be why, that is its `cause`. */
  #dropped(code: string, finding: string): TautlineError {
    const cause = this.#stack.mtuWatch?.suspicion;
    return new TautlineError(code, `${this.#peer} ${finding}${cause ? `. ${cause.message}` : ""}`, cause && { cause });
  }

  #explainBlock({ segments, peerWindow, certain }: BlockedMessage): TautlineError {
    const finding = `has room for only ${peerWindow} of a message's ${segments} segments`;
    const fittingBytes = peerWindow * (this.maxMessageBytes / MAX_FRAGMENTS);
    const cure = `raise its receive window to ${segments}, or keep messages within ${fittingBytes} B`;
    const doubt = certain ? "" : ", unless it has only stopped reading";
    return new TautlineError("window-mismatch", `${this.#peer} ${finding}${doubt}: ${cure}`);
  }
}
