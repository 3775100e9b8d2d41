import { createSocket } from "node:dgram";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { StockPeer } from "../../kcp/testing/stock-peer.ts";
import {
  type ConnectKcpOptions,
  connectKcp,
  type KcpListener,
  type KcpSocket,
  type ListenKcpOptions,
  listenKcp,
} from "../index.ts";

/** A client that is destroyed when the test ends. */
export async function testClient(options: ConnectKcpOptions): Promise<KcpSocket> {
  const socket = await connectKcp(options);
  onTestFinished(() => void socket.destroy());
  return socket;
}

/** A loopback listener that is closed when the test ends, with the sockets that it accepts. */
export async function testListener(
  options: Partial<ListenKcpOptions> = {},
): Promise<{ listener: KcpListener; port: number; sockets: KcpSocket[]; first: Promise<KcpSocket> }> {
  const sockets: KcpSocket[] = [];
  let accept: (socket: KcpSocket) => void;
  const first = new Promise<KcpSocket>((resolve) => {
    accept = resolve;
  });
  const listener = await listenKcp({ host: "127.0.0.1", port: 0, ...options }, (socket) => {
    sockets.push(socket);
    accept(socket);
  });
  onTestFinished(() => listener.close());
  return { listener, port: listener.port, sockets, first };
}

/**
 * The model of a stock peer on a loopback port, for one client with `conv` 7. It is closed when the test ends.
 * @param lostIndex Which of the client's datagrams to lose, if any.
 */
export async function stockServer(window: number, lostIndex = -1): Promise<{ stock: StockPeer; port: number }> {
  const udp = createSocket("udp4").bind(0, "127.0.0.1");
  await once(udp, "listening");
  let clientPort = 0;
  let index = 0;
  const stock = new StockPeer(7, window, (datagram) => udp.send(datagram, clientPort, "127.0.0.1"));
  udp.on("message", (datagram, from) => {
    if (index++ === lostIndex) return;
    clientPort = from.port;
    stock.input(datagram);
    stock.tick(performance.now());
  });
  onTestFinished(() => void udp.close());
  return { stock, port: udp.address().port };
}

/** Reads until `bytes` have come, and returns the chunks. The socket stays open. */
export async function readChunks(socket: KcpSocket, bytes: number): Promise<Buffer[]> {
  const chunks: Buffer[] = [];
  let count = 0;
  for await (const chunk of socket.iterator({ destroyOnReturn: false })) {
    chunks.push(chunk);
    count += chunk.length;
    if (count >= bytes) break;
  }
  return chunks;
}

/** Waits for a socket to close, with no `error` listener, and returns why it did. */
export async function closeReason(socket: KcpSocket): Promise<Error | null> {
  if (!socket.closed) await new Promise((resolve) => socket.once("close", resolve));
  return socket.errored;
}
