import { newOffset, type Offset } from "../schema/blended-field.ts";
import type { Movement } from "../schema/rules.ts";
import type { Schema } from "../schema/schema.ts";

export const DEFAULT_SMOOTHING_MS = 100;
/** A correction that has shrunk to this share of itself is over. */
const MIN_KEPT = 1e-9;

const offset = /* @__PURE__ */ newOffset();

/** Draws a predicted entity: between its last two ticks, and with what is left of its corrections. */
export class Smoother<Entity extends object> {
  /** How far the last correction moved the entity, and through how many radians it turned it. */
  size = 0;
  angle = 0;
  readonly #schema: Schema<Entity>;
  readonly #teleported: Movement<Entity, never, unknown>["teleported"];
  readonly #smoothingMs: number;
  /** For each blended field, the way from the prediction to the picture. */
  readonly #errors: Offset[];
  /** The entity before the newest tick, and a spare to make the next such in. */
  #before: Entity;
  #spare: Entity | undefined;
  /** The entity before the last replay. */
  #predicted: Entity | undefined;
  #drawnAtMs = Infinity;
  /** How much of the errors is left. */
  #kept = 0;

  constructor(
    schema: Schema<Entity>,
    teleported: Movement<Entity, never, unknown>["teleported"],
    smoothingMs: number,
    start: Entity,
  ) {
    this.#schema = schema;
    this.#teleported = teleported;
    this.#smoothingMs = smoothingMs;
    this.#errors = schema.blender.fields.map(newOffset);
    this.#before = schema.blender.copy(undefined, start);
  }

  /** Call before a tick changes the entity. */
  beginTick(entity: Entity): void {
    this.#schema.blender.copy(this.#before, entity);
  }

  /** Call before a replay changes the entity. */
  beginReplay(entity: Entity): void {
    this.#predicted = this.#schema.blender.copy(this.#predicted, entity);
  }

  /**
   * Call after it. This keeps the picture where it was, and leaves the difference to fade. False if no blended field has
   * moved, or if the entity has jumped.
   */
  endReplay(actual: Entity): boolean {
    const { blender } = this.#schema;
    const predicted = this.#predicted as Entity;
    if (this.#jumped(predicted, actual)) {
      this.beginTick(actual);
      this.#kept = 0;
      return false;
    }
    const spare = blender.copy(this.#spare, predicted);
    this.#addErrors(spare);
    let squares = 0;
    this.angle = 0;
    for (let index = 0; index < blender.fields.length; index++) {
      const field = blender.fields[index];
      if (!field.measure(actual, spare, this.#errors[index])) this.#errors[index].fill(0);
      if (!field.measure(predicted, actual, offset)) continue;
      const square = offset[0] * offset[0] + offset[1] * offset[1] + offset[2] * offset[2];
      if (field.radians === 0) squares += square;
      else this.angle = Math.max(this.angle, field.radians * Math.sqrt(square));
    }
    blender.copy(spare, actual);
    for (let index = 0; index < blender.fields.length; index++) {
      const field = blender.fields[index];
      if (field.measure(predicted, this.#before, offset)) field.place(spare, spare, offset, 1);
    }
    this.#spare = this.#before;
    this.#before = spare;
    this.#kept = 1;
    this.size = Math.sqrt(squares);
    return this.size + this.angle > 0;
  }

  /** Makes `target` show `entity`, `share` (0 to 1) of the way through its newest tick. With no target it makes one. */
  draw(target: Entity | undefined, entity: Entity, nowMs: number, share: number): Entity {
    const { blender } = this.#schema;
    const view = blender.copy(target, entity);
    if (this.#kept > MIN_KEPT && this.#smoothingMs > 0) {
      this.#kept *= Math.exp(Math.min(0, this.#drawnAtMs - nowMs) / this.#smoothingMs);
    } else this.#kept = 0;
    this.#drawnAtMs = nowMs;
    if (!this.#jumped(this.#before, entity)) blender.blend(view, this.#before, entity, share);
    if (this.#kept > 0) this.#addErrors(view);
    return view;
  }

  #jumped(from: Entity, to: Entity): boolean {
    return !this.#schema.sameKind(from, to) || Boolean(this.#teleported?.(from, to));
  }

  #addErrors(view: Entity): void {
    const { fields } = this.#schema.blender;
    for (let index = 0; index < fields.length; index++)
      fields[index].place(view, view, this.#errors[index], this.#kept);
  }
}
