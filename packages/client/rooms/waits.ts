import {
  type Deferred,
  deferred,
  type Fields,
  type JoinedRoom,
  MATCH_OFF,
  type Refusal,
  toRefusal,
} from "../../core/index.ts";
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
  /** Its queue, unless it waits alone. */
  readonly partyQueue: string | false;
  /** Set once it is to end. */
  ending?: boolean;
}

/** This client's calls of `queue`, and its answers to the server's summonses. */
export class Waits {
  readonly #call: (name: RoomCall, fields: Fields) => Promise<JoinedRoom>;
  /** By number. A new one ends the one before, so there are two only for a moment. */
  readonly #waits = new Map<unknown, Wait>();
  #count = 0;
  /** The answers to summonses, in turn. Any of them may bring a match, so whatever else would end a wait comes after. */
  #accepting: Promise<void> = Promise.resolve();

  /** `call` takes its turn among the calls that change the room, and gives the room that it has entered, if any. */
  constructor({ registry, handlers }: RoomsParts, call: (name: RoomCall, fields: Fields) => Promise<JoinedRoom>) {
    this.#call = call;
    handlers.add(registry.control["rooms.dequeued"], (fields: Fields) => {
      this.#end(this.#waits.get(fields.wait), toRefusal(fields));
    });
    handlers.add(registry.control["rooms.summoned"], (fields: Fields) => {
      this.#accepting = this.#accepting.then(() => this.#accept(fields));
    });
  }

  async start(name: string, { signal, party, options }: WaitOptions): Promise<JoinedRoom> {
    signal?.throwIfAborted();
    const number = ++this.#count;
    const wait: Wait = { ...deferred<JoinedRoom>(), options, partyQueue: party !== false && name };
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

  /** The number is 0 for a player who is brought along by its party, and undefined from `server.rooms.send`. */
  async #accept({ summons, wait: number }: Fields): Promise<void> {
    const wait = this.#waits.get(number);
    if (number && (!wait || wait.ending)) return;
    try {
      const room = await this.#call("accept", { summons, options: this.#waits.get(number || this.#count)?.options });
      const latest = this.#waits.get(this.#count);
      wait?.resolve(room);
      if (number !== 0 || !latest || latest.partyQueue !== room.queue) return;
      // Its own call has crossed the summons, and the server may have taken it for a new wait.
      latest.ending = true;
      latest.resolve(room);
      this.#cancel(this.#count);
    } catch (error) {
      if (!wait || (error as Refusal).code === MATCH_OFF) return;
      wait.ending = true;
      wait.reject(error);
      this.#cancel(number);
    }
  }

  #cancel(number: unknown): void {
    // It fails only if the connection closes, which ends the wait too.
    this.#call("queue", { wait: number }).catch(() => {});
  }

  #end(wait: Wait | undefined, error: unknown): void {
    if (!wait) return;
    wait.ending = true;
    void this.#accepting.then(() => wait.reject(error));
  }
}
