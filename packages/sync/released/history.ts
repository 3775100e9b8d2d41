import { badOption } from "../../bytes/index.ts";
import { Blender, type Motion } from "../schema/blend.ts";
import { checkSpanMs, DEFAULT_REWIND_MS, tickLengthMs } from "../schema/checks.ts";

/** One entity through the ring of frames. Its objects are reused. */
interface Track<Entity> {
  readonly states: Entity[];
  /** The frame that each state belongs to. An older one means that the entity was absent. */
  readonly frames: number[];
  readonly view: Entity;
  lastFrame: number;
}

/** The recent past of a world, readable at any moment. It is lag compensation, and the heart of interpolation. */
export class History<Entity extends object> {
  readonly #blender: Blender;
  readonly #teleported: Motion<Entity>["teleported"];
  readonly #keepTicks: number;
  /** The tick of each frame, in a ring. */
  readonly #ticks: Float64Array;
  readonly #tracks = new Map<number, Track<Entity>>();
  readonly #view = new Map<number, Entity>();
  #newest = -1;

  /** `keepMs` is the furthest that `at` looks back. Default: 500. */
  constructor(motion: Motion<Entity>, keepMs: number = DEFAULT_REWIND_MS) {
    this.#blender = new Blender(motion.blend);
    this.#teleported = motion.teleported;
    this.#keepTicks = checkSpanMs("keepMs", keepMs) / tickLengthMs(motion.hertz);
    this.#ticks = new Float64Array(Math.ceil(this.#keepTicks) + 2);
  }

  /** The newest tick recorded, or 0. */
  get tick(): number {
    return this.#newest < 0 ? 0 : this.#tickOf(this.#newest);
  }

  /** Copies the world at a tick, which must be later than the last. Nested objects are copied only if blended. */
  record(tick: number, entities: ReadonlyMap<number, Entity>): void {
    if (!(tick > this.tick)) throw badOption("The tick to record", `above ${this.tick}`, tick);
    const frame = ++this.#newest;
    const slot = frame % this.#ticks.length;
    this.#ticks[slot] = tick;
    for (const [id, given] of entities) {
      const entity = withDefaults(given);
      let track = this.#tracks.get(id);
      if (!track) {
        track = { states: [], frames: [], view: this.#blender.copy(undefined, entity), lastFrame: frame };
        this.#tracks.set(id, track);
      }
      track.states[slot] = this.#blender.copy(track.states[slot], entity);
      track.frames[slot] = track.lastFrame = frame;
    }
    if (this.#tracks.size === entities.size) return;
    for (const [id, track] of this.#tracks) {
      if (frame - track.lastFrame < this.#ticks.length) continue;
      this.#tracks.delete(id);
      this.#view.delete(id);
    }
  }

  /** The world at a tick with a fraction, clamped to what is kept. The map and its objects are reused by the next call. */
  at(tick: number): ReadonlyMap<number, Readonly<Entity>> {
    return this.sample(Math.min(tick, this.tick));
  }

  /** @internal As `at`, but it extrapolates past the newest frame. */
  sample(wanted: number): Map<number, Entity> {
    const newest = this.#newest;
    if (newest < 0) return this.#view;
    const oldest = Math.max(0, newest - this.#ticks.length + 1);
    const tick = Math.max(wanted || 0, this.tick - this.#keepTicks, this.#tickOf(oldest));
    let shown = newest;
    while (this.#tickOf(shown) > tick) shown--;
    const first = Math.max(oldest, Math.min(shown, newest - 1));
    const second = Math.min(first + 1, newest);
    const span = this.#tickOf(second) - this.#tickOf(first);
    const share = span > 0 ? (tick - this.#tickOf(first)) / span : 0;
    for (const [id, track] of this.#tracks) {
      const state = this.#stateOf(track, shown);
      if (!state) {
        this.#view.delete(id);
        continue;
      }
      this.#view.set(id, this.#blender.copy(track.view, state));
      const from = this.#stateOf(track, first);
      const to = this.#stateOf(track, second);
      if (from && to && !this.#teleported?.(from, to)) this.#blender.blend(track.view, from, to, share);
    }
    return this.#view;
  }

  #tickOf(frame: number): number {
    return this.#ticks[frame % this.#ticks.length];
  }

  #stateOf(track: Track<Entity>, frame: number): Entity | undefined {
    const slot = frame % this.#ticks.length;
    return track.frames[slot] === frame ? track.states[slot] : undefined;
  }
}

/** A protobufjs message keeps its defaults on its prototype, and the copies of it have them as their own. */
function withDefaults<Entity extends object>(entity: Entity): Entity {
  for (const _ in Object.getPrototypeOf(entity)) return Object.assign({ ...Object.getPrototypeOf(entity) }, entity);
  return entity;
}
