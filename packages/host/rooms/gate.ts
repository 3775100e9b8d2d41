import { deferred, type Fields, Refusal, type Runtime } from "../../core/index.ts";
import type { Reporter } from "../errors/reporter.ts";
import { unlessRefused, within } from "../hooks.ts";
import type { HostSettings } from "../options.ts";
import { isPromise, type Steps } from "../steps.ts";
import type { Peer, Room } from "./room.ts";

interface Parts {
  readonly settings: HostSettings;
  readonly runtime: Runtime;
  readonly reporter: Reporter;
}

export function pageGone(): Refusal {
  return new Refusal("client-closed", "The player has gone");
}

/** Runs the game's `admit`, within its time limit. */
export class Gate {
  readonly #parts: Parts;
  /** Ends the wait for each peer's `admit`. */
  readonly #waits = new Map<Peer, (refusal: Refusal) => void>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Throws a `Refusal` unless the peer may enter. `options` are as the client sent them. */
  *admit(peer: Peer, room: Room, options: unknown): Steps<void> {
    const { settings, reporter } = this.#parts;
    const isObject = typeof options === "object" && options !== null && !Array.isArray(options);
    if (options !== undefined && !isObject) throw new Refusal("bad-room", "A join's `options` must be an object");
    let verdict: unknown;
    try {
      verdict = settings.admit?.(peer, room, (options ?? {}) as Fields);
      if (isPromise(verdict)) verdict = yield this.#await(verdict, peer);
    } catch (error) {
      throw reporter.refusalFor(error, "The server failed while admitting the player", peer);
    }
    if (unlessRefused(verdict) === false || verdict === null)
      throw new Refusal("not-allowed", "The room does not admit this player");
  }

  /** Stops waiting for the peer's `admit`, which frees its seat. */
  forget(peer: Peer): void {
    this.#waits.get(peer)?.(pageGone());
  }

  #await(verdict: PromiseLike<unknown>, peer: Peer): Promise<unknown> {
    const { settings, runtime } = this.#parts;
    const { promise: gone, reject } = deferred<never>();
    const late = (): Refusal => new Refusal("admit-timeout", "The server took too long to admit the player");
    this.#waits.set(peer, reject);
    return within(runtime, Promise.race([verdict, gone]), settings.limits.admitTimeoutMs, late).finally(() => {
      if (this.#waits.get(peer) === reject) this.#waits.delete(peer);
    });
  }
}
