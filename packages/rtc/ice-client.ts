import { randomBytes } from "node:crypto";
import { isIPv4 } from "node:net";
import { TautlineError } from "../bytes/index.ts";
import type { Link, LinkListener } from "../core/index.ts";
import { canonicalIp, isLoopback, mapIp, splitHostPort } from "./address.ts";
import { createDrops } from "./channel.ts";
import { checkHandshakeTimeout, type IceAgent, RtcConnection } from "./connection.ts";
import { dtlsContext } from "./dtls-context.ts";
import { protocolOf } from "./dtls-records.ts";
import { AddressTable, type RemoteAddress } from "./remote-address.ts";
import {
  type Candidate,
  createCredentials,
  type Description,
  OFFER_UFRAG_CHARACTERS,
  parseDescription,
  writeOffer,
} from "./sdp.ts";
import { BINDING_SUCCESS, bindingRequest, isSignedWith, parseStun, TRANSACTION_BYTES } from "./stun.ts";
import { bindUdp } from "./udp/bind.ts";
import type { UdpSocket } from "./udp/socket.ts";

/** RFC 8445's pace: one check this often. Each round over the candidates is slower than the last. */
const CHECK_INTERVAL_MS = 50;
const ROUND_GROWTH = 1.2;
/** RFC 7675: consent is renewed every 4 to 6 seconds. */
const CONSENT_MIN_MS = 4000;
const CONSENT_SPREAD_MS = 2000;
/** Checks whose answers are still accepted. */
const MAX_PENDING_CHECKS = 64;

export interface OfferOptions {
  /** How long the server has from `acceptAnswer` until the channel is open. Default: 10,000. */
  handshakeTimeoutMs?: number;
}

export interface Offer {
  offer: string;
  link: Link;
  /**
   * Dials the answer's candidates, `preferredHost` first, and only loopback ones if that is loopback.
   * Throws `bad-answer`, after closing the channel.
   */
  acceptAnswer(answerSdp: string, preferredHost?: string): void;
  /** What was discarded, by cause. */
  drops: Record<string, number>;
}

/** The client's side of one DataChannel. It opens a UDP socket in `acceptAnswer`, and frees it with the channel. */
export function createOffer(listener: LinkListener, options: OfferOptions = {}): Offer {
  const client = new IceClient(listener, checkHandshakeTimeout(options.handshakeTimeoutMs));
  return {
    offer: writeOffer(client.local, dtlsContext().sha256),
    link: client.connection,
    acceptAnswer: (answerSdp, preferredHost) => client.acceptAnswer(answerSdp, preferredHost),
    drops: client.drops,
  };
}

/** The candidates to dial, in order. `preferredHost` is a name or an IP literal, with or without brackets. */
export function orderCandidates(candidates: readonly Candidate[], preferredHost = ""): Candidate[] {
  const preferred = canonicalIp(splitHostPort(preferredHost).host);
  return candidates
    .filter(({ host }) => !isLoopback(preferred) || isLoopback(host))
    .sort((a, b) => Number(b.host === preferred) - Number(a.host === preferred));
}

/** The controlling ICE agent, for a server that is ICE-lite: the first candidate to answer is nominated. */
class IceClient implements IceAgent {
  readonly local = createCredentials(OFFER_UFRAG_CHARACTERS);
  readonly drops = createDrops();
  readonly addresses = new AddressTable<RtcConnection>();
  readonly connection: RtcConnection;
  readonly #tieBreaker = randomBytes(8);
  readonly #timeoutMs: number;
  /** Where each unanswered check went, by transaction. */
  readonly #pending = new Map<string, Candidate>();
  #remote: Description | undefined;
  #socket: UdpSocket | undefined;
  #targets: Candidate[] = [];
  #address: RemoteAddress<RtcConnection> | undefined;
  #checksSent = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(listener: LinkListener, timeoutMs: number) {
    this.connection = new RtcConnection(this, listener, () => this.#release());
    this.#timeoutMs = timeoutMs;
  }

