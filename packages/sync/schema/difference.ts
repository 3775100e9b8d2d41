import { isObject } from "./field-path.ts";

/** A field in which two entities differ, with its value in each. */
export interface Difference {
  /** A name, or a path such as `"pos.x"`. */
  readonly field: string;
  readonly left: unknown;
  readonly right: unknown;
}

/** The first field that differs, at any depth. Undefined if none does. Numbers may differ by what `slackOf` allows. */
export function firstDifference(
  left: unknown,
  right: unknown,
  slackOf?: (field: string) => number,
  field = "",
): Difference | undefined {
  if (left === right || Object.is(left, right)) return undefined;
  if (slackOf && typeof left === "number" && typeof right === "number" && Math.abs(left - right) <= slackOf(field))
    return undefined;
  if (!isObject(left) || !isObject(right)) return { field, left, right };
  for (const name of Object.keys({ ...left, ...right })) {
    const difference = firstDifference(left[name], right[name], slackOf, field ? `${field}.${name}` : name);
    if (difference) return difference;
  }
  return undefined;
}
