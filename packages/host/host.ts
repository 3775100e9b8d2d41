import { EventEmitter } from "eventemitter3";
import { BufferPool } from "../bytes/index.ts";
import {
  CHANNEL_COUNT,
  type CloseReason,
  type Counters,
  deferred,
  isolateListeners,
  type MessageName,
  MessageRegistry,
  type Protocol,
  Refusal,
  type Runtime,
  type Sent,
  toCloseReason,
} from "../core/index.ts";
import { Admission } from "./admission/admission.ts";
import { type Acceptor, type PagePolicy, Signalling } from "./admission/signalling.ts";
import { Condition } from "./condition.ts";
import { DispatchScheduler } from "./dispatch/dispatch-scheduler.ts";
import type { HandlerName, MessageHandler } from "./dispatch/handlers.ts";
import { PeerDispatcher } from "./dispatch/peer-dispatcher.ts";
import { checkDrain, type DrainOptions } from "./drain.ts";
import { Reporter } from "./errors/reporter.ts";
import { spareChannel } from "./lobby/channel.ts";
import { Matchmaking } from "./matchmaking.ts";
import type { HostSettings } from "./options.ts";
import { MessageSender } from "./peers/message-sender.ts";
import { type PeerListener, PeerRegistry } from "./peers/peer-registry.ts";
import type { Plugin, PluginParts } from "./plugin.ts";
import type { Peer, Room } from "./rooms/room.ts";
import type { ServerRooms } from "./rooms/rooms.ts";
import { ServerCounters } from "./server-counters.ts";
import { Scheduler } from "./sessions/scheduler.ts";
import type { PeerSession, SessionListener } from "./sessions/session.ts";
import type { HostPlatform } from "./settings.ts";

/** Enough idle buffers for a tick of a few thousand peers. */
const RETAINED_BYTES = 32 << 20;

export interface ServerEvents<P extends Protocol, User, State> {
  /** Once for each peer, after `authenticate` and before its first message. */
  connect: (peer: Peer<P, User, State>) => void;
  /** Once for each peer: when either end closes, after the resume window, or as `moved` when it goes to another node. */
  disconnect: (peer: Peer<P, User, State>, reason: CloseReason) => void;
  /** A peer cannot be reached, or its seat is held. It keeps its place for the resume window, or for `holdSeatMs`. */
  reconnecting: (peer: Peer<P, User, State>) => void;
  resumed: (peer: Peer<P, User, State>) => void;
  /** A new page has taken a peer back, in place of `disconnect` and `connect`. It has nothing that was sent before. */
  rejoin: (peer: Peer<P, User, State>) => void;
  /** A room has been made, and nobody is in it yet. Give it its handlers and its tick here. */
  room: (room: Room<P, User, State>) => void;
  /** Once, when `drain` is called: the time to warn players, and to end rooms that would go on for ever. */
  draining: () => void;
  /** A handler, listener, tick or `authenticate` threw. With no listener it goes to the logger. */
  error: (error: unknown, peer: Peer<P, User, State> | undefined) => void;
}

/** What `server.health` and the health route say. */
export interface Health {
  /** The route answers 200 for `"ok"`, and 503 otherwise. */
  readonly status: "starting" | "ok" | "draining" | "closed";
  readonly peers: number;
  readonly rooms: number;
  /** Only with `cluster`. It has no bearing on `status`: a node without its directory still serves its own rooms. */
  readonly directory?: "connecting" | "ok" | "unreachable";
}

/** What metrics read of a host. */
export interface HostSample {
  readonly counters: ServerCounters;
  readonly traffic: Counters;
  readonly buffersOnLoan: number;
}

/** A game server without its ports: peers, handlers and rooms. `Server` and `LocalServer` each are one. */
export class Host<P extends Protocol = Protocol, User = unknown, State = unknown> extends EventEmitter<
  ServerEvents<P, User, State>
