// Sizes in metres, and the little geometry that the game needs.
// `step` runs this, so it keeps to arithmetic and Math.sqrt: sines can differ between browsers in their last digit.

import type { Rotation as RotationMessage, Vector as VectorMessage } from "../generated/physics.js";

export type Vector = Pick<VectorMessage, "x" | "y" | "z">;
export type Rotation = Pick<RotationMessage, "x" | "y" | "z" | "w">;
type Has<Field extends string, Value> = { readonly [Name in Field]?: Partial<Record<keyof Value, unknown>> | null };
export type Posed = Has<"pos", Vector> & Has<"rot", Rotation>;

export const BALL_RADIUS = 1.25;
export const CAR_HALF_EXTENTS: Vector = { x: 1.15, y: 0.42, z: 0.75 };

// pbjs types a nested message as nullable. Every entity here is spawned with all of its own.
export const posOf = (entity: Has<"pos", Vector>): Vector => entity.pos as Vector;
export const velOf = (entity: Has<"vel", Vector>): Vector => entity.vel as Vector;
export const rotOf = (entity: Has<"rot", Rotation>): Rotation => entity.rot as Rotation;

export const clamp = (value: number, limit: number): number => Math.max(-limit, Math.min(limit, value));
export const dot = (a: Vector, b: Vector): number => a.x * b.x + a.y * b.y + a.z * b.z;
export const lengthOf = (vector: Vector): number => Math.sqrt(dot(vector, vector));
export const scaled = ({ x, y, z }: Vector, by: number): Vector => ({ x: x * by, y: y * by, z: z * by });

/** `a + b * times`. */
export function plus(a: Vector, b: Vector, times = 1): Vector {
  return { x: a.x + b.x * times, y: a.y + b.y * times, z: a.z + b.z * times };
}

export const minus = (a: Vector, b: Vector): Vector => plus(a, b, -1);
export const unit = (vector: Vector): Vector => scaled(vector, 1 / (lengthOf(vector) || 1));

/** Where a car's nose, roof and right side point. */
export function axesOf({ x, y, z, w }: Rotation): { nose: Vector; roof: Vector; right: Vector } {
  return {
    nose: { x: 1 - 2 * (y * y + z * z), y: 2 * (x * y + w * z), z: 2 * (x * z - w * y) },
    roof: { x: 2 * (x * y - w * z), y: 1 - 2 * (x * x + z * z), z: 2 * (y * z + w * x) },
    right: { x: 2 * (x * z + w * y), y: 2 * (y * z - w * x), z: 1 - 2 * (x * x + y * y) },
  };
}

/** How far a point is from a car's box. It is 0 inside. */
export function distanceToCar(car: Posed, point: Vector): number {
  const offset = minus(point, posOf(car));
  const { nose, roof, right } = axesOf(rotOf(car));
  const beyond = (axis: Vector, half: number): number => Math.max(0, Math.abs(dot(offset, axis)) - half);
  const { x, y, z } = CAR_HALF_EXTENTS;
  return lengthOf({ x: beyond(nose, x), y: beyond(roof, y), z: beyond(right, z) });
}

/** How deep a car is inside the ball. It is negative while they are apart. */
export function depthInBall(car: Posed, ball: Has<"pos", Vector>): number {
  return BALL_RADIUS - distanceToCar(car, posOf(ball));
}
