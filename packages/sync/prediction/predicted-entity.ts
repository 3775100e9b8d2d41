import { FieldMemo } from "../schema/field-memo.ts";
import { type AnySync, schemaOf } from "../schema/rules.ts";
import type { Schema, State } from "../schema/schema.ts";
import { Smoother } from "./smoother.ts";

/** One entity that a client steps ahead of the server, with the states that it has predicted for it. */
export class PredictedEntity {
  readonly id: number;
  readonly smoother: Smoother<object>;
  /** What `move` and `step` change. A rollback replaces it. */
  entity: object;
  /** The entity's, as of the last `settle`. */
  state: State;
  /** For a spawn that the server has not answered: the number of its input, and what that made. Otherwise 0. */
  spawnSequence = 0;
  spawnState: State | undefined;
  /** False for such a spawn from a rollback until the replay reaches its input. */
  exists = true;
  /** The last tick in which the scene included it. */
  steppedTick = -Infinity;
  /** During a rollback: what had been predicted for the newest tick. */
  mispredicted: object | undefined;
  mispredictedState: State | undefined;
  readonly #schema: Schema<object>;
  readonly #memo = new FieldMemo();
  /** By tick, round a ring. */
  readonly #states: (State | undefined)[];
  readonly #ticks: Float64Array;

  constructor(sync: AnySync, id: number, state: State, keptTicks: number, smoothingMs: number) {
    this.id = id;
    this.#schema = schemaOf(sync);
    this.state = state;
    this.entity = this.#schema.unpack(state);
    this.smoother = new Smoother(this.#schema, sync.teleported, smoothingMs, this.entity);
    this.#states = new Array(keptTicks).fill(undefined);
    this.#ticks = new Float64Array(keptTicks);
  }

  load(state: State): void {
    this.state = state;
    this.entity = this.#schema.unpack(state);
    this.exists = true;
    this.#memo.note(this.entity, this.#schema, state.kind);
  }

  /** Rounds the entity as the server does after a move or a step. Throws if it cannot be encoded. */
  settle(): void {
    const { entity } = this;
    const schema = this.#schema;
    const change = this.#memo.compare(entity);
    if (change === "steps") {
      schema.round(entity);
      this.state = schema.packSteps(entity, this.state);
    } else if (change === "anything") {
      this.state = schema.settle(entity);
      this.#memo.note(entity, schema, this.state.kind);
    }
  }

  /** Keeps its present state as the one after `tick`. */
  record(tick: number): void {
    const at = tick % this.#ticks.length;
    this.#ticks[at] = tick;
    this.#states[at] = this.exists ? this.state : undefined;
  }

  /** Undefined if it did not exist then, or was not predicted. */
  stateAt(tick: number): State | undefined {
    const at = tick % this.#ticks.length;
    return this.#ticks[at] === tick ? this.#states[at] : undefined;
  }
}
