import {
  type Cancel,
  decodeJson,
  deferred,
  type Fields,
  Refusal,
  type RoomInfo,
  type RoomQuery,
  type Runtime,
} from "../../core/index.ts";
import { randomId } from "../ids.ts";
import type { MessageSender } from "../peers/message-sender.ts";
import { pageGone } from "../rooms/gate.ts";
import { findQueryProblem } from "../rooms/options.ts";
import type { Peer } from "../rooms/room.ts";
import type { ServerRooms } from "../rooms/rooms.ts";
import type { BaseSettings } from "../settings.ts";
import { TokenBucket } from "../token-bucket.ts";
import { LobbyReader } from "./reader.ts";
import { View } from "./view.ts";

/** Changes to the list go out together, at most this often. */
const CHANGE_INTERVAL_MS = 100;
/** While readers wait, a few are served this often. */
const SLICE_MS = 20;
/**
 * The lobby's work is counted in datagrams, which are most of its cost, and held to these rates. With more watchers each
 * hears less often, and no tick waits longer.
 */
const CHANGE_DATAGRAMS_PER_SECOND = 1200;
const WHOLE_LIST_DATAGRAMS_PER_SECOND = 6000;
const DATAGRAM_BYTES = 1024;
/** Looking through this many rooms costs as much as a datagram. */
const ROOMS_PER_DATAGRAM = 250;
/** Different queries that one page may watch at once. */
const MAX_QUERIES = 8;
/** A client takes 1 MiB more than `limits.messageBytes`. */
const LIST_HEADROOM_BYTES = 1_000_000;
const TOO_MANY = { code: "too-many-watches", message: `A page can watch ${MAX_QUERIES} different queries at once` };
const EVERY_ROOM = "{}";

interface Parts {
  readonly settings: BaseSettings;
  readonly runtime: Runtime;
  readonly rooms: ServerRooms;
  readonly sender: MessageSender;
}

/** Sends clients the list of rooms, once or live, within a fixed share of the server's time. */
export class Lobby {
  readonly #parts: Parts;
  readonly #readers = new Map<Peer, LobbyReader>();
  /** By key, with the number of readers that watch each. */
  readonly #views = new Map<string, { readonly view: View; readers: number }>();
  /** The readers that are owed a whole list, and those that may be owed changes, in the order of their turns. */
  readonly #asking = new Set<LobbyReader>();
  readonly #following = new Set<LobbyReader>();
  readonly #wholeBudget: TokenBucket;
  readonly #changeBudget: TokenBucket;
  /** Counts the times that changes were let out. */
  #revision = 0;
  /** What `rooms.listed` gave, until something changes. */
  #lists: (readonly RoomInfo[])[] | undefined;
  #cancelChange: Cancel | undefined;
  #cancelSlice: Cancel | undefined;

  constructor(parts: Parts) {
    const budget = (perSecond: number) =>
      new TokenBucket(perSecond, (1.5 * perSecond * SLICE_MS) / 1000, parts.runtime.now());
    this.#parts = parts;
    this.#wholeBudget = budget(WHOLE_LIST_DATAGRAMS_PER_SECOND);
    this.#changeBudget = budget(CHANGE_DATAGRAMS_PER_SECOND);
  }

