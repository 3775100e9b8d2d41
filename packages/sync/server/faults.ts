import { describe, RingQueue, TautlineError } from "../../bytes/index.ts";
import { KEY_OF_ID, SHARED_KEY } from "../replication/format.ts";
import type { Replica } from "../replication/replica.ts";

const MAX_WAITING = 64;

/** Errors that must not stop a tick for the other players. The room is given one after each tick. */
export class Faults {
  readonly #waiting = new RingQueue<unknown>(MAX_WAITING);
  #gameHasThrown = false;

  /** For what the game's own code throws, perhaps in every tick. Only the first of a tick is kept. */
  fromGame(error: unknown): void {
    if (!this.#gameHasThrown && !this.#waiting.full) this.#waiting.push(error);
    this.#gameHasThrown = true;
  }

  /** Names what cannot be sent, once until it is sound again. With too many waiting, a later call does. */
  fromReplica(replica: Replica, cause: unknown): void {
    if (replica.faulty || this.#waiting.full) return;
    replica.faulty = true;
    const code = cause instanceof TautlineError ? cause.code : "bad-message";
    const reason = cause instanceof Error ? cause.message : describe(cause);
    const message = `${nameOf(replica)} cannot be sent, so players keep its last good state: ${reason}`;
    this.#waiting.push(new TautlineError(code, message, { cause }));
  }

  /** Ends a tick. */
  throwNext(): void {
    this.#gameHasThrown = false;
    if (this.#waiting.length > 0) throw this.#waiting.shift();
  }
}

function nameOf({ key, schema, version }: Replica): string {
  if (key <= KEY_OF_ID) return key === SHARED_KEY ? "The world's `shared`" : "A player's `personal`";
  return `Entity ${key - KEY_OF_ID}${schema.hasKinds ? ` (${version.state.kind.name})` : ""}`;
}
