import { checkFunction, RingQueue } from "../../bytes/index.ts";
import { type BlendedField, blendedFields, blendInto, change, copyInto, type Numbers } from "../schema/blend.ts";
import { checkSpanMs, tickLengthMs } from "../schema/checks.ts";
import type { Movement } from "../schema/rules.ts";
import { Transcoder } from "../schema/transcoder.ts";

export interface PredictorOptions {
  /** A correction shrinks to about a third in this time. 0 snaps. Default: 100. */
  readonly smoothingMs?: number;
}

/** Inputs kept for replay: four seconds at 60 Hz. */
const MAX_STEPS = 256;

interface Step<Input> {
  readonly sequence: number;
  readonly input: Input;
  /** The encoded entity after this input. */
  outcome: Uint8Array;
}

/**
 * Moves the player's own entity at once, and mends it when the server disagrees. After each input the entity passes
 * through its codec, here as on the server, so rounding on the wire never causes a correction.
 */
export class Predictor<Entity extends object, Input, Effect = void> {
  readonly #rules: Movement<Entity, Input, Effect>;
  readonly #transcoder: Transcoder<Entity>;
  readonly #fields: BlendedField[];
  readonly #seconds: number;
  readonly #smoothingMs: number;
  readonly #steps = new RingQueue<Step<Input>>(MAX_STEPS);
  /** For each blended field, how far the picture still is from the prediction. */
  readonly #errors: Float64Array;
  readonly #before: Entity;
  readonly #view: Entity;
  #state: Entity;
  /** The encoded entity that the steps start from. */
  #base: Uint8Array;
  #corrections = 0;
  #drawnAtMs = Infinity;

  /** `start` is the entity as the server last sent it. */
  constructor(rules: Movement<Entity, Input, Effect>, start: Entity, { smoothingMs = 100 }: PredictorOptions = {}) {
    checkFunction("move", rules.move);
    this.#rules = rules;
    this.#transcoder = new Transcoder("entity", rules.entity);
    this.#fields = blendedFields(rules.blend);
    this.#seconds = tickLengthMs(rules.hertz) / 1000;
    this.#smoothingMs = checkSpanMs("smoothingMs", smoothingMs);
    this.#errors = new Float64Array(this.#fields.length);
    this.#base = this.#transcoder.encode(start);
    this.#state = this.#transcoder.decode(this.#base);
    this.#before = { ...this.#state };
    this.#view = { ...this.#state };
  }

  /** The entity after the newest input, with no smoothing. */
  get state(): Readonly<Entity> {
    return this.#state;
  }

  /** How often the server has moved a blended field away from its prediction, teleports apart. */
  get corrections(): number {
    return this.#corrections;
  }

  /** Applies a new input and returns its effect. Replays return nothing to anyone, so each effect happens once. */
  predict(sequence: number, input: Input): Effect {
    if (this.#steps.full) this.#base = (this.#steps.shift() as Step<Input>).outcome;
    const step = { sequence, input, outcome: this.#base };
    copyInto(this.#before, this.#state);
    this.#steps.push(step);
    return this.#run(step);
  }

  /** Takes the entity as the server had it after the input `sequence`. */
  reconcile(sequence: number, entity: Entity): void {
    const steps = this.#steps;
    let expected = this.#base;
    while ((steps.at(0)?.sequence ?? Infinity) <= sequence) expected = (steps.shift() as Step<Input>).outcome;
    this.#base = this.#transcoder.encode(entity, expected);
    if (this.#base === expected) return;

    const predicted = this.#state;
    this.#state = this.#transcoder.decode(this.#base);
    for (let index = 0; index < steps.length; index++) this.#run(steps.at(index) as Step<Input>);
    if (this.#rules.teleported?.(predicted, this.#state)) {
      copyInto(this.#before, this.#state);
      this.#errors.fill(0);
    } else this.#absorb(predicted);
  }

  /** The entity to draw, `share` (0 to 1) of the way through the newest tick. The object is reused. */
  at(nowMs: number, share = 1): Readonly<Entity> {
    const view = copyInto(this.#view, this.#state);
    const kept = this.#smoothingMs > 0 ? Math.exp(Math.min(0, this.#drawnAtMs - nowMs) / this.#smoothingMs) : 0;
    this.#drawnAtMs = nowMs;
    if (!this.#rules.teleported?.(this.#before, this.#state)) {
      blendInto(view, this.#fields, this.#before, this.#state, share);
    }
    for (let index = 0; index < this.#fields.length; index++) {
      this.#errors[index] *= kept;
      (view as Numbers)[this.#fields[index].name] += this.#errors[index];
    }
    return view;
  }

  #run(step: Step<Input>): Effect {
    const effect = this.#rules.move(this.#state, step.input, this.#seconds);
    step.outcome = this.#transcoder.encode(this.#state, step.outcome);
    this.#state = this.#transcoder.decode(step.outcome);
    return effect;
  }

  /** Keeps the picture where it was, and leaves the difference to fade. */
  #absorb(predicted: Entity): void {
    const before = { ...this.#state };
    let moved = false;
    for (const [index, field] of this.#fields.entries()) {
      const shift = change(field, predicted, this.#state);
      (before as Numbers)[field.name] -= change(field, this.#before, predicted) || 0;
      if (!shift || !Number.isFinite(shift)) continue;
      this.#errors[index] -= shift;
      moved = true;
    }
    copyInto(this.#before, before);
    if (moved) this.#corrections++;
  }
}
