import { deferred, type Fields, Refusal, type Runtime } from "../../core/index.ts";
import type { Reporter } from "../errors/reporter.ts";
import { unlessRefused } from "../hooks.ts";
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
      if (isPromise(verdict)) verdict = yield this.#within(verdict, peer);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      reporter.report(error, peer);
      throw new Refusal("internal-error", "The server failed while admitting the player");
    }
    if (unlessRefused(verdict) === false || verdict === null)
      throw new Refusal("not-allowed", "The room does not admit this player");
  }

  /** Its seat is wanted no longer. */
  forget(peer: Peer): void {
    this.#waits.get(peer)?.(pageGone());
  }

  #within(verdict: PromiseLike<unknown>, peer: Peer): Promise<unknown> {
    const { settings, runtime } = this.#parts;
    const { promise, reject } = deferred<never>();
    const late = (): void => reject(new Refusal("admit-timeout", "The server took too long to admit the player"));
    const cancel = runtime.setTimer(late, settings.limits.admitTimeoutMs, true);
    this.#waits.set(peer, reject);
    return Promise.race([verdict, promise]).finally(() => {
      cancel();
      if (this.#waits.get(peer) === reject) this.#waits.delete(peer);
    });
  }
}
