import { TautlineError } from "../../bytes/index.ts";
import { InputSender } from "../prediction/input-sender.ts";
import { Predictor } from "../prediction/predictor.ts";
import type { Sample } from "../replication/track.ts";
import { firstDifference } from "../schema/difference.ts";
import { type AnySync, schemaOf } from "../schema/rules.ts";
import { MAX_SILENCE_MS, type ServerTimeline } from "../time/server-timeline.ts";
import type { AnyJoinOptions, Correction } from "./options.ts";

/** What a pilot needs of its view. */
export interface PilotContext {
  readonly sync: AnySync;
  readonly options: AnyJoinOptions;
  readonly tickMs: number;
  /** False while effects and corrections are held back. */
  predicts(): boolean;
  corrected(correction: Correction): void;
  /** Is told each time that `move` has made an entity that cannot be encoded. */
  unpredictable(id: number, cause: TautlineError): void;
}

/** After a longer frame the missed ticks are skipped. */
const MAX_CATCH_UP_MS = 250;

/** The player's own entity in one epoch: its inputs, and their prediction. */
export class Pilot {
  readonly inputs: InputSender<object>;
  selfId: number | undefined;
  predictor: Predictor<object, object, unknown> | undefined;
  /** How far the picture is through the newest input's tick. */
  share = 1;
  readonly #context: PilotContext;
  /** The last whole tick that got an input. */
  #inputTick = 0;

  /** `received` is the number of the last input that the server has. */
  constructor(context: PilotContext, received: number) {
    this.#context = context;
    this.inputs = new InputSender(context.sync.input, received);
  }

  /** Reads the controls once for each tick that has begun since the last call. False if there was none. */
  takeInputs({ inputTick, heardAtMs }: ServerTimeline, viewTick: number, nowMs: number): boolean {
    const { options, tickMs } = this.#context;
    const wholeTick = Math.floor(inputTick);
    const due = Math.min(wholeTick - (this.#inputTick || wholeTick - 1), Math.ceil(MAX_CATCH_UP_MS / tickMs));
    const playing = this.selfId !== undefined && nowMs - heardAtMs < MAX_SILENCE_MS;
    this.#inputTick = wholeTick;
    this.share = playing ? inputTick - wholeTick : 1;
    if (!playing) return false;
    for (let count = 0; count < due; count++) this.#predict(this.inputs.push(options.input(), viewTick));
    return due > 0;
  }

  /** Takes the entity `id` as the server had it at `tick`, after the input `applied`. With no sample it has none. */
  reconcile(id: number, sample: Sample | undefined, tick: number, applied: number): void {
    const { sync, options } = this.#context;
    const entity = sample?.entity;
    if (!entity || id !== this.selfId) this.predictor = undefined;
    this.selfId = entity && id;
    if (!entity) return;
    let expected: object | undefined;
    try {
      if (this.predictor) expected = this.predictor.correct(applied, sample.state ?? schemaOf(sync).pack(entity));
      else this.predictor = new Predictor(sync, entity, options);
    } catch (error) {
      this.#giveUp(error);
    }
    const difference = expected && this.#context.predicts() && firstDifference(expected, entity);
    if (!difference) return;
    this.#context.corrected({
      tick,
      id,
      field: difference.field,
      predicted: difference.left,
      actual: difference.right,
    });
  }

  #predict(input: object): void {
    const { predictor } = this;
    if (!predictor) return;
    let effect: unknown;
    try {
      effect = predictor.predict(this.inputs.sequence, input);
    } catch (error) {
      this.#giveUp(error);
    }
    if (effect !== undefined && this.#context.predicts()) this.#context.options.onEffect?.(effect, predictor.state);
  }

  /** An entity that cannot be encoded is drawn as the server last sent it. What `move` throws is the caller's. */
  #giveUp(error: unknown): void {
    if (!(error instanceof TautlineError && /^(bad-message|message-too-large)$/.test(error.code))) throw error;
    this.predictor = undefined;
    this.#context.unpredictable(this.selfId as number, error);
  }
}
