import { type Axes, axisOf, type Fields, isObject } from "./field-path.ts";
import { ABSENT } from "./field-shapes.ts";
import { popTo } from "./lists.ts";
import { MAX_STEPS, type QuantisedField } from "./precision.ts";
import type { Kind, Schema } from "./schema.ts";

/** What has changed in an entity: nothing, only numbers that `precision` takes out of its message, or perhaps more. */
export type Change = "nothing" | "steps" | "anything";

const NOT_QUANTISED = -1;

const mostOf = (field: QuantisedField): number => (MAX_STEPS - 1) * field.step;

/** A vector or a quaternion of `precision`, as it last was. */
class VectorMemo {
  readonly #vector: Axes;
  readonly #shape: number;
  readonly #most: number;
  readonly #numbers = [Number.NaN, Number.NaN, Number.NaN, Number.NaN];

  /** Its message has the numbers of `shape`, and no other field. */
  constructor(vector: object, shape: number, most: number) {
    this.#vector = vector as Axes;
    this.#shape = shape;
    this.#most = most;
  }

  /** `"anything"` if one of those is missing, or does not travel as steps. */
  compare(): Change {
    const numbers = this.#numbers;
    const shape = this.#shape;
    let change: Change = "nothing";
    for (let axis = 0; axis < 4; axis++) {
      if ((shape & (1 << axis)) === 0) continue;
      const value = axisOf(this.#vector, axis);
      if (typeof value !== "number" || !(Math.abs(value) <= this.#most)) return "anything";
      if (value !== numbers[axis]) change = "steps";
      numbers[axis] = value;
    }
    return change;
  }
}

/**
 * An entity's properties as they last were. Comparing them is many times cheaper than running its codec. It sees into the
 * vectors and quaternions of `precision`. An entity with any other nested message, or a list, may always have changed.
 */
export class FieldMemo {
  /** For each property its name, its value, and the largest number that still travels as steps. */
  readonly #slots: unknown[] = [];
  #vectors: VectorMemo[] | undefined;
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
    const vectors = this.#vectors;
    for (let index = 0; vectors && index < vectors.length; index++) {
      const inner = vectors[index].compare();
      if (inner === "anything") return inner;
      if (inner === "steps") change = inner;
    }
    this.#valid = at === slots.length;
    return this.#valid ? change : "anything";
  }

  /** Remembers an entity that has just been packed as this kind. */
  note(entity: object, { quantised }: Schema<object>, { transcoder, shapes, vectorShapes }: Kind): void {
    const slots = this.#slots;
    let at = 0;
    if (this.#vectors) popTo(this.#vectors, 0);
    for (const name in entity) {
      const value = (entity as Fields)[name];
      const isNested = isObject(value) && (!shapes || transcoder.hasField(name));
      const index = isNested || typeof value === "number" ? quantised.findIndex((each) => each.name === name) : -1;
      const most = index < 0 ? NOT_QUANTISED : mostOf(quantised[index]);
      if (isNested && !(index >= 0 && this.#noteVector(value, vectorShapes[index], most))) return;
      slots[at++] = name;
      slots[at++] = value;
      slots[at++] = typeof value === "number" && Math.abs(value) <= most ? most : NOT_QUANTISED;
    }
    if (slots.length > at) slots.length = at;
    this.#valid = true;
  }

  #noteVector(vector: object, shape: number, most: number): boolean {
    if (shape === ABSENT) return false;
    const memo = new VectorMemo(vector, shape, most);
    this.#vectors ??= [];
    this.#vectors.push(memo);
    return memo.compare() !== "anything";
  }
}
