import { RingQueue } from "../bytes/index.ts";
import { applyDelta, Slots } from "./delta.ts";
import {
  CHANGE,
  DESPAWN,
  ENTRY_BYTES,
  type Frame,
  findFrame,
  KEPT_SNAPSHOTS,
  MAX_SNAPSHOT_BYTES,
  SPAWN,
  type Version,
} from "./snapshot-format.ts";
import { MAX_ENTITY_BYTES, type StateCodec, Transcoder } from "./transcoder.ts";
import { Cursor, MAX_COUNT, MAX_U32 } from "./varint.ts";

interface Decoded<Entity> extends Version {
  readonly entity: Entity;
}

/** The client's end of snapshots. */
export class SnapshotDecoder<Entity extends object> {
  readonly #transcoder: Transcoder<Entity>;
  readonly #cursor = new Cursor();
  readonly #frames = new RingQueue<Frame<Decoded<Entity>>>(KEPT_SNAPSHOTS);
  readonly #entities = new Map<number, Entity>();
  /** The frame being read. It joins the others only if all of it is sound. */
  #draft: Frame<Decoded<Entity>> = { tick: 0, versions: [] };
  #draftCount = 0;
  #draftBytes = 0;

  constructor(entity: StateCodec<Entity>) {
    this.#transcoder = new Transcoder("entity", entity);
  }

  /** The tick of the newest snapshot, or 0. Send it back to the server's stream. */
  get tick(): number {
    return this.#frames.at(this.#frames.length - 1)?.tick ?? 0;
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
    const base = baseAge > 0 ? findFrame(this.#frames, tick - baseAge) : undefined;
    if (cursor.failed || tick <= this.tick || (baseAge > 0 && !base) || !this.#read(base?.versions ?? [])) return false;

    const frame = this.#draft;
    frame.tick = tick;
    frame.versions.length = this.#draftCount;
    let at = 0;
    for (const { id } of this.#frames.at(this.#frames.length - 1)?.versions ?? []) {
      while (at < frame.versions.length && frame.versions[at].id < id) at++;
      if (frame.versions[at]?.id !== id) this.#entities.delete(id);
    }
    for (const { id, entity } of frame.versions) this.#entities.set(id, entity);
    this.#draft = (this.#frames.full && this.#frames.shift()) || { tick: 0, versions: [] };
    this.#frames.push(frame);
    return true;
  }

  #read(olds: readonly Decoded<Entity>[]): boolean {
    const cursor = this.#cursor;
    const newest = this.#frames.at(this.#frames.length - 1)?.versions ?? olds;
    this.#draftCount = this.#draftBytes = 0;
    let oldAt = 0;
    let newestAt = 0;
    for (let nextId = 0; cursor.more; ) {
      const entry = cursor.varint(MAX_U32 * 4 + 3);
      const kind = entry % 4;
      const id = nextId + (entry - kind) / 4;
      nextId = id + 1;
      while (oldAt < olds.length && olds[oldAt].id < id) this.#keep(olds[oldAt++]);
      const old = olds[oldAt]?.id === id ? olds[oldAt++] : undefined;
      if (kind === DESPAWN && old) continue;
      let bytes: Uint8Array | undefined;
      if (kind === CHANGE && old) bytes = applyDelta(cursor, old.slots);
      else if (kind === SPAWN) {
        const start = cursor.skip(cursor.varint(MAX_ENTITY_BYTES));
        bytes = new Uint8Array(cursor.bytes.subarray(start, cursor.at));
      }
      if (!bytes || cursor.failed) return false;
      // A change is repeated in every snapshot until it is acknowledged, and need be decoded only the first time.
      while (newestAt < newest.length && newest[newestAt].id < id) newestAt++;
      const known = newest[newestAt];
      if (known?.id === id && known.slots.equals(bytes)) this.#keep(known);
      else {
        const entity = this.#transcoder.tryDecode(bytes);
        if (!entity) return false;
        this.#keep({ id, slots: new Slots(bytes), entity });
      }
    }
    while (oldAt < olds.length) this.#keep(olds[oldAt++]);
    return !cursor.failed;
  }

  #keep(version: Decoded<Entity>): void {
    this.#draft.versions[this.#draftCount++] = version;
    this.#draftBytes += ENTRY_BYTES + version.slots.bytes.length;
    if (this.#draftBytes > MAX_SNAPSHOT_BYTES) this.#cursor.fail();
  }
}
