import { type Fields, Refusal } from "../../core/index.ts";
import { Allowance } from "../allowance.ts";
import type { Hub } from "../hub.ts";
import type { Peer } from "../peer.ts";
import type { Matchmaker } from "./matchmaker.ts";
import type { Rooms } from "./rooms.ts";

/** Changes to the list go out together, at most this often. */
const LIST_INTERVAL_MS = 100;
/** A room request costs the server far more than a message, so each peer has a smaller allowance for them. */
const CALLS_PER_SECOND = 20;
const CALL_BURST = 200;

/** Answers clients' room requests, and keeps the live list going. */
export class Lobby {
  readonly #hub: Hub;
  readonly #rooms: Rooms;
  readonly #calls = new WeakMap<Peer, Allowance>();
  readonly #watchers = new Set<Peer>();
  /** Watchers that have not had the present list. */
  readonly #stale = new Set<Peer>();
  #changed = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(hub: Hub, rooms: Rooms, matchmaker: Matchmaker) {
    this.#hub = hub;
    this.#rooms = rooms;
    hub.onPeerGone = (peer) => {
      this.#unwatch(peer);
      peer.joined?.remove(peer);
    };
    this.#serve("create", (fields, peer) => matchmaker.create(fields, peer));
    this.#serve("join", (fields, peer) => matchmaker.join(fields, peer));
    this.#serve("quickJoin", (fields, peer) => matchmaker.quickJoin(fields, peer));
    this.#serve("list", (fields, peer) => this.#list(fields, peer));
    this.#serve("leave", (_, peer) => {
      peer.joined?.remove(peer);
      return {};
    });
    // A ticket allows one departure, so this needs no allowance, and must not fail for want of one.
    hub.dispatcher.table.add(hub.catalog.control["rooms.depart"], (_, peer) => {
      matchmaker.departures?.depart(peer);
      return {};
    });
  }

  /** Call it whenever the list would be different. */
  listChanged(): void {
    this.#changed = true;
    this.#publishSoon();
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

  #list({ watch }: Fields, peer: Peer): object {
    if (watch === undefined) return { rooms: this.#rooms.listAll() };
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
    this.#hub.broadcast(peers, this.#hub.catalog.control["rooms.listed"], { rooms: this.#rooms.listAll() });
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
