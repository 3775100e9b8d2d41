import { type LinkListener, MAX_DATAGRAM_BYTES, type Runtime } from "../../core/index.ts";
import type { Caller } from "../../host/index.ts";
import type { VirtualLink } from "../../netsim/model.ts";
import type { Connector } from "../connector.ts";
import { WEBRTC } from "../webrtc/browser.ts";
import { WEBSOCKET } from "../websocket/connector.ts";
import type { MemoryPort } from "./acceptor.ts";
import { MemoryLink, NO_BYTES } from "./link.ts";

export { MemoryPort } from "./acceptor.ts";

/** A datagram link repeats its handshake this often until it is answered. */
const HANDSHAKE_INTERVAL_MS = 50;
/** The answer that opens it is padded, as the real one is, so that a narrow path opens none. */
const FULL_DATAGRAM = new Uint8Array(MAX_DATAGRAM_BYTES);
const encoder = new TextEncoder();

/** One client's way to the hosts in its process: signalling and both kinds of link, all over one `VirtualLink`. */
export class MemoryNetwork {
  readonly connectors: Connector[] = [WEBRTC, WEBSOCKET].map((transport) => this.#connector(transport));
  readonly link: VirtualLink;
  readonly #runtime: Runtime;
  readonly #caller: Omit<Caller, "gone">;
  readonly #find: (url: URL) => MemoryPort | undefined;
  /** The client's ends of its links. Closed ones are swept out at each dial. */
  #ends: MemoryLink[] = [];
  #lastPort = 0;

  constructor(
    link: VirtualLink,
    runtime: Runtime,
    caller: Omit<Caller, "gone">,
    find: (url: URL) => MemoryPort | undefined,
  ) {
    this.link = link;
    this.#runtime = runtime;
    this.#caller = caller;
    this.#find = find;
  }

  /** The signalling POST: one round trip on a stream. */
  readonly post = (
    url: URL,
    { body, signal }: { body: string; signal: AbortSignal },
  ): Promise<{ status: number; text: string }> =>
    new Promise((resolve, reject) => {
      const { up, down } = this.link;
      signal.throwIfAborted();
      signal.addEventListener("abort", () => reject(signal.reason));
      up.stream(encoder.encode(body), async (arrived) => {
        if (signal.aborted) return;
        const caller = { ...this.#caller, gone: () => signal.aborted };
        const reply = await this.#find(url)?.signalling.greet(caller, async () => arrived);
        down.stream(encoder.encode(reply?.text), () =>
          reply ? resolve(reply) : reject(new Error("No server is there")),
        );
      });
    });

  /** Resets every stream link at both ends. */
  cutStreams(): void {
    for (const end of this.#ends) if (end.lossless) end.reset();
  }

  #connector(transport: typeof WEBRTC | typeof WEBSOCKET): Connector {
    const dial: Connector["dial"] = (add) => {
      let end!: MemoryLink;
      const source = { open: (listener: LinkListener) => (end = new MemoryLink(transport.kind, listener)) };
      if (transport === WEBRTC) add(source);
      return {
        offer: transport === WEBRTC ? "offer" : undefined,
        proceed: (url, key, answer) => {
          if (transport !== WEBRTC) add(source);
          this.#ends = this.#ends.filter(({ listener }) => listener).concat(end);
          const caller = { ...this.#caller, gone: () => !end.listener };
          this.#handshake(end, () => this.#find(url)?.accept(end.kind, key, answer, caller));
        },
      };
    };
    return { ...transport, dial };
  }

  /** One round trip, which on a datagram link may be lost. `accept` runs at the host's end. */
  #handshake(end: MemoryLink, accept: () => MemoryLink | undefined): void {
    const { up, down } = this.link;
    const carry = end.lossless ? "stream" : "send";
    let opened = false;
    const answer = (): void => {
      const far = end.listener && accept();
      if (!far?.listener) {
        if (end.lossless) down.stream(NO_BYTES, () => end.end("refused"));
        return;
      }
      far.remoteAddress ??= `${this.#caller.address}:${++this.#lastPort}`;
      far.join(end, down);
      end.join(far, up);
      down[carry](end.lossless ? NO_BYTES : FULL_DATAGRAM, () => {
        if (!opened) end.listener?.linkOpened?.(end);
        opened = true;
      });
    };
    const ask = (): void => {
      if (opened || !end.listener) return;
      up[carry](NO_BYTES, answer);
      if (!end.lossless) this.#runtime.setTimer(ask, HANDSHAKE_INTERVAL_MS);
    };
    ask();
  }
}
