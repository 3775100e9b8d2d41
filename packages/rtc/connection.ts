import { randomInt } from "node:crypto";
import { checkInteger, MAX_TIMER_MS, type Packet } from "../bytes/index.ts";
import { DATAGRAM_OVERHEAD_BYTES, type Link, type LinkEnd, type LinkListener } from "../core/index.ts";
import { canonicalIp, joinHostPort } from "./address.ts";
import { CHANNEL_MESSAGE_BYTES, type Drops } from "./channel.ts";
import { Dtls, type DtlsHost } from "./dtls.ts";
import type { Trust } from "./dtls-context.ts";
import { type AddressTable, RemoteAddress } from "./remote-address.ts";
import { type SackDebtor, tickForSack } from "./sack-clock.ts";
import { Association, type SctpHost } from "./sctp.ts";
import type { Description } from "./sdp.ts";
import type { SendDatagram } from "./udp/socket.ts";

const DEFAULT_HANDSHAKE_TIMEOUT_MS = 10_000;
/** RFC 7675: stop sending this long after the peer's last sign of life. */
export const CONSENT_TIMEOUT_MS = 30_000;
/** A browser checks from each of its interfaces. Past this, the oldest address is forgotten. */
const MAX_ADDRESSES = 8;
/** The least time between challenges to one address. */
const CHALLENGE_INTERVAL_MS = 40;
/** The peer's INIT leaves with its Finished. Ours is needed only if that one is lost. */
const INIT_WAIT_MS = 20;
/** After this many lost records in a row, a peer at a new port is found by its next STUN check instead. */
const MAX_SEQUENCE_LEAP = 4096;

export function checkHandshakeTimeout(timeoutMs: number = DEFAULT_HANDSHAKE_TIMEOUT_MS): number {
  return checkInteger("handshakeTimeoutMs", timeoutMs, 1, MAX_TIMER_MS);
}

/** What must be known of the peer before its first datagram. */
export type Terms = Trust & Pick<Description, "sctpPort">;

/** What the connections on one socket share. */
export interface IceAgent {
  readonly drops: Drops;
  readonly addresses: AddressTable<RtcConnection>;
  readonly send: SendDatagram;
}

/** One peer: joins its addresses, DTLS and SCTP into an unreliable, unordered DataChannel, and owns their one timer. */
export class RtcConnection implements Link, DtlsHost, SctpHost, SackDebtor {
  readonly kind = "webrtc";
  readonly lossless = false;
  readonly maxDatagramBytes = CHANNEL_MESSAGE_BYTES;
  readonly overheadBytes = DATAGRAM_OVERHEAD_BYTES;
  readonly #listener: LinkListener;
  readonly #agent: IceAgent;
  readonly #released: () => void;
  readonly #addresses: RemoteAddress<RtcConnection>[] = [];
  #remote: Terms | undefined;
  #dtls: Dtls | undefined;
  #sctp: Association | undefined;
  /** Where datagrams go. */
  #address: RemoteAddress<RtcConnection> | undefined;
  /** Where the datagram now being read came from, and its bytes that the address has not been credited with. */
  #source: RemoteAddress<RtcConnection> | undefined;
  #sourceBytes = 0;
  /** And the address of ours that it came to. */
  #destination: string | undefined;
  #role: "client" | "server" = "client";
  /** Our ClientHello, kept until the peer answers it. */
  #hello: Uint8Array | undefined;
  /** The address that the rest of our handshake went to. */
  #flightAddress: RemoteAddress<RtcConnection> | "several" | undefined;
  #heardDtls = false;
  #expiresAtMs = Number.POSITIVE_INFINITY;
  #timer: NodeJS.Timeout | undefined;
  #onSackClock = false;
  #closed = false;

  /** `released` is called once, when the connection has sent its last datagram. */
  constructor(agent: IceAgent, listener: LinkListener, released: () => void) {
    this.#listener = listener;
    this.#agent = agent;
    this.#released = released;
  }

  get remoteAddress(): string | undefined {
    return this.#address && joinHostPort(canonicalIp(this.#address.host), this.#address.port);
  }

  /** An IP address at which the peer has shown that it receives. Any other may be forged. */
  get provenHost(): string | undefined {
    const proven = this.#addresses.find(({ validated }) => validated);
    return proven && canonicalIp(proven.host);
  }

