import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type RawData, WebSocket, WebSocketServer } from "ws";
import type { Packet } from "../../bytes/index.ts";
import {
  type Link,
  type LinkEnd,
  type LinkListener,
  MAX_DATAGRAM_BYTES,
  STREAM_OVERHEAD_BYTES,
} from "../../core/index.ts";
import type { Acceptor, Signalling } from "../../host/index.ts";
import { canonicalIp, joinHostPort } from "../../rtc/index.ts";
import { KEY_PROTOCOL_PREFIX, SOCKET_PROTOCOL, socketConnector, WEBSOCKET } from "./connector.ts";

/** The close code that a browser sends when its page goes away. */
const GOING_AWAY = 1001;
/** The send window keeps far less than this in a socket. Only a client that acknowledges without reading gets here. */
const MAX_BUFFERED_BYTES = 8 << 20;
/** How long a closing socket waits for the other end's answer. A client's keeps its process alive meanwhile. */
const SERVER_CLOSE_TIMEOUT_MS = 500;
const CLIENT_OPTIONS = { perMessageDeflate: false, closeTimeout: 1000 };

/** A client's frame is masked, and so a copy: the datagram's buffer is free again when `send` returns. */
export const nodeSocketConnector = socketConnector((url, protocols) =>
  // An error with no listener would end the process. A close event follows it.
  new WebSocket(url, protocols, CLIENT_OPTIONS).on("error", () => {}),
);

/** Turns HTTP upgrades into links. */
export class SocketAcceptor implements Acceptor {
  readonly kind = WEBSOCKET.kind;
  readonly #sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_DATAGRAM_BYTES,
    handleProtocols: () => SOCKET_PROTOCOL,
  });

  /** False if the request is refused, which is then for the caller to say. */
  upgrade(signalling: Signalling, request: IncomingMessage, socket: Duplex, head: Buffer): boolean {
    const offered = String(request.headers["sec-websocket-protocol"]).split(/\s*,\s*/);
    const key = offered.find((name) => name.startsWith(KEY_PROTOCOL_PREFIX))?.slice(KEY_PROTOCOL_PREFIX.length);
    const session = offered.includes(SOCKET_PROTOCOL) && signalling.claim(this, key, request);
    if (!session) return false;
    const { remoteAddress = "", remotePort = 0 } = request.socket;
    const address = joinHostPort(canonicalIp(remoteAddress), remotePort);
    this.#sockets.handleUpgrade(request, socket, head, (opened) =>
      session.addLink(new ServerSocketLink(opened, address, session)),
    );
    return true;
  }
}

class ServerSocketLink implements Link {
  readonly kind = WEBSOCKET.kind;
  readonly lossless = true;
  readonly maxDatagramBytes = MAX_DATAGRAM_BYTES;
  readonly overheadBytes = STREAM_OVERHEAD_BYTES;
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
    socket.on("error", (error: NodeJS.ErrnoException) => end(error.code?.startsWith("WS_ERR") ? "corrupt" : "error"));
    socket.on("close", (code) => end(code === GOING_AWAY ? "remote" : "error"));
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
    setTimeout(() => this.#socket.terminate(), SERVER_CLOSE_TIMEOUT_MS).unref();
  }
}
