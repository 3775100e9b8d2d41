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

/** A DataChannel that holds this much is stuck, and whatever joined it would arrive stale. */
const MAX_BUFFERED_BYTES = 1 << 18;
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
      this.onMessage(bytes, 0, bytes.length);
    });
  }

  send(datagram: Packet): void {
    if (!this.lossless && this.#pipe.bufferedAmount > MAX_BUFFERED_BYTES) return;
    try {
      this.#pipe.send(datagram.subarray());
    } catch {
      // It is closing, and its close event is on the way.
    }
  }

  close(): void {
    this.onOpen = this.onMessage = this.onClose = ignore;
    this.#pipe.close();
  }
}
