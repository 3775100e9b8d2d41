import { badOption, TautlineError } from "../../bytes/index.ts";
import { BLOCK_IDS } from "../prediction/spawn-ids.ts";
import type { Change } from "../schema/field-memo.ts";
import { assignFields, keepExtras, partsOf } from "../schema/message-shape.ts";
import { type AnySync, schemaOf } from "../schema/rules.ts";
import type { Schema, State } from "../schema/schema.ts";
import { EntityRecord } from "./entity-record.ts";
import type { Faults } from "./faults.ts";
import type { Relevance } from "./relevance.ts";
import { Rewind } from "./rewind.ts";

/** A world's entities. At each snapshot it looks at those that can have changed, and at no others. */
export class EntityStore {
  readonly entities: Map<number, object> = new Map();
  readonly records: Map<number, EntityRecord> = new Map();
  readonly rewind: Rewind;
  readonly #schema: Schema<object>;
  readonly #relevance: Relevance;
  readonly #faults: Faults;
  /** Every entity that is not static, and the static ones that have just come or changed, or are yet to be placed. */
  readonly #awake = new Set<EntityRecord>();
  #lastId = 0;

  constructor(sync: AnySync, rewindTicks: number, relevance: Relevance, faults: Faults) {
    this.rewind = new Rewind(sync, rewindTicks, this.records);
    this.#schema = schemaOf(sync);
    this.#relevance = relevance;
    this.#faults = faults;
  }

  get awake(): ReadonlySet<EntityRecord> {
    return this.#awake;
  }

  /** Sets a block of ids aside, and returns its first. */
  lendIds(): number {
    const first = BLOCK_IDS * Math.ceil((this.#lastId + 1) / BLOCK_IDS);
    this.#lastId = first + BLOCK_IDS - 1;
    return first;
  }

  /** `id` is one that was lent. Throws, and adds nothing, if the entity cannot be encoded. */
  add(fields: object, isStatic: boolean, id?: number): EntityRecord {
    const state = this.#schema.pack(fields);
    const entity = this.#build(state, fields, isStatic);
    const record = new EntityRecord(id ?? ++this.#lastId, this.#schema, entity, state, isStatic);
    this.entities.set(record.id, entity);
    this.records.set(record.id, record);
    this.#awake.add(record);
    return record;
  }

  /** Throws `entity-not-found`. */
  find(id: number): EntityRecord {
    const record = this.records.get(id);
    if (record) return record;
    if (typeof id !== "number") throw badOption("An entity's id, the first argument,", "a number", id);
    throw new TautlineError("entity-not-found", `There is no entity ${id} in this world`);
  }

  /** Throws, and changes nothing, if the result cannot be encoded. */
  change(record: EntityRecord, fields: object): void {
    const schema = this.#schema;
    const { entity } = record;
    const changed = assignFields(Object.assign(Object.create(Object.getPrototypeOf(entity)), entity), fields);
    const state = schema.pack(changed, record.version.state);
    if (record.isStatic) {
      record.entity = this.#build(state, changed, true);
      record.frozenState = state;
      this.entities.set(record.id, record.entity);
      this.#awake.add(record);
    } else schema.settle(assignFields(entity, fields));
  }

  remove(record: EntityRecord, nextSnapshotTick: number): void {
    this.entities.delete(record.id);
    this.records.delete(record.id);
    this.#awake.delete(record);
    this.#relevance.remove(record);
    this.rewind.noteGone(record, nextSnapshotTick);
  }

  /** Takes the state and the place of every entity for a snapshot. */
  capture(tick: number, previousTick: number): void {
    this.rewind.begin(tick);
    for (const record of this.#awake) {
      let change: Change = "anything";
      let placed = false;
      try {
        this.#relevance.place(record);
        placed = true;
        if (record.frozenState) record.advance(record.frozenState, previousTick);
        else change = record.capture(previousTick);
        record.faulty = false;
      } catch (error) {
        this.#faults.fromReplica(record, error);
      }
      if (change !== "nothing") this.rewind.note(record, change === "steps");
      if (record.isStatic && placed && !record.version.moving) this.#awake.delete(record);
    }
  }

  #build(state: State, fields: object, isStatic: boolean): object {
    const entity = this.#schema.unpack(state);
    // What is not in the message, such as a physics body, belongs to the game and is not frozen.
    const parts = isStatic ? partsOf(entity) : undefined;
    keepExtras(entity, fields);
    parts?.forEach(Object.freeze);
    return entity;
  }
}
