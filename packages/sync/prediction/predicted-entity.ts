import { FieldMemo } from "../schema/field-memo.ts";
import { popTo } from "../schema/lists.ts";
import { type AnySync, schemaOf } from "../schema/rules.ts";
import type { Kind, Schema, State } from "../schema/schema.ts";
import { Smoother } from "./smoother.ts";

/** A state that is written over, because a replay would otherwise make one for each entity in each tick. */
interface PastState extends State {
  tick: number;
  kind: Kind;
  steps: number[];
  rest: Uint8Array;
}

/** One entity that a client steps ahead of the server, with the states that it has predicted for it. */
export class PredictedEntity {
  readonly id: number;
  readonly smoother: Smoother<object>;
  /** What `move` and `step` change. A rollback may replace it. */
  entity: object;
  /** For a spawn that the server has not answered: the number of its input, and what that made. Otherwise 0. */
  spawnSequence = 0;
  spawnState: State | undefined;
  /** False for such a spawn from a rollback until the replay reaches its input. */
  exists = true;
  /** The last tick in which the scene included it. */
  steppedTick = -Infinity;
  /** During a rollback: true if the replay will correct what has been drawn of it. */
  replaying = false;
  /** Its newest state before the last replay. */
  readonly mispredicted: PastState;
  readonly #schema: Schema<object>;
  readonly #memo = new FieldMemo();
  /** By tick, round a ring. */
  readonly #history: (PastState | undefined)[];
  /** The entity's state, but for steps that may have changed since. */
  #packed: State;

  constructor(sync: AnySync, id: number, state: State, keptTicks: number, smoothingMs: number) {
    this.id = id;
    this.#schema = schemaOf(sync);
    this.#packed = state;
    this.entity = this.#schema.unpack(state);
    this.smoother = new Smoother(this.#schema, sync.teleported, smoothingMs, this.entity);
    this.mispredicted = this.#keep(undefined);
    this.#history = new Array(keptTicks).fill(undefined);
  }

  /** The entity's, as of the last `settle`. */
  get state(): State {
    return this.#schema.packSteps(this.entity, this.#packed);
  }

  load(state: State): void {
    const schema = this.#schema;
    this.entity = schema.unpackOver(this.entity, this.#packed, state);
    this.#packed = state;
    this.exists = true;
    if (this.#memo.compare(this.entity) === "anything") this.#memo.note(this.entity, schema, state.kind);
  }

  /** Rounds the entity as the server does after a move or a step. Throws if it cannot be encoded. */
  settle(): void {
    const { entity } = this;
    const change = this.#memo.compare(entity);
    if (change === "steps") this.#schema.round(entity);
    if (change !== "anything") return;
    this.#packed = this.#schema.settle(entity);
    this.#memo.note(entity, this.#schema, this.#packed.kind);
  }

  beginReplay(): void {
    this.#keep(this.mispredicted);
    this.smoother.beginReplay(this.entity);
  }

  /** Keeps its present state as the one after `tick`. */
  record(tick: number): void {
    const at = tick % this.#history.length;
    const past = this.#keep(this.#history[at]);
    past.tick = this.exists ? tick : -1;
    this.#history[at] = past;
  }

  /** Undefined if it did not exist then, or was not predicted. The object is reused. */
  stateAt(tick: number): State | undefined {
    const past = this.#history[tick % this.#history.length];
    return past?.tick === tick ? past : undefined;
  }

  #keep(spare: PastState | undefined): PastState {
    const { kind, steps, rest } = this.#packed;
    const past = spare ?? { tick: -1, kind, steps: [], rest };
    past.kind = kind;
    past.rest = rest;
    popTo(past.steps, steps.length);
    for (let index = 0; index < steps.length; index++) past.steps[index] = steps[index];
    this.#schema.updateSteps(this.entity, past.steps, false);
    return past;
  }
}
