import type { Packet } from "../../bytes/index.ts";
import { KEY_OF_ID } from "../replication/format.ts";
import type { Receiver, ReceiverContext } from "../replication/snapshot-receiver.ts";
import type { Removal } from "../replication/track.ts";
import type { TrackSet } from "../replication/track-set.ts";
import type { StateCodec } from "../schema/transcoder.ts";
import { appendVarint, type Cursor, MAX_COUNT, MAX_U32 } from "../schema/varint.ts";
import { SnapshotDecoder } from "./snapshot-decoder.ts";

/** Reads the snapshots of a released server, which are in format 1, into tracks. */
export class ReleasedReceiver implements Receiver {
  readonly thinned = false;
  readonly leads = true;
  readonly part = 0;
  readonly nextSpawnId = 0;
  readonly spareSpawnId = 0;
  selfId = 0;
  received = 0;
  applied = 0;
  readonly #epoch: number;
  readonly #context: ReceiverContext;
  readonly #tracks: TrackSet;
  readonly #decoder: SnapshotDecoder<object>;
  #previousTick = 0;

  constructor(epoch: number, context: ReceiverContext, tracks: TrackSet, entity: StateCodec<object>) {
    this.#epoch = epoch;
    this.#context = context;
    this.#tracks = tracks;
    this.#decoder = new SnapshotDecoder(entity);
  }

  get tick(): number {
    return this.#decoder.tick;
  }

  read(cursor: Cursor): boolean {
    const tracks = this.#tracks;
    const { entities } = this.#decoder;
    this.selfId = cursor.varint(MAX_U32);
    this.received = cursor.varint(MAX_COUNT);
    this.applied = this.received - cursor.varint(this.received);
    this.#previousTick = this.tick;
    if (cursor.failed || !this.#decoder.decode(cursor.rest())) return false;

    this.#context.counters.add(Infinity, 0, cursor.bytes.length);
    tracks.advance(this.tick);
    // Format 1 does not say why an entity has gone.
    for (const id of tracks.latest.keys()) if (!entities.has(id)) this.#add(id, undefined, false, "hidden");
    for (const [id, entity] of entities) {
      const newest = tracks.byKey.get(id + KEY_OF_ID)?.newest;
      const changed = newest?.entity !== entity;
      if (changed || newest.moving) this.#add(id, entity, changed, undefined);
    }
    return true;
  }

  answer(packet: Packet): void {
    appendVarint(packet, this.#epoch);
    appendVarint(packet, this.tick);
  }

  #add(id: number, entity: object | undefined, moving: boolean, removal: Removal | undefined): void {
    const sample = { tick: this.tick, state: undefined, entity, removal, moving, restTick: this.#previousTick };
    this.#tracks.add(id + KEY_OF_ID, sample, this.tick);
  }
}
