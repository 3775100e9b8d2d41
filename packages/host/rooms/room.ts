// A room and its peers name each other in their types, so the two are declared together.

import { EventEmitter } from "eventemitter3";
import { badOption } from "../../bytes/index.ts";
import {
  type Cancel,
  callSafely,
  HandlerTable,
  isolateListeners,
  type MessageName,
  type Protocol,
  Refusal,
  type RoomInfo,
  type Sent,
} from "../../core/index.ts";
import type { HandlerName, MessageHandler } from "../dispatch/handlers.ts";
import type { Reporter } from "../errors/reporter.ts";
import { randomId } from "../ids.ts";
import type { HostPlatform } from "../options.ts";
import { BasePeer } from "../peers/base-peer.ts";
import type { MessageSender } from "../peers/message-sender.ts";
import type { Arrival } from "../sessions/session.ts";
import { startTicker } from "./ticker.ts";

/** One player, from login to disconnect, through any number of links. */
export class Peer<P extends Protocol = Protocol, User = unknown, State = unknown> extends BasePeer<P, User> {
  /** @internal */
  joined: Room<P, User, State> | undefined;
  /** @internal */
  entered: number = this.session.arrival?.roomsEntered ?? 0;

  get room(): Room<P, User, State> | undefined {
    return this.joined;
  }

  /** How often the player has entered a room, on any node. It tells one stay's messages from the last one's. */
  get roomsEntered(): number {
    return this.entered;
  }
}

/** @internal */
export interface RoomParts extends Pick<HostPlatform, "runtime" | "sameSecret"> {
  readonly sender: MessageSender;
  readonly reporter: Reporter;
  readonly counters: { readonly datagramsRead: number };
}

export interface RoomEvents<P extends Protocol, User, State> {
  join: (peer: Peer<P, User, State>) => void;
  /** The peer has left, moved to another room, or disconnected. An interrupted peer stays in its room. */
  leave: (peer: Peer<P, User, State>) => void;
  /** Once, after the last `leave`. Its ticks have stopped. */
  dispose: () => void;
}

export interface RoomSettings {
  readonly name: string;
  readonly maxPlayers: number;
  readonly password: string | undefined;
  readonly persistent: boolean;
}

/** A group of peers with its own handlers, state and tick. */
export class Room<P extends Protocol = Protocol, User = unknown, State = unknown> extends EventEmitter<
  RoomEvents<P, User, State>
