import { Blender } from "./blend.ts";
import { type Axes, axisOf, type FieldPath, type Fields } from "./field-path.ts";
import { ABSENT, ANY_SHAPE, checkShape, probeShape, probeVector, SCALAR, shapeOf } from "./field-shapes.ts";
import { KindTable } from "./kinds.ts";
import { popTo } from "./lists.ts";
import { hasSchema, keepExtras } from "./message-shape.ts";
import { type QuantisedField, quantisedFields, sizeOf } from "./precision.ts";
import { type StateCodec, sameBytes, Transcoder } from "./transcoder.ts";

/** One message of a schema. */
export interface Kind {
  readonly name: string;
  readonly index: number;
  readonly transcoder: Transcoder<object>;
  /** The shape of each key of `precision` in this message. Undefined if the codec has no schema. */
  readonly shapes: readonly number[] | undefined;
  /** The same for each that is known to be a vector or a quaternion with no other field, and `ABSENT` for the rest. */
  readonly vectorShapes: readonly number[];
}

/** An entity as it travels. It never changes, and equal states are mostly one object. */
export interface State {
  readonly kind: Kind;
  /** For each key of `precision`, its shape and then that many numbers of steps. */
  readonly steps: readonly number[];
  /** The message, with those fields at 0. */
  readonly rest: Uint8Array;
}

export const NO_STEPS: readonly number[] = [];
const taken: number[] = [];

