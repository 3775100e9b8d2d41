import { type AnySync, schemaOf } from "../schema/rules.ts";
import { type Scene, SceneEntities } from "../schema/scene.ts";
import type { State } from "../schema/schema.ts";
import { MAX_OVERDUE_INPUTS } from "./input-format.ts";
import type { PendingInput, PendingInputs } from "./pending-inputs.ts";
import { PredictedEntity } from "./predicted-entity.ts";
import { type SpawnIds, spawnIdAfter } from "./spawn-ids.ts";

export interface SimulationSettings {
  readonly sync: AnySync;
  readonly tickMs: number;
  readonly smoothingMs: number;
  /** The deepest rollback. */
  readonly maxReplayTicks: number;
  /** Is told of each effect of a fresh input, with the state of the entity after it. */
  onEffect(effect: unknown, state: State): void;
}

/** Runs a client's ticks as the server will run them: its own moves, what they spawn, and then the scene's step. */
export class SceneSimulation {
  /** The player's own entity, the included ones, and the spawns that the server has not answered. */
  readonly members: Map<number, PredictedEntity> = new Map();
  /** The last that has been run. */
  tick = 0;
  own: PredictedEntity | undefined;
  /** Both 0 while nothing is to be spawned. */
  readonly #spawnIds = { nextSpawnId: 0, spareSpawnId: 0 };
  readonly #settings: SimulationSettings;
  readonly #scene: Scene<object> | undefined;
  readonly #inputs: PendingInputs;
  readonly #included = new SceneEntities<object>();
  /** What the scene saved after each tick, round a ring. */
  readonly #saves: unknown[];
  readonly #savedTicks: Float64Array;
  /** The number of the last input that has been run. */
  #applied = 0;

  constructor(settings: SimulationSettings, scene: Scene<object> | undefined, inputs: PendingInputs) {
    this.#settings = settings;
    this.#scene = scene;
    this.#inputs = inputs;
    this.#saves = new Array(settings.maxReplayTicks + 1).fill(undefined);
    this.#savedTicks = new Float64Array(this.#saves.length);
  }

  /** Takes the ids that the player had left at the tick that is about to be compared. */
  lend({ nextSpawnId, spareSpawnId }: SpawnIds): void {
    this.#spawnIds.nextSpawnId = nextSpawnId;
    this.#spawnIds.spareSpawnId = spareSpawnId;
  }

  add(id: number, state: State): PredictedEntity {
    const { sync, smoothingMs } = this.#settings;
    const member = new PredictedEntity(sync, id, state, this.#saves.length, smoothingMs);
    this.members.set(id, member);
    return member;
  }

  remove({ id }: PredictedEntity): void {
    this.members.delete(id);
    this.#included.delete(id);
  }

  /** Goes back to just after `tick`, in which the server had applied the input `applied`. The caller loads the members. */
  rewind(tick: number, applied: number): void {
    const at = tick % this.#saves.length;
    if (this.#savedTicks[at] === tick && tick < this.tick) this.#scene?.restore?.(this.#saves[at]);
    this.tick = tick;
    this.#applied = applied;
  }

  /** Runs ticks up to `lastTick`. Throws what the game throws, and then cannot be used again. */
  runTo(lastTick: number): void {
    while (this.tick < lastTick) {
      const tick = ++this.tick;
      if (tick === lastTick) {
        for (const member of this.members.values()) if (!member.replaying) member.smoother.beginTick(member.entity);
      }
      const due = tick - this.#inputs.offset;
      for (let sequence = Math.max(this.#applied, due - MAX_OVERDUE_INPUTS) + 1; sequence <= due; sequence++) {
        const input = this.#inputs.get(sequence);
        if (input) this.#move(input);
      }
      if (this.#scene) this.#step(this.#scene, tick);
      for (const member of this.members.values()) member.record(tick);
    }
  }

  #move(pending: PendingInput): void {
    const { sync, tickMs, onEffect } = this.#settings;
    const own = this.own as PredictedEntity;
    this.#applied = pending.sequence;
    const effect = sync.move(own.entity, pending.input, tickMs / 1000);
    own.settle();
    const spawned = this.members.get(pending.claim);
    const isShown = spawned?.spawnSequence === pending.sequence;
    const isNew = pending.fresh && effect !== undefined;
    const fields = effect !== undefined && (isNew || isShown) ? sync.spawns?.(effect, own.entity) : undefined;
    const state = fields ? schemaOf(sync).pack(fields) : undefined;
    // What the player has seen stays until the server has answered its input, even if a replay no longer makes it.
    if (isShown) spawned.load(state ?? (spawned.spawnState as State));
    else if (state) this.#spawn(pending, state);
    if (isNew) onEffect(effect, own.state);
    pending.fresh = false;
  }

  #spawn(pending: PendingInput, state: State): void {
    const ids = this.#spawnIds;
    if (ids.nextSpawnId === 0) return;
    let lastId = 0;
    for (const { id, spawnSequence } of this.members.values()) if (spawnSequence > 0) lastId = Math.max(lastId, id);
    const id = lastId < ids.nextSpawnId ? ids.nextSpawnId : spawnIdAfter(lastId, ids);
    if (id === 0 || this.members.has(id)) return;
    const member = this.add(id, state);
    member.spawnSequence = pending.sequence;
    member.spawnState = state;
    pending.claim = id;
  }

  #step(scene: Scene<object>, tick: number): void {
    for (const member of this.members.values()) {
      if (member.exists && scene.includes(member.entity)) {
        this.#included.set(member.id, member.entity);
        member.steppedTick = tick;
      } else this.#included.delete(member.id);
    }
    scene.step(this.#included.inOrder, this.#settings.tickMs / 1000);
    for (const member of this.members.values()) if (member.steppedTick === tick) member.settle();
    if (!scene.save) return;
    const at = tick % this.#saves.length;
    this.#saves[at] = scene.save();
    this.#savedTicks[at] = tick;
  }
}
