import type { RoomInfo, RoomQuery } from "../../core/index.ts";
import { releasedInfo, rowOf } from "../rooms/formats.ts";
import { isSame } from "../rooms/metadata.ts";
import { select } from "../rooms/options.ts";

/** Changes that wait for a watcher may always take this much. Beyond it and the whole list's size, that is sent instead. */
const MIN_PENDING_BYTES = 16_384;
/** About what a room takes in a list. */
const ROW_BYTES = 50;

const encoder = new TextEncoder();
/** Each state of a room is made into text once for each format, whatever lists it is in. */
const texts = [new WeakMap<RoomInfo, string>(), new WeakMap<RoomInfo, string>()];

function textOf(room: RoomInfo, released: boolean): string {
  const known = texts[Number(released)];
  const text = known.get(room) ?? JSON.stringify(released ? releasedInfo(room) : rowOf(room));
  known.set(room, text);
  return text;
}

/** One peer's place in a view. */
export interface Subscription {
  /** The changes that it has not been sent, or undefined if it needs the whole list. */
  pending: Uint8Array[] | undefined;
  pendingBytes: number;
}

/** The rooms that one query gives. All who watch the same query share a view, and so each encoded message. */
export class View {
  /** Clients know it by this. */
  readonly id: string;
  /** The query, as the client wrote it. */
  readonly key: string;
  readonly subscriptions = new Set<Subscription>();
  /** Counts up whenever its rooms have changed. */
  revision = 0;
  /** The revision of the lobby that it was last brought up to. */
  lobbyRevision = -1;
  readonly #query: RoomQuery;
  readonly #maxBytes: number;
  #rooms = new Map<string, RoomInfo>();
  /** The whole list in each format, until it changes. */
  #whole: (Uint8Array | undefined)[] = [];

  /** A whole list is cut short at `maxBytes`. */
  constructor(id: string, key: string, query: RoomQuery, maxBytes: number) {
    this.id = id;
    this.key = key;
    this.#query = query;
    this.#maxBytes = maxBytes;
  }

  /** Takes the rooms that are listed now, and gives each subscription what has changed. */
  update(lists: (readonly RoomInfo[])[]): void {
    const before = this.#rooms;
    const rows: string[] = [];
    this.#rooms = new Map();
    let kept = 0;
    for (const room of select(lists, this.#query)) {
      const old = before.get(room.id);
      this.#rooms.set(room.id, room);
      if (old) kept++;
      if (old === room) continue;
      // A room's name, size and lock never change.
      if (!old || old.open !== room.open || !isSame(old.metadata, room.metadata)) rows.push(textOf(room, false));
      else if (old.players !== room.players) rows.push(JSON.stringify([room.id, room.players]));
    }
    if (rows.length === 0 && kept === before.size) return;
    this.revision++;
    this.#whole = [];
    if (this.subscriptions.size === 0) return;
    const gone = kept === before.size ? [] : [...before.keys()].filter((id) => !this.#rooms.has(id));
    const tail = gone.length > 0 ? `,"gone":${JSON.stringify(gone)}` : "";
    this.#publish(encoder.encode(`{"view":"${this.id}","rooms":[${rows}]${tail}}`));
  }

  /** The whole list, for a watcher or as the reply to a `list`. */
  whole(released: boolean): Uint8Array {
    const cached = this.#whole[Number(released)];
    if (cached) return cached;
    const head = released ? "" : `"view":"${this.id}","query":${JSON.stringify(this.key)},`;
    const encode = (rows: string[]): Uint8Array => encoder.encode(`{${head}"rooms":[${rows}]}`);
    const rows = Array.from(this.#rooms.values(), (room) => textOf(room, released));
    let bytes = encode(rows);
    while (bytes.length > this.#maxBytes && rows.length > 0) {
      rows.length = Math.floor((rows.length * this.#maxBytes) / bytes.length);
      bytes = encode(rows);
    }
    this.#whole[Number(released)] = bytes;
    return bytes;
  }

  #publish(delta: Uint8Array): void {
    const maxBytes = Math.min(this.#maxBytes, Math.max(MIN_PENDING_BYTES, this.#rooms.size * ROW_BYTES));
    for (const subscription of this.subscriptions) {
      subscription.pendingBytes += delta.length;
      if (subscription.pendingBytes > maxBytes) subscription.pending = undefined;
      subscription.pending?.push(delta);
    }
  }
}
