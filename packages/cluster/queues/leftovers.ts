import { type Fields, MATCH_OFF } from "../../core/index.ts";
import { type MatchOffer, matchOff, Party, type Peer, type PluginParts } from "../../host/index.ts";
import { failureOf, type Handover } from "../handover.ts";
import type { ListedParty, ListedQueue, Listing } from "../listing.ts";

/** The parties of each queue that a node lists, the longest waiting first. With more, it finds most matches by itself. */
const MAX_LISTED = 200;
/** A party that could not get to another node's match is matched only here for this long, and holds up nobody there. */
const STAY_MS = 10_000;
/** A node that a party could not get to is the last choice to host for this long, so that the next try goes elsewhere. */
const AVOID_MS = 60_000;
/** Failures of the move itself. Any other comes from the game, and ends the wait. */
const MOVE_FAILURES = new Set([
  ...["move-failed", "bad-ticket", "timeout", "server-error", "handshake-timeout", "resume-refused"],
  ...["server-closed", "server-draining", "server-full", "too-many-connections", "too-many-handshakes"],
  ...["origin-refused", "credentials-refused", "body-too-large"],
]);

/** This node's parties that have found no match here, which it lists so that another node can match them. */
export class Leftovers {
  readonly #parts: Pick<PluginParts, "runtime" | "queues">;
  readonly #handover: Handover;
  /** By the id that each had when it was listed. */
  #listed = new Map<string, Party>();
  readonly #offers = new WeakSet<MatchOffer>();
  readonly #staying = new WeakSet<Party>();
  /** Until when, by node id. */
  readonly #avoided = new Map<string, number>();

  constructor(parts: PluginParts, handover: Handover) {
    this.#parts = parts;
    this.#handover = handover;
  }

  /** The nodes that this one's parties have lately failed to get to. */
  get avoids(): string[] {
    const nowMs = this.#parts.runtime.now();
    for (const [nodeId, untilMs] of this.#avoided) if (untilMs <= nowMs) this.#avoided.delete(nodeId);
    return [...this.#avoided.keys()];
  }

  /** Call it after each search of this node's own. */
  choose(): void {
    this.#listed = new Map([...this.#listed].filter(([id, party]) => party.id === id && this.#isAway(party)));
    for (const { pool } of this.#parts.queues.matcher.queues.values()) {
      const parties = [...pool.entries].filter(
        (entry): entry is Party => entry instanceof Party && !this.#staying.has(entry),
      );
      parties.sort((one, other) => one.sinceMs - other.sinceMs);
      for (const party of parties.slice(0, MAX_LISTED)) this.#listed.set(party.id, party);
    }
  }

  describe(nowMs: number): ListedQueue[] {
    const { queues, canHost } = this.#parts.queues.matcher;
    return Array.from(queues.values(), ({ settings, pool }) => {
      const parties: ListedParty[] = [];
      for (const [id, party] of this.#listed) {
        if (party.id !== id || party.queue !== settings) continue;
        const row = [id, party.size, party.rating, Math.max(0, Math.round(nowMs - party.sinceMs))] as const;
        if (pool.entries.has(party)) parties.push(row);
        else if (this.#isAway(party)) parties.push([...row, party.match?.id]);
      }
      return { name: settings.name, hosts: canHost, parties, avoids: this.avoids };
    });
  }

  /** Summons the parties that a node asks for. Each goes to the first match that asks, here or there, and to no other. */
  heard(node: Listing): void {
    const { queues, matchMs } = this.#parts.queues.matcher;
    for (const [partyId, matchId] of node.offers ?? []) {
      const party = this.#listed.get(partyId);
      if (party?.id !== partyId || !queues.get(party.queue.name)?.pool.entries.has(party)) continue;
      party.summon(this.#offer(party, node, matchId), matchMs);
    }
  }

  #isAway({ match }: Party): boolean {
    return match !== undefined && this.#offers.has(match);
  }

  #offer(party: Party, node: Listing, id: string): MatchOffer {
    const { runtime, queues } = this.#parts;
    const match = { id, partyId: party.id };
    let blameless = false;
    const answer = (_: Party, peer: Peer, fields: Fields): object => {
      const failure = failureOf(fields);
      const stands = party.match === offer;
      if (!failure && stands) return this.#handover.offer(peer, node, { match });
      const unreached = failure !== undefined && MOVE_FAILURES.has(failure.code);
      if (unreached) this.#avoided.set(node.nodeId, runtime.now() + AVOID_MS);
      if (!failure || !stands) throw matchOff();
      blameless = failure.code === MATCH_OFF;
      if (blameless || unreached) {
        party.regroup();
        throw matchOff();
      }
      party.end(failure);
      throw failure;
    };
    const withdraw = (): void => {
      if (blameless) return;
      this.#staying.add(party);
      runtime.setTimer(() => this.#staying.delete(party) && queues.matcher.searchSoon(), STAY_MS, true);
    };
    const offer: MatchOffer = { id, answer, withdraw };
    this.#offers.add(offer);
    return offer;
  }
}
