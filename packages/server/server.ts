import { EventEmitter } from "eventemitter3";
import { TautlineError } from "../bytes/index.ts";
import { type CloseReason, type MessageName, type Protocol, Refusal, type Sent, toCloseReason } from "../core/index.ts";
import type { HandlerName, MessageHandler } from "./handlers.ts";
import { Hub } from "./hub.ts";
import { type Listener, listen } from "./listener.ts";
import { checkOptions, type ListenOptions, type ServerOptions } from "./options.ts";
import type { Peer } from "./peer.ts";
import { Lobby } from "./rooms/lobby.ts";
import type { Room } from "./rooms/room.ts";
import { Rooms } from "./rooms/rooms.ts";
import { Signalling } from "./signalling.ts";

export interface ServerEvents<P extends Protocol, User, State> {
  /** Once for each peer, after `authenticate` and before its first message. */
  connect: (peer: Peer<P, User, State>) => void;
  /** Once for each peer: when either end closes, or after the resume window. */
  disconnect: (peer: Peer<P, User, State>, reason: CloseReason) => void;
  /** A peer cannot be reached. It keeps its place for the resume window. */
  reconnecting: (peer: Peer<P, User, State>) => void;
  resumed: (peer: Peer<P, User, State>) => void;
  /** A room has been made, and nobody is in it yet. Give it its handlers and its tick here. */
  room: (room: Room<P, User, State>) => void;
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
  #listening: Promise<Listener> | undefined;
  #port: number | undefined;
  #closing: Promise<void> | undefined;

  /** @internal */
  constructor(options: ServerOptions<P, User, State>) {
    super();
    const hub = new Hub(this, checkOptions(options));
    this.#hub = hub;
    this.#signalling = new Signalling(hub.settings, hub.admission, hub.report);
    this.rooms = new Rooms(hub);
    new Lobby(hub, this.rooms as unknown as Rooms);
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
    return this.#hub.dispatch();
  }

  /** Opens the TCP and UDP ports, and resolves to their number. */
  async listen(options: ListenOptions = {}): Promise<{ port: number }> {
    if (this.#closing)
      throw new TautlineError("closed", "This server has been closed: make another with createServer()");
    if (this.#listening)
      throw new TautlineError("already-listening", "This server is listening already: call listen() once");
    this.#listening = listen(options, this.#hub.settings, this.#signalling);
    try {
      this.#port = (await this.#listening).port;
      return { port: this.#port };
    } catch (error) {
      this.#listening = undefined;
      throw error;
    }
  }

  /** Tells every client why, ends every room and frees the ports. Nothing of the server keeps the process alive. */
  close(reason?: string | Partial<CloseReason>): Promise<void> {
    this.#closing ??= this.#close(toCloseReason(reason, "server-closed", "the server is shutting down"));
    return this.#closing;
  }

  async #close(reason: CloseReason): Promise<void> {
    this.#hub.admission.refusal = new Refusal("server-closed", reason.message);
    await this.#hub.closeAll(reason);
    for (const room of this.rooms) room.dispose();
    await (await this.#listening?.catch(() => undefined))?.close();
  }
}

/** Makes a server. It takes no port until `listen`. */
export function createServer<P extends Protocol, User = undefined, State = undefined>(
  options: ServerOptions<P, User, State>,
): Server<P, User, State> {
  return new Server(options);
}
