import { randomBytes } from "node:crypto";
import { type BufferPool, diff16, type Packet } from "../bytes/index.ts";
import {
  type CloseReason,
  Connection,
  Counters,
  closeReason,
  type HandlerTable,
  type MessageSink,
  readEpoch,
} from "../core/index.ts";
import { fastestKernel } from "../fec/index.ts";
import type { Arrival } from "./admission.ts";
import { Allowance } from "./allowance.ts";
import type { LinkEnd, LinkListener, PeerLink } from "./links.ts";
import type { Settings } from "./options.ts";
import type { Peer } from "./peer.ts";
import { PeerInbox } from "./peer-inbox.ts";
import { RateLimiter } from "./rate-limiter.ts";
import { Scheduled, type Scheduler } from "./scheduler.ts";

/** A client that closes its link has left, unless it starts to dial another within this time. */
const LEAVE_GRACE_MS = 800;
/** Links of one peer that are being set up. The oldest gives way. */
const MAX_PENDING_LINKS = 4;
/**
 * A tick waits while datagrams are still being read, but a player's datagrams beyond this rate do not count for that.
 * A game's inputs, with their repair and acknowledgements, stay well within it.
 */
const ORDINARY_DATAGRAMS_PER_SECOND = 500;
const ORDINARY_DATAGRAM_BURST = 32;
/** Ending a session may throw too. Each try gets further, but a fault that never clears must not loop. */
const MAX_FAULTS = 4;
/** Room for a request's header and the SDK's own messages, whatever the game's limit. */
const SDK_ALLOWANCE_BYTES = 2048;
const OVER_RATE = closeReason("rate-limit", "over limits.messagesPerSecond or bytesPerSecond");

export type SessionEvent = "reconnecting" | "resumed" | "transport" | "drain";

/** What a session needs from its server. */
export interface SessionHost {
  readonly settings: Settings;
  readonly pool: BufferPool;
  readonly scheduler: Scheduler;
  /** Counted over all sessions, each up to `ORDINARY_DATAGRAMS_PER_SECOND`. */
  datagramsRead: number;
  /** It has begun (+1) or ceased (-1) to wait for a link to open. */
  pendingChanged(change: number): void;
  /** Its first link has opened. */
  connected(session: Session): void;
  /** Messages wait in its inbox. A closing session ends only after the last, so wake it once that is handled. */
  readable(session: Session): void;
  /** Tautline's own code has thrown while working for it. */
  failed(session: Session, error: unknown): void;
  changed(session: Session, event: SessionEvent): void;
  /** Once, when it is over for the game. It may never have connected. */
  ended(session: Session, reason: CloseReason): void;
  /** Once, when its last link is closed. */
  finished(session: Session): void;
}

/** One accepted login: its connection, and the links that come and go beneath it. */
export class Session extends Scheduled implements LinkListener, MessageSink {
  readonly id: string;
  /** Set if the player came from another node. */
  readonly arrival: Arrival | undefined;
  readonly address: string;
  readonly user: unknown;
  readonly counters = new Counters();
  readonly inbox: PeerInbox<HandlerTable<Peer> | undefined>;
  /** Made when the first link opens. */
  connection: Connection | undefined;
  /** The link in use, or the last one that was. */
  link: PeerLink | undefined;
  reason: CloseReason | undefined;
  interrupted = false;
  /** True from when `send` returns false until `drain`. */
  backedUp = false;
  /** True once the player has gone to another node. The connection stays, to deliver what was sent before. */
  departed = false;
  readonly #key = randomBytes(24).toString("base64url");
  readonly #host: SessionHost;
  readonly #pending = new Map<PeerLink, NodeJS.Timeout>();
  readonly #rates: RateLimiter;
  readonly #ordinaryDatagrams: Allowance;
  #epoch = 0;
  /** When it is given up for never opening a link, or for closing one and not coming back. */
  #expiresAtMs = Number.NaN;
  #faults = 0;
  #finished = false;
  #handshaking = false;

