import type { Transport } from "../../core/index.ts";
import type { Acceptor, Caller, Signalling } from "../../host/index.ts";
import { WEBRTC } from "../webrtc/browser.ts";
import { MemoryLink } from "./link.ts";

/** A host as clients in the same process reach it. */
export class MemoryPort {
  readonly signalling: Signalling;
  readonly #acceptors: Acceptor[];
  /** The host's ends of the links that it has answered an offer for, by answer, until a client takes each. */
  readonly #answered = new Map<string, MemoryLink>();
  #answers = 0;

  constructor(kinds: readonly Transport[], signalling: (acceptors: Acceptor[]) => Signalling) {
    const answer: Acceptor["answer"] = (_offer, session) => {
      const link = new MemoryLink(WEBRTC.kind, session);
      for (const [old, { listener }] of this.#answered) if (!listener) this.#answered.delete(old);
      this.#answered.set(`${++this.#answers}`, link);
      session.addLink(link);
      return `${this.#answers}`;
    };
    this.#acceptors = kinds.map((kind) => (kind === WEBRTC.kind ? { kind, answer } : { kind }));
    this.signalling = signalling(this.#acceptors);
  }

  /** The host's end of the link that a client dials, or undefined if the host refuses. */
  accept(kind: Transport, key: string, answer: string, caller: Caller): MemoryLink | undefined {
    if (kind === WEBRTC.kind) return this.#answered.get(answer);
    const acceptor = this.#acceptors.find((each) => each.kind === kind);
    const session = acceptor && this.signalling.claim(acceptor, key, caller);
    const link = session && new MemoryLink(kind, session);
    if (link) session.addLink(link);
    return link;
  }
}
