// A room and its peers name each other in their types, so the two are declared together.

import { EventEmitter } from "eventemitter3";
import { badOption, checkBoolean } from "../../bytes/index.ts";
import {
  type CloseReason,
  callSafely,
  closeReason,
  HandlerTable,
  isolateListeners,
  type JoinedRoom,
  type MessageName,
  type Protocol,
  Refusal,
  ROOMS_FORMAT,
  type RoomInfo,
  type RoomMetadata,
  type Sent,
  toCloseReason,
} from "../../core/index.ts";
import type { HandlerName, MessageHandler } from "../dispatch/handlers.ts";
import type { Reporter } from "../errors/reporter.ts";
import { randomId } from "../ids.ts";
import { BasePeer } from "../peers/base-peer.ts";
import type { MessageSender } from "../peers/message-sender.ts";
import type { Arrival } from "../sessions/login.ts";
import type { BaseSettings, HostPlatform } from "../settings.ts";
import { releasedInfo } from "./formats.ts";
import { frozenCopy, isSame, mergeMetadata } from "./metadata.ts";
import { Roster } from "./roster.ts";
import { startTicker } from "./ticker.ts";

const DISPOSED = closeReason("room-disposed", "the room has ended");

/** One player, from login to disconnect, through any number of links. */
export class Peer<P extends Protocol = Protocol, User = unknown, State = unknown> extends BasePeer<P, User> {
  /** @internal */
  joined: Room<P, User, State> | undefined;
  /** @internal Why it was taken out of its room while it could not be reached, for its next page. */
  removal: CloseReason | undefined;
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
  readonly settings: BaseSettings;
  readonly sender: MessageSender;
  readonly reporter: Reporter;
  readonly counters: { readonly datagramsRead: number };
}

export interface RoomEvents<P extends Protocol, User, State> {
  join: (peer: Peer<P, User, State>) => void;
  /** The peer has left, moved to another room, or disconnected. An interrupted peer stays in its room. */
  leave: (peer: Peer<P, User, State>) => void;
  /** A new page has taken the peer's seat back. It has nothing that was sent before, so send it what it needs. */
  rejoin: (peer: Peer<P, User, State>) => void;
  /** Once, after the last `leave`. Its ticks have stopped. */
  dispose: () => void;
}

export interface RoomSettings {
  readonly name: string;
  readonly maxPlayers: number;
  readonly password: string | undefined;
  readonly persistent: boolean;
  readonly listed: boolean;
  readonly metadata: RoomMetadata | undefined;
  readonly code: string;
  readonly provisional?: boolean;
  readonly match?: { readonly queue: string; readonly teams: readonly (readonly string[])[] };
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
  /** False if clients can find it only by its code. */
  readonly listed: boolean;
  /** The invite code, for `joinByCode`: six capitals and digits. Its players know it, and no list shows it. */
  readonly code: string;
  /** For a match: the queue that made it, and the ids of each team's players as it began. */
  readonly queue: string | undefined;
  readonly teams: readonly (readonly string[])[] | undefined;
  /** @internal True while a room that a client has asked for has admitted nobody. No list shows it yet. */
  provisional: boolean;
  /** What the server's `roomState` made. */
  state!: State;
  /** @internal */
  readonly table: HandlerTable<Peer>;
  readonly #parts: RoomParts;
  readonly #roster: Roster<Peer>;
  /** Private, so that logging a room does not show it. */
  readonly #password: string | undefined;
  readonly #tickers = new Set<() => void>();
  /** Seats kept for players who are being admitted, or are on their way from other nodes. */
  readonly #reservations = new Set<Peer | Arrival | undefined>();
  readonly #onChange: (mover?: Peer) => void;
  readonly #events: [string, Peer[]][] = [];
  /** True if only a reservation keeps the room from being disposed of. */
  #vacated = false;
  #disposed = false;
  #open: boolean;
  #metadata: RoomMetadata;
  #waitingFor: string | undefined;
  #listing: RoomInfo | undefined;

