import type { State } from "../schema/schema.ts";
import { MAX_BASELINE_SENDS } from "./format.ts";

/** Why an entity has left a view: it is no more, or this player is no longer sent it. */
export type Removal = "despawned" | "hidden";

/** One entry, as the client keeps it. */
export interface Sample {
  readonly tick: number;
  /** Undefined for a removal, and in format 1. */
  readonly state: State | undefined;
  /** Undefined for a removal, and for a state that the codec refuses. */
  entity: object | undefined;
  readonly removal: Removal | undefined;
  readonly moving: boolean;
  /** If the sample before it stood still, when it set off from there. */
  readonly restTick: number;
}

/** Enough for every baseline that the server may use. */
const MAX_SAMPLES = MAX_BASELINE_SENDS + 28;
/** What is left of a long gap after each shorter one. */
const GAP_DECAY = 0.9;

/** The tick at which an entity set off from one sample toward the next. */
export function startOf(from: Sample, to: Sample): number {
  return from.moving ? from.tick : Math.max(from.tick, to.restTick);
}

/** What a client has of one entity: baselines for the next entries, and the way that it is drawn along. */
export class Track {
  readonly key: number;
  /** By rising tick. Never empty. */
  readonly samples: Sample[];
  /** Their ticks, so that a search need not visit them. */
  readonly #ticks: number[];
  /** The server has moved on from every baseline before this. */
  baselineTick = 0;
  /** The longest recent wait for a sample while it moved. */
  gapTicks = 0;
  /** The tick of it that is on screen. It never goes back. */
  playhead = 0;
  /** Its object in the picture, and the decoded entity that this is a copy of. */
  view: object | undefined;
  copied: object | undefined;
  /** True if the view lies between two samples. */
  blended = false;
  /** False from the frame that draws it standing at its last sample, which is `restedOn`, to the next that draws it. */
  playing = false;
  restedOn: Sample | undefined;
  /** True while a scene's prediction is drawn in its place. */
  predicted = false;

  constructor(key: number, first: Sample) {
    this.key = key;
    this.samples = [first];
    this.#ticks = [first.tick];
  }

  get newest(): Sample {
    return this.samples[this.samples.length - 1];
  }

  get oldestTick(): number {
    return this.#ticks[0];
  }

  /** The place of the sample that holds at a tick, or -1 if all are later. */
  indexAt(tick: number): number {
    const ticks = this.#ticks;
    let index = ticks.length - 1;
    while (index >= 0 && ticks[index] > tick) index--;
    return index;
  }

  /** The sample that holds at a tick, if that has an entity. */
  entityAt(tick: number): Sample | undefined {
    const index = this.indexAt(tick);
    return index >= 0 && this.samples[index].entity ? this.samples[index] : undefined;
  }

  /** What the packet of this tick carried, if it is still here. */
  baseline(tick: number): Sample | undefined {
    const index = this.indexAt(tick);
    return index >= 0 && this.#ticks[index] === tick ? this.samples[index] : undefined;
  }

  add(sample: Sample): void {
    const { samples, newest } = this;
    if (sample.tick > newest.tick) {
      if (sample.moving) this.gapTicks = Math.max(sample.tick - startOf(newest, sample), GAP_DECAY * this.gapTicks);
      samples.push(sample);
      this.#ticks.push(sample.tick);
    } else {
      const index = this.indexAt(sample.tick);
      if (index >= 0 && this.#ticks[index] === sample.tick) return;
      samples.splice(index + 1, 0, sample);
      this.#ticks.splice(index + 1, 0, sample.tick);
    }
    if (samples.length > MAX_SAMPLES) this.#drop(1);
  }

  /**
   * Lets go of what is older than the sample that holds at `tick`, once that is at least `batch` samples. The last two
   * stay, to extrapolate from.
   */
  prune(tick: number, batch: number): void {
    const ticks = this.#ticks;
    if (ticks.length >= batch + 2 && ticks[batch] <= tick) this.#drop(Math.min(this.indexAt(tick), ticks.length - 2));
  }

  #drop(count: number): void {
    this.samples.splice(0, count);
    this.#ticks.splice(0, count);
  }
}
