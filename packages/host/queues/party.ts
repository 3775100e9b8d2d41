import { badOption } from "../../bytes/index.ts";
import { type Cancel, type Fields, Refusal, ROOMS_FORMAT, type Runtime } from "../../core/index.ts";
import { immediate } from "../hooks.ts";
import { randomId } from "../ids.ts";
import type { MessageSender } from "../peers/message-sender.ts";
import type { Peer, Room } from "../rooms/room.ts";
import type { Summoner } from "../rooms/summoner.ts";
import type { QueueSettings } from "./options.ts";
import type { Pool, PoolEntry } from "./pool.ts";
import type { Travellers } from "./travellers.ts";

/** A page that can be reached and does not answer its summons in this time is taken out of the queue. */
export const ANSWER_MS = 5000;
/** Stands for the number of a wait in the summons of a player who has not called `queue`. Clients count from 1. */
const BROUGHT_ALONG = 0;

/** A party as a match sees it, wherever it waits. */
export interface QueueEntry extends PoolEntry {
  readonly id: string;
}

/** A match that has called a party, on this node or another. */
export interface MatchOffer {
  readonly id: string;
  /** Gives the reply to one player's `rooms.accept`. A player who is given a `move` may come back after the match is off. */
  answer(party: Party, peer: Peer, fields: Fields): object | Promise<object>;
  /** The party will not come. */
  withdraw(): void;
}

export interface PartyParts {
  readonly runtime: Runtime;
  readonly sender: MessageSender;
  readonly summoner: Summoner;
  readonly travellers: Travellers;
  /** It has entered or left its pool. */
  changed(): void;
  ended(party: Party): void;
}

/** The players of this node who wait together. One who waits alone is a party too. */
export class Party implements QueueEntry {
  /** New each time it returns to the pool, so that news of an earlier match cannot be taken for a later one's. */
  id = "";
  size = 0;
  rating = 0;
  readonly sinceMs: number;
  readonly queue: QueueSettings;
  /** The room whose players it is, unless one waits alone. */
  readonly room: Room | undefined;
  /** With each one's rating. */
  readonly members = new Map<Peer, number>();
  /** Those who have called `queue`, with their clients' numbers for the wait. It ends with the last of them. */
  readonly waits = new Map<Peer, unknown>();
  /** Set from its summons until it is seated or released. */
  match: MatchOffer | undefined;
  readonly #parts: PartyParts;
  readonly #pool: Pool<QueueEntry>;
  #cancels: Cancel[] = [];
  #ended = false;

  constructor(parts: PartyParts, queue: QueueSettings, pool: Pool<QueueEntry>, room: Room | undefined) {
    this.#parts = parts;
    this.#pool = pool;
    this.queue = queue;
    this.room = room;
    this.sinceMs = parts.runtime.now();
  }

  /** Throws a `Refusal`, or what the game's `rating` throws. Call `regroup` afterwards. */
  admit(peer: Peer): void {
    const { name, teamSize, rating } = this.queue;
    if (this.members.size >= teamSize) {
      throw new Refusal("party-too-large", `A party has at most ${teamSize} players in the queue "${name}"`);
    }
    if (peer.session.roomsFormat < ROOMS_FORMAT) {
      throw new Refusal("not-supported", "A player of this party has a page that is too old for queues");
    }
    const value = immediate(`queues.${name}.rating`, rating(peer));
    if (!Number.isFinite(value)) throw badOption(`The result of queues.${name}.rating`, "a finite number", value);
    this.members.set(peer, value);
  }

  /** Calls off any match that it has been summoned to, and waits on if all its players can be reached. It keeps its turn. */
  regroup(): void {
    this.#stand();
    if (this.#ended) return;
    this.id = randomId(this.#parts.runtime, 6);
    this.size = this.members.size;
    this.rating = [...this.members.values()].reduce((sum, each) => sum + each) / this.size;
    const canAnswer = (peer: Peer): boolean => peer.state === "connected" && !this.#parts.travellers.has(peer);
    if ([...this.members.keys()].every(canAnswer)) this.#pool.add(this);
    this.#parts.changed();
  }

  /** Calls every player to a match. If that has not started after `forMs`, the party waits on. */
  summon(match: MatchOffer, forMs: number): void {
    const { runtime, changed } = this.#parts;
    const silent = new Set(this.members.keys());
    const giveUp = (): void => {
      if (silent.size === 0) return;
      const missed = new Refusal("match-missed", "A match was found, and a player did not answer in time");
      // Ending calls the match off, so it waits until every other silent party of that match has been noticed too.
      runtime.setTimer(() => this.end(missed), 0, true);
    };
    this.#pool.delete(this);
    this.match = match;
    this.#cancels = [runtime.setTimer(giveUp, ANSWER_MS, true), runtime.setTimer(() => this.regroup(), forMs, true)];
    for (const peer of this.members.keys()) this.#cancels.push(this.#summonPlayer(peer, match, silent));
    changed();
  }

  /** Lets a member wait with the party, in place of any earlier wait of its own. */
  share(peer: Peer, wait: unknown): void {
    const again = this.waits.has(peer);
    this.#tell(peer, new Refusal("queue-cancelled", "The player has called `queue` again"));
    this.waits.set(peer, wait);
    // Its client ignores a summons for the earlier wait.
    if (again) this.regroup();
  }

  /** Ends one player's own wait. That of the party goes on if another has asked for it too. */
  stopWaiting(peer: Peer, refusal: Refusal): void {
    this.#tell(peer, refusal);
    this.waits.delete(peer);
    if (this.waits.size === 0) this.end(refusal);
  }

  /** Takes it out of the queue. With no refusal it has its match. */
  end(refusal?: Refusal): void {
    if (this.#ended) return;
    this.#ended = true;
    if (refusal) for (const peer of this.waits.keys()) this.#tell(peer, refusal);
    this.#parts.ended(this);
    this.#stand();
    this.#parts.changed();
  }

  #summonPlayer(peer: Peer, match: MatchOffer, silent: Set<Peer>): Cancel {
    const { summoner, travellers } = this.#parts;
    const answer = (fields: Fields): object => {
      const isBack = travellers.has(peer);
      silent.delete(peer);
      try {
        const reply = match.answer(this, peer, fields);
        if ("move" in reply && !isBack) travellers.add(peer, close);
        return reply;
      } finally {
        if (isBack) travellers.delete(peer);
      }
    };
    const close = summoner.summon(peer, answer, this.waits.get(peer) ?? BROUGHT_ALONG);
    return () => {
      if (!travellers.has(peer)) close();
    };
  }

  #stand(): void {
    const { match } = this;
    this.#pool.delete(this);
    for (const cancel of this.#cancels.splice(0)) cancel();
    this.match = undefined;
    match?.withdraw();
  }

  #tell(peer: Peer, { code, message }: Refusal): void {
    const { sender } = this.#parts;
    if (!this.waits.has(peer)) return;
    sender.send(peer.session, sender.registry.control["rooms.dequeued"], { wait: this.waits.get(peer), code, message });
  }
}
