import { EventEmitter } from "eventemitter3";
import { TautlineError } from "../bytes/index.ts";
import {
  type CloseReason,
  type ConnectionStats,
  checkFec,
  Dispatcher,
  deferred,
  emitSafely,
  type FecOption,
  type Fields,
  isolateListeners,
  type JoinedRoom,
  MessageCounters,
  type MessageName,
  MessageRegistry,
  type MessageType,
  type Move,
  PAGE_CLOSED,
  type Protocol,
  REPLY_ID,
  REQUEST_HEADER_BYTES,
  type Received,
  type ReplyReceived,
  type RequestName,
  type Sent,
  type Stats,
  type Transport,
  toCloseReason,
} from "../core/index.ts";
import { DispatchLoop } from "./dispatch/dispatch-loop.ts";
import { type RequestOptions, Requests } from "./dispatch/requests.ts";
import type { ClientEvents } from "./events.ts";
import { type ConnectOptions, checkOptions, type Settings, signalUrl } from "./options.ts";
import type { Platform } from "./platform.ts";
import type { Migration } from "./rooms/migration.ts";
import type { RoomCall } from "./rooms/parts.ts";
import { ClientRooms } from "./rooms/rooms.ts";
import { SavedSeat } from "./session/saved-seat.ts";
import { ClientSession } from "./session/session.ts";

/** A room call waits out an interruption and then this long, so that it does not fail and take effect later. */
const ROOM_CALL_MS = 10_000;

/** The game's names for a session's events. It hears of them only until closing begins. */
const EVENT_NAMES = { interrupted: "reconnecting", resumed: "resumed", writable: "drain" } as const;

export interface ClientPlatform extends Platform {
  /** Only a client in a cluster needs this code. */
  loadMigration(): Promise<{ Migration: typeof Migration }>;
}

/** A connection to a server, as `connect` returns it. */
export class Client<P extends Protocol = Protocol> extends EventEmitter<ClientEvents> {
  readonly rooms: ClientRooms;
  /** True if `connect` has taken back the player of this tab's last page, with its id and its room. */
  readonly rejoined: boolean = false;
  readonly #platform: ClientPlatform;
  readonly #registry: MessageRegistry;
  /** Kept here and not in a session, so that they are on the page's side of a Worker and outlast a move. */
  readonly #messageCounters: MessageCounters;
  #settings: Settings;
  readonly #dispatcher: Dispatcher<undefined>;
  readonly #requests: Requests;
  readonly #loop: DispatchLoop;
  readonly #seat: SavedSeat;
  readonly #finished = deferred();
  /** The session whose messages the game gets. */
  #session = new ClientSession(() => this.#update());
  #migration: Migration | undefined;
  #unwatchPage: (() => void) | undefined;
  /** It is `starting` until the game has had its turn to add handlers, and `finished` once it has had `close`. */
  #phase: "starting" | "running" | "finished" = "starting";
  #draining = false;
  #discarding = false;

  /** @internal */
  static async connect<P extends Protocol>(
    platform: ClientPlatform,
    address: string | URL,
    options: ConnectOptions<P>,
  ): Promise<Client<P>> {
    const settings = checkOptions(options, platform.hasFrames());
    const seat = new SavedSeat(signalUrl(address), settings, platform);
    return seat.logIn(async (url, changes) => {
      const client = new Client<P>(platform, settings, seat);
      await client.#session.open(url, { ...settings, ...changes }, platform, (welcome) => seat.save(welcome));
      client.#start();
      return client;
    });
  }

