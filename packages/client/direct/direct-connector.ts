import { decodeJson, type Hello, PAGE_CLOSED, type Transport } from "../../core/index.ts";
import type { Connector, Dial, LinkSource } from "../../transports/index.ts";
import type { Platform } from "../platform.ts";
import { type DialParts, DirectDial } from "./direct-dial.ts";

/**
 * Stands in for both the WebRTC connector and HTTP. Each dial's offer is only a name, by which `post` finds the link
 * that the request is to travel on.
 */
export class DirectConnector implements Connector {
  readonly kind: Transport;
  readonly attemptMs: number;
  /** The dial that carries the login. */
  first: DirectDial | undefined;
  readonly #parts: DialParts;
  /** Dials whose request has yet to be posted, by name. Each is posted at once. */
  readonly #waiting = new Map<string, DirectDial>();
  #count = 0;

  constructor(parts: DialParts) {
    this.#parts = parts;
    this.kind = parts.connector.kind;
    this.attemptMs = parts.connector.attemptMs;
  }

  dial(add: (source: LinkSource) => void): Dial {
    const dial = new DirectDial(this.#parts, add);
    const offer = String(++this.#count);
    this.first ??= dial;
    this.#waiting.set(offer, dial);
    return { offer, proceed: () => dial.lift() };
  }

  readonly post: Platform["post"] = async (_, { body, signal }) => {
    const { offer = "", ...hello } = JSON.parse(body) as Hello;
    const dial = this.#waiting.get(offer);
    this.#waiting.delete(offer);
    const reply = decodeJson(await (dial ? dial.greet(hello, signal) : this.#sayGoodbye(hello, signal)));
    return { status: "code" in reply ? 403 : 200, text: JSON.stringify({ ...reply, answer: offer }) };
  };

  /** A goodbye is for when the connection has no link, so it gets one of its own. */
  async #sayGoodbye(hello: Hello, signal: AbortSignal): Promise<Uint8Array> {
    // A closing page has no time for a handshake. The server hears of it on the link that it has, or by that link's end.
    if (hello.leave?.message === PAGE_CLOSED.message) return new Uint8Array();
    let close = (): void => {};
    const dial = new DirectDial(this.#parts, (source) => {
      const link = source.open({ linkMessage() {}, linkEnded() {} });
      close = () => {
        link.close();
        source.closed?.();
      };
    });
    return dial.greet(hello, signal).finally(close);
  }
}
