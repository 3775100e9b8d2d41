/*
 * pin     | zigzag(offset) | count | claims |          before the inputs, in a world with a scene or spawns
 * claim   | number of an input | id |
 * inputs  | number of the first | inputs, oldest first |                        every number is a varint
 * input   | zigzag(change in view) | size + 1 | message |      size + 1 is 0 for "the same message again"
 *
 * The view is the tick that the player was looking at, in sixteenths. A pinned input is for the tick that is its number
 * plus the offset. A claim is the id of what the player expects that input to spawn.
 */
export const VIEW_STEPS_PER_TICK = 16;
/** Inputs that either end holds: about a second at 60 Hz. Beyond that the oldest is given up. */
export const MAX_INPUTS = 64;
/** Inputs that a client keeps for replay: four seconds at 60 Hz. */
export const MAX_REPLAYED_INPUTS = 256;
/** The most pinned inputs that one tick applies, after a delay. Older ones are passed over. */
export const MAX_OVERDUE_INPUTS = 20;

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
