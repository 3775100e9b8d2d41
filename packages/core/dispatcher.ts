import { type BufferPool, badOption, type Packet, TautlineError } from "../bytes/index.ts";
import type { MessageRegistry, MessageType } from "./message-registry.ts";
import { FIRST_SDK_ID } from "./protocol.ts";
import type { Counters, DropCause } from "./stats.ts";

export type Handler<From> = (message: never, from: From) => unknown;

/** Distinct warnings. A peer can invent ids, and must not be able to fill a log. */
const MAX_WARNINGS = 64;

/** At most one handler for each message type. A client, a server and each room have a table. */
export class HandlerTable<From> {
  /** By `MessageType.index`. */
  readonly handlers: (Handler<From> | undefined)[];

  constructor(registry: MessageRegistry) {
    this.handlers = registry.types.map(() => undefined);
  }

  /** Returns a function that removes the handler. */
  add(type: MessageType, handler: Handler<From>): () => void {
    if (typeof handler !== "function") throw badOption(`The handler of "${type.name}"`, "a function", handler);
    if (this.handlers[type.index]) {
      const cure = "first call the function that the earlier handle() returned";
      throw new TautlineError("duplicate-handler", `"${type.name}" already has a handler: ${cure}`);
    }
    this.handlers[type.index] = handler;
    let removed = false;
    return () => {
      if (!removed) this.handlers[type.index] = undefined;
      removed = true;
    };
  }
}

/** What a dispatcher needs from the end that it serves. */
export interface DispatchHost<From> {
  readonly pool: BufferPool;
  report(error: unknown, from: From): void;
  readonly log: { warn(text: string): void };
  /** Told of each message that the other end may send, requests apart, whether or not it has a handler. */
  countReceived?(type: MessageType, payloadBytes: number, from: From): void;
  /** Handles a request, which only a server gets. Returns why it was dropped, if it was. */
  answer?(type: MessageType, request: Packet, handler: Handler<From> | undefined, from: From): DropCause | undefined;
  /** Offered every game message whose id is not in the protocol. Returns true if it took it. */
  unknown?(packet: Packet, from: From): boolean;
}

/** Decodes queued messages and calls their handlers. The way from an id to its handler is two array reads. */
export class Dispatcher<From> {
  readonly table: HandlerTable<From>;
  /** When the message being handled arrived, by `performance.now()`. */
  receivedAtMs = Number.NaN;
  readonly #registry: MessageRegistry;
  readonly #host: DispatchHost<From>;
  readonly #warned = new Set<string>();

  constructor(registry: MessageRegistry, host: DispatchHost<From>) {
    this.#registry = registry;
    this.#host = host;
    this.table = new HandlerTable(registry);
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

  #handle(packet: Packet, from: From, override: HandlerTable<From> | undefined): DropCause | undefined {
    const type = this.#registry.typeOf(packet.id);
    if (!type) return packet.id < FIRST_SDK_ID && this.#host.unknown?.(packet, from) ? undefined : "unhandled";
    if (!type.incoming) return "direction";
    const handler = override?.handlers[type.index] ?? this.table.handlers[type.index];
    if (type.replyCoder) return this.#host.answer?.(type, packet, handler, from);
    this.#host.countReceived?.(type, packet.size, from);
    if (!handler) return "unhandled";
    let message: unknown;
    try {
      message = type.coder.decode(packet, true);
    } catch {
      return "undecodable";
    }
    const result = handler(message as never, from);
    if (result instanceof Promise) this.#watch(result, from);
    return undefined;
  }

  /** A method of its own, because a closure inside `#handle` would cost every message an allocation. */
  #watch(result: Promise<unknown>, from: From): void {
    result.catch((error) => this.#host.report(error, from));
  }

  #drop(id: number, cause: DropCause, counters: Counters): void {
    counters.drops[cause]++;
    const type = this.#registry.typeOf(id);
    if (cause === "unhandled" && type?.optional) return;
    if (this.#warned.size >= MAX_WARNINGS || this.#warned.has(cause + id)) return;
    this.#warned.add(cause + id);
    const why = cause === "unhandled" ? "it has no handler" : `${cause}; check that both ends use the same protocol`;
    this.#host.log.warn(`Tautline: Dropped message ${id} (${type?.name ?? "not in the protocol"}): ${why}`);
  }
}
