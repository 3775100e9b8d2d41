import { badOption, checkFunction } from "../../bytes/index.ts";
import { optionWarner } from "../../core/index.ts";
import type { Point } from "../interest/interest.ts";
import { isObject } from "../schema/field-path.ts";

/** What a world needs of a peer. One that is not Tautline's cannot tell what its link takes, and gets 2 Mbit/s. */
export interface SyncPeer<Name extends string = "sync"> {
  /** Keeps the first epoch on this node apart from the last one on another. */
  readonly roomsEntered?: number;
  send(name: `${Name}.snapshot`, message: Uint8Array): unknown;
}

/** What a world needs of a room. A Tautline room whose protocol has `sync.messages` fits. */
export interface SyncRoom<Peer, Name extends string = "sync"> {
  readonly peers: ReadonlySet<Peer>;
  /** If this or `tick` returns a function, `dispose` calls it. */
  handle(name: `${Name}.input`, handler: (message: Uint8Array, peer: NoInfer<Peer>) => void): unknown;
  tick(hertz: number, onTick: (tick: number) => void): unknown;
  on(event: "leave", listener: (peer: NoInfer<Peer>) => void): unknown;
  off?(event: "leave", listener: (peer: NoInfer<Peer>) => void): unknown;
}

export interface InterestOptions<Entity> {
  /** Where an entity is. Undefined or null for one that is in everyone's range. */
  readonly position: (entity: Entity) => Point | null | undefined;
  /** An entity comes into a player's range at this distance, and leaves it a tenth further out. */
  readonly radius: number;
}

// biome-ignore lint/suspicious/noConfusingVoidType: it lets a program that names no `Peer` call `visible` without one.
export interface HostOptions<Entity, Effect, Peer = SyncPeer<never> | void> {
  /** Runs each tick, after the players' inputs and the scene's step, and before the snapshots. Default: nothing. */
  readonly onTick?: (tick: number) => void;
  /** Gets whatever `move` returns, unless that is undefined, and the id of what `spawns` made of it. Default: nothing. */
  readonly onEffect?: (effect: Exclude<Effect, void>, entity: Entity, id: number, spawnedId?: number) => void;
  /** Sends a player only what is near its entity, or near the point given to `lookAt`. Default: everything. */
  readonly interest?: InterestOptions<Entity>;
  /**
   * Whether a player is sent an entity that is in its range, other than its own. `viewer` is its own, if it has one.
   * Default: always.
   */
  readonly visible?: (entity: Entity, viewer: Entity | undefined, peer: Peer) => boolean;
  /**
   * When not every change fits a player's link, an entity is sent in proportion to this, from 0.001 to 1,000.
   * Default: from 1 at the centre of `interest` to 1/8 at its edge.
   */
  readonly priority?: (entity: Entity, viewer: Entity | undefined) => number;
  /** The furthest back that `rewind` goes. Default: 500. */
  readonly maxRewindMs?: number;
  /** Sends a snapshot on every so-manyth tick. Default: 1. */
  readonly ticksPerSnapshot?: number;
}

export interface SpawnOptions {
  /** True freezes the entity, which then costs nothing in a tick. Only `change` can alter it. Default: false. */
  readonly static?: boolean;
}

/** The options with their types left out, for the parts that only carry entities. */
export type AnyHostOptions = HostOptions<object, unknown, SyncPeer<string>>;

const OPTION_NAMES = ["onTick", "onEffect", "interest", "visible", "priority", "maxRewindMs", "ticksPerSnapshot"];

export function checkHostOptions(options: AnyHostOptions): void {
  const { interest, priority } = options;
  // A misspelt `visible` would show everything. A refusal would break released programs that pass a larger object.
  optionWarner((message) => console.warn(message))("hostWorld()", options, OPTION_NAMES);
  if (priority !== undefined) checkFunction("priority", priority);
  if (interest === undefined) return;
  if (!isObject(interest)) throw badOption("interest", "like { position: (entity) => entity, radius: 900 }", interest);
  checkFunction("interest.position", interest.position);
}
