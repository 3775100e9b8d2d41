import type { Socket } from "node:net";
import type { Limits } from "../host/index.ts";
import { subscriberOf, type TrustedProxies } from "./client-address.ts";

/** A client speaks within a round trip of connecting. Over a limit, one that is silent for this long is closed. */
const GRACE_MS = 1000;
/** Honest connections come in bursts, and are all silent at first. So this many more than a limit get that grace. */
const BURST = 64;

/**
 * Closes TCP connections that never send a byte. No request ever comes of one, so no other limit would see it. They get
 * `handshakeTimeoutMs`, as long as they are within `connectionsPerAddress` and `pendingHandshakes`.
 */
export class SilentSockets {
  readonly #limits: Limits;
  readonly #proxies: TrustedProxies;
  /** The connections that are not known to have spoken, oldest first. */
  readonly #watched = new Map<Socket, { readonly subscriber: string; timer: NodeJS.Timeout }>();
  readonly #bySubscriber = new Map<string, Set<Socket>>();

  constructor(limits: Limits, proxies: TrustedProxies) {
    this.#limits = limits;
    this.#proxies = proxies;
  }

  /** The listener of a server's `connection` event. */
  readonly watch = (socket: Socket): void => {
    const { connectionsPerAddress, pendingHandshakes, handshakeTimeoutMs } = this.#limits;
    const address = socket.remoteAddress ?? "";
    const subscriber = subscriberOf(address);
    // A proxy connects for many players, and so does whatever is behind a Unix socket.
    const perAddress = address === "" || this.#proxies.has(address) ? Infinity : connectionsPerAddress;
    const siblings = this.#bySubscriber.get(subscriber) ?? new Set();
    const graceMs = Math.min(GRACE_MS, handshakeTimeoutMs);
    const endGrace = (): void => {
      const overLimit = siblings.size > perAddress || this.#watched.size > pendingHandshakes;
      if (overLimit || socket.bytesRead > 0) this.#settle(socket);
      else entry.timer = setTimeout(() => this.#settle(socket), handshakeTimeoutMs - graceMs).unref();
    };
    const entry = { subscriber, timer: setTimeout(endGrace, graceMs).unref() };
    this.#watched.set(socket, entry);
    this.#bySubscriber.set(subscriber, siblings.add(socket));
    socket.once("close", () => this.#forget(socket));

    if (siblings.size > perAddress + BURST) this.#settle(siblings.values().next().value as Socket);
    if (this.#watched.size > pendingHandshakes + BURST) this.#settle(this.#watched.keys().next().value as Socket);
  };

  /** Stops watching, and leaves every connection open. */
  clear(): void {
    for (const socket of this.#watched.keys()) this.#forget(socket);
  }

  #settle(socket: Socket): void {
    this.#forget(socket);
    if (socket.bytesRead === 0) socket.destroy();
  }

  #forget(socket: Socket): void {
    const entry = this.#watched.get(socket);
    if (!entry) return;
    clearTimeout(entry.timer);
    this.#watched.delete(socket);
    const siblings = this.#bySubscriber.get(entry.subscriber) as Set<Socket>;
    siblings.delete(socket);
    if (siblings.size === 0) this.#bySubscriber.delete(entry.subscriber);
  }
}
