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
  /** Undefined if its body could not be made. It is then left out, and harms no other. */
  readonly handle: number | undefined;
}

interface Saved {
  readonly snapshot: Uint8Array;
  readonly slots: readonly Slot[];
  readonly memory: Float64Array;
}

const usedWorlds = new WeakSet<object>();

/** Makes a `scene` of a Rapier world, with one body for each included entity. */
export function rapierScene<Entity extends object, World extends RapierWorld>(
  options: RapierSceneOptions<Entity, World>,
): Required<Scene<Entity>> {
  if (typeof options?.world?.takeSnapshot !== "function") {
    throw badOption("world", "a Rapier World, made after `await RAPIER.init()`", options?.world);
  }
  checkFunction("body", options.body);
  if (options.step !== undefined) checkFunction("step", options.step);
  if (usedWorlds.has(options.world)) {
    throw new TautlineError("bad-option", "This Rapier World is another scene's: make a new one inside scene()");
  }
  usedWorlds.add(options.world);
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

function stepOfFreedWorld(): never {
  throw new TautlineError("closed", "A rollback has replaced this Rapier World: use the one that `step` is given");
}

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
    const errors = this.#hasSlotsFor(entities) ? undefined : this.#makeSlots(entities);
    const slots = this.#slots;
    const stepped = bodies.size === entities.size ? entities : new Map([...entities].filter(([id]) => bodies.has(id)));
    for (let index = 0; index < slots.length; index++) {
      const { id } = slots[index];
      const body = bodies.get(id);
      if (body) this.#link.write(entities.get(id) as Entity, body, this.#memory, STATE_SIZE * index);
    }
    world.timestep = seconds;
    if (this.#options.step) this.#options.step(world, bodies, stepped);
    else world.step();
    for (let index = 0; index < slots.length; index++) {
      const { id } = slots[index];
      const body = bodies.get(id);
      if (body) this.#link.read(body, entities.get(id) as Entity);
    }
    if (errors?.length) throw errors[0];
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
    former.step = stepOfFreedWorld;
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

  /** Returns the errors of the bodies that could not be made. */
  #makeSlots(entities: ReadonlyMap<number, Entity>): unknown[] {
    const slots: Slot[] = [];
    const memory = new Float64Array(STATE_SIZE * entities.size).fill(Number.NaN);
    for (const [index, slot] of this.#slots.entries()) {
      const entity = entities.get(slot.id);
      if (entity && kindOf(entity) === slot.kind) {
        memory.set(this.#memory.subarray(STATE_SIZE * index, STATE_SIZE * (index + 1)), STATE_SIZE * slots.length);
        slots.push(slot);
      } else if (slot.handle !== undefined) this.#world.removeRigidBody(this.#bodies.get(slot.id) as never);
    }
    const kept = new Set(slots.map(({ id }) => id));
    const errors: unknown[] = [];
    for (const [id, entity] of entities) {
      if (kept.has(id)) continue;
      let handle: number | undefined;
      try {
        handle = this.#makeBody(id, entity).handle;
      } catch (error) {
        errors.push(error);
      }
      slots.push({ id, kind: kindOf(entity), handle });
    }
    this.#use(slots, memory);
    return errors;
  }

  #makeBody(id: number, entity: Entity): RapierBody {
    const body = this.#options.body(entity, this.#world);
    if (typeof body?.setTranslation !== "function") throw badOption("The result of body()", "a RigidBody", body);
    const misfit = this.#link.misfit(entity, body);
    if (!misfit) return body;
    this.#world.removeRigidBody(body as never);
    throw new TautlineError("bad-option", `Entity ${id} ${misfit}, or leave the entity out with \`includes\``);
  }

  #use(slots: readonly Slot[], memory: Float64Array): void {
    this.#slots = slots;
    this.#memory = memory;
    this.#bodies.clear();
    for (const { id, handle } of slots) {
      if (handle !== undefined) this.#bodies.set(id, this.#world.getRigidBody(handle) as BodyOf<World>);
    }
  }
}
