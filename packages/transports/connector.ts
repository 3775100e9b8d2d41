import type { Link, LinkListener, Transport } from "../core/index.ts";

/** As `RTCIceServer`. */
export interface IceServer {
  urls: string | string[];
  username?: string;
  credential?: string;
}

/** A link that is yet to be opened, on whichever thread runs the connection. */
export interface LinkSource {
  open(listener: LinkListener): Link;
  /** Called on the dialling thread once the link has closed. */
  closed?(): void;
  /** In a browser: what a Worker needs to open the link itself, and whether that is transferred or copied. */
  readonly carrier?: object;
  readonly transfer?: boolean;
}

/** One attempt at a link. */
export interface Dial {
  /** What the server must answer before the link can open, if anything. */
  readonly offer?: Promise<string> | string;
  /** Called once the client is logged in at `url` with `key`, and any offer is answered. */
  proceed(url: URL, key: string, answer: string): Promise<void> | void;
}

/** A transport's client side. */
export interface Connector {
  readonly kind: Transport;
  /** How long a link may take to open. */
  readonly attemptMs: number;
  /** Undefined where the transport cannot be used. It calls `add` once: now if it makes an offer, else in `proceed`. */
  dial(add: (source: LinkSource) => void, iceServers: IceServer[] | undefined): Dial | undefined;
}
