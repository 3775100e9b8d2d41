import { badOption, checkFunction, TautlineError } from "../bytes/index.ts";
import type { Scene } from "../sync/index.ts";
import { type BodyFields, BodyLink, type RapierBody, STATE_SIZE } from "./body-link.ts";

/** What the adapter needs of a `World`, in 2D or 3D. */
export interface RapierWorld {
  timestep: number;
  step(): void;
  getRigidBody(handle: number): RapierBody;
  removeRigidBody(body: never): void;
  takeSnapshot(): Uint8Array;
  free(): void;
}

/** The `RigidBody` of a `World`. */
export type BodyOf<World extends RapierWorld> = ReturnType<World["getRigidBody"]>;

export interface RapierSceneOptions<Entity, World extends RapierWorld> {
  /** A new world, with the level's fixed colliders. The scene frees it, and each rollback replaces it: do not keep it. */
  readonly world: World;
  /** Whether an entity has a body. Default: all have. */
  readonly includes?: (entity: Entity) => boolean;
  /** Makes the body and colliders of an entity that has come into the scene. The scene then places it. */
  readonly body: (entity: Entity, world: World) => BodyOf<World>;
  /**
   * Runs once the bodies are where their entities are, and must call `world.step()`. Push bodies before that, and look
   * at contacts after it. The entities then get their bodies' state. Both maps are by id. Default: `world.step()`.
   */
  readonly step?: (
    world: World,
    bodies: ReadonlyMap<number, BodyOf<World>>,
    entities: ReadonlyMap<number, Entity>,
  ) => void;
  /** Other names for an entity's `pos`, `rot`, `vel` and `spin`. Default: none. */
  readonly fields?: BodyFields;
}

/** Which body an entity has. */
interface Slot {
  readonly id: number;
  readonly kind: unknown;
  readonly handle: number;
}

interface Saved {
  readonly snapshot: Uint8Array;
  readonly slots: readonly Slot[];
  readonly memory: Float64Array;
}

/** Makes a `scene` of a Rapier world, with one body for each included entity. */
export function rapierScene<Entity extends object, World extends RapierWorld>(
  options: RapierSceneOptions<Entity, World>,
): Required<Scene<Entity>> {
  if (typeof options?.world?.takeSnapshot !== "function") {
    throw badOption("world", "a Rapier World, made after `await RAPIER.init()`", options?.world);
  }
  checkFunction("body", options.body);
  if (options.step !== undefined) checkFunction("step", options.step);
  const physics = new RapierPhysics(options);
  return {
    includes: options.includes ?? (() => true),
    step: (entities, seconds) => physics.step(entities, seconds),
    save: () => physics.save(),
    restore: (saved) => physics.restore(saved as Saved),
    dispose: () => physics.free(),
  };
}

const kindOf = (entity: object): unknown => (entity as { kind?: unknown }).kind;

class RapierPhysics<Entity extends object, World extends RapierWorld> {
  readonly #options: RapierSceneOptions<Entity, World>;
  readonly #link: BodyLink;
  readonly #bodies = new Map<number, BodyOf<World>>();
  #world: World;
  /** In the order of the entities. The list is replaced and never changed, so saves share it. */
  #slots: readonly Slot[] = [];
  /** For each slot, its entity's state at the start of the last step. */
  #memory: Float64Array = new Float64Array(0);

  constructor(options: RapierSceneOptions<Entity, World>) {
    this.#options = options;
    this.#link = new BodyLink(options.fields ?? {});
    this.#world = options.world;
  }

  step(entities: ReadonlyMap<number, Entity>, seconds: number): void {
    const bodies = this.#bodies;
    const world = this.#world;
    if (!this.#hasSlotsFor(entities)) this.#makeSlots(entities);
    const slots = this.#slots;
    for (let index = 0; index < slots.length; index++) {
      const { id } = slots[index];
      this.#link.write(entities.get(id) as Entity, bodies.get(id) as RapierBody, this.#memory, STATE_SIZE * index);
    }
    world.timestep = seconds;
    if (this.#options.step) this.#options.step(world, bodies, entities);
    else world.step();
    for (let index = 0; index < slots.length; index++) {
      const { id } = slots[index];
      this.#link.read(bodies.get(id) as RapierBody, entities.get(id) as Entity);
    }
  }

  save(): Saved {
    return { snapshot: this.#world.takeSnapshot(), slots: this.#slots, memory: this.#memory.slice() };
  }

  restore({ snapshot, slots, memory }: Saved): void {
    const former = this.#world;
    this.#world = (former.constructor as unknown as { restoreSnapshot(bytes: Uint8Array): World }).restoreSnapshot(
      snapshot,
    );
    former.free();
    this.#use(slots, memory.slice());
  }

  free(): void {
    this.#world.free();
  }

  #hasSlotsFor(entities: ReadonlyMap<number, Entity>): boolean {
    const slots = this.#slots;
    for (let index = 0; index < slots.length; index++) {
      const entity = entities.get(slots[index].id);
      if (!entity || kindOf(entity) !== slots[index].kind) return false;
    }
    return slots.length === entities.size;
  }

  /** If a body cannot be made, those made so far are kept, and the next step tries again. */
  #makeSlots(entities: ReadonlyMap<number, Entity>): void {
    const slots: Slot[] = [];
    const memory = new Float64Array(STATE_SIZE * entities.size).fill(Number.NaN);
    for (const [index, slot] of this.#slots.entries()) {
      const entity = entities.get(slot.id);
      if (entity && kindOf(entity) === slot.kind) {
        memory.set(this.#memory.subarray(STATE_SIZE * index, STATE_SIZE * (index + 1)), STATE_SIZE * slots.length);
        slots.push(slot);
      } else {
        this.#world.removeRigidBody(this.#bodies.get(slot.id) as never);
        this.#bodies.delete(slot.id);
      }
    }
    try {
      for (const [id, entity] of entities) if (!this.#bodies.has(id)) slots.push(this.#makeSlot(id, entity));
    } finally {
      this.#use(slots, memory);
    }
  }

  #makeSlot(id: number, entity: Entity): Slot {
    const { pos } = this.#link.names;
    if (!(pos in entity)) {
      const cure = "add it, name another in `fields`, or leave the entity out with `includes`";
      throw new TautlineError("bad-option", `Entity ${id} has no field "${pos}" for its body's position: ${cure}`);
    }
    const body = this.#options.body(entity, this.#world);
    if (typeof body?.setTranslation !== "function") throw badOption("The result of body()", "a RigidBody", body);
    return { id, kind: kindOf(entity), handle: body.handle };
  }

  #use(slots: readonly Slot[], memory: Float64Array): void {
    this.#slots = slots;
    this.#memory = memory;
    this.#bodies.clear();
    for (const { id, handle } of slots) this.#bodies.set(id, this.#world.getRigidBody(handle) as BodyOf<World>);
  }
}
