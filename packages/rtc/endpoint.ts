import { lookup } from "node:dns/promises";
import { checkInteger, TautlineError } from "../bytes/index.ts";
import type { Link, LinkListener } from "../core/index.ts";
import { TimeSlicer } from "../runtime/time-slicer.ts";
import { type Identity, NativeIdentity } from "./certificate.ts";
import { createDrops, type Drops } from "./channel.ts";
import { checkHandshakeTimeout } from "./connection.ts";
import { dtlsContext } from "./dtls-context.ts";
import { APPLICATION_DATA, MAX_RECORD_BYTES } from "./dtls-records.ts";
import { type DirectHandler, IceLiteAgent } from "./ice-lite-agent.ts";
import { type Candidate, parseDescription, writeAnswer } from "./sdp.ts";
import { bindUdp, SERVER_SOCKET, type SocketKind } from "./udp/bind.ts";
import type { UdpSocket } from "./udp/socket.ts";

/**
 * A handshake costs as much as a hundred messages. So checks and handshakes get only this much of each turn of the
 * event loop, and messages go ahead of those that wait.
 */
const HANDSHAKE_SLICE_MS = 3;
/** Two for each of the handshakes that a server allows by default. */
const MAX_WAITING_DATAGRAMS = 4096;

export interface RtcEndpointOptions {
  /** The UDP port that all peers share; 0 picks a free one. */
  port: number;
  /** The address to listen on. Default: all interfaces, with IPv6 where there is any. */
  host?: string;
  /** How long a peer has from `accept` until its channel is open. Default: 10,000. */
  handshakeTimeoutMs?: number;
  /** Default: the fastest that this system has. */
  socket?: SocketKind;
}

/** The server's side of any number of DataChannels, on one UDP port. */
export class RtcEndpoint {
  readonly #socket: UdpSocket;
  readonly #agent: IceLiteAgent;
  readonly #handshakeTimeoutMs: number;
  readonly #handshakes = new TimeSlicer(HANDSHAKE_SLICE_MS, MAX_WAITING_DATAGRAMS);
  #closed = false;
  readonly port: number;
  /** Whether the socket is an IPv6 one. Without `host` it then takes IPv4 as well. */
  readonly isIPv6: boolean;
  /** What was discarded, by cause. */
  readonly drops: Record<string, number>;

  /** Rejects with the socket's own error, such as EADDRINUSE, or with `rtc-unavailable`. */
  static async bind(options: RtcEndpointOptions): Promise<RtcEndpoint> {
    const port = checkInteger("port", options.port, 0, 0xffff);
    const timeoutMs = checkHandshakeTimeout(options.handshakeTimeoutMs);
    dtlsContext();
    const ip = options.host ? (await lookup(options.host)).address : undefined;
    const drops = createDrops();
    return new RtcEndpoint(await bindUdp(options.socket ?? SERVER_SOCKET, port, ip, drops), drops, timeoutMs);
  }

  private constructor(socket: UdpSocket, drops: Drops, handshakeTimeoutMs: number) {
    this.#socket = socket;
    this.#handshakeTimeoutMs = handshakeTimeoutMs;
    this.#agent = new IceLiteAgent(drops, socket.send.bind(socket));
    this.port = socket.port;
    this.isIPv6 = socket.isIPv6;
    this.drops = drops;
    socket.onDatagram = (datagram, host, port, localHost) => {
      if (datagram[0] === APPLICATION_DATA || this.#handshakes.admits()) {
        this.#agent.receive(datagram, host, port, performance.now(), localHost);
      } else this.#defer(Buffer.from(datagram.subarray(0, MAX_RECORD_BYTES)), host, port, localHost);
    };
  }

  /** Answers an offer, announcing `candidates`, best first. Throws `bad-offer`. */
  accept(offerSdp: string, candidates: Candidate[], listener: LinkListener): { answer: string; link: Link } {
    if (this.#closed) throw new TautlineError("closed", "This endpoint is closed. Bind a new one.");
    const offer = parseDescription(offerSdp, "offer");
    const local = IceLiteAgent.createCredentials();
    const answer = writeAnswer(local, dtlsContext().sha256, offer, candidates);
    return { answer, link: this.#agent.expect(local, offer, this.#handshakeTimeoutMs, listener) };
  }

  /** From now on it also takes peers that have made no offer, and shows them `identity`. Call it once. */
  serveDirect(identity: Identity, handler: DirectHandler): void {
    if (this.#closed) return;
    this.#agent.direct = { identity: new NativeIdentity(identity), timeoutMs: this.#handshakeTimeoutMs, handler };
  }

  /** Closes every channel as its own `close` does, lets queued datagrams out and frees the port. */
  close(): Promise<void> {
    this.#closed = true;
    this.#agent.closeAll();
    this.#agent.direct?.identity.free();
    this.#agent.direct = undefined;
    return this.#socket.close();
  }

  #defer(datagram: Buffer, host: string, port: number, localHost: string | undefined): void {
    const receive = (): void => this.#agent.receive(datagram, host, port, performance.now(), localHost);
    if (!this.#handshakes.defer(receive)) this.drops["handshake-queue-full"]++;
  }
}
