import { KEY_OF_ID } from "./format.ts";
import { type Sample, Track } from "./track.ts";

/** A removal is remembered for this long, and packets older than that are refused, so none can undo it. */
const REMOVAL_MEMORY_MS = 3000;
/** A packet that others have passed by this much still finds its baselines. */
const REORDER_MS = 100;
/** While nothing is drawn, as in a hidden tab, a track keeps this much besides its longest gap. */
const UNDRAWN_MS = 1000;
/** Taking samples off the front of a list costs the same for one as for several. */
const PRUNE_BATCH = 6;

/** All that a client has of a world, by key. */
export class TrackSet {
  readonly byKey: Map<number, Track> = new Map();
  /** The newest of each entity, by id. */
  readonly latest: Map<number, object> = new Map();
  /** The entities that a frame must look at, because they move or have news. */
  readonly active: Set<Track> = new Set();
  /** The newest tick of any packet, and the fewest ticks that have lain between two. */
  tick = 0;
  spanTicks = 1;
  readonly #tickMs: number;
  /** Those whose newest sample is a removal, about in the order of its tick. */
  readonly #removed = new Set<Track>();
  #leastSpan = Infinity;

  constructor(tickMs: number) {
    this.#tickMs = tickMs;
  }

  /** No packet from before this may be added. */
  get oldestTick(): number {
    return this.tick - REMOVAL_MEMORY_MS / this.#tickMs;
  }

  /** Call before adding the samples of a packet. */
  advance(tick: number): void {
    if (tick <= this.tick) return;
    if (this.tick > 0) this.spanTicks = this.#leastSpan = Math.min(this.#leastSpan, tick - this.tick);
    this.tick = tick;
    if (this.#removed.size > 0) this.#forgetRemoved();
  }

  /** `baselineTick` is that of the oldest baseline that its entry was made from, or 0. */
  add(key: number, sample: Sample, baselineTick: number): void {
    let track = this.byKey.get(key);
    if (track) {
      if (track.newest.removal && sample.tick > track.newest.tick) this.#removed.delete(track);
      track.add(sample);
      track.baselineTick = Math.max(track.baselineTick, baselineTick);
      const drawnTick = Math.max(track.playhead, this.tick - UNDRAWN_MS / this.#tickMs - 2 * track.gapTicks);
      track.prune(Math.min(drawnTick, track.baselineTick - REORDER_MS / this.#tickMs), PRUNE_BATCH);
    } else {
      track = new Track(key, sample);
      this.byKey.set(key, track);
    }
    if (key <= KEY_OF_ID) return;
    this.active.add(track);
    if (track.newest !== sample) return;
    if (sample.entity) this.latest.set(key - KEY_OF_ID, sample.entity);
    else this.latest.delete(key - KEY_OF_ID);
    if (sample.removal) this.#removed.add(track);
  }

  /** The picture shows all that there is of a track, and no frame need look at it until its next sample. */
  rest(track: Track): void {
    this.active.delete(track);
    track.playing = false;
    track.restedOn = track.newest;
    track.prune(track.baselineTick, 1);
  }

  #forgetRemoved(): void {
    for (const track of this.#removed) {
      if (track.newest.tick >= this.oldestTick) return;
      this.#removed.delete(track);
      this.byKey.delete(track.key);
      if (!track.view) this.active.delete(track);
    }
  }
}
