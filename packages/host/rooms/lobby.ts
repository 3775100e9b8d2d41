import { type Cancel, type Fields, type HandlerTable, Refusal, type Runtime } from "../../core/index.ts";
import type { MessageSender } from "../peers/message-sender.ts";
import { TokenBucket } from "../token-bucket.ts";
import type { Matchmaker } from "./matchmaker.ts";
import type { Peer } from "./room.ts";
import type { ServerRooms } from "./rooms.ts";

/** Changes to the list go out together, at most this often. */
const LIST_INTERVAL_MS = 100;
/** A room request costs the server far more than a message, so each peer may make fewer of them. */
const CALLS_PER_SECOND = 20;
const CALL_BURST = 200;

interface Parts {
  readonly runtime: Runtime;
  readonly rooms: ServerRooms;
  readonly matchmaker: Matchmaker;
  readonly sender: MessageSender;
  readonly handlers: HandlerTable<Peer>;
}

/** Answers clients' room requests, and keeps the live list going. */
export class Lobby {
  readonly #parts: Parts;
  readonly #calls = new WeakMap<Peer, TokenBucket>();
  readonly #watchers = new Set<Peer>();
  /** Watchers that have not had the present list. */
  readonly #stale = new Set<Peer>();
  #changed = false;
  #timer: Cancel | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    for (const name of ["create", "join", "quickJoin"] as const) {
      this.#serve(name, (fields, peer) => parts.matchmaker[name](fields, peer));
    }
    this.#serve("list", (fields, peer) => this.#list(fields, peer));
    this.#serve("leave", (_, peer) => {
      peer.joined?.remove(peer);
      return {};
    });
  }

  /** Sends the peer no more lists. */
  forget(peer: Peer): void {
    this.#watchers.delete(peer);
    this.#stale.delete(peer);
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
    const { handlers, sender, runtime } = this.#parts;
    handlers.add(sender.registry.control[`rooms.${name}`], (fields: Fields, peer) => {
      const nowMs = runtime.now();
      const calls = this.#calls.get(peer) ?? new TokenBucket(CALLS_PER_SECOND, CALL_BURST, nowMs);
      this.#calls.set(peer, calls);
      if (!calls.spend(1, nowMs)) throw new Refusal("rate-limit", "Too many room requests: slow down");
      return handler(fields, peer);
    });
  }

  #list({ watch }: Fields, peer: Peer): object {
    if (watch === undefined) return { rooms: this.#parts.rooms.listAll() };
    if (watch) {
      this.#watchers.add(peer);
      this.#publish([peer]);
    } else this.forget(peer);
    return {};
  }

  #publish(peers: Peer[]): void {
    const { sender, rooms } = this.#parts;
    sender.broadcast(peers, sender.registry.control["rooms.listed"], { rooms: rooms.listAll() });
  }

  #publishSoon(): void {
    if (this.#watchers.size > 0) this.#timer ??= this.#parts.runtime.setTimer(this.#onTimer, LIST_INTERVAL_MS, true);
  }

  readonly #onTimer = (): void => {
    this.#timer = undefined;
    if (this.#changed) for (const peer of this.#watchers) this.#stale.add(peer);
    this.#changed = false;
    // A watcher that is backed up or away gets one list when it can take it, not every list in between.
    const ready = [...this.#stale].filter((peer) => !peer.session.connection?.backedUp);
    for (const peer of ready) this.#stale.delete(peer);
    if (ready.length > 0) this.#publish(ready);
    if (this.#stale.size > 0) this.#publishSoon();
  };
}
