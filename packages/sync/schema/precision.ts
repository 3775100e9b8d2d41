import { badOption } from "../../bytes/index.ts";
import { AXES, type Axes, FieldPath, type Fields, isObject } from "./field-path.ts";
import { ABSENT, SCALAR, shapeOf } from "./field-shapes.ts";

/** A value of more steps than this stays in its message, unrounded. The difference of any two then fits 31 bits. */
export const MAX_STEPS = 2 ** 29 - 1;

/** How many numbers a shape has. */
export function sizeOf(shape: number): number {
  return shape === SCALAR ? 1 : (shape & 1) + ((shape >> 1) & 1) + ((shape >> 2) & 1) + ((shape >> 3) & 1);
}

/** One key of `precision`. Its field travels outside the message, as whole numbers of steps. */
export class QuantisedField extends FieldPath {
  readonly step: number;
  /** Dividing by this gives 0.3 where multiplying by the step would give 0.30000000000000004. */
  readonly stepsPerUnit: number;

  constructor(name: string, step: unknown) {
    super("precision", name);
    if (typeof step !== "number" || !(step >= 1e-12 && step <= 1e12)) {
      throw badOption(`precision.${name}`, "a number above 0, such as 0.01", step);
    }
    this.step = step;
    this.stepsPerUnit = 1 / step;
  }

  /** Appends the field's shape and then its steps, and returns that shape. `allowed` is the shape in the schema. */
  take(entity: object, allowed: number, steps: number[]): number {
    const holder = allowed === ABSENT ? undefined : this.holderIn(entity);
    const value = holder && Object.hasOwn(holder, this.leaf) ? holder[this.leaf] : undefined;
    const shape = Math.max(0, shapeOf(value)) & allowed;
    const at = steps.push(shape);
    let fits = shape !== SCALAR || this.#append(value as number, steps);
    for (let axis = 0; axis < 4 && fits; axis++) {
      if (shape & (1 << axis)) fits = this.#append((value as Fields)[AXES[axis]] as number, steps);
    }
    if (fits) return shape;
    steps.length = at;
    steps[at - 1] = ABSENT;
    return ABSENT;
  }

  stepsOf(value: number): number {
    return Math.round(value * this.stepsPerUnit) | 0;
  }

  /** Rounds what `take` would take, in place. */
  round(entity: object, allowed: number): void {
    const holder = allowed === ABSENT ? undefined : this.holderIn(entity);
    const value = holder?.[this.leaf];
    if (!holder || !Object.hasOwn(holder, this.leaf)) return;
    if (isObject(value)) this.#roundAxes(value as Axes, allowed);
    else if (typeof value === "number" && allowed & SCALAR && this.#fits(value))
      holder[this.leaf] = this.#rounded(value);
  }

  /** Sets what `take` took to 0 in a shallow copy of the entity. The objects on the way to it are copied too. */
  blank(copy: Fields, shape: number): void {
    let holder = copy;
    for (const name of this.parents) holder = holder[name] = { ...(holder[name] as Fields) };
    const value = shape === SCALAR ? 0 : { ...(holder[this.leaf] as Fields) };
    for (let axis = 0; axis < 4; axis++) if (shape & (1 << axis)) (value as Fields)[AXES[axis]] = 0;
    holder[this.leaf] = value;
  }

  /** Writes the shape and steps at `start` into the entity. */
  restore(entity: object, steps: readonly number[], start: number): void {
    const shape = steps[start];
    const holder = shape === ABSENT ? undefined : this.holderIn(entity);
    if (!holder) return;
    const value = holder[this.leaf];
    if (shape === SCALAR) holder[this.leaf] = this.#valueOf(steps[start + 1]);
    else if (isObject(value)) {
      for (let axis = 0, at = start; axis < 4; axis++) {
        if (shape & (1 << axis)) value[AXES[axis]] = this.#valueOf(steps[++at]);
      }
    }
  }

  #roundAxes(value: Axes, allowed: number): void {
    const { x, y, z, w } = value;
    const hasX = (allowed & 1) !== 0 && typeof x === "number";
    const hasY = (allowed & 2) !== 0 && typeof y === "number";
    const hasZ = (allowed & 4) !== 0 && typeof z === "number";
    const hasW = (allowed & 8) !== 0 && typeof w === "number";
    if (
      !this.#fits(
        Math.max(hasX ? Math.abs(x) : 0, hasY ? Math.abs(y) : 0, hasZ ? Math.abs(z) : 0, hasW ? Math.abs(w) : 0),
      )
    )
      return;
    if (hasX) value.x = this.#rounded(x);
    if (hasY) value.y = this.#rounded(y);
    if (hasZ) value.z = this.#rounded(z);
    if (hasW) value.w = this.#rounded(w);
  }

  #fits(value: number): boolean {
    return Math.abs(Math.round(value * this.stepsPerUnit)) <= MAX_STEPS;
  }

  #rounded(value: number): number {
    return this.#valueOf(this.stepsOf(value));
  }

  #valueOf(steps: number): number {
    return this.step < 1 ? steps / this.stepsPerUnit : steps * this.step;
  }

  #append(value: number, steps: number[]): boolean {
    const count = Math.round(value * this.stepsPerUnit);
    steps.push(count | 0);
    return Math.abs(count) <= MAX_STEPS;
  }
}

/** In the order of their names, so that two ends agree however each has written them. */
export function quantisedFields(precision: unknown = {}): QuantisedField[] {
  if (!isObject(precision)) throw badOption("precision", "like { x: 0.01 }", precision);
  const names = Object.keys(precision).sort();
  return names.map((name) => new QuantisedField(name, precision[name]));
}
