import { type Scene, SceneEntities } from "../schema/scene.ts";
import type { EntityRecord } from "./entity-record.ts";
import type { Faults } from "./faults.ts";

/** News that an entity has been spawned or has left the scene is urgent for at most this long. */
const URGENT_MS = 5000;

/** Steps a world's scene, and knows which entities a player's rollback depends on. */
export class ServerScene {
  /** Undefined in a world that has only `spawns`, and once it has ended. */
  #scene: Scene<object> | undefined;
  readonly #awake: ReadonlySet<EntityRecord>;
  readonly #faults: Faults;
  readonly #tickMs: number;
  readonly #included = new Set<EntityRecord>();
  readonly #entities = new SceneEntities<object>();
  /** For each entity that has lately been spawned or has left, the first tick whose snapshot shows that. */
  readonly #lately = new Map<EntityRecord, number>();

  /** `awake` holds every entity that can have changed since the last snapshot. */
  constructor(scene: Scene<object> | undefined, awake: ReadonlySet<EntityRecord>, faults: Faults, tickMs: number) {
    this.#scene = scene;
    this.#awake = awake;
    this.#faults = faults;
    this.#tickMs = tickMs;
  }

  /** Entities are rounded before and after, so that `step` sees here just what it sees in a prediction. */
  step(tick: number): void {
    this.review(tick);
    this.#settle();
    try {
      this.#scene?.step(this.#entities.inOrder, this.#tickMs / 1000);
    } catch (error) {
      this.#faults.fromGame(error);
    }
    this.#settle();
  }

  /** Asks again which entities are included. One for which that throws is not. */
  review(tick: number): void {
    if (!this.#scene) return;
    for (const record of this.#awake) {
      let included = false;
      try {
        included = Boolean(this.#scene?.includes(record.entity)) && !record.isGone;
      } catch (error) {
        this.#faults.fromGame(error);
      }
      if (!included) this.exclude(record, tick);
      else if (record.isStatic || !record.inScene) this.#include(record);
    }
  }

  exclude(record: EntityRecord, tick: number): void {
    if (!record.inScene) return;
    record.inScene = false;
    this.#included.delete(record);
    this.#entities.delete(record.id);
    this.#lately.set(record, tick);
  }

  /** A player that lacks a spawn in a whole scene concludes that the server never made it. */
  noteSpawn(record: EntityRecord, tick: number): void {
    this.#lately.set(record, tick);
  }

  /** Tells each player's ghosts what a whole scene must carry. Call it once they are up to date for a snapshot. */
  urge(tick: number): void {
    for (const record of this.#included) urge(record, Infinity);
    for (const [record, sinceTick] of this.#lately) {
      if ((tick - sinceTick) * this.#tickMs > URGENT_MS) this.#lately.delete(record);
      else urge(record, sinceTick);
    }
  }

  /** Throws what the scene's `dispose` throws. */
  dispose(): void {
    const scene = this.#scene;
    this.#scene = undefined;
    scene?.dispose?.();
  }

  #include(record: EntityRecord): void {
    record.inScene = true;
    this.#included.add(record);
    this.#entities.set(record.id, record.entity);
    this.#lately.delete(record);
  }

  #settle(): void {
    for (const record of this.#included) if (!record.isStatic) record.settle();
  }
}

function urge(record: EntityRecord, sinceTick: number): void {
  for (let index = 0; index < record.ghostCount; index++) {
    const ghost = record.ghostAt(index);
    if (!ghost.confirmed && ghost.baseTick < sinceTick) ghost.holder.urgent.push(ghost);
  }
}
