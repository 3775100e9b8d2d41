import {
  type Cancel,
  Exchange,
  isSignalling,
  type Link,
  type LinkEnd,
  type LinkListener,
  Refusal,
  type Runtime,
  toDatagram,
} from "../../core/index.ts";
import type { PeerSession } from "../sessions/session.ts";
import type { Caller } from "./admission.ts";
import type { Stranger, Strangers } from "./strangers.ts";

/** There is no HTTP, so there are no headers, and no `Origin` among them. */
const NO_HEADERS = Object.freeze({});
const encoder = new TextEncoder();

type Address = Pick<Caller, "address" | "subscriber">;

/** A link that a client is opening with no signalling before it. */
export interface DirectLine {
  readonly link: Link;
  /** What limits count it by until its address is proven. */
  readonly claimedSubscriber: string;
  /** Undefined until the client has shown that it receives at some address. */
  provenAddress(): Address | undefined;
}

export interface DirectParts {
  readonly runtime: Runtime;
  readonly signalling: {
    greet(caller: Caller, read: () => Promise<Uint8Array>): Promise<{ text: string }>;
    checkSize(bytes: number): void;
  };
  readonly strangers: Strangers;
  /** For the `Hello` to arrive, and then for the reply. */
  readonly timeoutMs: number;
}

/** Carries one `Hello` and its reply on a direct link. If that gives the link a session, it passes all else on to that. */
export class DirectCall implements LinkListener, Stranger {
  readonly #parts: DirectParts;
  readonly #line: DirectLine;
  readonly #exchange: Exchange;
  #phase: "listening" | "greeting" | "replying" | "linked" | "released" = "listening";
  #address: Address | undefined;
  #session: PeerSession | undefined;
  #cancelTimer: Cancel | undefined;

  /** `open` makes the link, with this call as its listener. */
  constructor(parts: DirectParts, open: (call: DirectCall) => DirectLine) {
    this.#parts = parts;
    this.#line = open(this);
    this.#exchange = new Exchange({
      runtime: parts.runtime,
      transmit: (datagram) => this.#line.link.send(toDatagram(datagram)),
      accepts: (sizeBytes) => this.#accepts(sizeBytes),
      received: (hello) => this.#greet(hello),
    });
    parts.strangers.add(this);
  }

  get subscriber(): string {
    return this.#address?.subscriber ?? this.#line.claimedSubscriber;
  }

  get proven(): boolean {
    return this.#address !== undefined;
  }

  evict(): void {
    this.#line.link.close();
  }

  linkOpened(): void {
    this.#after(() => {
      if (this.proven) this.#greet(new Refusal("handshake-timeout", "The login took too long to arrive"));
      else this.evict();
    });
    this.#prove();
  }

  linkMessage(link: Link, bytes: Uint8Array, start: number, end: number): void {
    if (isSignalling(bytes, start, end)) {
      // `authenticate` and the limits go by the address, so nothing is read from one that may be forged.
      if (this.#prove()) this.#exchange.receive(bytes.subarray(start, end));
    } else if (this.#session) {
      // A client uses the link only once it has the whole reply.
      if (this.#phase === "replying") this.#finish("linked");
      this.#session.linkMessage(link, bytes, start, end);
    }
  }

  linkEnded(link: Link, why: LinkEnd): void {
    this.#session?.linkEnded(link, why);
  }

  /** The link has gone, whichever end closed it. */
  linkReleased(): void {
    this.#finish("released");
    this.#parts.strangers.delete(this);
  }

  #finish(phase: "linked" | "released"): void {
    this.#phase = phase;
    this.#cancelTimer?.();
    this.#exchange.close();
  }

  #prove(): boolean {
    if (this.proven) return true;
    this.#address = this.#line.provenAddress();
    if (this.proven) this.#parts.strangers.add(this);
    return this.proven;
  }

  #accepts(sizeBytes: number): boolean {
    try {
      this.#parts.signalling.checkSize(sizeBytes);
    } catch (refusal) {
      this.#greet(refusal as Refusal);
    }
    return this.#phase === "listening";
  }

  #greet(hello: Uint8Array | Refusal): void {
    if (this.#phase !== "listening") return;
    this.#phase = "greeting";
    this.#cancelTimer?.();
    // From here it counts as a login does, or as a link of its session.
    this.#parts.strangers.delete(this);
    const caller: Caller = {
      ...(this.#address as Address),
      headers: NO_HEADERS,
      localAddress: "",
      gone: () => this.#phase === "released",
      giveLink: (session) => {
        if (this.#phase === "released") return;
        this.#session = session;
        session.addLink(this.#line.link);
      },
    };
    const read = (): Promise<Uint8Array> => (hello instanceof Refusal ? Promise.reject(hello) : Promise.resolve(hello));
    void this.#parts.signalling.greet(caller, read).then(({ text }) => this.#reply(text));
  }

  #reply(text: string): void {
    if (this.#phase === "released") return;
    this.#phase = "replying";
    this.#exchange.send(encoder.encode(text));
    // A session closes a link that is not taken up. Any other stays only so that the reply can be repeated.
    if (this.#session) return;
    this.#after(() => this.evict());
    this.#parts.strangers.add(this);
  }

  #after(action: () => void): void {
    this.#cancelTimer = this.#parts.runtime.setTimer(action, this.#parts.timeoutMs);
  }
}
