import type { Engine } from "./engine.ts";
import type { EngineParts } from "./local-engine.ts";
import type { ConnectOptions, Settings } from "./options.ts";

/** The offering side of one WebRTC handshake. */
export interface RtcOffer {
  /** For `Engine.addWire`, in the same task. */
  readonly carrier: object;
  readonly sdp: Promise<string>;
  accept(answer: string, serverHost: string): Promise<void> | void;
  close(): void;
}

export interface PageListener {
  visibilityChanged(hidden: boolean): void;
  /** The page is going away, and gets no further task. */
  leaving(): void;
}

/** What differs between a browser and Node. */
export interface Platform {
  createEngine(parts: EngineParts, settings: Settings): Promise<Engine> | Engine;
  /** Undefined, or a throw, where there is no WebRTC. */
  createOffer(iceServers: ConnectOptions["iceServers"]): RtcOffer | undefined;
  /** Returns a function that stops watching. */
  watchPage?(listener: PageListener): () => void;
}
