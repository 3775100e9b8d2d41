import { checkFunction, RingQueue } from "../../bytes/index.ts";
import { newOffset, type Offset } from "../schema/blended-field.ts";
import { checkSpanMs, tickLengthMs } from "../schema/checks.ts";
import { type Movement, schemaOf } from "../schema/rules.ts";
import { type Schema, type State, sameState } from "../schema/schema.ts";

export interface PredictorOptions {
  /** A correction shrinks to about a third in this time. 0 snaps. Default: 100. */
  readonly smoothingMs?: number;
}

/** Inputs kept for replay: four seconds at 60 Hz. */
const MAX_STEPS = 256;
/** A correction that has shrunk to this share of itself is over. */
const MIN_KEPT = 1e-9;

interface Step<Input> {
  readonly sequence: number;
  readonly input: Input;
  /** The entity after this input. */
  outcome: State;
}

const offset = /* @__PURE__ */ newOffset();

/**
 * Moves the player's own entity at once, and mends it when the server disagrees. After each input the entity passes
 * through its codec, here as on the server, so rounding on the wire never causes a correction.
 */
export class Predictor<Entity extends object, Input, Effect = void> {
  readonly #rules: Movement<Entity, Input, Effect>;
  readonly #schema: Schema<Entity>;
  readonly #seconds: number;
  readonly #smoothingMs: number;
  readonly #steps = new RingQueue<Step<Input>>(MAX_STEPS);
  /** For each blended field, the way from the prediction to the picture. */
  readonly #errors: Offset[];
  /** The entity before the newest input. */
  readonly #before: Entity;
  #view: Entity | undefined;
  #state: Entity;
  /** What the steps start from. */
  #base: State;
  #corrections = 0;
  #drawnAtMs = Infinity;
  /** How much of the errors is left. */
  #kept = 0;

  /** `start` is the entity as the server last sent it. */
  constructor(rules: Movement<Entity, Input, Effect>, start: Entity, { smoothingMs = 100 }: PredictorOptions = {}) {
    checkFunction("move", rules.move);
    this.#rules = rules;
    this.#schema = schemaOf(rules);
    this.#seconds = tickLengthMs(rules.hertz) / 1000;
    this.#smoothingMs = checkSpanMs("smoothingMs", smoothingMs);
    this.#errors = this.#schema.blender.fields.map(newOffset);
    this.#base = this.#schema.pack(start);
    this.#state = this.#schema.unpack(this.#base);
    this.#before = this.#schema.blender.copy(undefined, this.#state);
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
    const steps = this.#steps;
    if (steps.full) this.#base = (steps.shift() as Step<Input>).outcome;
    const step = { sequence, input, outcome: steps.at(steps.length - 1)?.outcome ?? this.#base };
    this.#schema.blender.copy(this.#before, this.#state);
    steps.push(step);
    return this.#run(step);
  }

  /** Takes the entity as the server had it after the input `sequence`. */
  reconcile(sequence: number, entity: Entity): void {
    this.correct(sequence, this.#schema.pack(entity));
  }

  /** @internal As `reconcile`. If that is a correction, it returns what had been predicted for that input. */
  correct(sequence: number, actual: State): Entity | undefined {
    const steps = this.#steps;
    let expected = this.#base;
    while ((steps.at(0)?.sequence ?? Infinity) <= sequence) expected = (steps.shift() as Step<Input>).outcome;
    this.#base = actual;
    if (sameState(actual, expected)) return undefined;

    const predicted = this.#state;
    this.#state = this.#schema.unpack(actual);
    for (let index = 0; index < steps.length; index++) this.#run(steps.at(index) as Step<Input>);
    if (!this.#jumped(predicted)) return this.#absorb(predicted) ? this.#schema.unpack(expected) : undefined;
    this.#schema.blender.copy(this.#before, this.#state);
    this.#kept = 0;
    return undefined;
  }

  /** The entity to draw, `share` (0 to 1) of the way through the newest tick. The object is reused. */
  at(nowMs: number, share = 1): Readonly<Entity> {
    this.#view = this.draw(this.#view, nowMs, share);
    return this.#view;
  }

  /** @internal As `at`, into the caller's object. */
  draw(target: Entity | undefined, nowMs: number, share: number): Entity {
    const { blender } = this.#schema;
    const view = blender.copy(target, this.#state);
    if (this.#kept > MIN_KEPT && this.#smoothingMs > 0) {
      this.#kept *= Math.exp(Math.min(0, this.#drawnAtMs - nowMs) / this.#smoothingMs);
    } else this.#kept = 0;
    this.#drawnAtMs = nowMs;
    if (!this.#jumped(this.#before)) blender.blend(view, this.#before, this.#state, share);
    if (this.#kept > 0) this.#addErrors(view);
    return view;
  }

  #jumped(from: Entity): boolean {
    return !this.#schema.sameKind(from, this.#state) || Boolean(this.#rules.teleported?.(from, this.#state));
  }

  #addErrors(view: Entity): void {
    const { fields } = this.#schema.blender;
    for (let index = 0; index < fields.length; index++)
      fields[index].place(view, view, this.#errors[index], this.#kept);
  }

  #run(step: Step<Input>): Effect {
    const effect = this.#rules.move(this.#state, step.input, this.#seconds);
    step.outcome = this.#schema.pack(this.#state, step.outcome);
    this.#state = this.#schema.unpack(step.outcome);
    return effect;
  }

  /** Keeps the picture where it was, and leaves the difference to fade. False if no blended field has moved. */
  #absorb(predicted: Entity): boolean {
    const { blender } = this.#schema;
    const shown = blender.copy(undefined, predicted);
    const before = blender.copy(undefined, this.#state);
    this.#addErrors(shown);
    let moved = false;
    for (const [index, field] of blender.fields.entries()) {
      if (field.measure(predicted, this.#before, offset)) field.place(before, before, offset, 1);
      if (!field.measure(this.#state, shown, this.#errors[index])) this.#errors[index].fill(0);
      moved ||= field.measure(predicted, this.#state, offset) && offset.some(Boolean);
    }
    blender.copy(this.#before, before);
    this.#kept = 1;
    if (moved) this.#corrections++;
    return moved;
  }
}
