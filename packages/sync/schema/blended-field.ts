import { badOption } from "../../bytes/index.ts";
import { FieldPath, type Fields, isObject } from "./field-path.ts";
import { normalise, type Quaternion, rotate, rotationBetween } from "./quaternion.ts";

/** A number on a line, an angle in radians, or an angle that has `turn` units to the full circle. */
export type Blend = "linear" | "angle" | { readonly turn: number };

/** A message with `x`, `y` and perhaps `z`, or a rotation with `x`, `y`, `z` and `w`. */
export type MessageBlend = "vector" | "quaternion";

/** The way from one value to another. For a quaternion it is the axis times the angle. */
export type Offset = Float64Array;
export const newOffset = (): Offset => new Float64Array(3);

interface Vector {
  x: number;
  y: number;
  z?: number;
}

/** One key of `blend`. It measures how far its field has moved, and moves it. */
export class BlendedField extends FieldPath {
  readonly shape: "number" | "vector" | "quaternion";
  /** The radians in one unit of its offsets. 0 unless it is an angle or a quaternion. */
  readonly radians: number;
  /** 0 unless it is an angle. */
  readonly #turn: number;

  constructor(name: string, how: Blend | MessageBlend) {
    super("blend", name);
    this.shape = how === "vector" || how === "quaternion" ? how : "number";
    this.#turn = how === "angle" ? 2 * Math.PI : isObject(how) ? how.turn : 0;
    const isAngle = Number.isFinite(this.#turn) && this.#turn > 0;
    this.radians = isAngle ? (2 * Math.PI) / this.#turn : this.shape === "quaternion" ? 1 : 0;
    if (!isAngle && how !== "linear" && this.shape === "number") {
      throw badOption(`blend.${name}`, '"linear", "angle", { turn }, "vector" or "quaternion"', how);
    }
  }

  /** Fills `offset`, the short way round. False if either entity has no finite value to blend. */
  measure(from: object, to: object, offset: Offset): boolean {
    const start = this.valueIn(from);
    const end = this.valueIn(to);
    if (this.shape === "number") {
      if (typeof start !== "number" || typeof end !== "number") return false;
      const turn = this.#turn;
      offset[0] = turn === 0 ? end - start : end - start - turn * Math.round((end - start) / turn);
      offset[1] = offset[2] = 0;
    } else if (!isObject(start) || !isObject(end)) return false;
    else if (this.shape === "quaternion") rotationBetween(start as Quaternion, end as Quaternion, offset);
    else {
      const a = start as unknown as Vector;
      const b = end as unknown as Vector;
      offset[0] = b.x - a.x;
      offset[1] = b.y - a.y;
      offset[2] = (b.z ?? 0) - (a.z ?? 0);
    }
    return Number.isFinite(offset[0] + offset[1] + offset[2]);
  }

  /** Sets the field of `target` to that of `from`, moved by `share` of the offset. The two may be one object. */
  place(target: object, from: object, offset: Offset, share: number): void {
    const holder = this.holderIn(target) as Fields | undefined;
    const start = this.valueIn(from);
    if (this.shape === "number") {
      if (holder && typeof start === "number") holder[this.leaf] = start + offset[0] * share;
      return;
    }
    const value = holder?.[this.leaf];
    if (!isObject(start) || !isObject(value)) return;
    if (this.shape === "quaternion") rotate(value as Quaternion, start as Quaternion, offset, share);
    else {
      const a = start as unknown as Vector;
      const b = value as unknown as Vector;
      b.x = a.x + offset[0] * share;
      b.y = a.y + offset[1] * share;
      if (typeof b.z === "number") b.z = (a.z ?? 0) + offset[2] * share;
    }
  }

  /** Rounding leaves a quaternion a little off unit length, which an engine would show as a change of scale. */
  normalise(target: object): void {
    const value = this.valueIn(target);
    if (isObject(value)) normalise(value as Quaternion);
  }
}
