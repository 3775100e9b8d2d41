import type { Correction } from "../prediction/correction.ts";
import { MAX_REPLAYED_INPUTS } from "../prediction/input-format.ts";
import type { PendingInputs } from "../prediction/pending-inputs.ts";
import type { PredictedEntity } from "../prediction/predicted-entity.ts";
import { type PredictorSettings, ScenePredictor } from "../prediction/scene-predictor.ts";
import { DEFAULT_SMOOTHING_MS } from "../prediction/smoother.ts";
import { KEY_OF_ID } from "../replication/format.ts";
import type { Leads } from "../replication/leads.ts";
import type { TrackSet } from "../replication/track-set.ts";
import { schemaOf } from "../schema/rules.ts";
import { makeScene, type Scene } from "../schema/scene.ts";
import type { State } from "../schema/schema.ts";
import type { PilotContext } from "./pilot.ts";

/** Enough for a round trip of about 400 ms. At a low tick rate it is this many ticks instead. */
const DEFAULT_REPLAY_MS = 500;
const MIN_DEFAULT_REPLAY_TICKS = 10;
/** A link must be too slow for this long before a scene degrades, and be under this share of the bound as long to recover. */
const PATIENCE_MS = 500;
const RECOVERY_SHARE = 0.8;
/** A scene that has thrown is left alone for this long. */
const RETRY_MS = 1000;
const NO_MEMBERS: ReadonlyMap<number, PredictedEntity> = new Map();

/**
 * Decides how much a client predicts, and runs that. When the server is too far behind for a rollback, or the scene has
 * thrown, it degrades: only the player's own moves are then predicted.
 */
export class Forecaster {
  /** The entities to draw as predicted. */
  shown: ReadonlyMap<number, PredictedEntity> = NO_MEMBERS;
  /** The server's tick that they start from. */
  baseTick = 0;
  readonly #context: PilotContext;
  readonly #tracks: TrackSet;
  readonly #leads: Leads;
  readonly #inputs: PendingInputs;
  readonly #settings: PredictorSettings;
  /** What the game hears of once a frame's ticks have been run, so that its listeners cannot disturb them. */
  readonly #effects: [effect: unknown, state: State][] = [];
  readonly #corrections: Correction[] = [];
  #scene: Scene<object> | undefined;
  #predictor: ScenePredictor | undefined;
  #degraded = false;
  #disposed = false;
  #judgedTick = 0;
  /** Since when the other of the two modes would have been right. */
  #misfitSinceMs = Infinity;
  #retryAtMs = -Infinity;

