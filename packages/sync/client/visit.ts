import { Packet } from "../../bytes/index.ts";
import { MAX_INPUTS_BYTES } from "../prediction/input-sender.ts";
import { MAX_PIN_BYTES } from "../prediction/pending-inputs.ts";
import { ReleasedReceiver } from "../released/released-receiver.ts";
import { MAX_BITMAP_BYTES } from "../replication/format.ts";
import { type Receiver, type ReceiverContext, SnapshotReceiver } from "../replication/snapshot-receiver.ts";
import { TrackSet } from "../replication/track-set.ts";
import { inputName } from "../schema/rules.ts";
import type { Cursor } from "../schema/varint.ts";
import { MAX_SILENCE_MS, ServerTimeline } from "../time/server-timeline.ts";
import { EntityPilot } from "./entity-pilot.ts";
import type { Picture } from "./picture.ts";
import type { Pilot, PilotContext } from "./pilot.ts";
import type { Frame } from "./playhead.ts";
import { ScenePilot } from "./scene-pilot.ts";

export type VisitContext = PilotContext & ReceiverContext;

/** With no input to ride on, an answer goes this often from `update`, and this often with no frames at all. */
const ANSWER_MS = 50;
const HIDDEN_ANSWER_MS = 100;
/** A quarter of what an answer's bitmap holds. */
const MAX_UNANSWERED = 128;
const MAX_STRAY_FRAMES = 30;
const ANSWER_HEADER_BYTES = 16 + MAX_BITMAP_BYTES;

const output = /* @__PURE__ */ new Packet(ANSWER_HEADER_BYTES + MAX_PIN_BYTES + MAX_INPUTS_BYTES);

/** One epoch: the player's stay in one world. */
export class Visit {
  readonly epoch: number;
  /** True if the server speaks format 1. */
  readonly released: boolean;
  readonly tracks: TrackSet;
  readonly timeline: ServerTimeline;
  readonly frame: Frame;
  readonly #context: VisitContext;
  readonly #inputName: `${string}.input`;
  readonly #receiver: Receiver;
  #pilot: Pilot | undefined;
  #checkedAtMs = 0;
  #strayFrames = 0;
  #leadTick = 0;
  #unanswered = 0;
  #answeredAtMs = -Infinity;

  constructor(context: VisitContext, epoch: number, released: boolean) {
    const { sync, options, tickMs } = context;
    this.epoch = epoch;
    this.released = released;
    this.#context = context;
    this.#inputName = inputName(sync);
    this.tracks = new TrackSet(tickMs);
    this.timeline = new ServerTimeline(sync.hertz, options);
    this.#receiver = released
      ? new ReleasedReceiver(epoch, context, this.tracks, sync.entity)
      : new SnapshotReceiver(epoch, context, this.tracks);
    const { maxExtrapolationTicks } = this.timeline.playout;
    this.frame = {
      viewTick: 0,
      advance: 0,
      interpolates: true,
      thinned: false,
      spanTicks: 1,
      tickMs,
      maxExtrapolationTicks,
    };
  }

  get selfId(): number | undefined {
    return this.#pilot?.selfId;
  }

  /** Takes a packet from after its epoch. False if it could not be used. */
  receive(cursor: Cursor): boolean {
    const { receivedAtMs, rttMs } = this.#context.client;
    const receiver = this.#receiver;
    const used = receiver.read(cursor);
    const { tick } = receiver;
    this.#unanswered++;
    this.#pilot ??= this.#newPilot();
    if (used) {
      if (tick >= this.timeline.newestTick) this.frame.thinned = receiver.thinned;
      // The first packet is drawn at once.
      this.timeline.viewTick ||= tick;
      this.timeline.sample(tick, receivedAtMs, rttMs);
    }
    const leads = used && receiver.leads && tick > this.#leadTick;
    if (leads) this.#pilot.inputs.acknowledge(receiver.received);
    if (receivedAtMs - this.#answeredAtMs >= HIDDEN_ANSWER_MS || this.#unanswered >= MAX_UNANSWERED) {
      this.#answer(this.#pilot, receivedAtMs);
    }
    if (leads) this.#leadTick = tick;
    if (used) this.#pilot.take(receiver, leads);
    return used;
  }

  /** Takes the inputs that are due, and sends them. Call it before `draw`: they answer the picture that is on screen. */
  step(nowMs: number): void {
    const pilot = this.#pilot as Pilot;
    this.#checkClock(nowMs);
    this.timeline.read(nowMs);
    const hasInputs = pilot.takeInputs(this.frame.viewTick, nowMs);
    if (hasInputs || (this.#unanswered > 0 && nowMs - this.#answeredAtMs >= ANSWER_MS)) this.#answer(pilot, nowMs);
  }

  draw(picture: Picture, nowMs: number, interpolates: boolean): void {
    const { frame, tracks, timeline } = this;
    const viewTick = interpolates ? timeline.viewTick : timeline.newestTick;
    frame.advance = Math.max(0, viewTick - frame.viewTick);
    frame.viewTick = viewTick;
    frame.interpolates = interpolates;
    frame.spanTicks = tracks.spanTicks;
    (this.#pilot as Pilot).draw(picture, frame, nowMs);
  }

  dispose(): void {
    this.#pilot?.dispose();
  }

  /** A frame that follows a packet is never long after it, or before it, unless the two are on different clocks. */
  #checkClock(nowMs: number): void {
    const { heardAtMs } = this.timeline;
    if (heardAtMs === this.#checkedAtMs) return;
    this.#checkedAtMs = heardAtMs;
    this.#strayFrames = Math.abs(nowMs - heardAtMs) > MAX_SILENCE_MS ? this.#strayFrames + 1 : 0;
    if (this.#strayFrames !== MAX_STRAY_FRAMES) return;
    console.warn(`Tautline: update() was given ${nowMs}, which is not the time by performance.now().`);
  }

  /** A server of format 1 steps no scene, and its inputs go on from those of an earlier view. */
  #newPilot(): Pilot {
    const { tracks, timeline, released } = this;
    if (this.#context.ahead && !released) return new ScenePilot(this.#context, tracks, timeline);
    return new EntityPilot(this.#context, tracks, timeline, released ? this.#receiver.received : 0);
  }

  #answer(pilot: Pilot, nowMs: number): void {
    output.end = 0;
    this.#receiver.answer(output);
    pilot.appendInputs(output);
    this.#unanswered = 0;
    this.#answeredAtMs = nowMs;
    this.#context.client.send(this.#inputName, output.subarray());
  }
}
