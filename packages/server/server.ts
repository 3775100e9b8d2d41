import { EventEmitter } from "eventemitter3";
import { TautlineError } from "../bytes/index.ts";
import {
  type CloseReason,
  isolateListeners,
  type MessageName,
  type Protocol,
  Refusal,
  type Sent,
  toCloseReason,
} from "../core/index.ts";
import { Cluster, type ClusterHost } from "./cluster/cluster.ts";
import type { HandlerName, MessageHandler } from "./handlers.ts";
import { Hub } from "./hub.ts";
import { type Listener, listen } from "./listener.ts";
import { checkDrain, type DrainOptions, waitOut } from "./operations/drain.ts";
import { type Metrics, registerMetrics } from "./operations/metrics.ts";
import { CLUSTER_READINGS, READINGS, type Sample } from "./operations/readings.ts";
import { type Health, healthRoute, metricsRoute, type Route } from "./operations/routes.ts";
import { checkOptions, type ListenOptions, type ServerOptions } from "./options.ts";
import type { Peer } from "./peer.ts";
import { Lobby } from "./rooms/lobby.ts";
import { Matchmaker } from "./rooms/matchmaker.ts";
import type { Room } from "./rooms/room.ts";
import { Rooms } from "./rooms/rooms.ts";
import { Signalling } from "./signalling.ts";

export interface ServerEvents<P extends Protocol, User, State> {
  /** Once for each peer, after `authenticate` and before its first message. */
  connect: (peer: Peer<P, User, State>) => void;
  /** Once for each peer: when either end closes, after the resume window, or as `moved` when it goes to another node. */
  disconnect: (peer: Peer<P, User, State>, reason: CloseReason) => void;
  /** A peer cannot be reached. It keeps its place for the resume window. */
  reconnecting: (peer: Peer<P, User, State>) => void;
  resumed: (peer: Peer<P, User, State>) => void;
  /** A room has been made, and nobody is in it yet. Give it its handlers and its tick here. */
  room: (room: Room<P, User, State>) => void;
  /** Once, when `drain` is called: the time to warn players, and to end rooms that would go on for ever. */
  draining: () => void;
  /** A handler, listener, tick or `authenticate` threw. With no listener it goes to the logger. */
  error: (error: unknown, peer: Peer<P, User, State> | undefined) => void;
}

/** A game server, as `createServer` returns it. */
export class Server<P extends Protocol = Protocol, User = unknown, State = unknown> extends EventEmitter<
  ServerEvents<P, User, State>
