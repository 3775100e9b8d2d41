import { badOption, checkFunction } from "../../bytes/index.ts";
import { isObject } from "./field-path.ts";

/** The part of a game that both ends step together, such as its physics. */
export interface Scene<Entity, Saved = unknown> {
  /** Whether `step` gets this entity. It may read only the fields of the entity's message. */
  includes(entity: Entity): boolean;
  /**
   * Runs each tick after the moves, and again in each replay. It changes the included entities in place. They come by
   * rising id. Keep things by that id: an entity may be another object in the next call.
   */
  step(entities: ReadonlyMap<number, Entity>, seconds: number): void;
  /** For a scene with state of its own: a copy of that state. A client asks for one after each step. */
  save?(): Saved;
  /** Goes back to what `save` returned. The next `step` then brings the server's entities. */
  restore?(saved: Saved): void;
  /** The world has ended. */
  dispose?(): void;
}

/** Calls a sync's `scene`. Throws what that throws, and `bad-option` if the result is no scene. */
export function makeScene<Entity>(make: () => Scene<Entity>): Scene<Entity> {
  const scene = make();
  if (!isObject(scene)) throw badOption("The result of scene()", "{ includes, step }", scene);
  checkFunction("scene().includes", scene.includes);
  checkFunction("scene().step", scene.step);
  if (scene.dispose !== undefined) checkFunction("scene().dispose", scene.dispose);
  if (scene.save === undefined && scene.restore === undefined) return scene;
  checkFunction("scene().save, beside restore,", scene.save);
  checkFunction("scene().restore, beside save,", scene.restore);
  return scene;
}

/** The entities of the next step. Both ends give them in one order, because a collision's outcome depends on it. */
export class SceneEntities<Entity> {
  readonly #byId = new Map<number, Entity>();
  #highestId = 0;
  #sorted = true;

  get inOrder(): ReadonlyMap<number, Entity> {
    if (this.#sorted) return this.#byId;
    const entries = [...this.#byId].sort((a, b) => a[0] - b[0]);
    this.#byId.clear();
    for (const [id, entity] of entries) this.#byId.set(id, entity);
    this.#sorted = true;
    return this.#byId;
  }

  set(id: number, entity: Entity): void {
    if (id < this.#highestId && !this.#byId.has(id)) this.#sorted = false;
    this.#highestId = Math.max(this.#highestId, id);
    this.#byId.set(id, entity);
  }

  delete(id: number): void {
    this.#byId.delete(id);
  }
}