  /** Answers `rooms.list`. */
  answer(fields: Fields, peer: Peer): object {
    const reader = this.#readers.get(peer) ?? new LobbyReader(peer.session, this.#parts.sender);
    let reply: object = {};
    if (fields.watch === undefined) {
      const list = { query: this.#checkQuery(fields), reply: deferred<object>() };
      reader.lists.push(list);
      reply = list.reply.promise;
    } else if (reader.released) this.#watch(reader, fields.watch ? [[EVERY_ROOM, false]] : []);
    else reply = { refused: this.#watch(reader, fields.queries) };
    this.#readers.set(peer, reader);
    this.#asking.add(reader);
    if (this.#asking.size === 1) this.#serveWholeLists();
    this.#sliceSoon();
    return reply;
  }

  /** Sends the peer's page nothing more. */
  forget(peer: Peer): void {
    const reader = this.#readers.get(peer);
    if (!reader) return;
    this.#watch(reader, []);
    for (const { reply } of reader.lists) reply.reject(pageGone());
    for (const set of [this.#asking, this.#following]) set.delete(reader);
    this.#readers.delete(peer);
  }

  /** Call it whenever the list may be different. */
  listChanged(): void {
    this.#lists = undefined;
    if (this.#views.size === 0) return;
    // Changes that would wait for their turn anyway take fewer bytes in one message.
    const afterMs = Math.max(CHANGE_INTERVAL_MS, (500 * this.#following.size) / CHANGE_DATAGRAMS_PER_SECOND);
    this.#cancelChange ??= this.#parts.runtime.setTimer(this.#onChange, afterMs, true);
  }

  #checkQuery({ where, limit }: Fields): RoomQuery {
    const problem = findQueryProblem({ where, limit }, this.#parts.settings.limits);
    if (problem) throw new Refusal("bad-room", problem);
    return { where, limit } as RoomQuery;
  }

  /**
   * `queries` are all that it watches from now on: pairs of a key, and whether the page has that list. Returns those that
   * are refused, so that one bad query stops no other.
   */
  #watch(reader: LobbyReader, queries: unknown): object[] {
    const isPair = (pair: unknown): boolean => Array.isArray(pair) && typeof pair[0] === "string";
    if (!Array.isArray(queries) || !queries.every(isPair))
      throw new Refusal("bad-request", "That is no list of queries");
    const wanted = new Map<string, { query: RoomQuery; afresh: boolean }>();
    const refused: object[] = [];
    for (const [key, hasList] of queries.slice(0, 2 * MAX_QUERIES)) {
      const { where, limit } = decodeJson(key);
      const problem = findQueryProblem({ where, limit }, this.#parts.settings.limits);
      if (problem) refused.push({ query: key, code: "bad-room", message: problem });
      else if (wanted.size === MAX_QUERIES) refused.push({ query: key, ...TOO_MANY });
      else wanted.set(key, { query: { where, limit } as RoomQuery, afresh: !hasList });
    }
    for (const view of reader.watches.keys()) {
      if (wanted.has(view.key)) continue;
      reader.unwatch(view);
      if (--(this.#views.get(view.key) as { readers: number }).readers === 0) this.#views.delete(view.key);
    }
    for (const [key, { query, afresh }] of wanted) {
      const shared = this.#views.get(key) ?? { view: this.#newView(key, query), readers: 0 };
      this.#views.set(key, shared);
      if (!reader.watches.has(shared.view)) shared.readers++;
      reader.watch(shared.view, afresh);
    }
    return refused;
  }

  #newView(key: string, query: RoomQuery): View {
    const { runtime, settings } = this.#parts;
    const { messageBytes, backlogBytes } = settings.limits;
    // The other half of the backlog is the game's.
    return new View(randomId(runtime, 6), key, query, Math.min(messageBytes + LIST_HEADROOM_BYTES, backlogBytes / 2));
  }

  /** Returns the cost. */
  #update(view: View): number {
    this.#lists ??= this.#parts.rooms.listed();
    view.update(this.#lists);
    view.lobbyRevision = this.#revision;
    return this.#lists.reduce((sum, { length }) => sum + length, 0) / ROOMS_PER_DATAGRAM;
  }

  #serveWholeLists(): void {
    const nowMs = this.#parts.runtime.now();
    for (const reader of this.#asking) {
      if (this.#wholeBudget.left(nowMs) <= 0) return;
      const stale = reader.staleView;
      const due = stale && !reader.rests(stale, nowMs) ? stale : undefined;
      if (!stale && reader.lists.length === 0) this.#asking.delete(reader);
      if (!reader.ready || !(due || reader.lists.length > 0)) continue;
      const list = due ? undefined : reader.lists.shift();
      const view = due ?? this.#newView("", list?.query as RoomQuery);
      // A first list must have what the page has just done. A later one may wait for the next changes.
      const lookCost = list || !reader.watches.get(view)?.pending ? this.#update(view) : 0;
      const sentBytes = list ? view.whole(reader.released).length : reader.sendWhole(view, nowMs);
      list?.reply.resolve(view.whole(reader.released));
      this.#wholeBudget.charge(lookCost + Math.ceil(sentBytes / DATAGRAM_BYTES), nowMs);
      // If it wants more, it goes to the back.
      this.#asking.delete(reader);
      if (reader.staleView || reader.lists.length > 0) this.#asking.add(reader);
    }
  }

  #serveChanges(): void {
    const nowMs = this.#parts.runtime.now();
    for (const reader of this.#following) {
      if (this.#changeBudget.left(nowMs) <= 0) return;
      if (!reader.ready) continue;
      let cost = 0;
      for (const view of reader.watches.keys()) if (view.lobbyRevision !== this.#revision) cost += this.#update(view);
      this.#changeBudget.charge(cost + Math.ceil(reader.sendChanges() / DATAGRAM_BYTES), nowMs);
      this.#following.delete(reader);
      if (reader.staleView) this.#asking.add(reader);
    }
  }

  #sliceSoon(): void {
    if (this.#asking.size + this.#following.size === 0) return;
    this.#cancelSlice ??= this.#parts.runtime.setTimer(this.#onSlice, SLICE_MS, true);
  }

  readonly #onChange = (): void => {
    this.#cancelChange = undefined;
    this.#revision++;
    for (const reader of this.#readers.values()) if (reader.watches.size > 0) this.#following.add(reader);
    if (!this.#cancelSlice) this.#onSlice();
  };

  readonly #onSlice = (): void => {
    this.#cancelSlice = undefined;
    this.#serveChanges();
    this.#serveWholeLists();
    this.#sliceSoon();
  };
}