  constructor(context: PilotContext, tracks: TrackSet, leads: Leads, inputs: PendingInputs) {
    const { sync, tickMs, options, stats } = context;
    const maxReplayMs = options.maxReplayMs ?? Math.max(DEFAULT_REPLAY_MS, MIN_DEFAULT_REPLAY_TICKS * tickMs);
    this.#context = context;
    this.#tracks = tracks;
    this.#leads = leads;
    this.#inputs = inputs;
    this.#settings = {
      sync,
      tickMs,
      smoothingMs: options.smoothingMs ?? DEFAULT_SMOOTHING_MS,
      maxReplayTicks: Math.min(MAX_REPLAYED_INPUTS, Math.round(maxReplayMs / tickMs)),
      onEffect: (effect, state) => void (options.onEffect && this.#effects.push([effect, state])),
      onCorrection: (correction) => void (this.shown !== NO_MEMBERS && this.#corrections.push(correction)),
      onRollback: (ticks) => {
        if (this.#degraded) return;
        stats.rollbacks++;
        stats.replayedTicks += ticks;
      },
    };
  }

  /** Predicts up to `tick`. Throws only what the game's `onEffect` throws. */
  update(tick: number, nowMs: number): void {
    const { stats, options, sync } = this.#context;
    if (this.#disposed) return;
    if (this.#context.predicts() && this.#leads.newest.selfId > 0) {
      this.#judge(tick, nowMs);
      // The second try is a degraded one, so that the inputs of this frame still have their effects.
      if (!this.#tryRun(tick, nowMs)) this.#tryRun(tick, nowMs);
    } else this.#setDegraded(false);
    this.#inputs.endFrame();
    this.#show();
    stats.predicted = this.shown.size;
    stats.degraded = this.#degraded;
    for (let next = this.#corrections.shift(); next; next = this.#corrections.shift()) this.#context.corrected(next);
    for (let next = this.#effects.shift(); next; next = this.#effects.shift()) {
      options.onEffect?.(next[0], schemaOf(sync).unpack(next[1]));
    }
  }

  dispose(): void {
    const { stats, report } = this.#context;
    const scene = this.#scene;
    this.#disposed = true;
    this.#scene = this.#predictor = undefined;
    this.#effects.length = this.#corrections.length = stats.predicted = 0;
    stats.degraded = false;
    try {
      scene?.dispose?.();
    } catch (error) {
      report(error);
    }
  }

  /** Silence changes nothing: to go on predicting needs no rollback. */
  #judge(tick: number, nowMs: number): void {
    const { newest, whole } = this.#leads;
    if (newest.tick === this.#judgedTick && this.#predictor) return;
    this.#judgedTick = newest.tick;
    const { maxReplayTicks } = this.#settings;
    const depth = whole.tick > 0 ? tick - whole.tick : Infinity;
    const misfits = this.#degraded ? depth <= RECOVERY_SHARE * maxReplayTicks : depth > maxReplayTicks;
    this.#misfitSinceMs = misfits ? Math.min(this.#misfitSinceMs, nowMs) : Infinity;
    const isDue = nowMs - this.#misfitSinceMs >= PATIENCE_MS || (misfits && !this.#degraded && !this.#predictor);
    if (isDue && (!this.#degraded || nowMs >= this.#retryAtMs)) this.#setDegraded(!this.#degraded);
  }

  #setDegraded(degraded: boolean): void {
    this.#degraded = degraded;
    this.#predictor = undefined;
    this.#misfitSinceMs = Infinity;
  }

  #tryRun(tick: number, nowMs: number): boolean {
    try {
      this.#run(tick);
      return true;
    } catch (error) {
      this.#setDegraded(true);
      if (nowMs < this.#retryAtMs) return this.#disposed;
      this.#retryAtMs = nowMs + RETRY_MS;
      this.#context.report(error);
      return this.#disposed;
    }
  }

  #run(tick: number): void {
    const { sync } = this.#context;
    const degraded = this.#degraded;
    const base = degraded ? this.#leads.newest : this.#leads.whole;
    const maxReplayTicks = degraded ? MAX_REPLAYED_INPUTS : this.#settings.maxReplayTicks;
    const hasOwn = base.selfId > 0 && this.#tracks.byKey.get(base.selfId + KEY_OF_ID)?.entityAt(base.tick);
    const reachesBase = hasOwn && base.tick <= tick && tick - base.tick <= maxReplayTicks;
    const ahead = tick - (this.#predictor?.simulation.tick ?? 0);
    if (base.selfId === 0 || ahead < 0 || ahead > maxReplayTicks) this.#predictor = undefined;
    if (reachesBase && !this.#predictor) {
      // A degraded client needs the scene too, to ask what it includes. After an error, making it could throw again.
      const hasThrown = this.#retryAtMs > -Infinity;
      if (!degraded || !hasThrown) this.#scene ??= sync.scene && makeScene(sync.scene);
      const settings = { ...this.#settings, maxReplayTicks };
      this.#predictor = new ScenePredictor(settings, degraded ? undefined : this.#scene, this.#inputs, this.#tracks);
    }
    const predictor = this.#predictor;
    if (!predictor) return;
    predictor.takeNews();
    if (reachesBase && base.tick > predictor.baseTick) {
      if (!degraded && sync.spawns) predictor.simulation.lend(base);
      predictor.reconcile(base);
    }
    predictor.simulation.runTo(tick);
  }

  /** Without the step, an own entity that the scene includes would be predicted wrongly, and is interpolated. */
  #show(): void {
    const simulation = this.#predictor?.simulation;
    this.baseTick = this.#predictor?.baseTick ?? this.#leads.newest.tick;
    this.shown = NO_MEMBERS;
    try {
      const isWrong =
        this.#degraded &&
        this.#context.sync.scene &&
        simulation?.own &&
        this.#scene?.includes(simulation.own.entity) !== false;
      if (simulation && !isWrong) this.shown = simulation.members;
    } catch {
      // The next try at the scene reports that.
    }
  }
}
