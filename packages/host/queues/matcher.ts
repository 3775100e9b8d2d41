import { MAX_TIMER_MS } from "../../bytes/index.ts";
import type { Cancel, Refusal, Runtime } from "../../core/index.ts";
import type { BaseSettings } from "../settings.ts";
import type { QueueSettings } from "./options.ts";
import { ANSWER_MS, Party, type QueueEntry } from "./party.ts";
import { type MatchParts, PendingMatch } from "./pending-match.ts";
import { Pool } from "./pool.ts";

/** The pause before each search. Those who come meanwhile are weighed together, so the nearest ratings meet. */
const SEARCH_INTERVAL_MS = 200;
/** A search goes in slices, so that ticks go on. Each looks at so many parties, or summons so many players. */
const SLICE_MS = 10;
/** A slice that comes late shows a busy server, so the next waits this many times as much longer, up to a limit. */
const BACKOFF = 3;
const MAX_BACKOFF_MS = 50;
const LOOKS_PER_SLICE = 1000;
const PLAYERS_PER_SLICE = 10;

export interface Queue {
  readonly settings: QueueSettings;
  readonly pool: Pool<QueueEntry>;
}

/** The queues of other nodes. */
export interface QueuesPlugin {
  /** The parties that wait there, if it is for this node to match them. */
  visitors(queue: Queue): QueueEntry[];
  /** A search has ended, or a match with visitors has been found or settled, or a party has changed. */
  queuesChanged(searched: boolean): void;
}

export interface MatcherParts extends Omit<MatchParts, "settled"> {
  readonly settings: BaseSettings & { readonly queueSettings: readonly QueueSettings[] };
  readonly admission: { readonly refusal: Refusal | undefined };
  plugin(): QueuesPlugin | undefined;
}

/** Searches the queues for matches, the longest wait first. */
export class Matcher {
  readonly queues: ReadonlyMap<unknown, Queue>;
  /** By id. */
  readonly matches = new Map<string, PendingMatch>();
  /** How long a match may take to start: a player from another node has to log in, and then all are admitted. */
  readonly matchMs: number;
  readonly #parts: MatcherParts & MatchParts;
  readonly #runtime: Runtime;
  #search: Generator<void, boolean> | undefined;
  #cancelTimer: Cancel | undefined;
  #dueAtMs = 0;
  #changed = false;
  /** The work done since the last pause, in slices. */
  #load = 0;

  constructor(parts: MatcherParts) {
    const { queueSettings, limits } = parts.settings;
    this.#parts = { ...parts, settled: this.#onSettled };
    this.#runtime = parts.runtime;
    this.queues = new Map(queueSettings.map((settings) => [settings.name, { settings, pool: new Pool<QueueEntry>() }]));
    this.matchMs = Math.min(MAX_TIMER_MS, Math.max(ANSWER_MS, limits.handshakeTimeoutMs) + limits.admitTimeoutMs);
  }

  /** False while this node drains, or has no space for another room. */
  get canHost(): boolean {
    const { admission, rooms, settings } = this.#parts;
    return !admission.refusal && rooms.size + this.matches.size < settings.limits.rooms;
  }

  /** Call it when there may be a new match to find. */
  searchSoon(): void {
    this.#changed = true;
    if (!this.#cancelTimer) this.#wakeAfter(SEARCH_INTERVAL_MS);
  }

  #wakeAfter(pauseMs: number): void {
    this.#dueAtMs = this.#runtime.now() + pauseMs;
    this.#cancelTimer = this.#runtime.setTimer(this.#onTimer, pauseMs, true);
  }

  readonly #onTimer = (): void => {
    const lateMs = Math.max(0, this.#runtime.now() - this.#dueAtMs);
    if (!this.#search) this.#changed = false;
    this.#search ??= this.#searchAll();
    const { done, value: anyWait } = this.#search.next();
    if (done) this.#search = undefined;
    // Ranges widen with time, so the search goes on while anyone waits.
    if (!done) this.#wakeAfter(SLICE_MS + Math.min(MAX_BACKOFF_MS, BACKOFF * lateMs));
    else if (anyWait || this.#changed) this.#wakeAfter(SEARCH_INTERVAL_MS);
    else this.#cancelTimer = undefined;
    if (done) this.#parts.plugin()?.queuesChanged(true);
  };

  /** Yields after each slice. Returns true if anyone still waits. */
  *#searchAll(): Generator<void, boolean> {
    let anyWait = false;
    this.#load = 0;
    for (const queue of this.queues.values()) {
      const { pool, settings } = queue;
      // This node's own players come first, because their matches need no directory and no move.
      yield* this.#searchPool(queue);
      const visitors = this.#parts.plugin()?.visitors(queue) ?? [];
      for (const visitor of visitors) pool.add(visitor);
      if (visitors.length > 0) yield* this.#searchPool(queue);
      anyWait ||= pool.players >= settings.players;
      for (const visitor of visitors) pool.delete(visitor);
    }
    return anyWait;
  }

  *#searchPool(queue: Queue): Generator<void, void> {
    const { pool, settings } = queue;
    for (const anchor of [...pool.entries].sort((one, other) => one.sinceMs - other.sinceMs)) {
      if (pool.players < settings.players || !this.canHost) return;
      if (!pool.entries.has(anchor)) continue;
      this.#load += settings.players / (this.#match(queue, anchor) ? PLAYERS_PER_SLICE : 2 * LOOKS_PER_SLICE);
      for (; this.#load >= 1; this.#load--) yield;
    }
  }

  #match({ pool, settings }: Queue, anchor: QueueEntry): boolean {
    const waitedSeconds = Math.max(0, this.#runtime.now() - anchor.sinceMs) / 1000;
    const range = Math.min(settings.maxRange, settings.range + settings.widenPerSecond * waitedSeconds);
    const teams = pool.findTeams(anchor, range, settings.teams, settings.teamSize);
    if (!teams) return false;
    const match = new PendingMatch(this.#parts, settings, teams, this.matchMs);
    this.matches.set(match.id, match);
    for (const entry of match.entries.values()) {
      if (entry instanceof Party) entry.summon(match, this.matchMs);
      else pool.delete(entry);
    }
    this.#parts.plugin()?.queuesChanged(false);
    return true;
  }

  readonly #onSettled = (match: PendingMatch): void => {
    this.matches.delete(match.id);
    this.#parts.plugin()?.queuesChanged(false);
  };
}
