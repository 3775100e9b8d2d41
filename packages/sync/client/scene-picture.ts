import type { PredictedEntity } from "../prediction/predicted-entity.ts";
import { KEY_OF_ID } from "../replication/format.ts";
import type { Track } from "../replication/track.ts";
import type { TrackSet } from "../replication/track-set.ts";
import { newOffset, type Offset } from "../schema/blended-field.ts";
import { type AnySync, schemaOf } from "../schema/rules.ts";
import type { Schema } from "../schema/schema.ts";
import type { Picture } from "./picture.ts";
import { MAX_CATCH_UP_MS } from "./pilot.ts";
import type { Frame } from "./playhead.ts";

/** What is left of the way between an entity's predicted and its interpolated place. */
interface Handover {
  /** The entity as it was last drawn, until the frame has measured `offsets` from it. */
  from: object | undefined;
  readonly offsets: Offset[];
  readonly startMs: number;
  readonly spanMs: number;
  /** Under 1 for an entity that enters the scene. `from` is a frame old, so the whole offsets would stop it for a frame. */
  readonly scale: number;
}

/** A handover lasts this many times the time that it bridges, so it changes an entity's speed by about half. */
const HANDOVER_PER_GAP = 2;

/** Draws predicted entities, and hands each object from interpolation to prediction and back with no jump. */
export class ScenePicture {
  readonly #schema: Schema<object>;
  readonly #teleported: AnySync["teleported"];
  readonly #tracks: TrackSet;
  readonly #views = new Map<PredictedEntity, object>();
  readonly #handovers = new Map<number, Handover>();
  #drawnTick = 0;

  constructor(sync: AnySync, tracks: TrackSet) {
    this.#schema = schemaOf(sync);
    this.#teleported = sync.teleported;
    this.#tracks = tracks;
  }

  /** Draws a frame. `members` start from the server's `baseTick`, and are shown `share` of the way on from `fromTick`. */
  draw(
    picture: Picture,
    frame: Frame,
    members: ReadonlyMap<number, PredictedEntity>,
    baseTick: number,
    fromTick: number,
    share: number,
    nowMs: number,
  ): void {
    const tick = fromTick + share;
    for (const member of this.#views.keys()) {
      if (members.get(member.id) !== member) this.#release(picture, member, frame, baseTick, nowMs);
    }
    for (const member of members.values()) {
      const { id, entity } = member;
      const track = this.#trackOf(id);
      if (track?.view) this.#take(member, track, frame, tick, nowMs);
      if (track) {
        track.predicted = true;
        track.playhead = baseTick;
      }
      let view = this.#views.get(member);
      if (view && !this.#schema.sameKind(view, entity)) {
        picture.remove(id, view, "despawned");
        view = undefined;
      }
      const drawn = member.smoother.draw(view, entity, nowMs, share);
      if (view) continue;
      this.#views.set(member, drawn);
      this.#handovers.delete(id);
      picture.add(id, drawn);
    }
    picture.draw(this.#tracks, frame, undefined);
    this.#drawnTick = tick;
    // After an outage everything jumps to the present, so there is no picture to keep.
    if (frame.advance * frame.tickMs > MAX_CATCH_UP_MS) this.#handovers.clear();
    if (this.#handovers.size > 0)
      for (const [id, handover] of this.#handovers) this.#fade(picture, id, handover, nowMs);
  }

  #trackOf(id: number): Track | undefined {
    return this.#tracks.byKey.get(id + KEY_OF_ID);
  }

  #take(member: PredictedEntity, track: Track, frame: Frame, tick: number, nowMs: number): void {
    const view = track.view as object;
    // An entity that was drawn further back than the others gets no longer to catch up, since it can now be hit.
    const drawnTick = Math.max(track.playing ? track.playhead : 0, frame.viewTick - frame.advance);
    this.#views.set(member, view);
    this.#begin(member.id, view, Math.min(0, drawnTick - tick), frame, nowMs);
    track.view = track.copied = undefined;
  }

  /** The track goes on from the server's state that ended the prediction, and eases back to the time of the others. */
  #release(picture: Picture, member: PredictedEntity, frame: Frame, baseTick: number, nowMs: number): void {
    const view = this.#views.get(member) as object;
    const track = this.#trackOf(member.id);
    const tick = Math.max(baseTick, track?.oldestTick ?? 0);
    const sample = track?.samples[track.indexAt(tick)];
    this.#views.delete(member);
    if (track) {
      track.predicted = false;
      track.playing = true;
      track.playhead = tick - frame.advance;
      this.#tracks.active.add(track);
    }
    if (track && sample?.entity) {
      track.view = view;
      this.#begin(member.id, view, Math.max(0, this.#drawnTick - tick), frame, nowMs);
    } else {
      if (track) track.playhead = tick;
      picture.remove(member.id, view, sample?.removal ?? "despawned");
    }
  }

  /** `gapTicks` is the tick that `view` shows, less the one that this frame would draw. */
  #begin(id: number, view: object, gapTicks: number, { tickMs, advance }: Frame, nowMs: number): void {
    const { blender } = this.#schema;
    const spanMs = HANDOVER_PER_GAP * Math.abs(gapTicks) * tickMs;
    this.#handovers.set(id, {
      from: blender.copy(undefined, view),
      offsets: blender.fields.map(newOffset),
      startMs: nowMs,
      spanMs,
      scale: gapTicks < -advance ? 1 + advance / gapTicks : 1,
    });
  }

  #fade(picture: Picture, id: number, handover: Handover, nowMs: number): void {
    const { fields } = this.#schema.blender;
    const { from, offsets, startMs, spanMs, scale } = handover;
    const view = picture.entities.get(id);
    const left = Math.min(1, 1 - (nowMs - startMs) / spanMs);
    if (!view || !(left > 0) || (from && (!this.#schema.sameKind(from, view) || this.#teleported?.(from, view)))) {
      this.#handovers.delete(id);
      return;
    }
    handover.from = undefined;
    for (let index = 0; index < fields.length; index++) {
      if (from && !fields[index].measure(view, from, offsets[index])) offsets[index].fill(0);
      fields[index].place(view, view, offsets[index], left * scale);
    }
    const track = this.#trackOf(id);
    if (!track?.view) return;
    // The next frame must draw it afresh, even if it stands still.
    track.copied = undefined;
    this.#tracks.active.add(track);
  }
}