  constructor(host: SessionHost, address: string, user: unknown, arrival?: Arrival) {
    super();
    const { limits, resumeWindowMs } = host.settings;
    const nowMs = performance.now();
    this.#host = host;
    this.id = arrival?.playerId ?? randomBytes(9).toString("base64url");
    this.arrival = arrival;
    this.address = address;
    this.user = user;
    this.inbox = new PeerInbox(host.pool, this.counters);
    this.#rates = new RateLimiter(limits, resumeWindowMs, nowMs);
    this.#ordinaryDatagrams = new Allowance(ORDINARY_DATAGRAMS_PER_SECOND, ORDINARY_DATAGRAM_BURST, nowMs);
    this.#expiresAtMs = nowMs + limits.handshakeTimeoutMs;
    host.scheduler.at(this, this.#expiresAtMs);
    this.#countHandshake();
  }

  /** Whoever has this is the player. It is a getter, so that logging a peer does not show it. */
  get key(): string {
    return this.#key;
  }

  get hasRoom(): boolean {
    return this.inbox.hasRoom;
  }

  /** True while messages that have arrived wait to be handled. */
  get hasUnhandled(): boolean {
    return this.inbox.length > 0 || this.connection?.blocked === true;
  }

  push(message: Packet): void {
    this.inbox.push(message);
    this.#rates.countMessage(message, !this.inbox.hasRoom);
  }

  /** True while it counts toward `limits.pendingHandshakes`. */
  get handshaking(): boolean {
    return this.#handshaking;
  }

  /** Holds a link until the client claims it with a datagram, or its time is up. */
  addLink(link: PeerLink): void {
    if (this.#finished) {
      link.close();
      return;
    }
    if (this.#pending.size >= MAX_PENDING_LINKS) this.#dropPending(this.#pending.keys().next().value as PeerLink);
    this.#pending.set(
      link,
      setTimeout(() => this.#dropPending(link), this.#host.settings.limits.handshakeTimeoutMs),
    );
    this.#countHandshake();
    if (this.connection) this.#expiresAtMs = Infinity;
  }

  send(lane: number, id: number, message: Packet): boolean {
    if (!this.connection || this.reason || this.departed) return false;
    this.#host.scheduler.soon(this);
    if (this.connection.send(lane, id, message, performance.now())) return true;
    this.backedUp = true;
    return false;
  }

  /** With `now`, undelivered messages are not waited for. Nothing more of this client is handled. */
  close(reason: CloseReason, now: boolean): void {
    if (!this.connection) this.end(reason);
    else if (now) this.connection.abort(reason, performance.now());
    else this.connection.close(reason, performance.now());
    this.discard();
    this.#host.scheduler.soon(this);
  }

  /** Ends without a word, because the client has gone. */
  end(reason: CloseReason): void {
    this.connection?.end(reason);
    if (!this.connection && !this.reason) {
      this.reason = reason;
      this.#host.ended(this, reason);
    }
    this.#host.scheduler.soon(this);
  }

  /** Drops every message that was never handled, and ignores any more. */
  discard(): void {
    this.connection?.dispose();
    this.inbox.clear();
  }

  /** A fault of our own ends this player's session, and nobody else's. */
  fail(error: unknown): void {
    this.#host.failed(this, error);
    if (++this.#faults <= MAX_FAULTS) this.end(closeReason("server-error", "the server failed: see its log"));
  }

  linkMessage(link: PeerLink, bytes: Uint8Array, start: number, end: number): void {
    try {
      this.#receive(link, bytes, start, end);
    } catch (error) {
      this.fail(error);
    }
  }

  linkEnded(link: PeerLink, end: LinkEnd): void {
    const nowMs = performance.now();
    if (link !== this.link) {
      this.#dropPending(link);
      return;
    }
    if (end === "corrupt") this.connection?.corrupt(nowMs);
    if (end === "left") this.#expiresAtMs = nowMs + LEAVE_GRACE_MS;
    this.connection?.detach();
    this.#host.scheduler.soon(this);
  }

  wake(nowMs: number): void {
    const { connection } = this;
    if (nowMs >= this.#expiresAtMs) {
      this.#expiresAtMs = Infinity;
      if (connection) this.end(closeReason("client-closed", "the client closed its link"));
      else this.end(closeReason("handshake-timeout", "no link opened within limits.handshakeTimeoutMs"));
    }
    if (connection) {
      connection.flush(nowMs);
      if (!connection.attached) this.link?.close();
      this.#announce(connection);
    }
    if (this.reason && (!connection || connection.finished)) this.#finish();
    else this.#host.scheduler.at(this, Math.min(this.#expiresAtMs, connection ? connection.deadlineMs : Infinity));
  }

  #receive(link: PeerLink, bytes: Uint8Array, start: number, end: number): void {
    const nowMs = performance.now();
    if (link !== this.link && !this.#adopt(link, readEpoch(bytes, start, end), nowMs)) return;
    const connection = this.connection as Connection;
    if (this.#ordinaryDatagrams.spend(1, nowMs)) this.#host.datagramsRead++;
    connection.receive(bytes, start, end, nowMs);
    this.#rates.countBytes(end - start, nowMs);
    if (this.#rates.exceeded) this.close(OVER_RATE, true);
    else if (connection.reason) this.discard();
    else if (this.inbox.length > 0) this.#host.readable(this);
    this.#host.scheduler.soon(this);
  }

  #announce(connection: Connection): void {
    const host = this.#host;
    if (this.reason) return;
    if (connection.reason) {
      host.readable(this);
      if (this.hasUnhandled && this.#faults === 0) return;
      this.reason = connection.reason;
      host.ended(this, connection.reason);
      return;
    }
    if (this.interrupted !== connection.liveness.interrupted) {
      this.interrupted = !this.interrupted;
      host.changed(this, this.interrupted ? "reconnecting" : "resumed");
    }
    if (this.backedUp && !connection.backedUp) {
      this.backedUp = false;
      host.changed(this, "drain");
    }
  }

  #adopt(link: PeerLink, epoch: number, nowMs: number): boolean {
    const { settings, pool } = this.#host;
    const { limits, fec, resumeWindowMs } = settings;
    const previous = this.link;
    if (epoch < 0 || (previous && diff16(epoch, this.#epoch) <= 0) || !this.#pending.has(link)) return false;
    if (this.connection ? this.connection.finished : this.reason) return false;
    previous?.close();
    this.link = link;
    this.#forget(link);
    this.#epoch = epoch;
    this.#expiresAtMs = Infinity;
    const sizes = {
      maxIncomingBytes: limits.clientMessageBytes + SDK_ALLOWANCE_BYTES,
      maxBacklogBytes: limits.backlogBytes,
    };
    const parts = { pool, kernel: fastestKernel(), counters: this.counters, sink: this };
    this.connection ??= new Connection({ side: "server", fec, resumeWindowMs, ...parts, ...sizes }, nowMs);
    this.connection.attach(link, nowMs);
    if (previous) this.#rates.linkReplaced(nowMs);
    if (!previous) this.#host.connected(this);
    else if (previous.transport !== link.transport && !this.reason) this.#host.changed(this, "transport");
    return true;
  }

  #forget(link: PeerLink): void {
    clearTimeout(this.#pending.get(link));
    this.#pending.delete(link);
    this.#countHandshake();
  }

  #countHandshake(): void {
    const handshaking = !this.#finished && (!this.link || this.#pending.size > 0);
    if (handshaking !== this.#handshaking) this.#host.pendingChanged(handshaking ? 1 : -1);
    this.#handshaking = handshaking;
  }

  #dropPending(link: PeerLink): void {
    this.#forget(link);
    link.close();
  }

  #finish(): void {
    if (this.#finished) return;
    this.#finished = true;
    this.#countHandshake();
    this.#host.scheduler.at(this, Infinity);
    // First, so that a fault in what follows cannot keep the server from closing.
    this.#host.finished(this);
    for (const link of this.#pending.keys()) this.#dropPending(link);
    this.discard();
    this.link?.close();
  }
}
