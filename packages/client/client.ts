import { EventEmitter } from "eventemitter3";
import { type Packet, TautlineError } from "../bytes/index.ts";
import {
  Catalog,
  type CloseReason,
  checkFec,
  closeReason,
  Dispatcher,
  emitSafely,
  type FecOption,
  type Fields,
  isolateListeners,
  type MessageName,
  type Protocol,
  REPLY_ID,
  REQUEST_HEADER_BYTES,
  type Received,
  type ReplyReceived,
  type RequestName,
  type Route,
  type Sent,
  type Stats,
  type Transport,
  toCloseReason,
} from "../core/index.ts";
import type { ClientEvents } from "./events.ts";
import { Mover } from "./mover.ts";
import { type ConnectOptions, checkOptions, type Settings, signalUrl } from "./options.ts";
import type { Platform } from "./platform.ts";
import { Pump } from "./pump.ts";
import { type RequestOptions, Requests } from "./requests.ts";
import { RoomNews } from "./room-news.ts";
import { type JoinedRoom, Rooms } from "./rooms.ts";
import { Session } from "./session.ts";

/** A room call waits out an interruption and then this long, so that it does not fail and take effect later. */
const ROOM_CALL_MS = 10_000;

/** @internal */
export async function connectWith<P extends Protocol>(
  platform: Platform,
  address: string | URL,
  options: ConnectOptions<P>,
): Promise<Client<P>> {
  const settings = checkOptions(options);
  const catalog = new Catalog(settings.protocol, "client");
  return new Client(await Session.open(signalUrl(address), settings, platform), catalog, settings, platform);
}

/** A connection to a server, as `connect` returns it. */
export class Client<P extends Protocol = Protocol> extends EventEmitter<ClientEvents> {
  readonly rooms: Rooms;
  readonly #mover: Mover;
  readonly #catalog: Catalog;
  #settings: Settings;
  readonly #dispatcher: Dispatcher<undefined>;
  readonly #requests = new Requests();
  readonly #news: RoomNews;
  readonly #pump: Pump;
  readonly #finished: Promise<void>;
  readonly #unwatchPage: (() => void) | undefined;
  #resolveFinished: () => void = () => {};
  /** False until the game has had its turn to register handlers and listeners. */
  #started = false;
  #draining = false;
  #discarding = false;
  // What the game was last told.
  #transport: Transport;
  #interrupted = false;
  #backedUp = false;
  #closed = false;

