import { TautlineError } from "../../bytes/index.ts";
import { deferred, Exchange, encodeJson, type Link, type Runtime } from "../../core/index.ts";
import {
  Barrier,
  type BarrierControl,
  type BarrierNews,
  type Connector,
  type Dial,
  type IceServer,
  type LinkSource,
} from "../../transports/index.ts";
import { type DirectAddress, writeDirectAnswer } from "./address.ts";

/** What the dials of one client share. */
export interface DialParts {
  readonly address: DirectAddress;
  /** The address again, as the rest of the client knows it. */
  readonly url: URL;
  readonly runtime: Runtime;
  /** The platform's own, for WebRTC. */
  readonly connector: Connector;
  readonly iceServers: IceServer[] | undefined;
}

/** One link to a server that has had no offer. It opens, carries one `Hello` and its reply, and is then like any other. */
export class DirectDial {
  readonly #parts: DialParts;
  readonly #dial: Dial;
  readonly #exchange: Exchange;
  readonly #opened = deferred();
  readonly #reply = deferred<Uint8Array>();
  #control: BarrierControl | undefined;
  /** Unless it is in a Worker. */
  #link: Link | undefined;
  #isOpen = false;
  /** Set once the link has gone. */
  #failure: TautlineError | undefined;

  /** It calls `add` once, now. Throws `no-transport`. */
  constructor(parts: DialParts, add: (source: LinkSource) => void) {
    this.#parts = parts;
    this.#exchange = new Exchange({
      runtime: parts.runtime,
      transmit: (datagram) => this.#control?.(datagram),
      received: this.#reply.resolve,
    });
    this.#reply.promise.catch(() => {});
    const dial = parts.connector.dial((source) => add(this.#barred(source)), parts.iceServers);
    if (!dial) {
      const cure = "turn it on, or connect by the server's http or https URL";
      throw new TautlineError(
        "no-transport",
        `A direct URL needs WebRTC, which is missing or turned off here: ${cure}`,
      );
    }
    this.#dial = dial;
    // A browser may leave the channel as it is when ICE or DTLS fails.
    dial.connection?.addEventListener("connectionstatechange", () => {
      if (dial.connection?.connectionState === "failed") this.#fail();
    });
  }

  /** Opens the link and resolves to the server's reply. The channel opens only once DTLS has checked the fingerprint. */
  async greet(hello: object, signal: AbortSignal): Promise<Uint8Array> {
    const { address, url, runtime } = this.#parts;
    signal.throwIfAborted();
    signal.addEventListener("abort", () => this.#reply.reject(signal.reason));
    const open = async (): Promise<void> => {
      await this.#dial.proceed(url, "", writeDirectAnswer((await this.#dial.offer) as string, address, runtime));
      await this.#opened.promise;
      this.#exchange.send(encodeJson(hello));
    };
    open().catch(this.#reply.reject);
    return this.#reply.promise.finally(() => this.#exchange.close());
  }

  /** Hands the link to the connection. */
  lift(): void {
    if (this.#failure) throw this.#failure;
    this.#control?.("lift");
  }

  /** Why there is no working link, going by how far this one has got. */
  explain(): TautlineError {
    if (this.#failure) return this.#failure;
    const { host, port } = this.#parts.address;
    if (this.#isOpen) {
      const cure = "try again, and check that the server's authenticate is quick";
      return new TautlineError(
        "connect-timeout",
        `${host}:${port} opened a channel, but did not finish the login: ${cure}`,
      );
    }
    if (this.#isAnswered) {
      const cure = "try again, and check that the path carries packets of 1,280 B";
      return new TautlineError("connect-timeout", `${host}:${port} answered, but no channel opened: ${cure}`);
    }
    const cure = `check that the server runs with \`identity\`, that UDP port ${port} is open in its firewall, and that this network allows UDP. A public page needs the player's permission to reach a local address`;
    return new TautlineError("udp-blocked", `Nothing answered over UDP at ${host}:${port}: ${cure}`);
  }

  /** True while the server answers this link's checks. */
  get #isAnswered(): boolean {
    const ice = this.#dial.connection?.iceConnectionState;
    return ice === "connected" || ice === "completed" || this.#link?.remoteAddress !== undefined;
  }

  /** True if a browser's DTLS handshake has failed. Chromium changes the two states in either order. */
  get #isRejected(): boolean {
    const { connection } = this.#dial;
    return (
      connection?.sctp?.transport.state === "failed" || (connection?.connectionState === "failed" && this.#isAnswered)
    );
  }

  #barred(source: LinkSource): LinkSource {
    const keeper = {
      hear: (news: BarrierNews) => this.#hear(news),
      take: (control: BarrierControl) => (this.#control = control),
    };
    return {
      ...source,
      keeper,
      open: (listener) => {
        const barrier = new Barrier(source, listener, keeper.hear);
        keeper.take(barrier.control);
        this.#link = barrier.link;
        return barrier.link;
      },
      closed: () => {
        this.#end();
        source.closed?.();
      },
    };
  }

  #hear(news: BarrierNews): void {
    if (Array.isArray(news)) this.#exchange.receive(Uint8Array.from(news));
    else if (news !== "opened") this.#fail(news === "refused");
    else {
      this.#isOpen = true;
      this.#opened.resolve();
    }
  }

  /** The link has ended by itself. Only Node's can tell that it was `refused`. */
  #fail(refused = false): void {
    const { host, port } = this.#parts.address;
    if (this.#isOpen) {
      const text = `${host}:${port} closed the channel during the login: try again`;
      this.#failure ??= new TautlineError("unreachable", text);
    } else if (refused || this.#isRejected) {
      const cure = "use its present directUrl, which changes if its identity file is lost. No token was sent";
      const text = `The server at ${host}:${port} does not have the certificate that this URL names: ${cure}`;
      this.#failure ??= new TautlineError("wrong-fingerprint", text);
    }
    this.#end();
  }

  #end(): void {
    this.#failure = this.explain();
    this.#exchange.close();
    this.#reply.reject(this.#failure);
  }
}
