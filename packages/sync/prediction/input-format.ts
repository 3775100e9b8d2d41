/*
 * inputs  | number of the first | inputs, oldest first |                        every number is a varint
 * input   | zigzag(change in view) | size + 1 | message |      size + 1 is 0 for "the same message again"
 *
 * The view is the tick that the player was looking at, in sixteenths.
 */
export const VIEW_STEPS_PER_TICK = 16;
/** Inputs that either end holds: about a second at 60 Hz. Beyond that the oldest is given up. */
export const MAX_INPUTS = 64;

/** One NaN in an input would spread to a position, and from there to everything that touches it. */
export function zeroNonFinite<Input extends object>(input: Input): Input {
  const fields = input as Record<string, unknown>;
  for (const name in fields) {
    const value = fields[name];
    if (typeof value === "number" && !Number.isFinite(value)) fields[name] = 0;
    else if (typeof value !== "object" || value === null || value instanceof Uint8Array) continue;
    // A reflected message inherits its whole schema.
    else if (Object.hasOwn(fields, name)) zeroNonFinite(value);
  }
  return input;
}
