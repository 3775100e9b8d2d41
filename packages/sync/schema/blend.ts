import { badOption } from "../../bytes/index.ts";
import { type Blend, BlendedField, type MessageBlend, newOffset } from "./blended-field.ts";
import { AXES, type Fields, isObject } from "./field-path.ts";

/** The names of the fields of any kind, and paths into them. */
export type FieldName<Entity> = Entity extends unknown
  ? (keyof Entity & string) | `${keyof Entity & string}.${string}`
  : never;

/** The keys of `blend` that name a number at the top level of every kind. */
export type NumberBlends<Entity> = {
  readonly [Name in keyof Entity as Entity[Name] extends number ? Name : never]?: Blend;
};

/** The ways to blend a field of any kind. What lies at the end of a path is checked only at run time. */
export type BlendOfField<Entity, Name> = Entity extends unknown
  ? Name extends keyof Entity
    ? BlendOfValue<Entity[Name]>
    : Name extends `${string}.${string}`
      ? Blend | MessageBlend
      : never
  : never;

type BlendOfValue<Value> = Value extends number ? Blend : Value extends object ? MessageBlend : never;

/** How entities pass from one state to the next on screen. */
export interface Motion<Entity> {
  /** The server's tick rate, from 1 to 240. Default: 60. */
  readonly hertz?: number;
  /** The fields that change smoothly, in each kind that has them. Every other changes in steps. Default: none. */
  readonly blend?: NumberBlends<Entity> | { readonly [Name in FieldName<Entity>]?: BlendOfField<Entity, Name> };
  /** True if an entity jumped between two states, and should not be drawn on the way. Default: never. */
  readonly teleported?: (from: Entity, to: Entity) => boolean;
}

/** By name, the nested objects that blending writes into, and so must not share with the state that it shows. */
type Nesting = Map<string, Nesting>;

/** Inside `for...in` the engine answers this from the loop's own list, which it does not do for `Object.hasOwn`. */
const { hasOwnProperty: isOwn } = Object.prototype;
const offset = /* @__PURE__ */ newOffset();

/** Makes the pictures of entities that lie between their states. */
export class Blender {
  readonly fields: BlendedField[];
  readonly #quaternions: BlendedField[];
  readonly #nesting: Nesting = new Map();

  constructor(blend: unknown = {}) {
    if (!isObject(blend)) throw badOption("blend", 'like { x: "linear" }', blend);
    this.fields = Object.entries(blend).map(([name, how]) => new BlendedField(name, how as Blend | MessageBlend));
    this.#quaternions = this.fields.filter(({ shape }) => shape === "quaternion");
    for (const { parents, leaf, shape } of this.fields) {
      let nesting = this.#nesting;
      for (const name of shape === "number" ? parents : [...parents, leaf]) {
        if (!nesting.has(name)) nesting.set(name, new Map());
        nesting = nesting.get(name) as Nesting;
      }
    }
  }

  /** Makes `target` show `source`, and returns it. With no target it makes one. */
  copy<Entity extends object>(target: Partial<Entity> | undefined, source: Entity): Entity {
    const view = copyFields(target as Fields | undefined, source as Fields, this.#nesting);
    for (let index = 0; index < this.#quaternions.length; index++) this.#quaternions[index].normalise(view);
    return view as Entity;
  }

  /** Sets the blended fields of a copy of either state to `share` of the way. A share above 1 extrapolates. */
  blend(target: object, from: object, to: object, share: number): void {
    for (let index = 0; index < this.fields.length; index++) {
      const field = this.fields[index];
      if (field.measure(from, to, offset)) field.place(target, from, offset, share);
    }
  }

  /** Keeps an entity's blended numbers in `pose`, and says whether they differ from those that were there. */
  notePose(entity: object, pose: number[]): boolean {
    let moved = false;
    let at = 0;
    for (let index = 0; index < this.fields.length; index++) {
      const field = this.fields[index];
      const value = field.valueIn(entity);
      for (let axis = 0; axis < (field.shape === "number" ? 1 : AXES.length); axis++, at++) {
        const part = isObject(value) ? value[AXES[axis]] : value;
        const number = typeof part === "number" ? part || 0 : 0;
        moved ||= number !== pose[at];
        pose[at] = number;
      }
    }
    return moved;
  }
}

/** Afterwards the target has the source's own fields, and no others. It gets its defaults from the same prototype. */
function copyFields(given: Fields | undefined, source: Fields, nesting: Nesting): Fields {
  const target: Fields = given ?? emptyLike(source);
  let surplus = 0;
  for (const name in source) {
    if (!isOwn.call(source, name)) continue;
    const value = source[name];
    surplus--;
    const inner = isObject(value) ? nesting.get(name) : undefined;
    target[name] = inner ? copyNested(target[name], value as Fields, inner) : value;
  }
  for (const name in target) if (isOwn.call(target, name)) surplus++;
  if (surplus > 0) for (const name in target) if (!Object.hasOwn(source, name)) delete target[name];
  return target;
}

/** The same, without `for...in`, which is slow over the defaults that a decoded message inherits. */
function copyNested(given: unknown, source: Fields, nesting: Nesting): Fields {
  const target = isObject(given) ? given : emptyLike(source);
  const names = Object.keys(source);
  for (let index = 0; index < names.length; index++) {
    const value = source[names[index]];
    const inner = isObject(value) ? nesting.get(names[index]) : undefined;
    target[names[index]] = inner ? copyNested(target[names[index]], value as Fields, inner) : value;
  }
  const held = Object.keys(target);
  if (held.length > names.length) for (const name of held) if (!Object.hasOwn(source, name)) delete target[name];
  return target;
}

function emptyLike(source: object): Fields {
  const prototype = Object.getPrototypeOf(source);
  return prototype === Object.prototype ? {} : Object.create(prototype);
}
