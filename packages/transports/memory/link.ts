import type { Packet } from "../../bytes/index.ts";
import {
  DATAGRAM_OVERHEAD_BYTES,
  type Link,
  type LinkEnd,
  type LinkListener,
  MAX_DATAGRAM_BYTES,
  STREAM_OVERHEAD_BYTES,
  type Transport,
} from "../../core/index.ts";
import type { Way } from "../../netsim/model.ts";
import { WEBSOCKET } from "../websocket/connector.ts";

export const NO_BYTES: Uint8Array = new Uint8Array(0);

/** One end of a link in memory. It stands in for a real transport, whose name and habits it has. */
export class MemoryLink implements Link {
  readonly kind: Transport;
  readonly lossless: boolean;
  readonly overheadBytes: number;
  readonly maxDatagramBytes = MAX_DATAGRAM_BYTES;
  remoteAddress: string | undefined;
  /** Undefined once it has ended. */
  listener: LinkListener | undefined;
  #far: { readonly end: MemoryLink; readonly way: Way } | undefined;

  constructor(kind: Transport, listener: LinkListener) {
    this.kind = kind;
    this.lossless = kind === WEBSOCKET.kind;
    this.overheadBytes = this.lossless ? STREAM_OVERHEAD_BYTES : DATAGRAM_OVERHEAD_BYTES;
    this.listener = listener;
  }

  /** From now on what it sends goes over `way` to `end`. */
  join(end: MemoryLink, way: Way): void {
    this.#far = { end, way };
  }

  send(datagram: Packet): void {
    if (this.listener && this.#far) this.#carry(datagram.subarray(), this.#far.end.#receive);
  }

  close(): void {
    if (!this.listener) return;
    this.listener = undefined;
    // As on sockets, a DataChannel's close means that its owner is leaving, and a WebSocket's does not.
    this.#carry(NO_BYTES, () => this.#far?.end.end(this.lossless ? "error" : "remote"));
  }

  end(why: LinkEnd): void {
    const { listener } = this;
    this.listener = undefined;
    listener?.linkEnded(this, why);
  }

  /** Ends it at both ends at once, as a TCP reset does. */
  reset(): void {
    this.end("error");
    this.#far?.end.end("error");
  }

  #carry(bytes: Uint8Array, deliver: (bytes: Uint8Array) => void): void {
    if (this.lossless) this.#far?.way.stream(bytes, deliver);
    else this.#far?.way.send(bytes, deliver);
  }

  readonly #receive = (bytes: Uint8Array): void => this.listener?.linkMessage(this, bytes, 0, bytes.length);
}
