import { checkFunction, RingQueue } from "../../bytes/index.ts";
import { checkSpanMs, tickLengthMs } from "../schema/checks.ts";
import { type Movement, schemaOf } from "../schema/rules.ts";
import { type Schema, type State, sameState } from "../schema/schema.ts";
import { MAX_REPLAYED_INPUTS } from "./input-format.ts";
import { DEFAULT_SMOOTHING_MS, Smoother } from "./smoother.ts";

export interface PredictorOptions {
  /** A correction shrinks to about a third in this time. 0 snaps. Default: 100. */
  readonly smoothingMs?: number;
}

interface Step<Input> {
  readonly sequence: number;
  readonly input: Input;
  /** The entity after this input. */
  outcome: State;
}

/**
 * Moves the player's own entity at once, and mends it when the server disagrees. After each input the entity passes
 * through its codec, here as on the server, so rounding on the wire never causes a correction.
 */
export class Predictor<Entity extends object, Input, Effect = void> {
  /** @internal */
  readonly smoother: Smoother<Entity>;
  readonly #rules: Movement<Entity, Input, Effect>;
  readonly #schema: Schema<Entity>;
  readonly #seconds: number;
  readonly #steps = new RingQueue<Step<Input>>(MAX_REPLAYED_INPUTS);
  #view: Entity | undefined;
  #state: Entity;
  /** What the steps start from. */
  #base: State;
  #corrections = 0;

  /** `start` is the entity as the server last sent it. */
  constructor(
    rules: Movement<Entity, Input, Effect>,
    start: Entity,
    { smoothingMs = DEFAULT_SMOOTHING_MS }: PredictorOptions = {},
  ) {
    checkFunction("move", rules.move);
    this.#rules = rules;
    this.#schema = schemaOf(rules);
    this.#seconds = tickLengthMs(rules.hertz) / 1000;
    checkSpanMs("smoothingMs", smoothingMs);
    this.#base = this.#schema.pack(start);
    this.#state = this.#schema.unpack(this.#base);
    this.smoother = new Smoother(this.#schema, rules.teleported, smoothingMs, this.#state);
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
    this.smoother.beginTick(this.#state);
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

    this.smoother.beginReplay(this.#state);
    this.#state = this.#schema.unpack(actual);
    for (let index = 0; index < steps.length; index++) this.#run(steps.at(index) as Step<Input>);
    if (!this.smoother.endReplay(this.#state)) return undefined;
    this.#corrections++;
    return this.#schema.unpack(expected);
  }

  /** The entity to draw, `share` (0 to 1) of the way through the newest tick. The object is reused. */
  at(nowMs: number, share = 1): Readonly<Entity> {
    this.#view = this.smoother.draw(this.#view, this.#state, nowMs, share);
    return this.#view;
  }

  #run(step: Step<Input>): Effect {
    const effect = this.#rules.move(this.#state, step.input, this.#seconds);
    step.outcome = this.#schema.pack(this.#state, step.outcome);
    this.#state = this.#schema.unpack(step.outcome);
    return effect;
  }
}
