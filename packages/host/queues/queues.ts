import { describe, MAX_TIMER_MS } from "../../bytes/index.ts";
import { type Fields, Refusal } from "../../core/index.ts";
import type { Peer, Room } from "../rooms/room.ts";
import { matchOff } from "../rooms/summoner.ts";
import { Matcher, type MatcherParts, type Queue } from "./matcher.ts";
import { Party, type PartyParts } from "./party.ts";
import type { PendingMatch } from "./pending-match.ts";
import { Travellers } from "./travellers.ts";

type Parts = MatcherParts & Pick<PartyParts, "sender" | "summoner">;

const cancelled = (why: string): Refusal => new Refusal("queue-cancelled", why);

/** Who waits for a match on this node. It keeps each party in step with its players and its room. */
export class Queues {
  readonly matcher: Matcher;
  readonly #parts: Parts & PartyParts;
  readonly #byPeer = new Map<Peer, Party>();
  readonly #byRoom = new Map<Room, Party>();
  /** The matches that players from other nodes have come for. */
  readonly #visiting = new Map<Peer, PendingMatch>();

  constructor(parts: Parts) {
    const { resumeWindowMs, limits } = parts.settings;
    // By then a client has given up on a node that has died under it.
    const awayMs = Math.min(MAX_TIMER_MS, resumeWindowMs + 2 * limits.handshakeTimeoutMs);
    const travellers = new Travellers(parts.runtime, awayMs, (peer) => this.#byPeer.get(peer)?.regroup());
    this.#parts = { ...parts, travellers, changed: this.#onChange, ended: this.#onEnd };
    this.matcher = new Matcher(parts);
  }

  /** Answers `rooms.queue`. */
  answer({ name, wait, party: together = true }: Fields, peer: Peer): void {
    const present = this.#byPeer.get(peer);
    if (!Number.isInteger(wait)) throw new Refusal("bad-request", "A wait needs its number");
    if (name === undefined) {
      if (present?.waits.get(peer) === wait) present?.end(cancelled("A player of the party has cancelled"));
      return;
    }
    const queue = this.#find(name);
    const { joined } = peer;
    const room = together && joined && !joined.listed && joined.queue === undefined ? joined : undefined;
    if (room && present?.room === room && present.queue === queue.settings) {
      present.share(peer, wait);
      return;
    }
    const party = new Party(this.#parts, queue.settings, queue.pool, room);
    for (const member of room?.peers ?? [peer]) party.admit(member);
    for (const member of party.members.keys()) {
      this.#byPeer.get(member)?.end(cancelled("A later call of `queue` has taken its place"));
      this.#byPeer.set(member, party);
    }
    if (room) this.#byRoom.set(room, party);
    room?.setWaitingFor(queue.settings.name);
    party.waits.set(peer, wait);
    party.regroup();
  }

  /** Answers the `rooms.accept` of a player who has come from another node for a match. */
  arrive(fields: Fields, peer: Peer): Promise<object> {
    const ticket = peer.session.arrival?.match;
    const match = ticket && this.matcher.matches.get(ticket.id);
    const entry = ticket && match?.entries.get(ticket.partyId);
    if (!match || !entry) throw matchOff();
    const reply = match.answer(entry, peer, fields);
    this.#visiting.set(peer, match);
    return reply.finally(() => this.#visiting.delete(peer));
  }

  /** The peer has joined or left this room. */
  moved(peer: Peer, room: Room): void {
    const entered = peer.joined === room;
    if (entered || this.#byPeer.get(peer)?.room === room) this.remove(peer);
    const party = entered ? this.#byRoom.get(room) : undefined;
    if (!party) return;
    try {
      party.admit(peer);
      this.#byPeer.set(peer, party);
      party.regroup();
    } catch (error) {
      party.end(this.#parts.reporter.refusalFor(error, "The server failed", peer));
    }
  }

  /** A party is passed over while one of its players cannot be reached. */
  reachabilityChanged(peer: Peer): void {
    this.#visiting.get(peer)?.withdraw();
    this.#byPeer.get(peer)?.regroup();
  }

  /** The page's own wait is over. Its peer stays in a party that another player has asked for. */
  pageGone(peer: Peer): void {
    this.#byPeer.get(peer)?.stopWaiting(peer, cancelled("The page was closed"));
    this.#parts.travellers.delete(peer);
    this.reachabilityChanged(peer);
  }

  /** Takes the peer out of its party. */
  remove(peer: Peer): void {
    const party = this.#byPeer.get(peer);
    if (!party) return;
    this.#byPeer.delete(peer);
    party.members.delete(peer);
    party.stopWaiting(peer, cancelled("The player has gone to another room"));
    party.regroup();
  }

  /** Ends every wait. */
  refuseAll(refusal: Refusal): void {
    for (const party of this.#byPeer.values()) party.end(refusal);
    for (const match of this.matcher.matches.values()) match.withdraw();
  }

  #find(name: unknown): Queue {
    const { admission, plugin } = this.#parts;
    const queue = this.matcher.queues.get(name);
    const names = [...this.matcher.queues.keys()].join(", ") || "none";
    if (!queue)
      throw new Refusal("queue-not-found", `The server has no queue ${describe(name)}: its \`queues\` are ${names}`);
    // In a cluster, another node can hold the match.
    if (admission.refusal && !plugin()) throw admission.refusal;
    return queue;
  }

  readonly #onChange = (): void => {
    this.matcher.searchSoon();
    this.#parts.plugin()?.queuesChanged(false);
  };

  readonly #onEnd = (party: Party): void => {
    for (const member of party.members.keys()) this.#byPeer.delete(member);
    if (party.room && this.#byRoom.delete(party.room)) party.room.setWaitingFor(undefined);
  };
}