function sameSteps(a: readonly number[], b: readonly number[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

function sameRest(a: State, b: State): boolean {
  return a.rest === b.rest || (a.rest.length === b.rest.length && sameBytes(a.rest, 0, b.rest, 0, a.rest.length));
}

export function sameState(a: State, b: State): boolean {
  return a.kind === b.kind && sameSteps(a.steps, b.steps) && sameRest(a, b);
}

/** As `sameState`, but a field of `precision` may be one step out, which rounding alone can cause. */
export function nearState(a: State, b: State): boolean {
  return differOnlyInSteps(a, b, 1);
}

function differOnlyInSteps(a: State, b: State, most: number): boolean {
  if (a.kind !== b.kind || a.steps.length !== b.steps.length) return false;
  for (let at = 0, shapeAt = 0; at < a.steps.length; at++) {
    if (Math.abs(a.steps[at] - b.steps[at]) > (at === shapeAt ? 0 : most)) return false;
    if (at === shapeAt) shapeAt += 1 + sizeOf(a.steps[at]);
  }
  return sameRest(a, b);
}

/** Turns entities into states and back. A world's `shared` and `personal` each have one of their own. */
export class Schema<Entity extends object> {
  readonly kinds: Kind[];
  readonly quantised: QuantisedField[];
  readonly blender: Blender;
  /** The keys of `blend` and `precision` that no kind has. */
  readonly unused: FieldPath[];
  readonly #table: KindTable | undefined;
  readonly #paths: FieldPath[];

  /** `name` is that of the one kind, unless the codec comes from `kinds`. Throws `bad-option` for a key that misfits. */
  constructor(name: string, codec: StateCodec<Entity>, options: { blend?: unknown; precision?: unknown } = {}) {
    const table = codec instanceof KindTable ? codec : undefined;
    this.#table = table;
    this.blender = new Blender(options.blend);
    this.quantised = quantisedFields(options.precision);
    this.#paths = [...this.quantised, ...this.blender.fields];
    const unused = new Set(this.#paths);
    this.kinds = (table?.codecs ?? [codec as StateCodec<object>]).map((each, index) => {
      const kindName = table?.names[index] ?? name;
      const transcoder = new Transcoder(kindName, each);
      const shapes = hasSchema(each) ? this.#paths.map((path) => probeShape(transcoder, path)) : undefined;
      for (const [at, path] of this.#paths.entries()) {
        if (shapes) checkShape(path, shapes[at], kindName);
        if (shapes?.[at] !== ABSENT) unused.delete(path);
      }
      const vectorShapes = this.quantised.map((field) => (shapes ? probeVector(transcoder, field) : ABSENT));
      return { name: kindName, index, transcoder, shapes, vectorShapes };
    });
    this.unused = [...unused];
  }

  get hasKinds(): boolean {
    return this.#table !== undefined;
  }

  /** False if an entity has become one of another kind, so that nothing lies between the two. */
  sameKind(a: object, b: object): boolean {
    return !this.#table || (a as Fields).kind === (b as Fields).kind;
  }

  /** Returns `likely` itself if nothing differs. Throws `bad-message`, `message-too-large` or `bad-option`. */
  pack(entity: Partial<Entity>, likely?: State): State {
    const kind = this.kinds[this.#table?.indexOf(entity) ?? 0];
    const { shapes } = kind;
    if (!shapes) for (const path of this.#paths) checkShape(path, shapeOf(path.valueIn(entity)), kind.name);
    let message = entity as Fields;
    popTo(taken, 0);
    for (let index = 0; index < this.quantised.length; index++) {
      const field = this.quantised[index];
      const shape = field.take(entity, shapes ? shapes[index] : ANY_SHAPE, taken);
      if (shape === ABSENT) continue;
      if (message === entity) message = { ...entity };
      field.blank(message, shape);
    }
    const steps = likely && sameSteps(taken, likely.steps) ? likely.steps : taken.length > 0 ? taken.slice() : NO_STEPS;
    const rest = kind.transcoder.encode(message, likely?.rest);
    return kind === likely?.kind && rest === likely.rest && steps === likely.steps ? likely : { kind, steps, rest };
  }

  /** As `pack`, for an entity that differs from `before` only in what a `FieldMemo` calls steps. */
  packSteps(entity: Entity, before: State): State {
    const steps = this.updateSteps(entity, before.steps as number[], true);
    return steps === before.steps ? before : { kind: before.kind, steps, rest: before.rest };
  }

  /** Brings the steps of such an entity up to date: in place, or if they are `shared` in a copy. */
  updateSteps(entity: Entity, given: number[], shared: boolean): number[] {
    let steps = given;
    for (let index = 0, at = 0; index < this.quantised.length; index++, at += 1 + sizeOf(steps[at])) {
      const shape = steps[at];
      if (shape === ABSENT) continue;
      const field = this.quantised[index];
      const value = field.valueIn(entity);
      for (let axis = 0, place = at + 1; axis < (shape === SCALAR ? 1 : 4); axis++) {
        if (shape !== SCALAR && (shape & (1 << axis)) === 0) continue;
        const count = field.stepsOf(shape === SCALAR ? (value as number) : axisOf(value as Axes, axis));
        if (count !== steps[place]) {
          if (shared && steps === given) steps = steps.slice();
          steps[place] = count;
        }
        place++;
      }
    }
    return steps;
  }

  /** Throws what the codec throws. */
  unpack({ kind, steps, rest }: State): Entity {
    const entity = kind.transcoder.decode(rest) as Fields;
    if (this.#table) entity.kind = kind.name;
    this.#restore(entity, steps);
    return entity as Entity;
  }

  /** As `unpack`, but into an entity whose state was `present`, if the two differ only in steps. */
  unpackOver(entity: Entity, present: State, state: State): Entity {
    if (!differOnlyInSteps(present, state, Infinity)) return this.unpack(state);
    this.#restore(entity, state.steps);
    return entity;
  }

  /** A copy as the other end would get it, with the properties that are not in its message. */
  copy(entity: Partial<Entity>): Entity {
    return keepExtras(this.unpack(this.pack(entity)), entity);
  }

  /** Makes an entity what the other end would get, in place, and returns its state. */
  settle(entity: Entity): State {
    const state = this.pack(entity);
    const settled = keepExtras(this.unpack(state), entity);
    // Of two members of a oneof, only one comes back.
    for (const name of state.kind.transcoder.presence) {
      if (Object.hasOwn(entity, name) && !Object.hasOwn(settled, name)) delete (entity as Fields)[name];
    }
    Object.assign(entity, settled);
    return state;
  }

  /** Rounds the fields of `precision`, in place. */
  round(entity: Entity): void {
    if (this.quantised.length === 0) return;
    const { shapes } = this.kinds[this.#table?.indexOf(entity) ?? 0];
    for (let index = 0; index < this.quantised.length; index++)
      this.quantised[index].round(entity, shapes?.[index] ?? ANY_SHAPE);
  }

  #restore(entity: object, steps: readonly number[]): void {
    for (let index = 0, at = 0; index < this.quantised.length; index++) {
      this.quantised[index].restore(entity, steps, at);
      at += 1 + sizeOf(steps[at]);
    }
  }
}
