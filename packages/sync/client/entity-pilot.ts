import { type Packet, TautlineError } from "../../bytes/index.ts";
import { correctionOf } from "../prediction/correction.ts";
import { InputSender } from "../prediction/input-sender.ts";
import { Predictor } from "../prediction/predictor.ts";
import { KEY_OF_ID } from "../replication/format.ts";
import type { Receiver } from "../replication/snapshot-receiver.ts";
import type { Track } from "../replication/track.ts";
import type { TrackSet } from "../replication/track-set.ts";
import { schemaOf } from "../schema/rules.ts";
import { MAX_SILENCE_MS, type ServerTimeline } from "../time/server-timeline.ts";
import type { Picture } from "./picture.ts";
import { MAX_CATCH_UP_MS, type Pilot, type PilotContext } from "./pilot.ts";
import type { Frame } from "./playhead.ts";

/** The pilot in a world that predicts only the player's own entity. The server applies each input when it has it. */
export class EntityPilot implements Pilot {
  readonly inputs: InputSender<object>;
  selfId: number | undefined;
  readonly #context: PilotContext;
  readonly #tracks: TrackSet;
  readonly #timeline: ServerTimeline;
  #predictor: Predictor<object, object, unknown> | undefined;
  /** The last whole tick that got an input, and how far the picture is through it. */
  #inputTick = 0;
  #share = 1;

  /** `received` is the number of the last input that the server has. */
  constructor(context: PilotContext, tracks: TrackSet, timeline: ServerTimeline, received: number) {
    this.#context = context;
    this.#tracks = tracks;
    this.#timeline = timeline;
    this.inputs = new InputSender(context.sync.input, received);
  }

  take({ selfId: id, tick, applied }: Receiver, hasNewLead: boolean): void {
    if (!hasNewLead) return;
    const { sync, options } = this.#context;
    const schema = schemaOf(sync);
    const sample = this.#trackOf(id)?.entityAt(tick);
    const entity = sample?.entity;
    if (!entity || id !== this.selfId) this.#predictor = undefined;
    this.selfId = entity && id;
    if (!entity) return;
    const predictor = this.#predictor;
    let expected: object | undefined;
    try {
      if (predictor) expected = predictor.correct(applied, sample.state ?? schema.pack(entity));
      else this.#predictor = new Predictor(sync, entity, options);
    } catch (error) {
      this.#giveUp(error);
    }
    if (!predictor || !expected || !this.#context.predicts()) return;
    const correction = correctionOf(schema, tick, id, expected, entity, predictor.smoother);
    if (correction) this.#context.corrected(correction);
  }

  takeInputs(viewTick: number, nowMs: number): boolean {
    const { options, tickMs } = this.#context;
    const { inputTick, heardAtMs } = this.#timeline;
    const wholeTick = Math.floor(inputTick);
    const due = Math.min(wholeTick - (this.#inputTick || wholeTick - 1), Math.ceil(MAX_CATCH_UP_MS / tickMs));
    const playing = this.selfId !== undefined && nowMs - heardAtMs < MAX_SILENCE_MS;
    this.#inputTick = wholeTick;
    this.#share = playing ? inputTick - wholeTick : 1;
    if (!playing) return false;
    for (let count = 0; count < due; count++) this.#predict(this.inputs.push(options.input(), viewTick));
    return due > 0;
  }

  appendInputs(packet: Packet): void {
    this.inputs.appendTo(packet);
  }

  draw(picture: Picture, frame: Frame, nowMs: number): void {
    const predictor = this.#predictor;
    const own = predictor && this.#context.predicts() ? this.#trackOf(this.selfId ?? 0) : undefined;
    picture.draw(this.#tracks, frame, own);
    this.#context.stats.predicted = own ? 1 : 0;
    if (!own || !predictor) return;
    this.#tracks.active.add(own);
    picture.drawOwn(own, predictor, nowMs, this.#share);
  }

  dispose(): void {
    this.#context.stats.predicted = 0;
  }

  #trackOf(id: number): Track | undefined {
    return id > 0 ? this.#tracks.byKey.get(id + KEY_OF_ID) : undefined;
  }

  #predict(input: object): void {
    const predictor = this.#predictor;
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
    this.#predictor = undefined;
    this.#context.unpredictable(this.selfId as number, error);
  }
}
