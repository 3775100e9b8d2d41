import type { Cancel, Runtime } from "../../core/index.ts";
import type { Peer } from "../rooms/room.ts";

/**
 * The players who have set off for a match on another node. A client makes one room call at a time, so it can answer no
 * other summons until it has departed or come back, even if that match has been called off.
 */
export class Travellers {
  readonly #runtime: Runtime;
  readonly #forMs: number;
  readonly #onBack: (peer: Peer) => void;
  readonly #cancels = new Map<Peer, Cancel[]>();

  /** One that has not been heard of after `forMs` counts as back. */
  constructor(runtime: Runtime, forMs: number, onBack: (peer: Peer) => void) {
    this.#runtime = runtime;
    this.#forMs = forMs;
    this.#onBack = onBack;
  }

  has(peer: Peer): boolean {
    return this.#cancels.has(peer);
  }

  /** A player comes back by answering its summons again, so that stays open until then. */
  add(peer: Peer, closeSummons: Cancel): void {
    this.#cancels.set(peer, [closeSummons, this.#runtime.setTimer(() => this.delete(peer), this.#forMs, true)]);
  }

  delete(peer: Peer): void {
    const cancels = this.#cancels.get(peer);
    if (!cancels) return;
    this.#cancels.delete(peer);
    for (const cancel of cancels) cancel();
    this.#onBack(peer);
  }
}