  /** @internal */
  constructor(session: Session, catalog: Catalog, settings: Settings, platform: Platform) {
    super();
    this.#mover = new Mover(session, {
      open: async (url, arrival, signal) => {
        const next = await Session.open(signalUrl(url), { ...this.#settings, arrival, signal }, platform, session);
        next.onUpdate = () => this.#update();
        return next;
      },
      request: (to, name, fields, signal) =>
        this.#request(
          catalog.control[`rooms.${name}`],
          fields,
          { signal, timeoutMs: to.welcome.resumeWindowMs + ROOM_CALL_MS },
          to,
        ) as Promise<Fields>,
    });
    this.#catalog = catalog;
    this.#settings = settings;
    this.#transport = session.engine.status.transport as Transport;
    this.#dispatcher = new Dispatcher(catalog, { pool: session.pool, report: this.#report, warn });
    this.#pump = new Pump(settings.dispatch, (inFrame) => this.dispatch(inFrame ? undefined : Infinity));
    this.#finished = new Promise((resolve) => {
      this.#resolveFinished = resolve;
    });
    this.rooms = new Rooms({
      call: (name, fields) => this.#mover.call(name, fields),
      room: () => this.room,
      report: this.#report,
    });
    this.#news = new RoomNews(catalog, this.#dispatcher.table, {
      listed: (rooms) => this.rooms.listed(rooms),
      emit: (event, value) => this.#emit(event, value),
    });
    this.#unwatchPage = platform.watchPage?.({
      visibilityChanged: (hidden) => {
        this.#pump.hidden = hidden;
        this.#session.engine.setHidden(hidden);
        this.#pump.arrived();
      },
      leaving: () => this.#close(closeReason("client-closed", "the page was closed"), true),
    });
    session.onUpdate = () => this.#update();
    this.#pump.prepare();
    setTimeout(() => {
      this.#started = true;
      this.#pump.start();
      this.#update();
    });
  }

  /** This player's id, which the server knows as `peer.id`. */
  get id(): string {
    return this.#session.welcome.id;
  }

  get transport(): Transport {
    return this.#session.engine.status.transport as Transport;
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
    const { reason, interrupted } = this.#mover.outlet.engine.status;
    return reason ? "closed" : interrupted ? "reconnecting" : "connected";
  }

  get room(): JoinedRoom | undefined {
    return this.#news.room;
  }

  /** A new snapshot on each read. */
  get stats(): Stats {
    return this.#session.engine.stats(this.#session.inbox.length);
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
    return this.#dispatcher.table.add(this.#catalog.incoming(name), handler);
  }

  /**
   * Copies a message, to leave at the end of this task. Returns false if the link is backed up (a reliable message is
   * queued all the same, and `drain` follows) or the connection is closed.
   */
  send<Name extends MessageName<P, "client">>(name: Name, message: Sent<P[Name]>): boolean {
    return this.#send(this.#catalog.outgoing(name, false), message, -1, this.#mover.outlet);
  }

  /** Resolves when the reply arrives, whatever the dispatch mode. Rejects with the server's `Refusal`, if it throws one. */
  async request<Name extends RequestName<P>>(
    name: Name,
    message: Sent<P[Name]>,
    options?: RequestOptions,
  ): Promise<ReplyReceived<P[Name]>> {
    return (await this.#request(this.#catalog.outgoing(name, true), message, options)) as ReplyReceived<P[Name]>;
  }

  /** Handles waiting messages until there are none or `budgetMs` is spent, and returns how many. */
  dispatch(budgetMs: number = this.#settings.dispatchBudgetMs): number {
    if (this.#draining) return 0;
    this.#session.engine.poll?.();
    const { inbox, engine, counters } = this.#session;
    this.#draining = true;
    const startMs = performance.now();
    let count = 0;
    for (;;) {
      const message = inbox.shift(startMs);
      if (message) {
        this.#dispatcher.dispatch(message, undefined, counters);
        count++;
        if (budgetMs !== Infinity && performance.now() - startMs >= budgetMs) break;
      } else if (engine.read()) this.#takeUrgent();
      else {
        if (engine.status.finished) this.#session.discard();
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
    this.#discarding = true;
    this.#session.discard();
    this.#close(toCloseReason(reason, "client-closed", "the client closed the connection"), false);
    return this.#finished;
  }

  get #session(): Session {
    return this.#mover.current;
  }

  #close(reason: CloseReason, now: boolean): void {
    this.#mover.next?.close(reason, now);
    this.#session.close(reason, now);
  }

  #send(route: Route, message: unknown, call: number, { pool, engine, welcome }: Session): boolean {
    const headroom = call < 0 ? 0 : REQUEST_HEADER_BYTES;
    const packet = route.encode(message, pool, welcome.clientMessageBytes, headroom);
    packet.start = 0;
    if (call >= 0) packet.view.setUint32(0, call, true);
    const accepted = engine.send(route.lane, route.id, packet);
    pool.release(packet);
    this.#backedUp ||= !accepted;
    return accepted;
  }

  #request(route: Route, message: unknown, options: RequestOptions = {}, to = this.#mover.outlet): Promise<unknown> {
    return this.#requests.start(route, options, (call) => {
      const { reason } = to.engine.status;
      if (reason) throw closedError(reason);
      this.#send(route, message, call, to);
    });
  }

  /** Of a session that the client is only moving to, it takes the replies and leaves the room news. */
  #takeUrgent(session: Session = this.#session): void {
    const { urgent, pool, counters } = session;
    for (let left = urgent.length; left > 0 && urgent.length > 0; left--) {
      const message = urgent.shift() as Packet;
      if (message.id === REPLY_ID) {
        this.#requests.receive(message);
        pool.release(message);
      } else if (session !== this.#session) urgent.push(message);
      else this.#dispatcher.dispatch(message, undefined, counters);
    }
  }

  #update(): void {
    if (!this.#started) return;
    const mover = this.#mover;
    if (mover.update()) this.#arrive();
    const { current: session, next, outlet } = mover;
    const { status } = session.engine;
    if (this.#discarding) session.discard();
    this.#takeUrgent();
    if (next) this.#takeUrgent(next);
    if (session.inbox.length > 0) this.#pump.arrived();
    if (status.reason) {
      if (status.finished && next?.engine.status.finished !== false) this.#finish(status.reason);
      return;
    }
    if (this.#transport !== status.transport) {
      this.#transport = this.transport;
      this.#emit("transport", this.#transport);
    }
    if (this.#interrupted !== status.interrupted) {
      this.#interrupted = status.interrupted;
      this.#emit(status.interrupted ? "reconnecting" : "resumed");
    }
    if (this.#backedUp && !outlet.engine.status.backedUp) {
      this.#backedUp = false;
      this.#emit("drain");
    }
  }

  #arrive(): void {
    const { engine } = this.#session;
    engine.setFec(this.#settings.fec);
    engine.setHidden(this.#pump.hidden);
    this.rooms.tell();
    this.#takeUrgent();
    this.#emit("moved");
  }

  #finish(reason: CloseReason): void {
    if (this.#closed) return;
    this.#closed = true;
    // What the server sent before it closed is still the game's, and comes before the news of the close.
    if (this.#settings.dispatch !== "manual" || this.#session.inbox.length === 0) this.dispatch(Infinity);
    this.#pump.stop();
    this.rooms.stop();
    this.#news.room = undefined;
    this.#unwatchPage?.();
    this.#requests.failAll(closedError(reason));
    this.#emit("close", reason);
    this.#resolveFinished();
  }

  #emit(event: keyof ClientEvents, ...values: unknown[]): void {
    emitSafely(this, this.#report, event, ...values);
  }

  readonly #report = (error: unknown): void => {
    if (!emitSafely(this, console.error, "error", error)) console.error(error);
  };
}

isolateListeners(Client);

function warn(text: string): void {
  console.warn(`Tautline: ${text}`);
}

function closedError(reason: CloseReason): TautlineError {
  return new TautlineError("closed", `The connection is closed (${reason.code}: ${reason.message})`);
}
