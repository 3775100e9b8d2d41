import { type Deferred, deferred, type Fields, type JoinedRoom, MATCH_OFF, toRefusal } from "../../core/index.ts";
import type { RoomCall, RoomsParts } from "./parts.ts";

export interface WaitOptions {
  /** Leaves the queue, and rejects with the signal's reason. If the match is starting just then, it resolves after all. */
  readonly signal?: AbortSignal;
  /** With false, this player waits alone, though it is in an unlisted room. Default: true. */
  readonly party?: boolean;
  /** Handed to the server's `admit`. Default: none. */
  readonly options?: object;
}

interface Wait extends Deferred<JoinedRoom> {
  readonly options: object | undefined;
  /** The answer to its latest summons, which settles first and so decides if there is a match. */
  accepting?: Promise<void>;
  /** Set once it is to end. */
  ending?: boolean;
}

/** This client's calls of `queue`, and its answers to the server's summonses. */
export class Waits {
  readonly #call: (name: RoomCall, fields: Fields) => Promise<JoinedRoom>;
  /** By number. A new one ends the one before, so there are two only for a moment. */
  readonly #waits = new Map<unknown, Wait>();
  #count = 0;

  /** `call` takes its turn among the calls that change the room, and gives the room that it has entered, if any. */
  constructor({ registry, handlers }: RoomsParts, call: (name: RoomCall, fields: Fields) => Promise<JoinedRoom>) {
    this.#call = call;
    handlers.add(registry.control["rooms.dequeued"], (fields: Fields) => {
      this.#end(this.#waits.get(fields.wait), toRefusal(fields));
    });
    handlers.add(registry.control["rooms.summoned"], ({ summons, wait: number }: Fields) => {
      const wait = this.#waits.get(number);
      // With no number it is for the player's party, or from `server.rooms.send`.
      if (number !== undefined && (!wait || wait.ending)) return;
      const accepting = call("accept", { summons, options: wait?.options }).then(wait?.resolve, (error) => {
        if (error.code === MATCH_OFF || !wait) return;
        wait.reject(error);
        this.#cancel(number);
      });
      if (wait) wait.accepting = accepting as Promise<void>;
    });
  }

  async start(name: string, { signal, party, options }: WaitOptions): Promise<JoinedRoom> {
    signal?.throwIfAborted();
    const number = ++this.#count;
    const wait: Wait = { ...deferred<JoinedRoom>(), options };
    const abort = (): void => {
      this.#cancel(number);
      this.#end(wait, signal?.reason);
    };
    this.#waits.set(number, wait);
    signal?.addEventListener("abort", abort);
    this.#call("queue", { name: name ?? null, wait: number, party, options }).catch(wait.reject);
    return wait.promise.finally(() => {
      this.#waits.delete(number);
      signal?.removeEventListener("abort", abort);
    });
  }

  failAll(error: Error): void {
    for (const wait of this.#waits.values()) wait.reject(error);
  }

  #cancel(number: unknown): void {
    // It fails only if the connection closes, which ends the wait too.
    this.#call("queue", { wait: number }).catch(() => {});
  }

  #end(wait: Wait | undefined, error: unknown): void {
    if (!wait) return;
    wait.ending = true;
    void Promise.resolve(wait.accepting).then(() => wait.reject(error));
  }
}