  get isOpen(): boolean {
    return this.#sctp?.isOpen === true;
  }

  get isClosed(): boolean {
    return this.#closed;
  }

  /** Starts the handshake's clock. `role` is ours in DTLS. No native memory is taken until an address is checked. */
  begin(remote: Terms, role: "client" | "server", timeoutMs: number): void {
    this.#remote = remote;
    this.#role = role;
    this.#expiresAtMs = performance.now() + timeoutMs;
    this.#armTimer();
  }

  send(packet: Packet): void {
    this.#sctp?.send(packet);
  }

  close(): void {
    this.#release(true);
  }

  /** This peer's entry for an address, made if it is new. Undefined if the address has too many peers. */
  addressOf(host: string, port: number): RemoteAddress<RtcConnection> | undefined {
    const known = this.#addresses.find((address) => address.port === port && address.host === host);
    if (known) return known;
    const address = new RemoteAddress<RtcConnection>(this, host, port);
    return this.#adopt(address) ? address : undefined;
  }

  /** An authentic STUN exchange took place on `address`. */
  checked(address: RemoteAddress<RtcConnection>, nominates: boolean, nowMs: number, localHost?: string): void {
    // Browsers repeat their nomination in later checks, and a late copy must not undo a move.
    if (!this.#heardDtls || (nominates && !address.nominated)) {
      this.#address = address;
      address.localHost = localHost;
    }
    address.nominated ||= nominates;
    if (this.isOpen) {
      if (address === this.#address) this.#heard(nowMs);
    } else if (!this.#dtls && this.#remote) {
      this.#dtls = new Dtls(this, this.#agent.drops, this.#remote);
      this.#dtls.start(this.#role, nowMs);
      this.#armTimer();
    } else if (this.#hello) {
      this.sendOn(address, this.#hello, 0, this.#hello.length, localHost);
    }
  }

  /** Takes a DTLS datagram. Returns false if it may be another peer's. */
  receive(datagram: Uint8Array, source: RemoteAddress<RtcConnection>, nowMs: number, localHost?: string): boolean {
    const dtls = this.#dtls;
    if (!dtls) return false;
    this.#source = source;
    this.#sourceBytes = datagram.length;
    this.#destination = localHost;
    if (this.isOpen) return dtls.receive(datagram, nowMs);

    // Nothing can be authenticated before the keys exist, so the handshake is answered where it comes from.
    const isHandshaking = !dtls.isSecured;
    if (isHandshaking) {
      this.#creditSource();
      this.#address = source;
      source.localHost = localHost;
      this.#heardDtls = true;
      this.#hello = undefined;
    }
    const authentic = dtls.receive(datagram, nowMs);
    this.#armTimer();
    return authentic || isHandshaking;
  }

  /** Could a record with this number be our peer's next, sent from a new port? */
  mayOwn(address: RemoteAddress<RtcConnection>, sequence: number): boolean {
    if (address !== this.#address || !this.#dtls?.isSecured) return false;
    const leap = sequence - this.#dtls.newestSequence;
    return leap > 0 && leap <= MAX_SEQUENCE_LEAP;
  }

  /** Every datagram to the peer leaves through here, under the amplification limit. */
  sendOn(
    address: RemoteAddress<RtcConnection>,
    bytes: Uint8Array,
    start: number,
    end: number,
    localHost = address.localHost,
  ): void {
    if (address.spend(end - start)) this.#agent.send(bytes, start, end, address.host, address.port, localHost);
    else this.#agent.drops.amplification++;
  }

  sendDatagram(bytes: Uint8Array, start: number, end: number): void {
    const address = this.#address as RemoteAddress<RtcConnection>;
    if (!this.#heardDtls) this.#hello = bytes.slice(start, end);
    else if (!this.#sctp) this.#flightAddress = (this.#flightAddress ?? address) === address ? address : "several";
    this.sendOn(address, bytes, start, end);
  }

  secured(nowMs: number): void {
    // The peer's Finished proves that it read our key share. That vouches for an address only if no other got it.
    if (this.#flightAddress instanceof RemoteAddress) this.#flightAddress.validated = true;
    const local = { tag: randomInt(1, 2 ** 32) | 0, firstTsn: randomInt(2 ** 32) | 0 };
    const initAtMs = this.#role === "client" ? nowMs + INIT_WAIT_MS : nowMs;
    this.#sctp = new Association(this, this.#agent.drops, local, (this.#remote as Terms).sctpPort, initAtMs);
    this.#sctp.retry(nowMs);
  }

  decrypted(packet: Packet, isNewest: boolean, nowMs: number): void {
    const sctp = this.#sctp as Association;
    const source = this.#source as RemoteAddress<RtcConnection>;
    this.#creditSource();
    if (isNewest) source.localHost = this.#destination;
    if (source !== this.#address && isNewest && (this.#addresses.includes(source) || this.#adopt(source)))
      this.#address = source;
    if (sctp.isOpen) this.#heard(nowMs);
    sctp.receive(packet, nowMs);
    if (this.#onSackClock || !sctp.owesSack) return;
    this.#onSackClock = true;
    tickForSack(this);
  }

  sackTick(): boolean {
    const sctp = this.#sctp as Association;
    sctp.tick();
    this.#onSackClock = sctp.owesSack;
    return this.#onSackClock;
  }

  transmit(bytes: Uint8Array, start: number, end: number, more: boolean): void {
    (this.#dtls as Dtls).write(bytes, start, end, more);
  }

  opened(): void {
    this.#heard(performance.now());
    this.#listener.linkOpened?.(this);
  }

  deliver(bytes: Uint8Array, start: number, end: number): void {
    this.#listener.linkMessage(this, bytes, start, end);
  }

  challenge(): bigint {
    return (this.#address as RemoteAddress<RtcConnection>).challenge;
  }

  challengeAnswered(challenge: bigint): void {
    for (const address of this.#addresses) address.validated ||= address.challenge === challenge;
  }

  ended(cause: LinkEnd): void {
    if (this.#closed) return;
    this.#release(cause !== "timeout");
    this.#listener.linkEnded(this, cause);
  }

  /**
   * Renews consent, and challenges an unproven address. The challenge is sent first, so that the application's data
   * cannot use up the amplification allowance that it needs.
   */
  #heard(nowMs: number): void {
    this.#expiresAtMs = nowMs + CONSENT_TIMEOUT_MS;
    const address = this.#address as RemoteAddress<RtcConnection>;
    if (address.validated || nowMs - address.challengedAtMs < CHALLENGE_INTERVAL_MS) return;
    address.challengedAtMs = nowMs;
    this.#sctp?.sendHeartbeat();
  }

  #creditSource(): void {
    this.#source?.received(this.#sourceBytes);
    this.#sourceBytes = 0;
  }

  #adopt(address: RemoteAddress<RtcConnection>): boolean {
    if (!this.#agent.addresses.add(address)) {
      this.#agent.drops["address-crowded"]++;
      return false;
    }
    if (this.#addresses.length === MAX_ADDRESSES) {
      const [oldest] = this.#addresses.splice(this.#addresses[0] === this.#address ? 1 : 0, 1);
      this.#agent.addresses.remove(oldest);
    }
    this.#addresses.push(address);
    return true;
  }

  /** Traffic moves `#expiresAtMs` without resetting the timer. On an open channel it just fires and is set again. */
  #armTimer(): void {
    clearTimeout(this.#timer);
    if (this.#closed) return;
    const handshakeMs = (this.#sctp ?? this.#dtls)?.deadlineMs ?? Number.POSITIVE_INFINITY;
    const waitMs = Math.min(this.#expiresAtMs, handshakeMs) - performance.now();
    this.#timer = setTimeout(() => this.#wake(performance.now()), Math.max(1, Math.ceil(waitMs)));
  }

  #wake(nowMs: number): void {
    if (nowMs >= this.#expiresAtMs) this.ended("timeout");
    else if (this.#sctp) this.#sctp.retry(nowMs);
    else this.#dtls?.retransmit(nowMs);
    this.#armTimer();
  }

  /** `tell` sends a goodbye. It is false after a timeout, when RFC 7675 forbids sending anything more. */
  #release(tell: boolean): void {
    if (this.#closed) return;
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#sctp?.close(tell);
    this.#dtls?.close(tell);
    for (const address of this.#addresses.splice(0)) this.#agent.addresses.remove(address);
    this.#released();
  }
}
