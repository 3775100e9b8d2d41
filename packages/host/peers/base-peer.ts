import { EventEmitter } from "eventemitter3";
import { checkInteger } from "../../bytes/index.ts";
import {
  type CloseReason,
  type Connection,
  type ConnectionStats,
  checkFec,
  type FecOption,
  FIRST_SDK_ID,
  isolateListeners,
  type Link,
  type MessageName,
  type Protocol,
  type SendBudget,
  type Sent,
  type Stats,
  sendBudgetOf,
  type Transport,
  toCloseReason,
} from "../../core/index.ts";
import type { PeerSession } from "../sessions/session.ts";
import type { TokenBucket } from "../token-bucket.ts";
import type { MessageSender } from "./message-sender.ts";

export interface PeerEvents {
  /** Once, just before the server's `disconnect`. */
  close: (reason: CloseReason) => void;
  /** The client cannot be reached, or its seat is held. It keeps its place until `resumed` or `close`. */
  reconnecting: () => void;
  resumed: () => void;
  /** The connection has moved to the other transport. */
  transport: (transport: Transport) => void;
  /** The link is no longer backed up. */
  drain: () => void;
}

export interface PeerParts {
  readonly sender: MessageSender;
  readonly dispatcher: { readonly receivedAtMs: number };
  /** Ends a peer whose seat is held, and which so has no connection to close. */
  giveUp(session: PeerSession, reason: CloseReason): void;
}

/** All of a `Peer` but its room. */
export class BasePeer<P extends Protocol, User> extends EventEmitter<PeerEvents> {
  /** Safe to show to other players. The client knows it as `client.id`. */
  readonly id: string;
  /** What `authenticate` returned. */
  readonly user: User;
  /** The IP address that logged in, or that last rejoined. */
  readonly address: string;
  /** True if the player came from another node of the cluster, and kept its id. */
  readonly moved: boolean;
  /** @internal */
  session: PeerSession;
  /** @internal How often another page has taken it over. */
  rejoins = 0;
  /** @internal */
  paused = false;
  /** @internal True while its messages are being handled. */
  draining = false;
  /** @internal Messages handled so far. */
  handled = 0;
  /** @internal Its share of the server's time, in milliseconds. */
  handlerTime: TokenBucket | undefined;
  readonly #parts: PeerParts;

  /** @internal */
  constructor(session: PeerSession, parts: PeerParts) {
    super();
    this.#parts = parts;
    this.session = session;
    this.id = session.id;
    this.user = session.user as User;
    this.address = session.address;
    this.moved = session.arrival !== undefined;
  }

  get transport(): Transport {
    return (this.session.link as Link).kind;
  }

  /** Where the present link's packets come from, as `host:port`, or `[host]:port` for IPv6. */
  get linkAddress(): string | undefined {
    return this.session.link?.remoteAddress;
  }

  get state(): "connected" | "reconnecting" | "closed" {
    const { state, reason } = this.session.connection as Connection;
    if (this.session.awaitsRejoin) return "reconnecting";
    if (reason || this.session.state === "departed") return "closed";
    return state === "interrupted" ? "reconnecting" : "connected";
  }

  /** A new snapshot on each read. */
  get stats(): Stats {
    return { ...this.connectionStats, bytesByMessage: this.session.messageCounters.snapshot() };
  }

  /** @internal Cheaper than `stats`, for reading from every peer at once. */
  get connectionStats(): ConnectionStats {
    return (this.session.connection as Connection).stats(this.session.inbox.length);
  }

  /** Inside a handler: when its message arrived, by `performance.now()`. */
  get receivedAtMs(): number {
    return this.#parts.dispatcher.receivedAtMs;
  }

  /**
   * Copies a message, to leave at the end of this task. Returns false if the link is backed up (a reliable message is
   * queued all the same, and `drain` follows) or the peer is closed.
   */
  send<Name extends MessageName<P, "server">>(name: Name, message: Sent<P[Name]>): boolean {
    const { sender } = this.#parts;
    return sender.send(this.session, sender.registry.outgoing(name, false), message);
  }

  /** @internal */
  get syncFormat(): number {
    return this.session.syncFormat;
  }

  /** @internal */
  sendBudget(spanMs: number): SendBudget {
    return sendBudgetOf(this.session.connection as Connection, spanMs);
  }

  /** @internal As `send`, but on a lane of the caller's choice. */
  sendOnLane(lane: number, name: string, message: unknown): void {
    const { sender } = this.#parts;
    sender.send(this.session, sender.registry.outgoing(name, false), message, lane);
  }

  /** Sends bytes under an id that need not be in the protocol, reliably, on channel 0. For bridges and proxies. */
  sendRaw(id: number, payload: Uint8Array): boolean {
    return this.#parts.sender.sendRaw(this.session, checkInteger("A message id", id, 0, FIRST_SDK_ID - 1), payload);
  }

  /** Stops handling this peer's messages. Reliable ones wait, and in the end slow the client down. */
  pause(): void {
    this.paused = true;
  }

  resume(): void {
    this.paused = false;
    this.session.readable();
  }

  /** Changes how the server protects what it sends to this peer. */
  setFec(fec: FecOption): void {
    this.session.connection?.setFec(checkFec(fec));
  }

  /** Delivers the reliable messages already sent, then tells the client why. The code defaults to `kicked`. */
  close(reason?: string | Partial<CloseReason>): void {
    const { session } = this;
    if (session.state === "departed") return;
    const closing = toCloseReason(reason, "kicked", "the server closed the connection");
    const held = session.awaitsRejoin;
    session.rejoinable = false;
    session.close(closing, false);
    if (held) this.#parts.giveUp(session, closing);
  }

  /** @internal */
  rejoin(session: PeerSession): void {
    Object.assign(this, { session, address: session.address });
    this.rejoins++;
  }
}

isolateListeners(BasePeer);
