import { createSocket, type Socket } from "node:dgram";
import { once } from "node:events";
import { isIPv6 } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Drops } from "../channel.ts";
import { MAX_RECORD_BYTES } from "../dtls-records.ts";
import {
  CLOSE_WAIT_MS,
  type DatagramListener,
  MAX_QUEUED_SENDS,
  SOCKET_BUFFER_BYTES,
  type UdpSocket,
} from "./socket.ts";

const CLOSE_POLL_MS = 5;

/** Node's own UDP socket, which works everywhere. It sends at once, from the address that the kernel chooses. */
export class DgramSocket implements UdpSocket {
  readonly #socket: Socket;
  readonly #drops: Drops;
  #outbox = new Uint8Array(MAX_RECORD_BYTES);
  #queued = 0;
  #closed: Promise<void> | undefined;
  readonly port: number;
  readonly isIPv6: boolean;
  onDatagram: DatagramListener = () => {};

  static async bind(port: number, ip: string, drops: Drops): Promise<DgramSocket> {
    const family = isIPv6(ip) ? 6 : 4;
    // Node's own lookup puts every send off to the next tick, even for an IP literal.
    const socket = createSocket({ type: `udp${family}`, lookup: (host, _options, done) => done(null, host, family) });
    try {
      const listening = once(socket, "listening");
      socket.bind({ port, address: ip, exclusive: true });
      await listening;
    } catch (error) {
      socket.close();
      throw error;
    }
    return new DgramSocket(socket, drops);
  }

  private constructor(socket: Socket, drops: Drops) {
    this.#socket = socket;
    this.#drops = drops;
    this.port = socket.address().port;
    this.isIPv6 = socket.address().family === "IPv6";
    try {
      socket.setRecvBufferSize(SOCKET_BUFFER_BYTES);
      socket.setSendBufferSize(SOCKET_BUFFER_BYTES);
    } catch {
      // Some systems refuse instead of granting less. The default size still works.
    }
    socket.on("error", () => drops["socket-error"]++);
    socket.on("message", (datagram, { address, port }) => {
      // Nothing can be sent to port 0, and trying throws.
      if (port === 0) drops["unknown-source"]++;
      else if (!this.#closed) this.onDatagram(datagram, address, port);
    });
  }

  send(bytes: Uint8Array, start: number, end: number, host: string, port: number): void {
    if (this.#closed) return;
    if (this.#queued >= MAX_QUEUED_SENDS && this.#socket.getSendQueueCount() >= MAX_QUEUED_SENDS) {
      this.#drops["send-queue-full"]++;
      return;
    }
    this.#outbox.set(bytes.subarray(start, end));
    this.#socket.send(this.#outbox.subarray(0, end - start), port, host);
    this.#queued = this.#socket.getSendQueueCount();
    // The kernel nearly always takes the bytes at once. When it does not, Node keeps the buffer.
    if (this.#queued > 0) this.#outbox = new Uint8Array(MAX_RECORD_BYTES);
  }

  close(): Promise<void> {
    this.#closed ??= this.#drainAndClose();
    return this.#closed;
  }

  async #drainAndClose(): Promise<void> {
    for (
      let waitedMs = 0;
      waitedMs < CLOSE_WAIT_MS && this.#socket.getSendQueueCount() > 0;
      waitedMs += CLOSE_POLL_MS
    ) {
      await sleep(CLOSE_POLL_MS);
    }
    await new Promise<void>((resolve) => this.#socket.close(resolve));
  }
}
