import { type BufferPool, diff16, invariant, type Packet } from "../../bytes/index.ts";
import {
  type CloseReason,
  Connection,
  Counters,
  closeReason,
  type Link,
  type LinkEnd,
  type LinkListener,
  MAX_DATAGRAM_BYTES,
  MessageCounters,
  type MessageRegistry,
  type MessageSink,
  type MessageType,
  PAGE_CLOSED,
  type Runtime,
  readEpoch,
} from "../../core/index.ts";
import type { Kernel } from "../../fec/index.ts";
import { Condition } from "../condition.ts";
import { randomId } from "../ids.ts";
import type { ServerCounters } from "../server-counters.ts";
import type { BaseSettings } from "../settings.ts";
import type { Account, Arrival, SessionLogin } from "./login.ts";
import { PeerInbox } from "./peer-inbox.ts";
import { PendingLinks } from "./pending-links.ts";
import { PlayMeter } from "./play-meter.ts";
import { RateLimiter } from "./rate-limiter.ts";
import { Scheduled, type Scheduler } from "./scheduler.ts";

/** A client that closes its link has left, unless it starts to dial another within this time. */
const LEAVE_GRACE_MS = 800;
/** Ending a session may throw too. Each try gets further, but a fault that never clears must not loop. */
const MAX_FAULTS = 4;
/** Room for a request's header and the SDK's own messages, whatever the game's limit. */
const SDK_HEADROOM_BYTES = 2048;
const LINK_CLOSED = closeReason("client-closed", "the client closed its link");
const OVER_RATE = closeReason("rate-limit", "over limits.messagesPerSecond or bytesPerSecond");

/**
 * In the order they come. Any may be followed by `ended`.
 * - `connecting`: logged in, with no link yet.
 * - `active`: it has a peer, whether or not that can be reached.
 * - `leaving`: on its way to another node. Its messages no longer wait for `server.dispatch()`.
 * - `departed`: its peer has gone there. The connection stays, to deliver what was sent before.
 * - `ended`: over for the game. The connection may still be closing.
 * - `finished`: its last link is closed.
 */
export type SessionState = "connecting" | "active" | "leaving" | "departed" | "ended" | "finished";
export type SessionEvent = "connected" | "interrupted" | "resumed" | "transport" | "writable" | "ended" | "finished";

export interface SessionListener {
  /** Messages wait in its inbox. A closing session ends only after the last, so wake it once that is handled. */
  readable(session: PeerSession): void;
  /** Tautline's own code has thrown while working for it. */
  failed(session: PeerSession, error: unknown): void;
  changed(session: PeerSession, event: SessionEvent): void;
}

export interface SessionParts {
  readonly settings: BaseSettings;
  readonly runtime: Runtime;
  readonly registry: MessageRegistry;
  readonly kernel: Kernel;
  readonly pool: BufferPool;
  readonly scheduler: Scheduler;
  readonly counters: ServerCounters;
  readonly listener: SessionListener;
  /** The sessions that wait for a link to open. Each adds and removes itself. */
  readonly handshaking: Set<PeerSession>;
  /** The channel that the game's protocol leaves to the lobby, if there is one. */
  readonly backgroundChannel: number | undefined;
}

/** One accepted login: its connection, and the links that come and go beneath it. */
export class PeerSession extends Scheduled implements LinkListener, MessageSink {
  state: SessionState = "connecting";
  readonly id: string;
  /** Set if the player came from another node. */
  readonly arrival: Arrival | undefined;
  readonly address: string;
  readonly subscriber: string;
  readonly user: unknown;
  readonly account: Account | undefined;
  /** True if it takes the place of an earlier session of the same peer. */
  readonly rejoined: boolean;
  readonly counters = new Counters();
  readonly messageCounters: MessageCounters;
  readonly inbox: PeerInbox;
  /** Made when the first link opens. */
  connection: Connection | undefined;
  /** The link in use, or the last one that was. */
  link: Link | undefined;
  /** Set when it has ended. */
  reason: CloseReason | undefined;
  /** The newest format of `tautline/sync` that the client reads. */
  readonly syncFormat: number;
  /** And the newest format of the room messages. */
  readonly roomsFormat: number;
  /** True while a page that closes may come back to its peer. */
  rejoinable = false;
  /** While it is set, it is called before anything is added to channel 0, which is where room news must keep its place. */
  beforeSend: ((session: PeerSession) => void) | undefined;
  /** Requests whose handlers have not finished. */
  pendingRequests = 0;
  readonly #key: string;
  readonly #parts: SessionParts;
  readonly #runtime: Runtime;
  readonly #scheduler: Scheduler;
  readonly #pending: PendingLinks;
  readonly #rates: RateLimiter;
  readonly #play: PlayMeter;
  /** Made when something first waits for it. */
  #progress: Condition | undefined;
  #epoch = 0;
  /** When it is given up for never opening a link, or for closing one and not coming back. */
  #expiresAtMs = Number.NaN;
  #faults = 0;