> {
  readonly id: string;
  readonly name: string;
  readonly maxPlayers: number;
  /** True if it stays when its last player leaves. */
  readonly persistent: boolean;
  /** What the server's `roomState` made. */
  state!: State;
  /** @internal */
  readonly table: HandlerTable<Peer>;
  readonly #parts: RoomParts;
  readonly #peers = new Set<Peer>();
  /** Private, so that logging a room does not show it. */
  readonly #password: string | undefined;
  readonly #tickers = new Set<() => void>();
  /** Seats kept for players on their way from other nodes, each with the timer that frees it. */
  readonly #reserved = new Map<Arrival | undefined, Cancel>();
  readonly #onChange: () => void;
  readonly #events: [string, Peer[]][] = [];
  /** True if only a reservation keeps the room from being disposed of. */
  #vacated = false;
  #disposed = false;

  /** @internal */
  constructor(parts: RoomParts, settings: RoomSettings, onChange: () => void) {
    super();
    this.#parts = parts;
    this.id = randomId(parts.runtime, 6);
    this.name = settings.name;
    this.maxPlayers = settings.maxPlayers;
    this.#password = settings.password?.normalize() || undefined;
    this.persistent = settings.persistent;
    this.#onChange = onChange;
    this.table = new HandlerTable(parts.sender.registry);
  }

  /** In the order they joined. */
  get peers(): ReadonlySet<Peer<P, User, State>> {
    return this.#peers as unknown as Set<Peer<P, User, State>>;
  }

  get info(): RoomInfo {
    const { id, name, maxPlayers } = this;
    return { id, name, players: this.#peers.size, maxPlayers, locked: this.#password !== undefined };
  }

  get disposed(): boolean {
    return this.#disposed;
  }

  /** Handles a message from this room's peers, in place of the server's handler. Returns a function that removes it. */
  handle<Name extends HandlerName<P>>(name: Name, handler: MessageHandler<P, Name, Peer<P, User, State>>): () => void {
    return this.table.add(this.#parts.sender.registry.incoming(name), handler as never);
  }

  /** Encodes a message once and sends it to everyone in the room. */
  broadcast<Name extends MessageName<P, "server">>(
    name: Name,
    message: Sent<P[Name]>,
    options?: { readonly except?: Peer<P, User, State> },
  ): void {
    const { sender } = this.#parts;
    sender.broadcast(this.#peers, sender.registry.outgoing(name, false), message, options?.except);
  }

  /** Calls `onTick` with 1, 2, 3 ... `hertz` times a second, without drift. Returns a function that stops it. */
  tick(hertz: number, onTick: (tick: number) => void): () => void {
    if (!(hertz > 0 && hertz <= 1000)) throw badOption("A tick rate", "above 0 and at most 1000", hertz);
    if (this.#disposed) return () => {};
    const { runtime, counters, reporter } = this.#parts;
    const stop = startTicker(runtime, hertz, counters, (tick) => callSafely(reporter.report, () => onTick(tick)));
    this.#tickers.add(stop);
    return () => {
      this.#tickers.delete(stop);
      stop();
    };
  }

  /** Seats a peer, with no password, taking it from any other room. Throws `room-full` or `room-not-found`. */
  add(player: Peer<P, User, State>): void {
    const peer = player as unknown as Peer;
    if (!(player instanceof Peer)) {
      throw badOption("A room's player", "one of server.peers (in a test, connect one with tautline/testing)", player);
    }
    if (this.#peers.has(peer) || peer.state === "closed") return;
    this.#checkSeat(peer);
    peer.joined?.remove(peer);
    // The other room's listeners may have changed anything.
    this.#checkSeat(peer);
    if (peer.joined) return;
    this.#unreserve(peer.session.arrival);
    this.#vacated = false;
    this.#tell(this.#peers, "rooms.changed", { joined: peer.id });
    this.#peers.add(peer);
    peer.entered++;
    peer.joined = this as unknown as Room;
    this.#tell([peer], "rooms.entered", { room: this.describe() });
    this.#onChange();
    this.#announce("join", [peer]);
  }

  /** Takes a peer out, and leaves it connected. */
  remove(player: Peer<P, User, State>): void {
    const peer = player as unknown as Peer;
    if (!this.#peers.delete(peer)) return;
    peer.joined = undefined;
    this.#tell([peer], "rooms.entered", {});
    this.#tell(this.#peers, "rooms.changed", { left: peer.id });
    this.#onChange();
    this.#announce("leave", [peer]);
    this.disposeIfEmpty();
  }

  /** Takes everyone out and ends the room. It happens by itself when the last player leaves. */
  dispose(): void {
    if (this.#disposed) return;
    this.#disposed = true;
    for (const stop of this.#tickers) stop();
    for (const arrival of this.#reserved.keys()) this.#unreserve(arrival);
    for (const peer of this.peers) this.remove(peer);
    this.#onChange();
    this.#announce("dispose", []);
  }

  /** @internal Seats that are neither taken nor reserved. */
  get free(): number {
    return this.maxPlayers - this.#peers.size - this.#reserved.size;
  }

  /** @internal Keeps a seat until `add` fills it, or for so long. Throws as `add` does. */
  reserve(arrival: Arrival, forMs: number): void {
    this.#checkSeat();
    this.#reserved.set(
      arrival,
      this.#parts.runtime.setTimer(() => this.release(arrival), forMs, true),
    );
    this.#onChange();
  }

  /** @internal */
  release(arrival: Arrival): void {
    if (!this.#unreserve(arrival)) return;
    this.#onChange();
    if (this.#vacated) this.disposeIfEmpty();
  }

  /** @internal */
  holdsSeat(peer: Peer): boolean {
    return this.#reserved.has(peer.session.arrival);
  }

  /** @internal */
  disposeIfEmpty(): void {
    this.#vacated = this.#peers.size === 0 && !this.persistent;
    if (this.#vacated && this.#reserved.size === 0) this.dispose();
  }

  /** @internal */
  accepts(password: unknown): boolean {
    if (!this.#password) return true;
    return typeof password === "string" && this.#parts.sameSecret(password.normalize(), this.#password);
  }

  /** @internal What its own players know of it. */
  describe(): RoomInfo & { playerIds: string[] } {
    return { ...this.info, playerIds: Array.from(this.#peers, (peer) => peer.id) };
  }

  /** An event that a listener causes waits for the present one, so that every listener sees them in order. */
  #announce(event: string, values: Peer[]): void {
    if (this.#events.push([event, values]) > 1) return;
    for (const [name, given] of this.#events) this.#parts.reporter.emit(name, given, given[0], this);
    this.#events.length = 0;
  }

  #unreserve(arrival: Arrival | undefined): boolean {
    this.#reserved.get(arrival)?.();
    return this.#reserved.delete(arrival);
  }

  #checkSeat(peer?: Peer): void {
    if (this.#disposed) throw new Refusal("room-not-found", "That room no longer exists");
    if (this.free <= 0 && !(peer && this.holdsSeat(peer))) throw new Refusal("room-full", "That room is full");
  }

  #tell(peers: Iterable<Peer>, name: "rooms.changed" | "rooms.entered", news: object): void {
    this.#parts.sender.broadcast(peers, this.#parts.sender.registry.control[name], news);
  }
}

isolateListeners(Room);
