import { EventEmitter } from "eventemitter3";
import { checkInteger } from "../bytes/index.ts";
import {
  type CloseReason,
  type Connection,
  checkFec,
  type FecOption,
  FIRST_SDK_ID,
  isolateListeners,
  type MessageName,
  type Protocol,
  type Sent,
  type Stats,
  type Transport,
  toCloseReason,
} from "../core/index.ts";
import type { Allowance } from "./allowance.ts";
import { handlerTime } from "./dispatch-loop.ts";
import type { Hub } from "./hub.ts";
import type { PeerLink } from "./links.ts";
import type { Room } from "./rooms/room.ts";
import type { Session } from "./session.ts";

export interface PeerEvents {
  /** Once, just before the server's `disconnect`. */
  close: (reason: CloseReason) => void;
  /** The client cannot be reached. It keeps its place, and reliable messages queue, for the resume window. */
  reconnecting: () => void;
  resumed: () => void;
  /** The connection has moved to the other transport. */
  transport: (transport: Transport) => void;
  /** The link is no longer backed up. */
  drain: () => void;
}

/** One player, from login to disconnect, through any number of links. */
export class Peer<P extends Protocol = Protocol, User = unknown, State = unknown> extends EventEmitter<PeerEvents> {
  /** Safe to show to other players. The client knows it as `client.id`. */
  readonly id: string;
  /** What `authenticate` returned. */
  readonly user: User;
  /** The IP address that logged in. */
  readonly address: string;
  /** True if the player came from another node of the cluster, and kept its id. */
  readonly moved: boolean;
  /** @internal */
  entered: number;
  /** @internal */
  readonly session: Session;
  /** @internal */
  joined: Room<P, User, State> | undefined;
  /** @internal */
  paused = false;
  /** @internal */
  pendingRequests = 0;
  /** @internal */
  draining = false;
  /** @internal Messages handled so far. */
  handled = 0;
  /** @internal */
  readonly handlerTime: Allowance = handlerTime();
  /** @internal True once it is on its way to another node, when its messages no longer wait for `dispatch`. */
  leaving = false;
  readonly #hub: Hub;

  /** @internal */
  constructor(hub: Hub, session: Session) {
    super();
    this.#hub = hub;
    this.session = session;
    this.id = session.id;
    this.user = session.user as User;
    this.address = session.address;
    this.moved = session.arrival !== undefined;
    this.entered = session.arrival?.roomsEntered ?? 0;
  }

  get room(): Room<P, User, State> | undefined {
    return this.joined;
  }

  /** How often the player has entered a room, on any node. It tells one stay's messages from the last one's. */
  get roomsEntered(): number {
    return this.entered;
  }

  get transport(): Transport {
    return (this.session.link as PeerLink).transport;
  }

  /** Where the present link's packets come from, as `host:port`, or `[host]:port` for IPv6. */
  get linkAddress(): string | undefined {
    return this.session.link?.remoteAddress;
  }

  get state(): "connected" | "reconnecting" | "closed" {
    const { connection, departed, interrupted } = this.session;
    return connection?.reason || departed ? "closed" : interrupted ? "reconnecting" : "connected";
  }

  /** A new snapshot on each read. */
  get stats(): Stats {
    return (this.session.connection as Connection).stats(this.session.inbox.length);
  }

  /** Inside a handler: when its message arrived, by `performance.now()`. */
  get receivedAtMs(): number {
    return this.#hub.dispatcher.receivedAtMs;
  }

  /**
   * Copies a message, to leave at the end of this task. Returns false if the link is backed up (a reliable message is
   * queued all the same, and `drain` follows) or the peer is closed.
   */
  send<Name extends MessageName<P, "server">>(name: Name, message: Sent<P[Name]>): boolean {
    return this.#hub.send(this.session, this.#hub.catalog.outgoing(name, false), message);
  }

  /** Sends bytes under an id that need not be in the protocol, reliably, on channel 0. For bridges and proxies. */
  sendRaw(id: number, payload: Uint8Array): boolean {
    return this.#hub.sendRaw(this.session, checkInteger("A message id", id, 0, FIRST_SDK_ID - 1), payload);
  }

  /** Stops handling this peer's messages. Reliable ones wait, and in the end slow the client down. */
  pause(): void {
    this.paused = true;
  }

  resume(): void {
    this.paused = false;
    this.#hub.readable(this.session);
  }

  /** Changes how the server protects what it sends to this peer. */
  setFec(fec: FecOption): void {
    this.session.connection?.setFec(checkFec(fec));
  }

  /** Delivers the reliable messages already sent, then tells the client why. The code defaults to `kicked`. */
  close(reason?: string | Partial<CloseReason>): void {
    if (this.session.departed) return;
    this.session.close(toCloseReason(reason, "kicked", "the server closed the connection"), false);
  }
}

isolateListeners(Peer);
