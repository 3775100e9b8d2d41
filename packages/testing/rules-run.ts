import { type AnySync, makeScene, type State, schemaOf, tickLengthMs } from "../sync/embed.ts";
import type { Scene } from "../sync/index.ts";

/** What one tick has led to, by id. */
export interface Outcome {
  readonly states: ReadonlyMap<number, State>;
  readonly effects: ReadonlyMap<number, unknown>;
}

/** Runs a game's `move`, `spawns` and scene in a world's order, with no network. */
export class RulesRun {
  /** Ids are 1 and up, with no gaps. */
  readonly entities = new Map<number, object>();
  readonly #sync: AnySync;
  readonly #scene: Scene<object> | undefined;

  constructor(sync: AnySync, entities: readonly object[]) {
    this.#sync = sync;
    for (const entity of entities) this.#add(entity);
    this.#scene = sync.scene && makeScene(sync.scene);
  }

  tick(inputs: ReadonlyMap<number, object>): Outcome {
    const sync = this.#sync;
    const schema = schemaOf(sync);
    const seconds = tickLengthMs(sync.hertz) / 1000;
    const effects = new Map<number, unknown>();
    for (const [id, input] of inputs) {
      const entity = this.entities.get(id);
      if (!entity) continue;
      const effect = sync.move(entity, input, seconds);
      schema.settle(entity);
      if (effect === undefined) continue;
      effects.set(id, effect);
      const spawned = sync.spawns?.(effect, entity);
      if (spawned) this.#add(spawned);
    }
    this.#scene?.step(new Map([...this.entities].filter(([, entity]) => this.#scene?.includes(entity))), seconds);
    return { states: new Map([...this.entities].map(([id, entity]) => [id, schema.settle(entity)])), effects };
  }

  /** Returns a function that comes back to the present as a client's rollback does: with only what the messages hold. */
  mark(): () => void {
    const schema = schemaOf(this.#sync);
    const states = [...this.entities.values()].map((entity) => schema.pack(entity));
    const saved = this.#scene?.save?.();
    return () => {
      this.#scene?.restore?.(saved);
      this.entities.clear();
      for (const [index, state] of states.entries()) this.entities.set(index + 1, schema.unpack(state));
    };
  }

  dispose(): void {
    this.#scene?.dispose?.();
  }

  #add(fields: object): void {
    this.entities.set(this.entities.size + 1, schemaOf(this.#sync).copy(fields));
  }
}
