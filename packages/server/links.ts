import type { RawData, WebSocket } from "ws";
import type { Packet } from "../bytes/index.ts";
import type { Link, Transport } from "../core/index.ts";
import { type DatagramChannel, joinHostPort } from "../rtc/index.ts";

/** Why a link ended: the browser closed it on purpose, it carried something corrupt, or it just broke. */
export type LinkEnd = "left" | "corrupt" | "lost";

export interface LinkListener {
  linkMessage(link: PeerLink, bytes: Uint8Array, start: number, end: number): void;
  /** Once, and never after `close`. */
  linkEnded(link: PeerLink, end: LinkEnd): void;
}

/** A link as the server holds it. */
export interface PeerLink extends Link {
  readonly transport: Transport;
  /** Where its packets come from, as `host:port`. */
  readonly remoteAddress: string | undefined;
  close(): void;
}

export class ChannelLink implements PeerLink {
  readonly transport = "webrtc";
  readonly lossless = false;
  readonly #channel: DatagramChannel;

  constructor(channel: DatagramChannel, listener: LinkListener) {
    this.#channel = channel;
    channel.onMessage = (bytes, start, end) => listener.linkMessage(this, bytes, start, end);
    channel.onClose = (cause) => listener.linkEnded(this, cause === "remote" ? "left" : "lost");
  }

  get remoteAddress(): string | undefined {
    const { remoteAddress, remotePort } = this.#channel;
    return remoteAddress && joinHostPort(remoteAddress, remotePort as number);
  }

  send(datagram: Packet): void {
    this.#channel.send(datagram);
  }

  close(): void {
    this.#channel.close();
  }
}

/** The close code that a browser sends when its page goes away. */
const GOING_AWAY = 1001;
/** The send window keeps far less than this in a socket. Only a client that acknowledges without reading gets here. */
const MAX_BUFFERED_BYTES = 8 << 20;
/** How long a closing socket waits for the client's answer. */
const CLOSE_TIMEOUT_MS = 500;

export class SocketLink implements PeerLink {
  readonly transport = "websocket";
  readonly lossless = true;
  readonly remoteAddress: string;
  readonly #socket: WebSocket;
  #open = true;

  constructor(socket: WebSocket, remoteAddress: string, listener: LinkListener) {
    this.#socket = socket;
    this.remoteAddress = remoteAddress;
    const end = (why: LinkEnd): void => {
      if (!this.#open) return;
      this.close();
      listener.linkEnded(this, why);
    };
    socket.on("message", (data: RawData, isBinary) => {
      if (!isBinary) end("corrupt");
      else if (this.#open) listener.linkMessage(this, data as Buffer, 0, (data as Buffer).length);
    });
    socket.on("error", (error: NodeJS.ErrnoException) => end(error.code?.startsWith("WS_ERR") ? "corrupt" : "lost"));
    socket.on("close", (code) => end(code === GOING_AWAY ? "left" : "lost"));
  }

  send(datagram: Packet): void {
    if (this.#socket.bufferedAmount > MAX_BUFFERED_BYTES) {
      this.#socket.terminate();
      return;
    }
    // A socket may hold on to what it is given, so it gets a slice of Node's own pool.
    const copy = Buffer.allocUnsafe(datagram.size);
    copy.set(datagram.subarray());
    this.#socket.send(copy);
  }

  close(): void {
    if (!this.#open) return;
    this.#open = false;
    this.#socket.close();
    setTimeout(() => this.#socket.terminate(), CLOSE_TIMEOUT_MS).unref();
  }
}