> {
  readonly rooms: Rooms<P, User, State>;
  readonly #hub: Hub;
  readonly #signalling: Signalling;
  readonly #cluster: Cluster | undefined;
  readonly #matchmaker: Matchmaker;
  #metrics: Metrics | undefined;
  #draining: Promise<void> | undefined;
  #listening: Promise<Listener> | undefined;
  #port: number | undefined;
  #closing: Promise<void> | undefined;

  /** @internal */
  constructor(options: ServerOptions<P, User, State>) {
    super();
    const hub = new Hub(this, checkOptions(options));
    this.#hub = hub;
    this.#signalling = new Signalling(hub.settings, hub.admission, hub.report);
    this.#signalling.onRefusal = (code) => hub.tally.refused(code);
    const { cluster, logger, version } = hub.settings;
    const host = { logger, version, describe: () => this.#describe(), roomsChanged: () => lobby.listChanged() };
    this.#cluster = cluster && new Cluster(cluster, host);
    this.rooms = new Rooms(hub, this.#cluster);
    const rooms = this.rooms as unknown as Rooms;
    this.#matchmaker = new Matchmaker(hub, rooms, this.#cluster);
    const lobby: Lobby = new Lobby(hub, rooms, this.#matchmaker);
    rooms.onChange = () => {
      lobby.listChanged();
      this.#cluster?.publishSoon();
    };
  }

  /** A new snapshot on each read. */
  get health(): Health {
    const serving = this.#port === undefined ? "starting" : "ok";
    const status = this.#closing ? "closed" : this.#hub.admission.refusal ? "draining" : serving;
    const directory = this.#cluster && { directory: this.#cluster.state };
    return { status, peers: this.#hub.peers.size, rooms: this.rooms.size, ...directory };
  }

  /** By id. Interrupted peers are among them. */
  get peers(): ReadonlyMap<string, Peer<P, User, State>> {
    return this.#hub.peers as unknown as Map<string, Peer<P, User, State>>;
  }

  /** Undefined until `listen` has resolved. */
  get port(): number | undefined {
    return this.#port;
  }

  /** Sets the one handler of a message or request. Returns a function that removes it. */
  handle<Name extends HandlerName<P>>(name: Name, handler: MessageHandler<P, Name, Peer<P, User, State>>): () => void {
    return this.#hub.dispatcher.table.add(this.#hub.catalog.incoming(name), handler as never);
  }

  /** Handles every message whose id is not in the protocol. `payload` is valid until the handler returns. */
  handleRaw(handler: (id: number, payload: Uint8Array, peer: Peer<P, User, State>) => void): () => void {
    const hub = this.#hub;
    if (hub.rawHandler) throw new TautlineError("duplicate-handler", "There is a raw handler already: remove it first");
    hub.rawHandler = handler as never;
    return () => {
      if (hub.rawHandler === (handler as unknown)) hub.rawHandler = undefined;
    };
  }

  /** Encodes a message once and sends it to every peer. */
  broadcast<Name extends MessageName<P, "server">>(
    name: Name,
    message: Sent<P[Name]>,
    options?: { readonly except?: Peer<P, User, State> },
  ): void {
    const hub = this.#hub;
    hub.broadcast(hub.peers.values(), hub.catalog.outgoing(name, false), message, options?.except as Peer | undefined);
  }

  /** With `dispatch: "manual"`: handles the messages that wait, and returns how many. */
  dispatch(): number {
    return this.#hub.dispatchLoop.dispatch();
  }

  /** Opens the TCP and UDP ports, and resolves to their number. */
  async listen(options: ListenOptions = {}): Promise<{ port: number }> {
    if (this.#closing)
      throw new TautlineError("closed", "This server has been closed: make another with createServer()");
    if (this.#listening)
      throw new TautlineError("already-listening", "This server is listening already: call listen() once");
    this.#listening = this.#listen(options);
    try {
      this.#port = (await this.#listening).port;
      return { port: this.#port };
    } catch (error) {
      this.#listening = undefined;
      throw error;
    }
  }

  /**
   * Takes no new players and hides this node's rooms, waits for the running matches, then closes. Interrupted players
   * may still resume. Resolves when the server is closed.
   */
  drain(options: DrainOptions = {}): Promise<void> {
    const { timeoutMs, until } = checkDrain(options, this.rooms.used || this.#cluster !== undefined);
    const hub = this.#hub;
    const begun = this.#draining ?? this.#closing;
    if (begun) return begun;
    hub.admission.refusal = new Refusal("server-draining", "The server takes no new players: try another");
    this.rooms.onChange();
    hub.settings.logger.info(`Tautline: draining ${hub.peers.size} peers and ${this.rooms.size} rooms`);
    const playing = (): boolean =>
      until === "peers" ? hub.admission.sessions.size > 0 : [...this.rooms].some((room) => room.free < room.maxPlayers);
    const busy = (): boolean => !this.#closing && (playing() || this.#matchmaker.departures?.underWay === true);
    this.#draining = waitOut(busy, timeoutMs).then((finished) => {
      if (!finished) hub.settings.logger.warn(`Tautline: draining timed out, so ${hub.peers.size} peers are closed`);
      return this.close(options.reason);
    });
    hub.emit("draining", []);
    return this.#draining;
  }

  /** Tells every client why, ends every room and frees the ports. Nothing of the server keeps the process alive. */
  close(reason?: string | Partial<CloseReason>): Promise<void> {
    if (this.#closing) return this.#closing;
    // Closing can call a listener that closes too, so the promise is there before it begins.
    let follow!: (closed: Promise<void>) => void;
    this.#closing = new Promise((resolve) => {
      follow = resolve;
    });
    follow(this.#close(toCloseReason(reason, "server-closed", "the server is shutting down")));
    return this.#closing;
  }

  async #listen(options: ListenOptions): Promise<Listener> {
    const { settings, report } = this.#hub;
    const { health, metrics } = settings;
    const cluster = this.#cluster;
    const routes = new Map<string, Route>();
    let listener: Listener | undefined;
    try {
      if (health)
        routes.set(
          health,
          healthRoute(() => this.health),
        );
      if (metrics) {
        const readings = cluster ? [...READINGS, ...CLUSTER_READINGS] : READINGS;
        this.#metrics = await registerMetrics(metrics.registry, readings, () => this.#sample());
        if (metrics.path) routes.set(metrics.path, metricsRoute(this.#metrics.registry, metrics.token, report));
      }
      listener = await listen(options, settings, this.#signalling, routes);
      if (!this.#closing) cluster?.start(listener.port);
      this.#signalling.url = cluster?.url;
      return listener;
    } catch (error) {
      this.#metrics?.remove();
      await listener?.close();
      throw error;
    }
  }

  async #close(reason: CloseReason): Promise<void> {
    this.#hub.admission.refusal = new Refusal("server-closed", reason.message);
    await Promise.all([this.#hub.closeAll(reason), this.#cluster?.close().catch(this.#hub.report)]);
    for (const room of this.rooms) room.dispose();
    await (await this.#listening?.catch(() => undefined))?.close();
    this.#metrics?.remove();
    this.#hub.errorLog.flush();
  }

  #describe(): ReturnType<ClusterHost["describe"]> {
    const open = !this.#hub.admission.refusal;
    return { open, peers: this.#hub.peers.size, rooms: open ? this.rooms.vacancies() : [] };
  }

  #sample(): Sample {
    const hub = this.#hub;
    return {
      hub,
      health: this.health,
      traffic: hub.tally.traffic(hub.admission.sessions.values()),
      stats: Array.from(hub.peers.values(), (peer) => peer.stats),
      endpointDrops: this.#signalling.rtc?.endpoint.drops ?? {},
      otherNodes: this.#cluster?.nodes.listings().length ?? 0,
    };
  }
}

isolateListeners(Server);

/** Makes a server. It takes no port until `listen`. */
export function createServer<P extends Protocol, User = undefined, State = undefined>(
  options: ServerOptions<P, User, State>,
): Server<P, User, State> {
  return new Server(options);
}