  constructor(parts: SessionParts, login: SessionLogin) {
    super();
    const { limits, resumeWindowMs } = parts.settings;
    const nowMs = parts.runtime.now();
    this.#parts = parts;
    this.#runtime = parts.runtime;
    this.#scheduler = parts.scheduler;
    this.#key = randomId(parts.runtime, 24);
    this.id = login.rejoinedId ?? login.arrival?.playerId ?? randomId(parts.runtime, 9);
    this.arrival = login.arrival;
    this.address = login.address;
    this.subscriber = login.subscriber;
    this.user = login.user;
    this.account = login.account;
    this.rejoined = login.rejoinedId !== undefined;
    this.syncFormat = login.syncFormat;
    this.roomsFormat = login.roomsFormat;
    this.messageCounters = new MessageCounters(parts.registry.types);
    this.inbox = new PeerInbox(parts.pool, this.counters);
    this.#rates = new RateLimiter(limits, resumeWindowMs, nowMs);
    this.#play = new PlayMeter(nowMs);
    this.#pending = new PendingLinks(parts.runtime, limits.handshakeTimeoutMs, () => this.#countHandshake());
    this.#expiresAtMs = nowMs + limits.handshakeTimeoutMs;
    this.#scheduler.at(this, this.#expiresAtMs);
    this.#countHandshake();
  }

  /** Whoever has this is the player. It is a getter, so that logging a peer does not show it. */
  get key(): string {
    return this.#key;
  }

  /** True once its page has closed or been lost, for as long as another may take its peer back. */
  get awaitsRejoin(): boolean {
    const reason = this.connection?.reason;
    if (!reason || !this.rejoinable) return false;
    return reason.code === "timeout" || reason === LINK_CLOSED || reason.message === PAGE_CLOSED.message;
  }

  get hasRoom(): boolean {
    return this.inbox.hasRoom;
  }

  /** True while messages that have arrived wait to be handled. */
  get hasUnhandled(): boolean {
    return this.inbox.length > 0 || this.connection?.blocked === true;
  }

  push(message: Packet): void {
    this.#play.noteMessage(message.id, message.timeMs);
    this.inbox.push(message);
    this.#rates.countMessage(message, !this.inbox.hasRoom);
  }

  /** Its messages may be handled again. */
  readable(): void {
    this.#parts.listener.readable(this);
  }

  /** Begins `leaving`. Resolves when all that has arrived is handled and answered, it closes, or `forMs` has passed. */
  leave(forMs: number): Promise<boolean> {
    if (this.state === "active") this.state = "leaving";
    return this.#until(() => !this.hasUnhandled && this.pendingRequests === 0, forMs);
  }

