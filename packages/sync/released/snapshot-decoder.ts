import { RingQueue } from "../../bytes/index.ts";
import { applyDelta, Slots } from "../replication/delta.ts";
import { MAX_ENTITY_BYTES, type StateCodec, sameBytes, Transcoder } from "../schema/transcoder.ts";
import { Cursor, MAX_COUNT, MAX_U32 } from "../schema/varint.ts";
import { PackedFrame } from "./packed-frame.ts";
import {
  CHANGE,
  DESPAWN,
  ENTRY_BYTES,
  findFrame,
  KEPT_SNAPSHOTS,
  MAX_SNAPSHOT_BYTES,
  SPAWN,
} from "./snapshot-format.ts";

const EMPTY = /* @__PURE__ */ new PackedFrame();
const slots = /* @__PURE__ */ new Slots(EMPTY.bytes.subarray(0, 0));

/** The client's end of snapshots. It allocates only the entities that changed. */
export class SnapshotDecoder<Entity extends object> {
  readonly #transcoder: Transcoder<Entity>;
  readonly #cursor = new Cursor();
  readonly #frames = new RingQueue<PackedFrame>(KEPT_SNAPSHOTS);
  readonly #entities = new Map<number, Entity>();
  #newest = EMPTY;
  /** The frame being read. It joins the others only if all of it is sound. */
  #draft = new PackedFrame();
  /** Beside each entity of the draft: its new object, or undefined if it is as in the newest frame. */
  readonly #changed: (Entity | undefined)[] = [];
  #newestAt = 0;

  constructor(entity: StateCodec<Entity>) {
    this.#transcoder = new Transcoder("entity", entity);
  }

  /** The tick of the newest snapshot, or 0. Send it back to the server's stream. */
  get tick(): number {
    return this.#newest.tick;
  }

  /** The world at `tick`. An entity stays the same object for as long as it does not change. */
  get entities(): ReadonlyMap<number, Readonly<Entity>> {
    return this.#entities;
  }

  /** Returns false, and changes nothing, if the snapshot is stale, malformed or built on one that is not here. */
  decode(bytes: Uint8Array): boolean {
    const cursor = this.#cursor.reset(bytes);
    const tick = cursor.varint(MAX_COUNT);
    const baseAge = cursor.varint(MAX_COUNT);
    const base = baseAge > 0 ? findFrame(this.#frames, tick - baseAge) : EMPTY;
    if (cursor.failed || tick <= this.tick || !base || !this.#read(base)) return false;

    const frame = this.#draft;
    const { ids, count } = this.#newest;
    for (let index = 0, at = 0; index < count; index++) {
      at = frame.seek(at, ids[index]);
      if (!frame.holds(at, ids[index])) this.#entities.delete(ids[index]);
    }
    for (let index = 0; index < frame.count; index++) {
      const entity = this.#changed[index];
      if (entity) this.#entities.set(frame.ids[index], entity);
    }
    frame.tick = tick;
    this.#draft = (this.#frames.full && this.#frames.shift()) || new PackedFrame();
    this.#frames.push(frame);
    this.#newest = frame;
    return true;
  }

  #read(base: PackedFrame): boolean {
    const cursor = this.#cursor;
    this.#draft.clear();
    this.#newestAt = 0;
    let baseAt = 0;
    for (let nextId = 0; cursor.more; ) {
      const entry = cursor.varint(MAX_U32 * 4 + 3);
      const kind = entry % 4;
      const id = nextId + (entry - kind) / 4;
      nextId = id + 1;
      baseAt = this.#carryOver(base, baseAt, id);
      const known = base.holds(baseAt, id);
      if (kind === SPAWN) {
        const start = cursor.skip(cursor.varint(MAX_ENTITY_BYTES));
        this.#keep(id, cursor.bytes, start, cursor.at);
      } else if (kind === CHANGE && known) {
        const rebuilt = applyDelta(cursor, slots.read(base.bytes, base.start(baseAt), base.end(baseAt)));
        this.#keep(id, rebuilt.bytes, 0, rebuilt.end);
      } else if (kind !== DESPAWN || !known) return false;
      if (known) baseAt++;
    }
    this.#carryOver(base, baseAt, Infinity);
    return !cursor.failed;
  }

  /** Keeps the entities of `base` from `index` on that are below `id`, and returns the place of the next. */
  #carryOver(base: PackedFrame, index: number, id: number): number {
    const end = base.seek(index, id);
    for (let at = index; at < end; at++) this.#keep(base.ids[at], base.bytes, base.start(at), base.end(at));
    return end;
  }

  #keep(id: number, bytes: Uint8Array, start: number, end: number): void {
    const draft = this.#draft;
    const newest = this.#newest;
    const size = end - start;
    if (draft.size + size + (draft.count + 1) * ENTRY_BYTES > MAX_SNAPSHOT_BYTES) this.#cursor.fail();
    if (this.#cursor.failed) return;
    // A change is repeated in every snapshot until it is acknowledged, and need be decoded only the first time.
    const at = newest.seek(this.#newestAt, id);
    const sameSize = newest.holds(at, id) && newest.end(at) - newest.start(at) === size;
    const same = sameSize && sameBytes(newest.bytes, newest.start(at), bytes, start, size);
    const entity = same ? undefined : this.#transcoder.tryDecode(bytes, start, end);
    if (!same && !entity) this.#cursor.fail();
    this.#newestAt = at;
    this.#changed[draft.count] = entity;
    draft.add(id, bytes, start, end);
  }
}
