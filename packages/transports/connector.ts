import type { Link, LinkEnd, LinkListener, Transport } from "../core/index.ts";

/** As `RTCIceServer`. */
export interface IceServer {
  urls: string | string[];
  username?: string;
  credential?: string;
}

/** What a `Barrier` reports: its link has opened or ended, or has brought these bytes of signalling. They may cross as JSON. */
export type BarrierNews = "opened" | LinkEnd | number[];
/** Sends a datagram of signalling on a barrier's link, or hands that link to the connection. */
export type BarrierControl = (order: Uint8Array | "lift") => void;

/** Runs a `Barrier` from the dialling thread. */
export interface BarrierKeeper {
  take(control: BarrierControl): void;
  hear(news: BarrierNews): void;
}

/** What is read of an `RTCPeerConnection`, whose type a project for Node does not have. */
interface PeerConnection {
  readonly connectionState: string;
  readonly iceConnectionState: string;
  readonly sctp: { readonly transport: { readonly state: string } } | null;
  addEventListener(type: "connectionstatechange", listener: () => void): void;
}

/** A link that is yet to be opened, on whichever thread runs the connection. */
export interface LinkSource {
  open(listener: LinkListener): Link;
  /** Called on the dialling thread once the link has closed. */
  closed?(): void;
  /** In a browser: what a Worker needs to open the link itself, and whether that is transferred or copied. */
  readonly carrier?: object;
  readonly transfer?: boolean;
  /** Set for a direct link. `open` puts that behind a barrier, and so must a Worker. */
  readonly keeper?: BarrierKeeper;
}

/** One attempt at a link. */
export interface Dial {
  /** What the server must answer before the link can open, if anything. */
  readonly offer?: Promise<string> | string;
  /** In a browser: where to learn why the link did not open. */
  readonly connection?: PeerConnection;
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