  /** Resolves to true when every reliable message is acknowledged or it closes, and to false after `forMs`. */
  flushed(forMs: number): Promise<boolean> {
    const connection = this.connection as Connection;
    return this.#until(() => {
      connection.watchFlush();
      return connection.backlogBytes === 0;
    }, forMs);
  }

  /** Holds a link until the client claims it with a datagram, or its time is up. */
  addLink(link: Link): void {
    invariant(link.maxDatagramBytes >= MAX_DATAGRAM_BYTES, "a link cannot carry a whole datagram");
    if (this.state === "finished") {
      link.close();
      return;
    }
    this.#pending.add(link);
    if (this.connection) this.#expiresAtMs = Infinity;
  }

  /** If the message is queued, its bytes after `headerBytes` are counted under `type`. */
  send(lane: number, id: number, message: Packet, type?: MessageType, headerBytes = 0): boolean {
    if (!this.connection || this.reason || this.state === "departed") return false;
    if (lane === 0) this.beforeSend?.(this);
    this.#scheduler.soon(this);
    const nowMs = this.#runtime.now();
    this.#play.noteMessage(id, nowMs);
    const accepted = this.connection.send(lane, id, message, nowMs);
    if (type && !this.connection.reason) this.messageCounters.totals[type.index].sent += message.size - headerBytes;
    return accepted;
  }

  countReceived(type: MessageType, payloadBytes: number): void {
    this.messageCounters.totals[type.index].received += payloadBytes;
  }

  /** With `now`, undelivered messages are not waited for. Nothing more of this client is handled. */
  close(reason: CloseReason, now: boolean): void {
    this.beforeSend?.(this);
    if (!this.connection) this.end(reason);
    else if (now) this.connection.abort(reason, this.#runtime.now());
    else this.connection.close(reason, this.#runtime.now());
    this.discard();
    this.#scheduler.soon(this);
  }

  /** Ends at once and sends nothing, because the client has gone. */
  end(reason: CloseReason): void {
    this.connection?.end(reason);
    if (!this.connection && !this.reason) this.#end(reason);
    this.#scheduler.soon(this);
  }

  /** Drops every message that was never handled, and ignores any more. */
  discard(): void {
    this.connection?.dispose();
    this.inbox.clear();
  }

  /** A fault of our own ends this player's session, and nobody else's. */
  fail(error: unknown): void {
    this.#parts.listener.failed(this, error);
    if (++this.#faults <= MAX_FAULTS) this.end(closeReason("server-error", "the server failed: see its log"));
  }

  linkMessage(link: Link, bytes: Uint8Array, start: number, end: number): void {
    try {
      this.#receive(link, bytes, start, end);
    } catch (error) {
      this.fail(error);
    }
  }

  linkEnded(link: Link, end: LinkEnd): void {
    const nowMs = this.#runtime.now();
    if (link !== this.link) {
      this.#pending.close(link);
      return;
    }
    if (end === "corrupt") this.connection?.corrupt(nowMs);
    if (end === "remote") this.#expiresAtMs = nowMs + LEAVE_GRACE_MS;
    this.connection?.detach();
    this.#scheduler.soon(this);
  }

  wake(nowMs: number): void {
    const { connection } = this;
    if (nowMs >= this.#expiresAtMs) {
      this.#expiresAtMs = Infinity;
      if (connection) this.end(LINK_CLOSED);
      else this.end(closeReason("handshake-timeout", "no link opened within limits.handshakeTimeoutMs"));
    }
    if (connection) {
      connection.flush(nowMs);
      if (!connection.attached) this.link?.close();
      this.#takeEvents(connection);
    }
    if (this.reason && (!connection || connection.state === "closed")) this.#finish();
    else this.#scheduler.at(this, Math.min(this.#expiresAtMs, connection ? connection.deadlineMs : Infinity));
  }

  #receive(link: Link, bytes: Uint8Array, start: number, end: number): void {
    const nowMs = this.#runtime.now();
    if (link !== this.link && !this.#adopt(link, readEpoch(bytes, start, end), nowMs)) return;
    const connection = this.connection as Connection;
    connection.receive(bytes, start, end, nowMs);
    if (this.#play.counts(nowMs)) this.#parts.counters.datagramsRead++;
    this.#rates.countBytes(end - start, nowMs);
    if (this.#rates.exceeded) this.close(OVER_RATE, true);
    else if (connection.reason) this.discard();
    else if (this.inbox.length > 0) this.readable();
    this.#scheduler.soon(this);
  }

  #until(holds: () => boolean, forMs: number): Promise<boolean> {
    this.#progress ??= new Condition(this.#runtime);
    return this.#progress.until(() => this.connection?.reason !== undefined || holds(), forMs);
  }

  #takeEvents(connection: Connection): void {
    for (let event = connection.pollEvent(); event; event = connection.pollEvent()) {
      if (event === "flushed" || event === "closing") this.#progress?.notify();
      else if (event !== "closed" && !connection.reason) this.#parts.listener.changed(this, event);
    }
    if (this.state === "leaving") this.#progress?.notify();
    if (!connection.reason || this.reason) return;
    this.readable();
    if (!this.hasUnhandled || this.#faults > 0) this.#end(connection.reason);
  }

  #end(reason: CloseReason): void {
    this.reason = reason;
    this.state = "ended";
    this.#parts.listener.changed(this, "ended");
  }

  #adopt(link: Link, epoch: number, nowMs: number): boolean {
    const { settings, pool, kernel, listener, backgroundChannel } = this.#parts;
    const { limits, fec, resumeWindowMs } = settings;
    const previous = this.link;
    if (epoch < 0 || (previous && diff16(epoch, this.#epoch) <= 0) || !this.#pending.has(link)) return false;
    if (this.connection ? this.connection.state === "closed" : this.reason) return false;
    previous?.close();
    this.link = link;
    this.#pending.delete(link);
    this.#epoch = epoch;
    this.#expiresAtMs = Infinity;
    const sizes = {
      maxIncomingBytes: limits.clientMessageBytes + SDK_HEADROOM_BYTES,
      maxBacklogBytes: limits.backlogBytes,
    };
    const parts = { pool, kernel, counters: this.counters, sink: this, backgroundChannel };
    this.connection ??= new Connection({ side: "server", fec, resumeWindowMs, ...parts, ...sizes }, nowMs);
    this.connection.attach(link, nowMs);
    if (previous) this.#rates.linkReplaced(nowMs);
    else this.state = "active";
    if (previous?.kind !== link.kind && !this.reason) listener.changed(this, previous ? "transport" : "connected");
    return true;
  }

  #countHandshake(): void {
    if (this.state !== "finished" && (!this.link || this.#pending.size > 0)) this.#parts.handshaking.add(this);
    else this.#parts.handshaking.delete(this);
  }

  #finish(): void {
    if (this.state === "finished") return;
    this.state = "finished";
    this.#countHandshake();
    this.#scheduler.at(this, Infinity);
    // First, so that a fault in what follows cannot keep the server from closing.
    this.#parts.listener.changed(this, "finished");
    this.#pending.closeAll();
    this.discard();
    this.link?.close();
  }
}