  /** @internal `onChange` is given the peer that has joined or left, if that was the change. */
  constructor(parts: RoomParts, settings: RoomSettings, onChange: (mover?: Peer) => void) {
    super();
    this.#parts = parts;
    this.id = randomId(parts.runtime, 6);
    this.name = settings.name;
    this.maxPlayers = settings.maxPlayers;
    this.#password = settings.password?.normalize() || undefined;
    this.persistent = settings.persistent;
    this.listed = settings.listed;
    this.code = settings.code;
    this.queue = settings.match?.queue;
    this.teams = settings.match?.teams;
    this.provisional = settings.provisional === true;
    this.#open = settings.match === undefined;
    this.#metadata = frozenCopy(settings.metadata);
    this.#roster = new Roster(parts.runtime, parts.sender);
    this.#onChange = onChange;
    this.table = new HandlerTable(parts.sender.registry);
  }

  /** In the order they joined. */
  get peers(): ReadonlySet<Peer<P, User, State>> {
    return this.#roster.members as unknown as Set<Peer<P, User, State>>;
  }

  get info(): RoomInfo {
    const { id, name, maxPlayers, open, metadata } = this;
    const players = this.#roster.members.size;
    return { id, name, players, maxPlayers, locked: this.#password !== undefined, open, metadata };
  }

  /** While it is false, clients are refused with `room-closed`. A queue's match starts closed, and any other room open. */
  get open(): boolean {
    return this.#open;
  }

  set open(open: boolean) {
    if (checkBoolean("room.open", open) === this.#open) return;
    this.#open = open;
    this.#updated();
  }

  /** Frozen: change it with `setMetadata`. */
  get metadata(): RoomMetadata {
    return this.#metadata;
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
    sender.broadcast(this.#roster.members, sender.registry.outgoing(name, false), message, options?.except);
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

  /** Sets these keys and keeps the others. A key set to undefined is removed. Throws `bad-room`, and then changes nothing. */
  setMetadata(changes: RoomMetadata): void {
    const metadata = mergeMetadata(this.#metadata, changes, this.#parts.settings.limits.metadataBytes);
    if (isSame(metadata, this.#metadata)) return;
    this.#metadata = metadata;
    this.#updated();
  }

  /**
   * Seats a peer, taking it from any other room. Neither the password, `open` nor `admit` applies. Throws `room-full` or
   * `room-not-found`.
   */
  add(player: Peer<P, User, State>): void {
    const peer = checkPeer(player);
    if (this.#roster.members.has(peer) || peer.state === "closed") return;
    this.#checkSeat(peer);
    peer.joined?.unseat(peer);
    // The other room's listeners may have changed anything.
    this.#checkSeat(peer);
    if (peer.joined) return;
    this.#reservations.delete(peer);
    this.#reservations.delete(peer.session.arrival);
    this.#vacated = this.provisional = false;
    this.#roster.add(peer);
    peer.entered++;
    peer.joined = this as unknown as Room;
    this.welcome(peer);
    this.#changed(peer);
    this.announce("join", [peer]);
  }

  /** Takes a peer out, and leaves it connected. Its `room` event gets the reason, whose code defaults to `kicked`. */
  remove(player: Peer<P, User, State>, reason?: string | Partial<CloseReason>): void {
    // Released programs may rely on this doing nothing for what is not one of its peers, so it only warns.
    if (typeof player === "string")
      this.#parts.settings.logger.warn("Tautline: room.remove() takes a peer, and not its id");
    this.unseat(player as unknown as Peer, toCloseReason(reason, "kicked", "the server took this player out"));
  }

  /** Takes everyone out and ends the room. It happens by itself when the last player leaves. */
  dispose(): void {
    if (this.#disposed) return;
    this.#disposed = true;
    for (const stop of this.#tickers) stop();
    this.#reservations.clear();
    for (const peer of this.#roster.members) this.unseat(peer, DISPOSED);
    this.#changed();
    this.announce("dispose", []);
  }

  /** @internal Seats that are neither taken nor reserved. */
  get free(): number {
    return this.maxPlayers - this.#roster.members.size - this.#reservations.size;
  }

  /** @internal As `info`, but the same object until something changes. */
  get listing(): RoomInfo {
    this.#listing ??= this.info;
    return this.#listing;
  }

  /** @internal There is no reason if the player has left by itself. */
  unseat(peer: Peer, reason?: CloseReason): void {
    if (!this.#roster.delete(peer)) return;
    peer.joined = undefined;
    peer.removal = peer.state === "reconnecting" ? reason : undefined;
    this.#tell([peer], "rooms.entered", { reason });
    this.#changed(peer);
    this.announce("leave", [peer]);
    this.disposeIfEmpty();
  }

  /** @internal Keeps a seat for a peer, or a player on its way, until `add` or `release`. Throws as `add` does. */
  reserve(holder: Peer | Arrival): void {
    this.#checkSeat(holder instanceof Peer ? holder : undefined);
    if (holder instanceof Peer) this.#reservations.delete(holder.session.arrival);
    this.#reservations.add(holder);
    this.#changed();
  }

  /** @internal */
  release(holder: Peer | Arrival): void {
    if (!this.#reservations.delete(holder)) return;
    this.#changed();
    if (this.#vacated) this.disposeIfEmpty();
  }

  /** @internal */
  holdsSeat(peer: Peer): boolean {
    return this.#reservations.has(peer) || this.#reservations.has(peer.session.arrival);
  }

  /** @internal */
  disposeIfEmpty(): void {
    this.#vacated = this.#roster.members.size === 0 && !this.persistent;
    if (this.#vacated && this.#reservations.size === 0) this.dispose();
  }

  /** @internal */
  accepts(password: unknown): boolean {
    if (!this.#password) return true;
    return typeof password === "string" && this.#parts.sameSecret(password.normalize(), this.#password);
  }

  /** @internal What one of its own players is told of it. */
  describe({ roomsFormat }: { readonly roomsFormat: number }): JoinedRoom {
    const playerIds: string[] = [];
    for (const { id } of this.#roster.members) playerIds.push(id);
    if (roomsFormat < ROOMS_FORMAT) return { ...releasedInfo(this.info), playerIds } as unknown as JoinedRoom;
    const { code, listed, queue, teams } = this;
    return { ...this.info, playerIds, code, listed, queue, teams, waitingFor: this.#waitingFor };
  }

  /** @internal Tells a player that it is in this room. */
  welcome(peer: Peer): void {
    this.#roster.upToDate(peer);
    this.#tell([peer], "rooms.entered", { room: this.describe(peer.session) });
  }

  /** @internal The queue that its players wait in as a party. */
  setWaitingFor(queue: string | undefined): void {
    this.#waitingFor = queue;
    this.#updated();
  }

  /** @internal An event that a listener causes waits for the present one, so that every listener sees them in order. */
  announce(event: string, values: Peer[]): void {
    if (this.#events.push([event, values]) > 1) return;
    for (const [name, given] of this.#events) this.#parts.reporter.emit(name, given, given[0], this);
    this.#events.length = 0;
  }

  #changed(mover?: Peer): void {
    this.#listing = undefined;
    this.#onChange(mover);
  }

  #updated(): void {
    const readers = [...this.#roster.members].filter(({ session }) => session.roomsFormat >= ROOMS_FORMAT);
    this.#tell(readers, "rooms.updated", { open: this.#open, metadata: this.#metadata, waitingFor: this.#waitingFor });
    this.#changed();
  }

  #checkSeat(peer?: Peer): void {
    if (this.#disposed) throw new Refusal("room-not-found", "That room no longer exists");
    if (this.free <= 0 && !(peer && this.holdsSeat(peer))) throw new Refusal("room-full", "That room is full");
  }

  #tell(peers: Iterable<Peer>, name: "rooms.entered" | "rooms.updated", news: object): void {
    this.#parts.sender.broadcast(peers, this.#parts.sender.registry.control[name], news);
  }
}

isolateListeners(Room);

export function checkPeer(player: unknown): Peer {
  if (player instanceof Peer) return player;
  throw badOption("A room's player", "one of server.peers (in a test, connect one with tautline/testing)", player);
}
