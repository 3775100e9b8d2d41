import { EventEmitter } from "eventemitter3";
import { badOption, checkFunction, describe, TautlineError } from "../../bytes/index.ts";
import { emitSafely, isolateListeners } from "../../core/index.ts";
import { KEY_OF_ID, PERSONAL_KEY, SHARED_KEY } from "../replication/format.ts";
import { KindCounters } from "../replication/kind-counters.ts";
import type { Removal } from "../replication/track.ts";
import { checkSpanMs, tickLengthMs } from "../schema/checks.ts";
import {
  type AnyState,
  type AnySync,
  claimMessage,
  predictsAhead,
  type Sync,
  schemaOf,
  snapshotName,
} from "../schema/rules.ts";
import { Schema } from "../schema/schema.ts";
import type { AnyJoinOptions, JoinOptions, SyncClient, ViewEvents } from "./options.ts";
import { Picture } from "./picture.ts";
import type { PredictionStats } from "./pilot.ts";
import type { Visit, VisitContext } from "./visit.ts";
import { Visits } from "./visits.ts";

/** Totals since `joinWorld`, and the present delay. */
export interface SyncStats {
  /** How far behind the server's present other entities are drawn. */
  readonly delayMs: number;
  /** Frames, by how other entities were drawn in them. */
  readonly interpolated: number;
  readonly extrapolated: number;
  readonly frozen: number;
  /** Times that the server moved an entity away from its prediction, teleports apart. */
  readonly corrections: number;
  /** Packets that could not be used. */
  readonly dropped: number;
}

/** What `view.stats` gives. */
export interface ViewStats extends SyncStats, PredictionStats {
  /** Bytes received, headers apart: for each kind, or `entity`, and for `shared` and `personal`. */
  readonly bytesByKind: Readonly<Record<string, number>>;
}

/** Stands in for a `shared` or `personal` that only the server's sync has. */
const UNREAD = { encode: (): Uint8Array => new Uint8Array(0), decode: (): object => ({}) };
const NO_ENTITIES: ReadonlyMap<number, never> = new Map<number, never>();
const STATE_NAMES = ["shared", "personal"] as const;

/** Follows the world of whichever room the client is in, until it is disposed of. */
export function joinWorld<
  Entity extends object,
  Input extends object,
  Effect,
  Shared = AnyState,
  Personal = AnyState,
  Name extends string = "sync",
>(
  client: SyncClient<NoInfer<Name>>,
  sync: Sync<Entity, Input, Effect, Shared, Personal, Name>,
  options: JoinOptions<Entity, Input, Effect>,
): ClientWorld<Entity, Input, Effect, Shared, Personal> {
  return new ClientWorld(client as SyncClient<string>, sync as unknown as AnySync, options as AnyJoinOptions);
}

/** The game as one player sees it, as `joinWorld` returns it. */
export class ClientWorld<
  Entity extends object,
  _Input extends object,
  _Effect,
  Shared = AnyState,
  Personal = AnyState,
