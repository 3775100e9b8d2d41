import type { Packet } from "../../bytes/index.ts";
import { type Schema, type State, sameState } from "../schema/schema.ts";
import { type Cursor, MAX_COUNT } from "../schema/varint.ts";
import {
  CHANGE,
  DESPAWNED,
  FORMAT_2_BYTE,
  KEY_OF_ID,
  LEAD,
  MAX_KEY,
  MAX_PART,
  MOVING,
  REBASED_CHANGE,
  THINNED,
  WHOLE,
} from "./format.ts";
import type { KindCounters } from "./kind-counters.ts";
import type { Lead } from "./leads.ts";
import { ReceivedPackets } from "./received-packets.ts";
import { readChange, readWhole } from "./state-coding.ts";
import type { Sample } from "./track.ts";
import type { TrackSet } from "./track-set.ts";

/** The client's end of one epoch, in either format. Its fields are those of the packet that was last read. */
export interface Receiver extends Lead {
  readonly thinned: boolean;
  /** False if the packet has nothing of a lead but its tick. */
  readonly leads: boolean;
  readonly part: number;
  /** Reads from after the epoch. Returns false, and changes no track, if the packet cannot be used. */
  read(cursor: Cursor): boolean;
  /** Appends an answer, up to its inputs. */
  answer(packet: Packet): void;
}

/** What the receivers of a view share. */
export interface ReceiverContext {
  readonly tickMs: number;
  /** Those of `shared`, `personal` and the entities. */
  readonly schemas: readonly Schema<object>[];
  readonly counters: KindCounters;
  /** True in a world with a scene or spawns. */
  readonly ahead: boolean;
  /** Is told of each state that its codec refuses. */
  unreadable(key: number, cause: unknown): void;
}

/** In a thinned world, a movement whose start is unknown is drawn over this long. */
const UNKNOWN_MOVE_MS = 250;

/** The entries of the packet being read. They join the tracks only if all of it is sound. */
const samples: (Sample | undefined)[] = [];
/** For each of those its key, its oldest baseline's tick and its size. */
const details: number[] = [];

/** Reads packets of format 2 into tracks. */
export class SnapshotReceiver implements Receiver {
  tick = 0;
  thinned = false;
  leads = false;
  selfId = 0;
  received = 0;
  applied = 0;
  part = 0;
  nextSpawnId = 0;
  spareSpawnId = 0;
  readonly #epoch: number;
  readonly #context: ReceiverContext;
  readonly #tracks: TrackSet;
  readonly #packets = new ReceivedPackets();
  #count = 0;
  #baseTick = 0;
  #priorTick = 0;

  constructor(epoch: number, context: ReceiverContext, tracks: TrackSet) {
    this.#epoch = epoch;
    this.#context = context;
    this.#tracks = tracks;
  }

  read(cursor: Cursor): boolean {
    const number = cursor.varint(4 * MAX_COUNT);
    const sequence = Math.floor(number / 4);
    this.thinned = (number & THINNED) !== 0;
    this.leads = (number & LEAD) !== 0;
    this.tick = cursor.varint(MAX_COUNT);
    if (sequence === 0 || this.tick <= Math.max(0, this.#tracks.oldestTick)) return false;
    if (!this.#packets.isNew(sequence)) return false;

    this.#count = this.#baseTick = this.#priorTick = 0;
    if (this.#context.ahead) this.part = cursor.varint(MAX_PART);
    if (this.leads) this.#readLead(cursor);
    for (let key = 0; cursor.more; ) key = this.#readEntry(cursor, key) + 1;
    if (cursor.failed) return false;
    this.#packets.add(sequence);
    this.#tracks.advance(this.tick);
    for (let index = 0; index < this.#count; index++) this.#commit(index);
    return true;
  }

  answer(packet: Packet): void {
    packet.appendU8(FORMAT_2_BYTE + this.#epoch);
    this.#packets.write(packet);
  }

  #readLead(cursor: Cursor): void {
    const own = cursor.varint(2 * MAX_KEY);
    this.selfId = Math.floor(own / 2);
    this.received = cursor.varint(MAX_COUNT);
    this.applied = this.received - cursor.varint(this.received);
    if (this.#context.ahead) {
      this.nextSpawnId = cursor.varint(MAX_KEY);
      this.spareSpawnId = cursor.varint(MAX_KEY);
    }
    if (own & 1) this.#readEntry(cursor, this.selfId + KEY_OF_ID);
  }

  /** Returns its key, which is `leastKey` or above. */
  #readEntry(cursor: Cursor, leastKey: number): number {
    const { tick } = this;
    const start = cursor.at;
    const head = cursor.varint(8 * MAX_KEY);
    const operation = head & 7;
    const key = leastKey + (head - operation) / 8;
    const schema = this.#schemaOf(key);
    const moving = operation >= WHOLE && (operation & MOVING) !== 0;
    let restTick = tick - (this.thinned ? UNKNOWN_MOVE_MS / this.#context.tickMs : this.#tracks.spanTicks);
    let state: State | undefined;
    if (operation >= REBASED_CHANGE) this.#readBaselines(cursor);
    if (operation >= CHANGE) {
      const baseTick = this.#baseTick;
      const priorTick = this.#priorTick;
      const track = this.#tracks.byKey.get(key);
      const base = track?.baseline(baseTick);
      const prior = priorTick > 0 ? track?.baseline(priorTick) : undefined;
      if (!base?.state || (priorTick > 0 && !prior?.state)) return cursor.fail();
      if (moving && !base.moving) restTick = tick - cursor.varint(tick);
      state = readChange(cursor, schema, base.state, prior?.state, (tick - baseTick) / (baseTick - priorTick));
    } else if (operation >= WHOLE) state = readWhole(cursor, schema);
    else if (key <= KEY_OF_ID) return cursor.fail();

    const index = this.#count++;
    const removal = state ? undefined : operation === DESPAWNED ? "despawned" : "hidden";
    samples[index] = { tick, state, entity: undefined, removal, moving, restTick: Math.min(restTick, tick - 1) };
    details[3 * index] = key;
    details[3 * index + 1] = operation >= CHANGE ? this.#priorTick || this.#baseTick : 0;
    details[3 * index + 2] = cursor.at - start;
    return key;
  }

  #readBaselines(cursor: Cursor): void {
    const age = cursor.varint(2 * this.tick);
    this.#baseTick = this.tick - Math.floor(age / 2);
    this.#priorTick = age & 1 ? this.#baseTick - cursor.varint(this.#baseTick) : 0;
    if (this.#priorTick === this.#baseTick) cursor.fail();
  }

  #commit(index: number): void {
    const sample = samples[index] as Sample;
    const key = details[3 * index];
    const newest = this.#tracks.byKey.get(key)?.newest;
    const { state } = sample;
    samples[index] = undefined;
    // An entity stays the same object for as long as it does not change.
    if (state && newest?.state && sameState(state, newest.state)) sample.entity = newest.entity;
    else if (state) {
      try {
        sample.entity = this.#schemaOf(key).unpack(state);
      } catch (error) {
        this.#context.unreadable(key, error);
      }
    }
    const kind = (state ?? newest?.state)?.kind;
    if (kind) this.#context.counters.add(key, kind.index, details[3 * index + 2]);
    this.#tracks.add(key, sample, details[3 * index + 1]);
  }

  #schemaOf(key: number): Schema<object> {
    return this.#context.schemas[Math.min(key, KEY_OF_ID + 1)];
  }
}