  /** @internal */
  constructor(platform: ClientPlatform, settings: Settings, seat: SavedSeat) {
    super();
    const { runtime } = platform;
    const registry = new MessageRegistry(settings.protocol, "client");
    this.#messageCounters = new MessageCounters(registry.types);
    const countReceived = (type: MessageType, payloadBytes: number): void => {
      this.#messageCounters.totals[type.index].received += payloadBytes;
    };
    this.#platform = platform;
    this.#registry = registry;
    this.#settings = settings;
    this.#seat = seat;
    this.#requests = new Requests(runtime, countReceived);
    this.#dispatcher = new Dispatcher(registry, {
      pool: this.#session.pool,
      report: this.#report,
      log: console,
      countReceived,
    });
    this.#loop = new DispatchLoop(settings.dispatch, platform, (framed) =>
      this.dispatch(framed ? undefined : Infinity),
    );
    this.rooms = new ClientRooms({
      ...{ runtime, registry, handlers: this.#dispatcher.table, client: this, report: this.#report },
      welcome: () => this.#outlet.welcome,
      call: (name, fields) => this.#call(this.#outlet, name, fields),
      move: (move, name, fields) => this.#move(move, name, fields),
      emit: (event, ...values) => this.#emit(event, ...values),
    });
  }

  /** This player's id, which the server knows as `peer.id`. */
  get id(): string {
    return this.#session.welcome.id;
  }

  get transport(): Transport {
    return this.#session.links.transport as Transport;
  }

  /** Where the connection runs: `"worker"` if that was asked for and the browser could do it. */
  get thread(): "main" | "worker" {
    return this.queueKind ? "worker" : "main";
  }

  /** How messages cross from the Worker: `"ring"` on a cross-origin isolated page. Undefined on the main thread. */
  get queueKind(): "ring" | "batches" | undefined {
    return this.#session.engine.queueKind;
  }

  get state(): "connected" | "reconnecting" | "closed" {
    const { reason, state } = this.#outlet.engine.status;
    return reason ? "closed" : state === "interrupted" ? "reconnecting" : "connected";
  }

  get room(): JoinedRoom | undefined {
    return this.rooms.current;
  }

  /** A new snapshot on each read. */
  get stats(): Stats {
    const { engine, inbox } = this.#session;
    return { ...(engine.stats(inbox.length) as ConnectionStats), bytesByMessage: this.#messageCounters.snapshot() };
  }

  /** The same as `stats.rttMs`, and cheap enough to read in every frame. */
  get rttMs(): number {
    return this.#session.engine.rttMs;
  }

  /** Inside a handler: when its message arrived, by `performance.now()`. */
  get receivedAtMs(): number {
    return this.#dispatcher.receivedAtMs;
  }

  /** Sets the one handler of a message. Returns a function that removes it. */
  handle<Name extends MessageName<P, "server">>(
    name: Name,
    handler: (message: Received<P[Name]>) => unknown,
  ): () => void {
    return this.#dispatcher.table.add(this.#registry.incoming(name), handler);
  }

  /**
   * Copies a message, to leave at the end of this task. Returns false if the link is backed up (a reliable message is
   * queued all the same, and `drain` follows) or the connection is closed.
   */
  send<Name extends MessageName<P, "client">>(name: Name, message: Sent<P[Name]>): boolean {
    return this.#send(this.#registry.outgoing(name, false), message, -1, this.#outlet);
  }

  /** Resolves when the reply arrives, whatever the dispatch mode. Rejects with the server's `Refusal`, if it throws one. */
  async request<Name extends RequestName<P>>(
    name: Name,
    message: Sent<P[Name]>,
    options?: RequestOptions,
  ): Promise<ReplyReceived<P[Name]>> {
    return (await this.#request(this.#registry.outgoing(name, true), message, options)) as ReplyReceived<P[Name]>;
  }

  /** Handles waiting messages until there are none or `budgetMs` is spent, and returns how many. */
  dispatch(budgetMs: number = this.#settings.dispatchBudgetMs): number {
    if (this.#draining) return 0;
    this.#session.engine.poll?.();
    const { inbox, engine, counters } = this.#session;
    this.#draining = true;
    const startMs = this.#platform.runtime.now();
    let count = 0;
    for (;;) {
      const message = inbox.shift(startMs);
      if (message) {
        this.#dispatcher.dispatch(message, undefined, counters);
        count++;
        if (budgetMs !== Infinity && this.#platform.runtime.now() - startMs >= budgetMs) break;
      } else if (engine.read()) this.#takeUrgent();
      else {
        if (engine.status.state === "closed") this.#session.discard();
        break;
      }
    }
    this.#draining = false;
    return count;
  }

  /** Changes how this end protects what it sends. */
  setFec(fec: FecOption): void {
    this.#settings = { ...this.#settings, fec: checkFec(fec) };
    this.#session.engine.setFec(this.#settings.fec);
  }

  /** Delivers the reliable messages already sent, then tells the server. Resolves when the link is released. */
  close(reason?: string | Partial<CloseReason>): Promise<void> {
    if (this.state !== "closed") this.#seat.save();
    this.#discarding = true;
    this.#session.discard();
    this.#close(toCloseReason(reason, "client-closed", "the client closed the connection"), false);
    return this.#finished.promise;
  }

  /** The session that the game sends to. */
  get #outlet(): ClientSession {
    return this.#migration?.outlet ?? this.#session;
  }

  #start(): void {
    const { watchPage, runtime, loadMigration } = this.#platform;
    const { url, rejoined } = this.#session.welcome;
    Object.assign(this, { rejoined: rejoined !== undefined });
    this.rooms.current = rejoined?.room;
    // Now, and not at the first move: a node may be drained because the site's files have been replaced.
    if (url) loadMigration().catch(() => {});
    this.#unwatchPage = watchPage?.({
      visibilityChanged: (hidden) => {
        this.#loop.hidden = hidden;
        this.#session.engine.setHidden(hidden);
        this.#loop.arrived();
      },
      leaving: () => this.#close(PAGE_CLOSED, true),
    });
    this.#loop.prepare();
    runtime.setTimer(() => {
      this.#phase = "running";
      this.#takeUrgent();
      this.#loop.start();
      this.#update();
    }, 0);
  }

  #close(reason: CloseReason, now: boolean): void {
    this.#migration?.close(reason, now);
    this.#session.close(reason, now);
  }

  #send(type: MessageType, message: unknown, call: number, { pool, engine, welcome }: ClientSession): boolean {
    const headroom = call < 0 ? 0 : REQUEST_HEADER_BYTES;
    const packet = type.encode(message, pool, welcome.clientMessageBytes, headroom);
    packet.start = 0;
    if (call >= 0) packet.view.setUint32(0, call, true);
    const accepted = engine.send(type.lane, type.id, packet);
    if (!engine.status.reason) this.#messageCounters.totals[type.index].sent += packet.size - headroom;
    pool.release(packet);
    return accepted;
  }

  #request(type: MessageType, message: unknown, options: RequestOptions = {}, to = this.#outlet): Promise<unknown> {
    return this.#requests.start(type, options, (call) => {
      const { reason } = to.engine.status;
      if (reason) throw closedError(reason);
      this.#send(type, message, call, to);
    });
  }

  readonly #call = (to: ClientSession, name: RoomCall | "depart", fields: object, signal?: AbortSignal) => {
    const options = { signal, timeoutMs: to.welcome.resumeWindowMs + ROOM_CALL_MS };
    return this.#request(this.#registry.control[`rooms.${name}`], fields, options, to) as Promise<Fields>;
  };

  async #move(move: Move, name: RoomCall, fields: Fields): Promise<Fields> {
    const { Migration } = await this.#platform.loadMigration();
    const migration = new Migration(this.#session, {
      platform: this.#platform,
      settings: this.#settings,
      requests: this.#requests,
      call: this.#call,
      writable: () => this.#emit("drain"),
    });
    this.#migration = migration;
    try {
      const reply = await migration.run(move, name, fields);
      this.#session = migration.outlet;
      this.#session.engine.setFec(this.#settings.fec);
      this.#session.engine.setHidden(this.#loop.hidden);
      this.#seat.save(this.#session.welcome);
      this.rooms.moved();
      this.#takeUrgent();
      this.#emit("moved");
      return reply;
    } finally {
      this.#migration = undefined;
      this.#update();
    }
  }

  #takeUrgent(): void {
    const { urgent, pool, counters } = this.#session;
    for (let message = urgent.shift(); message; message = urgent.shift()) {
      if (message.id === REPLY_ID) this.#requests.receive(message, pool);
      else this.#dispatcher.dispatch(message, undefined, counters);
    }
  }

  #update(): void {
    if (this.#phase === "starting") return;
    const session = this.#session;
    const { events, engine } = session;
    if (this.#discarding) session.discard();
    this.#takeUrgent();
    this.#migration?.update();
    if (session.inbox.length > 0) this.#loop.arrived();
    for (let event = events.shift(); event; event = events.shift()) {
      this.#migration?.handle(event);
      if (engine.status.reason) continue;
      if (event === "transport") this.#emit(event, this.transport);
      else if (event in EVENT_NAMES) this.#emit(EVENT_NAMES[event as keyof typeof EVENT_NAMES]);
    }
    // During a move the client outlives its session.
    if (engine.status.state === "closed" && !this.#migration) this.#finish(engine.status.reason as CloseReason);
  }

  #finish(reason: CloseReason): void {
    if (this.#phase === "finished") return;
    this.#phase = "finished";
    // What the server sent before it closed is still the game's, and comes before the news of the close.
    if (this.#settings.dispatch !== "manual" || this.#session.inbox.length === 0) this.dispatch(Infinity);
    this.#loop.stop();
    this.rooms.end(closedError(reason));
    this.#unwatchPage?.();
    this.#requests.failAll(closedError(reason));
    this.#emit("close", reason);
    this.#finished.resolve();
  }

  #emit(event: keyof ClientEvents, ...values: unknown[]): void {
    emitSafely(this, this.#report, event, ...values);
  }

  readonly #report = (error: unknown): void => {
    if (!emitSafely(this, console.error, "error", error)) console.error(error);
  };
}

isolateListeners(Client);

function closedError(reason: CloseReason): TautlineError {
  return new TautlineError("closed", `The connection is closed (${reason.code}: ${reason.message})`);
}