> {
  readonly rooms: ServerRooms<P, User, State>;
  /** @internal */
  protected readonly plugin: Plugin | undefined;
  /** @internal */
  protected readonly reporter: Reporter;
  readonly #settings: HostSettings;
  readonly #runtime: Runtime;
  readonly #pool = new BufferPool(RETAINED_BYTES);
  readonly #counters = new ServerCounters();
  readonly #sender: MessageSender;
  readonly #handlers: PeerDispatcher;
  readonly #dispatch: DispatchScheduler;
  readonly #peers: PeerRegistry;
  readonly #admission: Admission;
  readonly #matchmaking: Matchmaking;
  /** Notified of whatever a drain or a close may be waiting for. */
  readonly #windingDown: Condition;
  #draining: Promise<void> | undefined;
  #closing: Promise<void> | undefined;

  /** @internal Builds the parts and joins them. No part knows the host. */
  constructor(settings: HostSettings, platform: HostPlatform, plugIn?: (parts: PluginParts) => Plugin) {
    super();
    const { runtime, kernel, sameSecret } = platform;
    const [pool, counters] = [this.#pool, this.#counters];
    const backgroundChannel = spareChannel(settings.protocol);
    const registry = new MessageRegistry(settings.protocol, "server", backgroundChannel ?? CHANNEL_COUNT - 1);
    const scheduler = new Scheduler(runtime);
    const reporter = new Reporter(this, platform, settings.logger, counters);
    const sender = new MessageSender(registry, pool, settings.limits.messageBytes);
    this.#handlers = new PeerDispatcher({ settings, registry, pool, reporter });
    const { dispatcher, handle } = this.#handlers;
    const dispatch = new DispatchScheduler(settings.dispatch === "manual", runtime, scheduler, handle);

    const peerListener: PeerListener = {
      added: (peer) => this.plugin?.peerAdded(peer),
      reachabilityChanged: (peer) => matchmaking.queues.reachabilityChanged(peer),
      pageGone: (peer) => {
        dispatch.forget(peer);
        matchmaking.pageGone(peer);
      },
      removed: (peer, reason) => {
        admission.release(peer.session, reason);
        matchmaking.removed(peer);
        this.#changed();
      },
    };
    const peers = new PeerRegistry({ sender, dispatcher, reporter, counters, listener: peerListener });
    const listener: SessionListener = {
      readable: (session) => {
        const peer = peers.of(session);
        if (peer) dispatch.serve(peer);
        else session.discard();
      },
      failed: (session, error) => reporter.report(error, peers.of(session)),
      changed: (session, event) => {
        admission.handle(session, event);
        peers.handle(session, event);
        this.#changed();
      },
    };
    const shared = { settings, runtime, sameSecret, reporter, counters };
    const admission: Admission = new Admission({
      ...{ ...shared, registry, kernel, pool, scheduler, listener, backgroundChannel },
      plugin: () => this.plugin,
      expired: (session) => peers.giveUp(session, session.reason as CloseReason),
    });
    const seating = { ...shared, sender, admission, peers, handlers: dispatcher.table };
    const matchmaking: Matchmaking = new Matchmaking({ ...seating, busyChanged: () => this.#changed() }, plugIn);
    this.plugin = matchmaking.plugin;
    this.#matchmaking = matchmaking;
    this.rooms = matchmaking.rooms as unknown as ServerRooms<P, User, State>;
    this.reporter = reporter;
    this.#settings = settings;
    this.#runtime = runtime;
    this.#sender = sender;
    this.#dispatch = dispatch;
    this.#peers = peers;
    this.#admission = admission;
    this.#windingDown = new Condition(runtime);
  }

  /** A new snapshot on each read. */
  get health(): Health {
    const status = this.#closing ? "closed" : this.#admission.refusal ? "draining" : "ok";
    return { status, peers: this.peers.size, rooms: this.rooms.size };
  }

  /** By id. Interrupted peers are among them. */
  get peers(): ReadonlyMap<string, Peer<P, User, State>> {
    return this.#peers.byId as unknown as Map<string, Peer<P, User, State>>;
  }

  /** Sets the one handler of a message or request. Returns a function that removes it. */
  handle<Name extends HandlerName<P>>(name: Name, handler: MessageHandler<P, Name, Peer<P, User, State>>): () => void {
    return this.#handlers.dispatcher.table.add(this.#sender.registry.incoming(name), handler as never);
  }

  /** Handles every message whose id is not in the protocol. `payload` is valid until the handler returns. */
  handleRaw(handler: (id: number, payload: Uint8Array, peer: Peer<P, User, State>) => void): () => void {
    return this.#handlers.handleRaw(handler as never);
  }

  /** Encodes a message once and sends it to every peer. */
  broadcast<Name extends MessageName<P, "server">>(
    name: Name,
    message: Sent<P[Name]>,
    options?: { readonly except?: Peer<P, User, State> },
  ): void {
    this.#sender.broadcast(this.peers.values(), this.#sender.registry.outgoing(name, false), message, options?.except);
  }

  /** With `dispatch: "manual"`: handles the messages that wait, and returns how many. */
  dispatch(): number {
    return this.#dispatch.dispatch();
  }

  /**
   * Takes no new players and hides this node's rooms, waits for the running matches, then closes. Interrupted players
   * may still resume. Resolves when the server is closed.
   */
  drain(options: DrainOptions = {}): Promise<void> {
    const { timeoutMs, until } = checkDrain(options, this.rooms.used || this.plugin !== undefined);
    const { logger } = this.#settings;
    const begun = this.#draining ?? this.#closing;
    if (begun) return begun;
    this.#admission.refusal = new Refusal("server-draining", "The server takes no new players: try another");
    this.#matchmaking.roomsChanged();
    if (!this.plugin) this.#matchmaking.queues.refuseAll(this.#admission.refusal);
    logger.info(`Tautline: draining ${this.peers.size} peers and ${this.rooms.size} rooms`);
    const playing = (): boolean =>
      until === "peers" ? this.#admission.sessions.size + this.peers.size > 0 : this.rooms.occupied;
    const over = (): boolean => this.#closing !== undefined || !(playing() || this.plugin?.busy);
    this.#draining = this.#windingDown.until(over, timeoutMs).then((finished) => {
      if (!finished) logger.warn(`Tautline: draining timed out, so ${this.peers.size} peers are closed`);
      return this.close(options.reason);
    });
    this.reporter.emit("draining", []);
    return this.#draining;
  }

  /** Tells every client why, ends every room and frees the ports. Nothing of the server keeps the process alive. */
  close(reason?: string | Partial<CloseReason>): Promise<void> {
    if (this.#closing) return this.#closing;
    // Closing can call a listener that closes too, so the promise is there before it begins.
    const { promise, resolve } = deferred();
    this.#closing = promise;
    resolve(this.#close(toCloseReason(reason, "server-closed", "the server is shutting down")));
    return promise;
  }

  /** @internal The way in for these acceptors' clients. */
  protected signalling(acceptors: readonly Acceptor[], { origins, credentials }: PagePolicy = {}): Signalling {
    const parts = { settings: this.#settings, admission: this.#admission, counters: this.#counters };
    const roomOf = (session: PeerSession) => this.#peers.byId.get(session.id)?.joined?.describe(session);
    const { reporter, plugin } = this;
    return new Signalling({
      ...parts,
      runtime: this.#runtime,
      reporter,
      plugin,
      acceptors,
      origins,
      credentials,
      roomOf,
    });
  }

  /** @internal */
  protected sample(): HostSample {
    const traffic = this.#counters.traffic(this.#admission.sessions.values());
    return { counters: this.#counters, traffic, buffersOnLoan: this.#pool.onLoan };
  }

  /** @internal Frees whatever a subclass holds, once every session and room has ended. */
  protected async release(): Promise<void> {}

  #changed(): void {
    // Not at once, or a player who is between two rooms would count as in none.
    if (this.#admission.refusal) this.#runtime.defer(() => this.#windingDown.notify());
  }

  async #close(reason: CloseReason): Promise<void> {
    const { sessions } = this.#admission;
    this.#admission.refusal = new Refusal("server-closed", reason.message);
    this.#changed();
    for (const peer of this.peers.values()) {
      if (peer.session.awaitsRejoin) peer.close(reason);
      peer.session.rejoinable = false;
    }
    // One whose client has closed already ends by itself, when its last messages have been handled.
    for (const session of sessions.values()) if (session.connection?.state !== "closed") session.close(reason, false);
    const ended = this.#windingDown.until(() => sessions.size === 0);
    await Promise.all([ended, this.plugin?.close().catch(this.reporter.report)]);
    for (const room of this.rooms) room.dispose();
    await this.release();
    this.reporter.log.flush();
  }
}

isolateListeners(Host);
