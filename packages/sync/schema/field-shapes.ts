import { TautlineError } from "../../bytes/index.ts";
import { BlendedField } from "./blended-field.ts";
import { AXES, type FieldPath, isObject } from "./field-path.ts";
import type { Transcoder } from "./transcoder.ts";

/*
 * A shape says which numbers a value has: a bit for each of x, y, z and w, or SCALAR if it is a number itself.
 */
export const ABSENT = 0;
export const QUATERNION = 0b1111;
export const SCALAR = 0b10000;
/** For a codec with no schema, any field may have any shape. */
export const ANY_SHAPE = 0b11111;
/** A string, a list, a message with no x, y, z or w, and the like. */
const OTHER = -1;
const PLANE = 0b11;

export function shapeOf(value: unknown): number {
  if (typeof value === "number") return SCALAR;
  if (value === undefined || value === null) return ABSENT;
  let shape = 0;
  if (isObject(value))
    for (let axis = 0; axis < 4; axis++) if (typeof value[AXES[axis]] === "number") shape |= 1 << axis;
  return shape || OTHER;
}

/** The shape that a field has in the schema. */
export function probeShape(transcoder: Transcoder<object>, path: FieldPath): number {
  const message = transcoder.probe([...path.parents, path.leaf]);
  // A message with a `required` field may refuse any probe.
  if (!message) return transcoder.probe(path.parents) ? OTHER : ANY_SHAPE;
  const value = path.valueIn(message);
  // An `optional` number or a member of a oneof is null until it is set, and the probe has set it.
  if (value !== undefined) return value === null ? OTHER : shapeOf(value);
  const parent = path.parents.reduce<unknown>((outer, name) => (isObject(outer) ? outer[name] : outer), message);
  return parent === undefined || (isObject(parent) && !Array.isArray(parent)) ? ABSENT : OTHER;
}

/** The shape of a nested message that has nothing but its x, y, z or w. `ABSENT` for any other field. */
export function probeVector(transcoder: Transcoder<object>, path: FieldPath): number {
  const value = path.valueIn(transcoder.probe([...path.parents, path.leaf]) ?? {});
  if (!isObject(value)) return ABSENT;
  for (const name in value) {
    const isAxis = (AXES as readonly string[]).includes(name) && typeof value[name] === "number";
    if (!isAxis && typeof value[name] !== "function" && name[0] !== "$") return ABSENT;
  }
  return Math.max(ABSENT, shapeOf(value));
}

/** Throws `bad-option` if a key of `blend` or `precision` cannot be used on a field of this shape. */
export function checkShape(path: FieldPath, shape: number, owner: string): void {
  if (shape === ABSENT || shape === ANY_SHAPE) return;
  const wanted = path instanceof BlendedField ? path.shape : undefined;
  const isVector = shape > 0 && (shape & PLANE) === PLANE && shape !== QUATERNION;
  const found = shape === SCALAR ? "number" : shape === QUATERNION ? "quaternion" : isVector ? "vector" : undefined;
  if (wanted ? found === wanted : shape !== OTHER) return;
  const key = `${wanted ? "blend" : "precision"}.${path.name}`;
  const use = found === "number" ? '"linear" or "angle"' : `"${found}"`;
  const problem = found ? `a ${found}: use ${use}` : "not a number, a vector {x, y, z} or a quaternion {x, y, z, w}";
  throw new TautlineError("bad-option", `${key} does not fit: that field of "${owner}" is ${problem}`);
}
