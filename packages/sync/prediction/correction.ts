import { firstDifference } from "../schema/difference.ts";
import type { Schema } from "../schema/schema.ts";

/** Why a predicted entity has been moved. */
export interface Correction {
  /** The server's tick. */
  readonly tick: number;
  readonly id: number;
  /** One that differed: a name, or a path such as `"pos.x"`. */
  readonly field: string;
  readonly predicted: unknown;
  readonly actual: unknown;
  /** How far that moves the entity, over the fields that blend as `"linear"` or `"vector"`. */
  readonly size: number;
  /** How far that turns it, in radians. */
  readonly angle: number;
}

/**
 * It names the likeliest cause: a field that is neither blended nor rounded, such as a control, or else one that differs
 * by more than rounding, or else any. Undefined if the two are the same.
 */
export function correctionOf(
  schema: Schema<object>,
  tick: number,
  id: number,
  predicted: object,
  actual: object,
  { size, angle }: Pick<Correction, "size" | "angle">,
): Correction | undefined {
  const slackOf = (path: string): number => 1.5 * (schema.quantised.find((field) => field.holds(path))?.step ?? 0);
  const isMotion = (path: string): boolean =>
    slackOf(path) > 0 || schema.blender.fields.some((field) => field.holds(path));
  const difference =
    firstDifference(predicted, actual, (path) => (isMotion(path) ? Infinity : 0)) ??
    firstDifference(predicted, actual, slackOf) ??
    firstDifference(predicted, actual);
  return (
    difference && {
      tick,
      id,
      field: difference.field,
      predicted: difference.left,
      actual: difference.right,
      size,
      angle,
    }
  );
}
