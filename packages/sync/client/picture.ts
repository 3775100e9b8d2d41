import type { Predictor } from "../prediction/predictor.ts";
import { KEY_OF_ID } from "../replication/format.ts";
import { type Removal, type Sample, startOf, type Track } from "../replication/track.ts";
import type { TrackSet } from "../replication/track-set.ts";
import { type AnySync, schemaOf } from "../schema/rules.ts";
import type { Schema } from "../schema/schema.ts";
import { advancePlayhead, type Frame } from "./playhead.ts";

/** Is told of each entity that comes into the picture, with no reason, and of each that leaves it. */
type Announce = (id: number, entity: object, why: Removal | undefined) => void;

/** The entities as they are drawn. A frame touches only those that move or have news. */
export class Picture {
  readonly entities: Map<number, object> = new Map();
  readonly #schema: Schema<object>;
  readonly #teleported: AnySync["teleported"];
  readonly #announce: Announce;

  constructor(sync: AnySync, announce: Announce) {
    this.#schema = schemaOf(sync);
    this.#teleported = sync.teleported;
    this.#announce = announce;
  }

  /** Draws every active track but `own` and those that a scene predicts. */
  draw(tracks: TrackSet, frame: Frame, own: Track | undefined): void {
    for (const track of tracks.active) {
      if (track !== own && !track.predicted && !this.#drawTrack(track, frame)) tracks.rest(track);
    }
  }

  /** Draws the player's own entity as predicted, `share` of the way through the newest input's tick. */
  drawOwn(track: Track, predictor: Predictor<object, object, unknown>, nowMs: number, share: number): void {
    this.#hideOtherKind(track, predictor.state);
    this.#show(track, predictor.smoother.draw(track.view, predictor.state, nowMs, share));
    track.copied = undefined;
    track.playing = true;
    track.playhead = Math.max(track.playhead, track.newest.tick);
  }

  add(id: number, view: object): void {
    this.entities.set(id, view);
    this.#announce(id, view, undefined);
  }

  remove(id: number, view: object, why: Removal): void {
    this.entities.delete(id);
    this.#announce(id, view, why);
  }

  clear(): void {
    for (const [id, entity] of this.entities) this.#announce(id, entity, "hidden");
    this.entities.clear();
  }

  /** False once there is nothing more to draw of it. */
  #drawTrack(track: Track, frame: Frame): boolean {
    const { samples } = track;
    const tick = advancePlayhead(track, frame);
    const index = track.indexAt(tick);
    if (index < 0) return true;
    const sample = samples[index];
    const isNewest = index === samples.length - 1;
    if (!sample.entity) this.#hide(track, sample.removal ?? "hidden");
    else if (!isNewest) this.#place(track, sample.entity, sample, samples[index + 1], tick);
    else {
      const coastTick = Math.min(tick, sample.tick + frame.maxExtrapolationTicks);
      const coasts = sample.moving && frame.interpolates && index > 0 && coastTick > sample.tick;
      this.#place(track, sample.entity, coasts ? samples[index - 1] : undefined, sample, coastTick);
    }
    return !isNewest || sample.moving;
  }

  /** Shows `entity`, with its blended fields where the way between two samples has them at `tick`. */
  #place(track: Track, entity: object, from: Sample | undefined, to: Sample, tick: number): void {
    const { blender } = this.#schema;
    const startTick = from ? startOf(from, to) : Infinity;
    const blends = tick > startTick && this.#leadsTo(from?.entity, to.entity);
    if (track.copied !== entity || (track.blended && !blends)) {
      this.#hideOtherKind(track, entity);
      this.#show(track, blender.copy(track.view, entity));
      track.copied = entity;
    }
    track.blended = blends;
    if (!blends) return;
    const share = (tick - startTick) / (to.tick - startTick);
    blender.blend(track.view as object, from?.entity as object, to.entity as object, share);
  }

  #leadsTo(from: object | undefined, to: object | undefined): boolean {
    if (!from || !to || from === to) return false;
    return this.#schema.sameKind(from, to) && !this.#teleported?.(from, to);
  }

  #show(track: Track, view: object): void {
    if (track.view) return;
    track.view = view;
    this.add(track.key - KEY_OF_ID, view);
  }

  /** An entity that becomes one of another kind needs another sprite. */
  #hideOtherKind(track: Track, entity: object): void {
    if (track.view && !this.#schema.sameKind(track.view, entity)) this.#hide(track, "despawned");
  }

  #hide(track: Track, why: Removal): void {
    if (!track.view) return;
    this.remove(track.key - KEY_OF_ID, track.view, why);
    track.view = track.copied = undefined;
  }
}
