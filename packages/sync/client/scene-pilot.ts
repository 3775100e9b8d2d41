import type { Packet } from "../../bytes/index.ts";
import { InputSender } from "../prediction/input-sender.ts";
import { PendingInputs } from "../prediction/pending-inputs.ts";
import { KEY_OF_ID } from "../replication/format.ts";
import { Leads } from "../replication/leads.ts";
import type { Receiver } from "../replication/snapshot-receiver.ts";
import type { TrackSet } from "../replication/track-set.ts";
import { InputClock } from "../time/input-clock.ts";
import { MAX_SILENCE_MS, type ServerTimeline } from "../time/server-timeline.ts";
import { Forecaster } from "./forecaster.ts";
import type { Picture } from "./picture.ts";
import { MAX_CATCH_UP_MS, type Pilot, type PilotContext } from "./pilot.ts";
import type { Frame } from "./playhead.ts";
import { ScenePicture } from "./scene-picture.ts";

/** No round trip is longer than this, so a clock that is further ahead of the newest snapshot is wrong. */
const MAX_LEAD_MS = 10_000;

/** The pilot in a world with a scene or spawns. It lives ahead of the server, and pins each input to one of its ticks. */
export class ScenePilot implements Pilot {
  readonly inputs: InputSender<object>;
  selfId: number | undefined;
  readonly #context: PilotContext;
  readonly #tracks: TrackSet;
  readonly #timeline: ServerTimeline;
  readonly #clock: InputClock;
  readonly #leads = new Leads();
  readonly #pending = new PendingInputs();
  readonly #forecaster: Forecaster;
  readonly #picture: ScenePicture;
  /** The newest tick that has an input, and how far the picture is through it. */
  #tick = 0;
  #share = 1;
  #playing = false;

  constructor(context: PilotContext, tracks: TrackSet, timeline: ServerTimeline) {
    this.inputs = new InputSender(context.sync.input);
    this.#context = context;
    this.#tracks = tracks;
    this.#timeline = timeline;
    this.#clock = new InputClock(timeline, context.tickMs);
    this.#forecaster = new Forecaster(context, tracks, this.#leads, this.#pending);
    this.#picture = new ScenePicture(context.sync, tracks);
  }

  take(packet: Receiver, hasNewLead: boolean): void {
    const { tick, selfId, received } = packet;
    this.#leads.add(packet);
    if (!hasNewLead) return;
    this.selfId = selfId > 0 && this.#tracks.byKey.get(selfId + KEY_OF_ID)?.entityAt(tick) ? selfId : undefined;
    const newest = this.#pending.get(received);
    if (newest) this.#clock.sample(tick, newest.sentAtMs);
  }

  takeInputs(viewTick: number, nowMs: number): boolean {
    const { inputs } = this;
    const { sequence } = inputs;
    const lastTick = this.#readClock(nowMs);
    while (this.#tick < lastTick) {
      const input = inputs.push(this.#context.options.input(), viewTick);
      this.#pending.push(inputs.sequence, input, nowMs);
      this.#tick++;
    }
    this.#forecaster.update(this.#tick, nowMs);
    return inputs.sequence > sequence;
  }

  appendInputs(packet: Packet): void {
    this.#pending.appendPin(packet, this.#leads.newest.received);
    this.inputs.appendTo(packet);
  }

  draw(picture: Picture, frame: Frame, nowMs: number): void {
    const { shown, baseTick } = this.#forecaster;
    this.#picture.draw(picture, frame, shown, baseTick, this.#tick - 1, this.#share, nowMs);
  }

  dispose(): void {
    this.#forecaster.dispose();
  }

  /** The last tick that should have an input by now. Ticks that are to have none are skipped by pinning all inputs anew. */
  #readClock(nowMs: number): number {
    const { client, tickMs } = this.#context;
    const { newestTick, heardAtMs } = this.#timeline;
    const time = Math.min(
      Math.max(this.#clock.read(nowMs, client.rttMs), newestTick),
      newestTick + MAX_LEAD_MS / tickMs,
    );
    const resumes = !this.#playing;
    this.#playing = this.selfId !== undefined && nowMs - heardAtMs < MAX_SILENCE_MS;
    if (!this.#playing) return this.#tick;
    const lastTick = Math.floor(time);
    const due =
      resumes || lastTick < this.#tick ? 1 : Math.min(lastTick - this.#tick, Math.ceil(MAX_CATCH_UP_MS / tickMs));
    this.#share = time - lastTick;
    this.#tick = lastTick - due;
    this.#pending.offset = this.#tick - this.inputs.sequence;
    return lastTick;
  }
}
