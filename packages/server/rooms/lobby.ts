import { type Fields, Refusal, type RoomOptions } from "../../core/index.ts";
import { Allowance } from "../allowance.ts";
import type { Hub } from "../hub.ts";
import type { Peer } from "../peer.ts";
import { Guesses } from "./guesses.ts";
import type { Room } from "./room.ts";
import type { Rooms } from "./rooms.ts";

/** Changes to the list go out together, at most this often. */
const LIST_INTERVAL_MS = 100;
/** A room request costs the server far more than a message, so each peer has a smaller allowance for them. */
const CALLS_PER_SECOND = 20;
const CALL_BURST = 200;
const QUICK_ROOM_NAME = "Quick play";

/** Answers clients' room requests, and keeps the live list going. */
export class Lobby {
  readonly #hub: Hub;
  readonly #rooms: Rooms;
  readonly #guesses: Guesses;
  readonly #calls = new WeakMap<Peer, Allowance>();
  readonly #watchers = new Set<Peer>();
  /** Watchers that have not had the present list. */
  readonly #stale = new Set<Peer>();
  #changed = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(hub: Hub, rooms: Rooms) {
    this.#hub = hub;
    this.#rooms = rooms;
    this.#guesses = new Guesses(hub.settings.limits.passwordGuessesPerMinute);
    rooms.onChange = () => {
      this.#changed = true;
      this.#publishSoon();
    };
    hub.onPeerGone = (peer) => {
      this.#unwatch(peer);
      peer.joined?.remove(peer);
    };
    this.#serve("create", (fields, peer) => this.#enter(this.#create(fields), peer));
    this.#serve("join", (fields, peer) => this.#join(fields, peer));
    this.#serve("quickJoin", (fields, peer) => this.#quickJoin(fields, peer));
    this.#serve("list", (fields, peer) => this.#list(fields, peer));
    this.#serve("leave", (_, peer) => {
      peer.joined?.remove(peer);
      return {};
    });
  }

  #serve(
    name: "create" | "join" | "quickJoin" | "list" | "leave",
    handler: (fields: Fields, peer: Peer) => object,
  ): void {
    this.#hub.dispatcher.table.add(this.#hub.catalog.control[`rooms.${name}`], (fields: Fields, peer) => {
      const nowMs = performance.now();
      const calls = this.#calls.get(peer) ?? new Allowance(CALLS_PER_SECOND, CALL_BURST, nowMs);
      this.#calls.set(peer, calls);
      if (!calls.spend(1, nowMs)) throw new Refusal("rate-limit", "Too many room requests: slow down");
      return handler(fields, peer);
    });
  }

  #create({ name, maxPlayers, password }: Fields): Room {
    if (!this.#hub.settings.clientsCreateRooms) throw new Refusal("not-allowed", "This server makes its own rooms");
    return this.#rooms.create({ name, maxPlayers, password } as RoomOptions);
  }

  #join({ id, password }: Fields, peer: Peer): object {
    const room = this.#rooms.get(id as string);
    if (!room) throw new Refusal("room-not-found", "There is no such room");
    if (room.info.locked && peer.joined !== room) {
      this.#guesses.check(peer.address, () => room.accepts(password), performance.now());
    }
    return this.#enter(room, peer);
  }

  #quickJoin({ name, maxPlayers }: Fields, peer: Peer): object {
    let best: Room | undefined;
    for (const room of this.#rooms) {
      const { locked, players } = room.info;
      const open = !locked && (players < room.maxPlayers || room === peer.joined) && (name ?? room.name) === room.name;
      if (open && (!best || players > best.peers.size)) best = room;
    }
    if (!best && !this.#hub.settings.clientsCreateRooms) throw new Refusal("room-not-found", "No room has a free seat");
    return this.#enter(best ?? this.#create({ name: name ?? QUICK_ROOM_NAME, maxPlayers }), peer);
  }

  #enter(room: Room, peer: Peer): object {
    room.add(peer);
    if (peer.joined === room) return { room: room.describe() };
    if (room.peers.size === 0 && !room.persistent) room.dispose();
    throw new Refusal("not-allowed", "The room did not keep this player");
  }

  #list({ watch }: Fields, peer: Peer): object {
    if (watch === undefined) return { rooms: this.#rooms.list() };
    if (watch) {
      this.#watchers.add(peer);
      this.#publish([peer]);
    } else this.#unwatch(peer);
    return {};
  }

  #unwatch(peer: Peer): void {
    this.#watchers.delete(peer);
    this.#stale.delete(peer);
  }

  #publish(peers: Peer[]): void {
    this.#hub.broadcast(peers, this.#hub.catalog.control["rooms.listed"], { rooms: this.#rooms.list() });
  }

  #publishSoon(): void {
    if (this.#timer || this.#watchers.size === 0) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      if (this.#changed) for (const peer of this.#watchers) this.#stale.add(peer);
      this.#changed = false;
      // A watcher that is backed up or away gets one list when it can take it, not every list in between.
      const ready = [...this.#stale].filter((peer) => !peer.session.connection?.backedUp);
      for (const peer of ready) this.#stale.delete(peer);
      if (ready.length > 0) this.#publish(ready);
      if (this.#stale.size > 0) this.#publishSoon();
    }, LIST_INTERVAL_MS).unref();
  }
}
