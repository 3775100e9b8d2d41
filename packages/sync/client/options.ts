import type { Correction } from "../prediction/correction.ts";
import type { PredictorOptions } from "../prediction/predictor.ts";
import type { Removal } from "../replication/track.ts";
import type { InterpolatorOptions } from "../time/playout.ts";

/** What a world needs of a client. A Tautline client whose protocol has `sync.messages` fits. */
export interface SyncClient<Name extends string = "sync"> {
  readonly room: { readonly id: string } | undefined;
  readonly rttMs: number;
  readonly receivedAtMs: number;
  /** If this returns a function, `dispose` calls it. */
  handle(name: `${Name}.snapshot`, handler: (message: Uint8Array) => void): unknown;
  send(name: `${Name}.input`, message: Uint8Array): unknown;
}

export interface JoinOptions<Entity, Input, Effect> extends InterpolatorOptions, PredictorOptions {
  /** Reads the controls. `update` calls it once for each tick in which this player has an entity. */
  readonly input: () => Partial<Input>;
  /** Gets whatever a predicted `move` returns, unless that is undefined: once, never in a replay. Default: nothing. */
  readonly onEffect?: (effect: Exclude<Effect, void>, entity: Readonly<Entity>) => void;
  /** The most time that a rollback may replay. Beyond it the scene is interpolated. Default: 500, and at least 10 ticks. */
  readonly maxReplayMs?: number;
}

/** The options with their types left out, for the parts that only carry entities. */
export type AnyJoinOptions = JoinOptions<object, object, unknown>;

/** `update` emits the first four once its picture is complete. */
export interface ViewEvents<Entity> {
  /** An entity has come into `entities`. Until its `remove`, `update` keeps this object current. */
  add: [id: number, entity: Readonly<Entity>];
  remove: [id: number, entity: Readonly<Entity>, why: Removal];
  shared: [];
  personal: [];
  correction: [correction: Correction];
}
