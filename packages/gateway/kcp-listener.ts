import type { RemoteInfo, Socket } from "node:dgram";
import { once } from "node:events";
import { checkFunction, checkInteger, TautlineError } from "../bytes/index.ts";
import { CRC_BYTES, DATA, readType } from "../fec/index.ts";
import { OPENING_SEGMENTS } from "../kcp/index.ts";
import { joinHostPort } from "../rtc/index.ts";
import { type KcpSocketOptions, type KcpSocketSettings, resolveSocketOptions } from "./kcp-options.ts";
import { findMismatch, type Sniffed, sniff } from "./kcp-sniff.ts";
import { deliver, KcpSocket, lose } from "./kcp-socket.ts";
import { closeSoon, MAX_PORT, socketFor } from "./udp.ts";

export interface ListenKcpOptions extends KcpSocketOptions {
  /** The address to listen on. @defaultValue "0.0.0.0", every IPv4 interface */
  host?: string;
  /** 0 takes any free port. */
  port: number;
  /** Newcomers beyond this many conversations are ignored. @defaultValue 1024 */
  maxSessions?: number;
}

/** Listens for KCP over UDP, and calls `onSocket` with each new conversation. */
export async function listenKcp(
  options: ListenKcpOptions,
  onSocket: (socket: KcpSocket) => void,
): Promise<KcpListener> {
  const port = checkInteger("port", options?.port, 0, MAX_PORT);
  const maxSessions = checkInteger("maxSessions", options.maxSessions ?? 1024, 1, Number.MAX_SAFE_INTEGER);
  const settings = resolveSocketOptions(options);
  checkFunction("onSocket", onSocket);
  const { udp, address } = await socketFor(options.host ?? "0.0.0.0");
  udp.bind(port, address);
  await once(udp, "listening").catch((cause: NodeJS.ErrnoException) => {
    udp.close();
    const name = `UDP ${joinHostPort(address, port)}`;
    throw cause.code === "EADDRINUSE"
      ? new TautlineError("port-in-use", `${name} is in use: stop what holds it, or choose another port`, { cause })
      : new TautlineError("listen-failed", `Cannot listen on ${name} (${cause.code}): check host and port`, { cause });
  });
  return new KcpListener(udp, settings, maxSessions, onSocket);
}

/** The conversations on one UDP port, one for each remote address and port. */
export class KcpListener {
  readonly port: number;
  /** Datagrams that belonged to no conversation and opened none, by cause. */
  readonly drops = { notKcp: 0, mismatch: 0, notOpening: 0, full: 0 };
  readonly #udp: Socket;
  readonly #settings: KcpSocketSettings;
  readonly #maxSessions: number;
  readonly #onSocket: (socket: KcpSocket) => void;
  readonly #sockets = new Map<string, KcpSocket>();
  #closing: Promise<void> | undefined;

  /** Use `listenKcp`. */
  constructor(udp: Socket, settings: KcpSocketSettings, maxSessions: number, onSocket: (socket: KcpSocket) => void) {
    this.port = udp.address().port;
    this.#udp = udp;
    this.#settings = settings;
    this.#maxSessions = maxSessions;
    this.#onSocket = onSocket;
    udp.on("message", (datagram, from) => this.#receive(datagram, from));
    // A failure with one peer is loss on that link, and must not stop the others.
    udp.on("error", () => {});
  }

  /** How many conversations are open. */
  get sessions(): number {
    return this.#sockets.size;
  }

  /** Destroys every socket and frees the port. */
  close(): Promise<void> {
    this.#closing ??= closeSoon(this.#udp);
    for (const socket of this.#sockets.values()) socket.destroy();
    return this.#closing;
  }

  #receive(datagram: Buffer, from: RemoteInfo): void {
    // Node throws on a send to port 0.
    if (this.#closing || from.port === 0) return;
    const peer = joinHostPort(from.address, from.port);
    const known = this.#sockets.get(peer);
    // FEC would take a new conversation's first packets for copies of the old one's, so `conv` is looked at first.
    if (known && this.#mayBelongTo(known, datagram)) {
      known[deliver](datagram);
      return;
    }
    const opening = this.#admit(datagram, peer, known !== undefined);
    if (!opening) return;
    known?.[lose](new TautlineError("replaced", `${peer} has started another conversation`));
    const socket = new KcpSocket(this.#settings, opening.conv, {
      address: from.address,
      port: from.port,
      send: (bytes) => this.#udp.send(bytes, from.port, from.address),
      release: () => this.#sockets.delete(peer),
    });
    this.#sockets.set(peer, socket);
    this.#onSocket(socket);
    socket[deliver](datagram);
  }

  /** False only for segments with another `conv`. Parity names none. */
  #mayBelongTo(socket: KcpSocket, datagram: Buffer): boolean {
    const { fec, headerBytes, crc32 } = this.#settings;
    if (fec && readType(datagram, crc32 ? CRC_BYTES : 0) !== DATA) return true;
    return datagram.length < headerBytes + 4 || datagram.readUInt32LE(headerBytes) === socket.conv;
  }

  #admit(datagram: Buffer, peer: string, replaces: boolean): Sniffed | undefined {
    const theirs = sniff(datagram, this.#settings);
    const mismatch = theirs && findMismatch(theirs, this.#settings, peer);
    if (!theirs) this.drops.notKcp++;
    else if (mismatch) this.drops.mismatch++;
    else if (theirs.una !== 0 || theirs.sequence >= OPENING_SEGMENTS) this.drops.notOpening++;
    else if (!replaces && this.#sockets.size >= this.#maxSessions) this.drops.full++;
    else return theirs;
    if (mismatch) this.#settings.onMismatch(mismatch);
    return undefined;
  }
}
