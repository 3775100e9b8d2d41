import type { Packet } from "../bytes/index.ts";
import type { Link, Transport } from "../core/index.ts";

/** A link as the client holds it, from dialling on. The engine sets the callbacks. */
export interface Wire extends Link {
  readonly transport: Transport;
  onOpen: () => void;
  onMessage: (bytes: Uint8Array, start: number, end: number) => void;
  onClose: () => void;
  /** Does not call `onClose`. */
  close(): void;
}

/** Where to open a WebSocket. */
export interface SocketAddress {
  readonly url: string;
  readonly protocols: string[];
}

/** What an RTCDataChannel and a WebSocket have in common. */
interface Pipe {
  binaryType: string;
  readonly bufferedAmount: number;
  addEventListener(type: string, listener: (event: { data?: unknown }) => void): void;
  send(data: Uint8Array<ArrayBuffer>): void;
  close(): void;
}

/**
 * A DataChannel that has not passed a datagram on in this time, and has been silent for longer, is in a blackout.
 * Whatever joined its queue would arrive stale, and hold up fresh data when the link came back. A busy machine is slow
 * to pass datagrams on too, but goes on receiving.
 */
const STUCK_MS = 25;
const SILENT_MS = 100;
const EMPTY = new Uint8Array(0);

function ignore(): void {}

/** A wire over a browser's RTCDataChannel, or over a WebSocket. */
export class PipeWire implements Wire {
  readonly transport: Transport;
  readonly lossless: boolean;
  onOpen: () => void = ignore;
  onMessage: Wire["onMessage"] = ignore;
  onClose: () => void = ignore;
  readonly #pipe: Pipe;
  #sentBytes = 0;
  /** The datagram being watched: where it ends among the bytes sent, and when it was sent. */
  #watchedEnd = 0;
  #watchedAtMs = 0;
  #heardAtMs = 0;

  constructor(transport: Transport, pipe: object) {
    this.transport = transport;
    this.lossless = transport === "websocket";
    this.#pipe = pipe as Pipe;
    this.#pipe.binaryType = "arraybuffer";
    this.#pipe.addEventListener("open", () => this.onOpen());
    this.#pipe.addEventListener("close", () => this.onClose());
    this.#pipe.addEventListener("error", ignore);
    this.#pipe.addEventListener("message", ({ data }) => {
      const bytes = typeof data === "string" ? EMPTY : new Uint8Array(data as ArrayBuffer);
      this.#heardAtMs = performance.now();
      this.onMessage(bytes, 0, bytes.length);
    });
  }

  send(datagram: Packet): void {
    if (!this.lossless && this.#isStuck(datagram.size)) return;
    try {
      this.#pipe.send(datagram.subarray());
      this.#sentBytes += datagram.size;
    } catch {
      // It is closing, and its close event is on the way.
    }
  }

  close(): void {
    this.onOpen = this.onMessage = this.onClose = ignore;
    this.#pipe.close();
  }

  /** `bufferedAmount` falls only between tasks, so being above zero does not by itself mean anything. */
  #isStuck(size: number): boolean {
    const nowMs = performance.now();
    if (this.#sentBytes - this.#pipe.bufferedAmount < this.#watchedEnd)
      return nowMs > Math.max(this.#watchedAtMs + STUCK_MS, this.#heardAtMs + SILENT_MS);
    this.#watchedEnd = this.#sentBytes + size;
    this.#watchedAtMs = nowMs;
    return false;
  }
}
