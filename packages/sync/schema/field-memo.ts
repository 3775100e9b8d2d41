import { type Fields, isObject } from "./field-path.ts";
import { MAX_STEPS } from "./precision.ts";
import type { Kind, Schema } from "./schema.ts";

/** What has changed in an entity: nothing, only numbers that `precision` takes out of its message, or perhaps more. */
export type Change = "nothing" | "steps" | "anything";

const NOT_QUANTISED = -1;

/**
 * An entity's properties as they last were. Comparing them is many times cheaper than running its codec. It cannot see
 * into a nested message or a list, so an entity that has one may always have changed in anything.
 */
export class FieldMemo {
  /** For each property its name, its value, and the largest number that still travels as steps. */
  readonly #slots: unknown[] = [];
  #valid = false;

  /** What differs since `note`, or since the last call if that did not give `"anything"`. */
  compare(entity: object): Change {
    if (!this.#valid) return "anything";
    const slots = this.#slots;
    let change: Change = "nothing";
    let at = 0;
    // Until the end, so that whatever fails to pack is tried again.
    this.#valid = false;
    for (const name in entity) {
      const value = (entity as Fields)[name];
      if (name !== slots[at]) return "anything";
      if (!Object.is(value, slots[at + 1])) {
        if (typeof value !== "number" || !(Math.abs(value) <= (slots[at + 2] as number))) return "anything";
        slots[at + 1] = value;
        change = "steps";
      }
      at += 3;
    }
    this.#valid = at === slots.length;
    return this.#valid ? change : "anything";
  }

  /** Remembers an entity that has just been packed as this kind. */
  note(entity: object, { quantised }: Schema<object>, { transcoder, shapes }: Kind): void {
    const slots = this.#slots;
    let at = 0;
    for (const name in entity) {
      const value = (entity as Fields)[name];
      if (isObject(value) && (!shapes || transcoder.hasField(name))) return;
      const field = typeof value === "number" ? quantised.find((each) => each.name === name) : undefined;
      const most = field ? (MAX_STEPS - 1) * field.step : NOT_QUANTISED;
      slots[at++] = name;
      slots[at++] = value;
      slots[at++] = field && Math.abs(value as number) <= most ? most : NOT_QUANTISED;
    }
    if (slots.length > at) slots.length = at;
    this.#valid = true;
  }
}
