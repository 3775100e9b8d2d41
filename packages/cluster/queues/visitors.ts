import type { Cancel } from "../../core/index.ts";
import { Party, type PendingMatch, type PluginParts, type Queue, type QueueEntry } from "../../host/index.ts";
import type { ListedQueue, Listing } from "../listing.ts";
import type { Nodes } from "../nodes.ts";

/** The most parties of other nodes in one search. */
const MAX_VISITORS = 2000;
/** What a node may take to answer an offer, besides the pauses between listings. */
const ANSWER_MS = 1000;
/** That time doubles whenever a node misses it, or a slow directory would let no match start. This long after, it is reset. */
const PATIENCE_MS = 60_000;
/** After its match has started or been called off, a party is left alone until its node's listing can have caught up. */
const REST_MS = 2000;

interface Visitor extends QueueEntry {
  readonly nodeId: string;
}

interface Parts extends Pick<PluginParts, "runtime" | "queues"> {
  readonly nodes: Nodes;
  readonly membership: { readonly nodeId: string; readonly state: string; readonly pauseMs: number };
}

/**
 * Brings the other nodes' leftover parties into this node's matches. Of the nodes that can hold a match, one does so for
 * each queue: the first by id of those that players can get to, and where somebody waits. If two do for a moment, a
 * party's own node picks one.
 */
export class Visitors {
  readonly #parts: Parts;
  /** The pending matches that have visitors, each with the timer for their nodes' answers. */
  readonly #matches = new Map<PendingMatch, Cancel>();
  /** The ids of the parties that are in one of those, or rest. */
  readonly #busy = new Set<string>();
  readonly #heardAtMs = new WeakMap<Listing, number>();
  /** The nodes that have lately been late with an answer, by id. */
  readonly #slow = new Map<string, { readonly answerMs: number; readonly untilMs: number }>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** `avoids` are the nodes that this one's parties have failed to get to. */
  of({ settings, pool }: Queue, avoids: readonly string[]): Visitor[] {
    const { nodes, membership, queues, runtime } = this.#parts;
    if (membership.state !== "ok" || !queues.matcher.canHost) return [];
    const avoided = new Set(nodes.all.flatMap(({ listing }) => queueOf(listing, settings.name)?.avoids ?? []));
    for (const nodeId of avoids) avoided.add(nodeId);
    const rank = (nodeId: string, anyWait: boolean): string =>
      `${avoided.has(nodeId) ? 1 : 0}${anyWait ? 0 : 1}${nodeId}`;
    const ownRank = rank(membership.nodeId, pool.players > 0);
    const visitors: Visitor[] = [];
    for (const { listing } of nodes.all) {
      const { hosts, parties = [] } = queueOf(listing, settings.name) ?? {};
      const waiting = parties.filter(([id, , , , matchId]) => !matchId && !this.#busy.has(id));
      if (hosts && rank(listing.nodeId, waiting.length > 0) < ownRank) return [];
      const heardAtMs = this.#heardAtMs.get(listing) ?? runtime.now();
      for (const [id, size, rating, waitedMs] of waiting) {
        visitors.push({ id, size, rating, sinceMs: heardAtMs - waitedMs, nodeId: listing.nodeId });
      }
    }
    return visitors.sort((one, other) => one.sinceMs - other.sinceMs).slice(0, MAX_VISITORS);
  }

  /** Call it when a match has been found or has settled. */
  follow(): void {
    const { queues, runtime, nodes, membership } = this.#parts;
    const { matcher } = queues;
    for (const [match, cancel] of this.#matches) {
      if (matcher.matches.has(match.id)) continue;
      cancel();
      this.#matches.delete(match);
      const wake = (): void => {
        for (const { id } of visitorsOf(match)) this.#busy.delete(id);
        matcher.searchSoon();
      };
      runtime.setTimer(wake, REST_MS, true);
    }
    for (const match of matcher.matches.values()) {
      const visitors = this.#matches.has(match) ? [] : visitorsOf(match);
      if (visitors.length === 0) continue;
      for (const { id } of visitors) this.#busy.add(id);
      const lagsMs = visitors.map(({ nodeId }) => (nodes.get(nodeId)?.lagMs ?? 0) + this.#answerMs(nodeId));
      const dueMs = membership.pauseMs + Math.max(...lagsMs);
      this.#matches.set(
        match,
        runtime.setTimer(() => this.#check(match, true), dueMs, true),
      );
    }
  }

  /** Call it when the other nodes' listings have changed, with the new one if there is one. */
  nodesChanged(listing: Listing | undefined): void {
    const nowMs = this.#parts.runtime.now();
    if (listing) this.#heardAtMs.set(listing, nowMs);
    for (const [nodeId, { untilMs }] of this.#slow) if (untilMs <= nowMs) this.#slow.delete(nodeId);
    for (const match of this.#matches.keys()) this.#check(match, false);
  }

  describe(): Listing["offers"] {
    return [...this.#matches.keys()].flatMap((match) => visitorsOf(match).map(({ id }) => [id, match.id] as const));
  }

  /** Calls the match off if a party will not come. One that has come needs the directory no longer. */
  #check(match: PendingMatch, answerDue: boolean): void {
    const late = new Set<string>();
    for (const visitor of visitorsOf(match)) {
      if (match.playersOf(visitor).length === visitor.size) continue;
      const listing = this.#parts.nodes.get(visitor.nodeId)?.listing;
      const party = listing && queueOf(listing, match.queue.name)?.parties.find(([id]) => id === visitor.id);
      const coming = party?.[4] === undefined ? party && !answerDue : party[4] === match.id;
      if (party && party[4] === undefined && answerDue) late.add(visitor.nodeId);
      if (!coming) match.withdraw();
    }
    const untilMs = this.#parts.runtime.now() + PATIENCE_MS;
    for (const nodeId of late) {
      const answerMs = Math.min(2 * this.#answerMs(nodeId), this.#parts.queues.matcher.matchMs / 2);
      this.#slow.set(nodeId, { answerMs, untilMs });
    }
  }

  #answerMs(nodeId: string): number {
    return this.#slow.get(nodeId)?.answerMs ?? ANSWER_MS;
  }
}

function queueOf({ queues }: Listing, name: string): ListedQueue | undefined {
  return queues?.find((queue) => queue.name === name);
}

function visitorsOf({ entries }: PendingMatch): Visitor[] {
  return [...entries.values()].filter((entry): entry is Visitor => !(entry instanceof Party));
}