  acceptAnswer(answerSdp: string, preferredHost: string | undefined): void {
    if (this.#remote) throw new TautlineError("bad-answer", "This offer already has an answer. Make a new offer.");
    if (this.connection.isClosed) return;
    try {
      this.#remote = parseDescription(answerSdp, "answer");
      this.#targets = orderCandidates(this.#remote.candidates, preferredHost);
      if (this.#targets.length === 0) {
        throw new TautlineError("bad-answer", "The SDP answer has no address to dial from here. Check publicAddress.");
      }
    } catch (error) {
      this.connection.close();
      throw error;
    }
    this.connection.begin(this.#remote, "server", this.#timeoutMs);
    const onlyIPv4 = this.#targets.every(({ host }) => isIPv4(host));
    bindUdp("dgram", 0, onlyIPv4 ? "0.0.0.0" : undefined, this.drops).then(
      (socket) => this.#dial(socket),
      () => this.connection.ended("error"),
    );
  }

  send(bytes: Uint8Array, start: number, end: number, host: string, port: number): void {
    this.#socket?.send(bytes, start, end, host, port);
  }

  #dial(socket: UdpSocket): void {
    this.#socket = socket;
    this.#targets = socket.isIPv6
      ? this.#targets.map(({ host, port }) => ({ host: mapIp(host), port }))
      : this.#targets.filter(({ host }) => isIPv4(host));
    socket.onDatagram = (datagram, host, port) => this.#receive(datagram, host, port);
    if (this.connection.isClosed) this.#release();
    else if (this.#targets.length === 0) this.connection.ended("error");
    else this.#check();
  }

  /**
   * Checks stay frequent until the channel opens. Each raises the server's amplification limit, so that it can repeat a
   * lost DTLS flight.
   */
  #check(): void {
    const { ufrag, password } = this.#remote as Description;
    const target = this.#address ?? this.#targets[this.#checksSent % this.#targets.length];
    const transaction = randomBytes(TRANSACTION_BYTES);
    if (this.#pending.size === MAX_PENDING_CHECKS) this.#pending.delete(this.#pending.keys().next().value as string);
    this.#pending.set(transaction.toString("hex"), target);
    const username = `${ufrag}:${this.local.ufrag}`;
    const nominates = this.#address !== undefined;
    const check = bindingRequest({ transaction, username, password, tieBreaker: this.#tieBreaker, nominates });
    this.send(check, 0, check.length, target.host, target.port);

    const round = Math.floor(this.#checksSent++ / this.#targets.length);
    const waitMs = this.connection.isOpen
      ? CONSENT_MIN_MS + Math.random() * CONSENT_SPREAD_MS
      : Math.min(CHECK_INTERVAL_MS * ROUND_GROWTH ** round, CONSENT_MIN_MS);
    this.#timer = setTimeout(() => this.#check(), waitMs);
  }

  #receive(datagram: Buffer, host: string, port: number): void {
    const protocol = protocolOf(datagram);
    const address = this.#address;
    if (protocol === "stun") this.#receiveAnswer(datagram, host, port);
    else if (protocol === undefined) this.drops["unknown-protocol"]++;
    else if (address?.port === port && address.host === host)
      this.connection.receive(datagram, address, performance.now());
    else this.drops["unknown-source"]++;
  }

  #receiveAnswer(datagram: Buffer, host: string, port: number): void {
    const answer = parseStun(datagram);
    const transaction = answer?.transaction.toString("hex") ?? "";
    const target = this.#pending.get(transaction);
    if (answer?.type !== BINDING_SUCCESS) {
      this.drops["stun-malformed"]++;
    } else if (target?.host !== host || target.port !== port) {
      this.drops["unknown-source"]++;
    } else if (!isSignedWith(answer, (this.#remote as Description).password)) {
      this.drops["stun-integrity"]++;
    } else {
      this.#pending.delete(transaction);
      this.#address ??= this.connection.addressOf(host, port) as RemoteAddress<RtcConnection>;
      this.#address.validated = true;
      if (this.#address.host === host && this.#address.port === port)
        this.connection.checked(this.#address, true, performance.now());
    }
  }

  #release(): void {
    clearTimeout(this.#timer);
    void this.#socket?.close();
  }
}
