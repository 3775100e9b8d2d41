import {
  type Cancel,
  CLOSED_FLAG,
  callSafely,
  decodeJson,
  type Fields,
  LOCKED_FLAG,
  type RoomInfo,
  type RoomQuery,
  type RoomRow,
  toRefusal,
} from "../../core/index.ts";
import type { RoomsParts } from "./parts.ts";

/** A refused `watch` is asked for again after this long. */
const RETRY_MS = 1000;

type Listener = (rooms: RoomInfo[]) => void;

/** The live list of one query. */
interface LiveList {
  /** Each with whether it has yet to be given the present rooms. */
  readonly watchers: Map<{ readonly listener: Listener }, boolean>;
  /** By id. Undefined until the server has sent them. */
  rooms?: Map<string, RoomInfo>;
  /** The server's name for it. */
  view?: unknown;
}

/** Adds the fields that a server of format 1 does not send. */
export function withDefaults<Room extends RoomInfo>(room: Room): Room {
  return Object.assign({ open: true, metadata: {} }, room);
}

/** `list` and `watch`. */
export class RoomLists {
  readonly #parts: RoomsParts;
  /** By the query's JSON. */
  readonly #lists = new Map<unknown, LiveList>();
  #cancelRetry: Cancel | undefined;
  #telling = false;

  constructor(parts: RoomsParts) {
    const { registry, handlers } = parts;
    this.#parts = parts;
    handlers.add(registry.control["rooms.listed"], ({ rooms }: Fields) => {
      for (const [key, list] of this.#lists) {
        list.rooms = new Map(choose(rooms, decodeJson(key as string)).map((room) => [room.id, room]));
        this.#changed(list);
      }
    });
    handlers.add(registry.control["rooms.delta"], ({ view, query, rooms, gone = [] }: Fields) => {
      for (const [key, list] of this.#lists) {
        if (key === query) Object.assign(list, { view, rooms: new Map() });
        if (!list.rooms || list.view !== view) continue;
        for (const id of gone as string[]) list.rooms.delete(id);
        for (const row of rooms as RoomRow[]) {
          const [id, players, name] = row;
          const room = name === undefined ? list.rooms.get(id) : fromRow(row);
          if (room) list.rooms.set(id, { ...room, players });
        }
        this.#changed(list);
      }
    });
  }

  async list({ where, limit }: RoomQuery): Promise<RoomInfo[]> {
    const { rooms, view } = await this.#parts.call("list", { where, limit });
    return view ? (rooms as RoomRow[]).map(fromRow) : choose(rooms, { where, limit });
  }

  watch(listener: Listener, { where, limit }: RoomQuery): () => void {
    const key = JSON.stringify({ where, limit });
    const known = this.#lists.get(key);
    const list = known ?? { watchers: new Map() };
    const watcher = { listener };
    list.watchers.set(watcher, true);
    this.#lists.set(key, list);
    if (known) this.#parts.runtime.defer(() => this.#deliver(list));
    else this.tell();
    return () => {
      if (!list.watchers.delete(watcher) || list.watchers.size > 0) return;
      if (this.#lists.get(key) === list) this.#lists.delete(key);
      this.tell();
    };
  }

  /** Tells the server which live lists to send, once for all the changes of this task. */
  tell(): void {
    if (!this.#telling) this.#parts.runtime.defer(() => this.#ask());
    this.#telling = true;
  }

  /** Cancels the next try. */
  stop(): void {
    this.#cancelRetry?.();
  }

  #ask(): void {
    this.#telling = false;
    const { call, runtime, report } = this.#parts;
    const queries = Array.from(this.#lists, ([key, { rooms }]) => [key, rooms !== undefined]);
    this.stop();
    call("list", { watch: queries.length > 0, queries }).then(
      ({ refused }) => {
        // A query that is refused by itself would be refused again, so it is dropped.
        for (const { query, ...refusal } of (refused ?? []) as Fields[])
          if (this.#lists.delete(query)) report(toRefusal(refusal));
      },
      (error) => {
        // The end of the connection has its own event.
        if (error.code === "closed") return;
        this.stop();
        this.#cancelRetry = runtime.setTimer(() => this.tell(), RETRY_MS);
        report(error);
      },
    );
  }

  /** Changes that arrive together are one call of each listener. */
  #changed(list: LiveList): void {
    for (const watcher of list.watchers.keys()) list.watchers.set(watcher, true);
    this.#parts.runtime.defer(() => this.#deliver(list));
  }

  #deliver({ watchers, rooms }: LiveList): void {
    for (const [watcher, behind] of watchers) {
      if (!behind || !rooms) continue;
      watchers.set(watcher, false);
      callSafely(this.#parts.report, () => watcher.listener([...rooms.values()]));
    }
  }
}

function fromRow([id, players, name = "", maxPlayers = 0, flags = 0, metadata = {}]: RoomRow): RoomInfo {
  return {
    id,
    name,
    players,
    maxPlayers,
    locked: (flags & LOCKED_FLAG) > 0,
    open: !(flags & CLOSED_FLAG),
    metadata: metadata as Fields,
  };
}

/** A server of format 1 sends all rooms, whatever the query. */
function choose(rooms: unknown, { where = {}, limit }: RoomQuery): RoomInfo[] {
  const wanted = Object.entries(where).filter(([, value]) => value !== undefined);
  const matches = ({ metadata }: RoomInfo): boolean => wanted.every(([key, value]) => metadata[key] === value);
  return (rooms as RoomInfo[]).map(withDefaults).filter(matches).slice(0, limit);
}
