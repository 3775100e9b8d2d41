import { type BufferPool, badOption, type Packet, TautlineError } from "../bytes/index.ts";
import type { Catalog, Route } from "./catalog.ts";
import { REQUEST_HEADER_BYTES } from "./control.ts";
import { FIRST_SDK_ID } from "./protocol.ts";
import type { Counters, DropCause } from "./stats.ts";

export type Handler<From> = (message: never, from: From) => unknown;

/** Distinct warnings. A peer can invent ids, and must not be able to fill a log. */
const MAX_WARNINGS = 64;

/** At most one handler for each route. A client, a server and each room have a table. */
export class HandlerTable<From> {
  /** By `Route.index`. */
  readonly handlers: (Handler<From> | undefined)[];

  constructor(catalog: Catalog) {
    this.handlers = catalog.routes.map(() => undefined);
  }

  /** Returns a function that removes the handler. */
  add(route: Route, handler: Handler<From>): () => void {
    if (typeof handler !== "function") throw badOption(`The handler of "${route.name}"`, "a function", handler);
    if (this.handlers[route.index]) {
      const cure = "first call the function that the earlier handle() returned";
      throw new TautlineError("duplicate-handler", `"${route.name}" already has a handler: ${cure}`);
    }
    this.handlers[route.index] = handler;
    let removed = false;
    return () => {
      if (!removed) this.handlers[route.index] = undefined;
      removed = true;
    };
  }
}

/** What a dispatcher needs from the end that it serves. */
export interface DispatchHost<From> {
  readonly pool: BufferPool;
  report(error: unknown, from: From): void;
  warn(text: string): void;
  /** Answers a request with what `work` returns, or refuses it if `work` says why it cannot be handled. */
  answer?(route: Route, call: number, work: (() => unknown) | DropCause, from: From): void;
  /** Offered every game message whose id is not in the protocol. Returns true if it took it. */
  unknown?(packet: Packet, from: From): boolean;
}

/** Decodes queued messages and calls their handlers. The way from an id to its handler is two array reads. */
export class Dispatcher<From> {
  readonly table: HandlerTable<From>;
  /** When the message being handled arrived, by `performance.now()`. */
  receivedAtMs = Number.NaN;
  /** Indexed by packet id, and filled without holes so that it stays a plain array. */
  readonly #game: (Route | undefined)[] = [];
  readonly #sdk: (Route | undefined)[] = [];
  readonly #host: DispatchHost<From>;
  readonly #warned = new Set<string>();

  constructor(catalog: Catalog, host: DispatchHost<From>) {
    this.#host = host;
    this.table = new HandlerTable(catalog);
    for (const route of catalog.routes) {
      const routes = route.id < FIRST_SDK_ID ? this.#game : this.#sdk;
      const slot = route.id % FIRST_SDK_ID;
      while (routes.length <= slot) routes.push(undefined);
      routes[slot] = route;
    }
  }

  /** Handles one message, by `override` if that has a handler for it, and releases it whatever happens. */
  dispatch(packet: Packet, from: From, counters: Counters, override?: HandlerTable<From>): void {
    this.receivedAtMs = packet.timeMs;
    try {
      const cause = this.#handle(packet, from, override);
      if (cause) this.#drop(packet.id, cause, counters);
    } catch (error) {
      this.#host.report(error, from);
    } finally {
      this.#host.pool.release(packet);
    }
  }

  #routeOf(id: number): Route | undefined {
    return id < FIRST_SDK_ID ? this.#game[id] : this.#sdk[id - FIRST_SDK_ID];
  }

  #handle(packet: Packet, from: From, override: HandlerTable<From> | undefined): DropCause | undefined {
    const route = this.#routeOf(packet.id);
    if (!route) return packet.id < FIRST_SDK_ID && this.#host.unknown?.(packet, from) ? undefined : "unhandled";
    if (!route.incoming) return "direction";
    const handler = override?.handlers[route.index] ?? this.table.handlers[route.index];
    if (route.replyCoder) return this.#handleRequest(route, packet, handler, from);
    if (!handler) return "unhandled";
    let message: unknown;
    try {
      message = route.coder.decode(packet, true);
    } catch {
      return "undecodable";
    }
    const result = handler(message as never, from);
    if (result instanceof Promise) this.#watch(result, from);
    return undefined;
  }

  #handleRequest(route: Route, packet: Packet, handler: Handler<From> | undefined, from: From): DropCause | undefined {
    if (packet.size < REQUEST_HEADER_BYTES) return "undecodable";
    const call = packet.view.getUint32(packet.start, true);
    packet.start += REQUEST_HEADER_BYTES;
    let work: (() => unknown) | DropCause;
    try {
      const message = route.coder.decode(packet, false);
      work = handler ? () => handler(message as never, from) : "unhandled";
    } catch {
      work = "undecodable";
    }
    this.#host.answer?.(route, call, work, from);
    return typeof work === "string" ? work : undefined;
  }

  /** Apart from `#handle`, where a closure would cost every message an allocation. */
  #watch(result: Promise<unknown>, from: From): void {
    result.catch((error) => this.#host.report(error, from));
  }

  #drop(id: number, cause: DropCause, counters: Counters): void {
    counters.drops[cause]++;
    if (this.#warned.size >= MAX_WARNINGS || this.#warned.has(cause + id)) return;
    this.#warned.add(cause + id);
    const why = cause === "unhandled" ? "it has no handler" : `${cause}; check that both ends use the same protocol`;
    this.#host.warn(`Dropped message ${id} (${this.#routeOf(id)?.name ?? "not in the protocol"}): ${why}`);
  }
}
