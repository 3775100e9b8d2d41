import { type Cancel, type Fields, MATCH_OFF, Refusal, type Runtime } from "../../core/index.ts";
import { randomId } from "../ids.ts";
import type { MessageSender } from "../peers/message-sender.ts";
import type { Peer } from "./room.ts";

/** Gives the reply to a client's `rooms.accept`. A client whose move has failed asks again, with the `failure`. */
export type Answer = (fields: Fields) => object | Promise<object>;

export function matchOff(): Refusal {
  return new Refusal(MATCH_OFF, "That seat is no longer on offer");
}

/**
 * Calls players to seats that they have not asked for just then: a match, or a room on another node. The client answers
 * with a room call, which shows that it is there and takes its turn with the client's other calls.
 */
export class Summoner {
  readonly #runtime: Runtime;
  readonly #sender: MessageSender;
  readonly #open = new Map<unknown, { readonly peer: Peer; readonly answer: Answer }>();

  constructor(runtime: Runtime, sender: MessageSender) {
    this.#runtime = runtime;
    this.#sender = sender;
  }

  /** The caller must withdraw it in the end. `wait` is the client's number for the `queue` call that it answers. */
  summon(peer: Peer, answer: Answer, wait?: unknown): Cancel {
    const summons = randomId(this.#runtime, 6);
    this.#open.set(summons, { peer, answer });
    this.#sender.send(peer.session, this.#sender.registry.control["rooms.summoned"], { summons, wait });
    return () => void this.#open.delete(summons);
  }

  accept(fields: Fields, peer: Peer): object | Promise<object> {
    const summons = this.#open.get(fields.summons);
    if (summons?.peer !== peer) throw matchOff();
    return summons.answer(fields);
  }
}
