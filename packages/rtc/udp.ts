import { createSocket, type Socket } from "node:dgram";
import { once } from "node:events";
import { isIPv6 } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Drops } from "./channel.ts";
import { MAX_RECORD_BYTES } from "./dtls-records.ts";

/** Asked of the kernel, which may grant less: room for every peer's datagrams during a long tick. */
const SOCKET_BUFFER_BYTES = 4 << 20;
/** Datagrams that may wait in Node while the kernel's buffer is full. */
const MAX_QUEUED_SENDS = 1024;
const CLOSE_WAIT_MS = 500;
const CLOSE_POLL_MS = 5;
const NO_IPV6 = ["EAFNOSUPPORT", "EPROTONOSUPPORT", "EADDRNOTAVAIL", "ENOPROTOOPT"];

/** A bound UDP socket that sends at once, from one buffer, to IP literals. */
export class UdpSocket {
  readonly #socket: Socket;
  readonly #drops: Drops;
  #outbox = new Uint8Array(MAX_RECORD_BYTES);
  #queued = 0;
  #closed: Promise<void> | undefined;
  readonly port: number;
  /** An IPv6 socket spells IPv4 addresses as `::ffff:a.b.c.d`. */
  readonly isIPv6: boolean;
  onDatagram: (datagram: Buffer, host: string, port: number) => void = () => {};

  /** Without `ip`: every interface, and both families where the machine has IPv6. */
  static async bind(port: number, ip: string | undefined, drops: Drops): Promise<UdpSocket> {
    if (ip === undefined) {
      return UdpSocket.bind(port, "::", drops).catch((error: NodeJS.ErrnoException) => {
        if (!NO_IPV6.includes(error.code ?? "")) throw error;
        return UdpSocket.bind(port, "0.0.0.0", drops);
      });
    }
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
    return new UdpSocket(socket, drops);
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

  /** The caller may reuse `bytes` on return. */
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

  /** Lets queued datagrams out first. */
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