> extends EventEmitter<ViewEvents<Entity>> {
  /** False interpolates every entity, and holds back effects and spawns. Default: true. */
  prediction = true;
  /** False draws the newest snapshot as it is. Default: true. */
  interpolation = true;
  readonly #context: VisitContext;
  readonly #visits: Visits;
  readonly #picture: Picture;
  readonly #stats = { delayMs: 0, interpolated: 0, extrapolated: 0, frozen: 0, corrections: 0, dropped: 0 };
  readonly #predictionStats = { predicted: 0, rollbacks: 0, replayedTicks: 0, degraded: false };
  /** `shared` and `personal` by their keys: before the server has sent them, and now. */
  readonly #blanks: readonly (object | undefined)[];
  readonly #states: (object | undefined)[];
  /** The events that wait for the picture to be complete: for each, its name and three values. */
  readonly #events: unknown[] = [];
  readonly #reported = new Set<string>();
  /** What the client returned for the handler. */
  readonly #unhandle: unknown;
  /** The visit that the picture is of. */
  #drawn: Visit | undefined;
  #emitting = false;
  #disposed = false;

  /** @internal */
  constructor(client: SyncClient<string>, sync: AnySync, options: AnyJoinOptions) {
    super();
    checkFunction("input", options?.input);
    checkSpanMs("smoothingMs", options.smoothingMs ?? 0);
    checkSpanMs("maxExtrapolationMs", options.maxExtrapolationMs ?? 0);
    checkSpanMs("maxReplayMs", options.maxReplayMs ?? 0);
    const schemas = [...STATE_NAMES.map((name) => new Schema(name, sync[name] ?? UNREAD)), schemaOf(sync)];
    this.#blanks = STATE_NAMES.map((name, key) => sync[name] && schemas[key].copy({}));
    this.#states = [...this.#blanks];
    this.#context = {
      client,
      sync,
      options,
      schemas,
      tickMs: tickLengthMs(sync.hertz),
      counters: new KindCounters(sync, schemaOf(sync).kinds),
      ahead: predictsAhead(sync),
      stats: this.#predictionStats,
      report: this.#report,
      predicts: () => this.prediction,
      corrected: (correction) => {
        this.#stats.corrections++;
        emitSafely(this, this.#report, "correction", correction);
      },
      unreadable: (key, cause) => {
        const what = STATE_NAMES[key] ? `\`${STATE_NAMES[key]}\`` : `entity ${key - KEY_OF_ID}`;
        this.#reportOnce("world-unreadable", `This page cannot decode ${what}, so reload it`, cause);
      },
      unpredictable: (id, cause) => this.#reportOnce(cause.code, `Entity ${id} cannot be predicted`, cause),
    };
    this.#visits = new Visits(this.#context);
    this.#picture = new Picture(sync, this.#announce);
    this.#unhandle = claimMessage("joinWorld", () => client.handle(snapshotName(sync), this.#receive));
  }

  /** What to draw, by id: this player and the scene predicted, the others interpolated. `update` reuses the map and its objects. */
  get entities(): ReadonlyMap<number, Readonly<Entity>> {
    return this.#picture.entities as Map<number, Entity>;
  }

  /** The id of this player's entity, if it has one. */
  get selfId(): number | undefined {
    return this.#visits.inRoom?.selfId;
  }

  /** This player's entry in `entities`. */
  get self(): Readonly<Entity> | undefined {
    return this.#drawn === this.#visits.current ? this.entities.get(this.selfId ?? 0) : undefined;
  }

  /** The newest state of each entity, as the server sent it. */
  get latest(): ReadonlyMap<number, Readonly<Entity>> {
    return (this.#visits.inRoom?.tracks.latest as Map<number, Entity> | undefined) ?? NO_ENTITIES;
  }

  /** The room's own state at the last `update`. Each change makes a new object. Until the first it has the defaults. */
  get shared(): Readonly<Shared> {
    return this.#states[SHARED_KEY] as Shared;
  }

  /** This player's own state, in the same way. */
  get personal(): Readonly<Personal> {
    return this.#states[PERSONAL_KEY] as Personal;
  }

  /** The server's tick at the last `update`, with a fraction. Within a room it never goes back. */
  get tick(): number {
    return this.#drawn?.timeline.tick ?? 0;
  }

  /** The same in milliseconds. */
  get timeMs(): number {
    return this.tick * this.#context.tickMs;
  }

  /** A new snapshot on each read. */
  get stats(): ViewStats {
    return { ...this.#stats, ...this.#predictionStats, bytesByKind: this.#context.counters.read() };
  }

  /** Call once a frame, before drawing, with the time by `performance.now()` or `requestAnimationFrame`. */
  update(nowMs: number): void {
    if (!Number.isFinite(nowMs)) throw badOption("The time given to update()", "as by performance.now()", nowMs);
    const visit = this.#visits.shown(nowMs);
    this.#turnTo(visit);
    visit?.step(nowMs);
    // `input` or `onEffect` may have disposed of this view.
    if (visit && visit === this.#drawn) {
      visit.draw(this.#picture, nowMs, this.interpolation);
      this.#stats[this.interpolation ? visit.timeline.playout.mode : "frozen"]++;
      this.#stats.delayMs = (visit.timeline.tick - visit.frame.viewTick) * this.#context.tickMs;
    }
    this.#takeState(SHARED_KEY);
    this.#takeState(PERSONAL_KEY);
    this.#emitWaiting();
  }

  /** Stops following, with a `remove` for every entity. The client stays in its room, and may join the world again. */
  dispose(): void {
    if (this.#disposed) return;
    this.#disposed = true;
    if (typeof this.#unhandle === "function") this.#unhandle();
    this.#visits.stop();
    this.#turnTo(undefined);
    this.#emitWaiting();
  }

  #turnTo(visit: Visit | undefined): void {
    if (visit === this.#drawn) return;
    this.#drawn = visit;
    this.#picture.clear();
  }

  #takeState(key: number): void {
    const blank = this.#blanks[key];
    const state = blank && (this.#drawn?.tracks.byKey.get(key)?.newest.entity ?? blank);
    if (state === this.#states[key] || this.#disposed) return;
    this.#states[key] = state;
    this.#events.push(STATE_NAMES[key], undefined, undefined, undefined);
  }

  /** A listener may call `update` or `dispose`, whose events then wait their turn. */
  #emitWaiting(): void {
    const events = this.#events;
    if (this.#emitting || events.length === 0) return;
    this.#emitting = true;
    for (let at = 0; at < events.length; at += 4) {
      const count = events[at] === "remove" ? 3 : events[at] === "add" ? 2 : 0;
      emitSafely(this, this.#report, events[at] as string, ...events.slice(at + 1, at + 1 + count));
    }
    events.length = 0;
    this.#emitting = false;
  }

  readonly #announce = (id: number, entity: object, why: Removal | undefined): void => {
    const event = why ? "remove" : "add";
    if (this.listenerCount(event) > 0) this.#events.push(event, id, entity, why);
  };

  readonly #receive = (message: Uint8Array): void => {
    if (!this.#disposed && !this.#visits.receive(message)) this.#stats.dropped++;
  };

  #reportOnce(code: TautlineError["code"], message: string, cause: unknown): void {
    if (this.#reported.has(code)) return;
    this.#reported.add(code);
    this.#report(
      new TautlineError(code, `${message}: ${cause instanceof Error ? cause.message : describe(cause)}`, { cause }),
    );
  }

  /** Errors go where the client's own go. */
  readonly #report = (error: unknown): void => {
    const { client } = this.#context;
    if (!("emit" in client && emitSafely(client, console.error, "error", error))) console.error(error);
  };
}

isolateListeners(ClientWorld);
