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
}

/** The options with their types left out, for the parts that only carry entities. */
export type AnyJoinOptions = JoinOptions<object, object, unknown>;

/** Where the server's entity first differed from its prediction. */
export interface Correction {
  /** The server's tick. */
  readonly tick: number;
  readonly id: number;
  /** A name, or a path such as `"pos.x"`. */
  readonly field: string;
  readonly predicted: unknown;
  readonly actual: unknown;
}

/** `update` emits all but `correction`, once its picture is complete. */
export interface ViewEvents<Entity> {
  /** An entity has come into `entities`. Until its `remove`, `update` keeps this object current. */
  add: [id: number, entity: Readonly<Entity>];
  remove: [id: number, entity: Readonly<Entity>, why: Removal];
  shared: [];
  personal: [];
  correction: [correction: Correction];
}
