import type { Limits } from "../limits.ts";

/** Room that is left to strangers even at a limit, so that they can be told which limit it is. */
const MIN_ROOM = 16;

/** A direct link that has no session: it is opening, its `Hello` is on the way, or it has been refused. */
export interface Stranger {
  /** What limits count it by. Until it is proven, that may be forged. */
  readonly subscriber: string;
  /** True once it has shown that it receives at its address. */
  readonly proven: boolean;
  /** Closes it, to make room. */
  evict(): void;
}

/** How much of each limit is taken by logins and sessions. */
export interface Usage {
  handshakes(): number;
  seatsOf(subscriber: string): number;
}

/** Strangers, oldest first. */
class Crowd {
  readonly unproven = new Set<Stranger>();
  readonly proven = new Set<Stranger>();

  get size(): number {
    return this.unproven.size + this.proven.size;
  }

  add(stranger: Stranger): void {
    (stranger.proven ? this.proven : this.unproven).add(stranger);
  }

  delete(stranger: Stranger): void {
    this.unproven.delete(stranger);
    this.proven.delete(stranger);
  }

  /** The oldest of the larger kind, so that a flood of one kind leaves half of the room to the other. */
  get nextToGo(): Stranger {
    const [oldest] = this.unproven.size >= this.proven.size ? this.unproven : this.proven;
    return oldest;
  }
}

/**
 * Keeps strangers within what logins and sessions leave of `pendingHandshakes` and `connectionsPerAddress`. One datagram
 * from a forged address makes a stranger, so nobody is ever refused for their sake: the oldest makes room.
 */
export class Strangers {
  readonly #limits: Limits;
  readonly #usage: Usage;
  readonly #all = new Crowd();
  readonly #bySubscriber = new Map<string, Crowd>();
  /** The subscriber that each is counted under. */
  readonly #filed = new Map<Stranger, string>();

  constructor(limits: Limits, usage: Usage) {
    this.#limits = limits;
    this.#usage = usage;
  }

  /** Call it again when the stranger has been proven. */
  add(stranger: Stranger): void {
    const { subscriber } = stranger;
    this.delete(stranger);
    const crowd = this.#bySubscriber.get(subscriber) ?? new Crowd();
    this.#bySubscriber.set(subscriber, crowd);
    this.#filed.set(stranger, subscriber);
    crowd.add(stranger);
    this.#all.add(stranger);
    this.makeRoom(subscriber);
  }

  delete(stranger: Stranger): void {
    const subscriber = this.#filed.get(stranger);
    if (subscriber === undefined) return;
    const crowd = this.#bySubscriber.get(subscriber) as Crowd;
    this.#filed.delete(stranger);
    this.#all.delete(stranger);
    crowd.delete(stranger);
    if (crowd.size === 0) this.#bySubscriber.delete(subscriber);
  }

  /** Call it when this subscriber has taken more of a limit. */
  makeRoom(subscriber: string): void {
    const crowd = this.#bySubscriber.get(subscriber);
    if (crowd) this.#trim(crowd, this.#limits.connectionsPerAddress, this.#usage.seatsOf(subscriber));
    this.#trim(this.#all, this.#limits.pendingHandshakes, this.#usage.handshakes());
  }

  #trim(crowd: Crowd, limit: number, taken: number): void {
    const room = Math.max(limit - taken, Math.min(limit, MIN_ROOM));
    while (crowd.size > room) {
      const stranger = crowd.nextToGo;
      this.delete(stranger);
      stranger.evict();
    }
  }
}
