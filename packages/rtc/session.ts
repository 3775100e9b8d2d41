import { randomInt } from "node:crypto";
import { checkInteger, MAX_TIMER_MS, type Packet } from "../bytes/index.ts";
import { canonicalIp } from "./address.ts";
import type { CloseCause, DatagramChannel, Drops } from "./channel.ts";
import { Dtls, type DtlsHost } from "./dtls.ts";
import { Route, type RouteTable } from "./routes.ts";
import { type SackDebtor, tickForSack } from "./sack-clock.ts";
import { Association, type SctpHost } from "./sctp.ts";
import type { Description } from "./sdp.ts";

const DEFAULT_HANDSHAKE_TIMEOUT_MS = 10_000;
/** RFC 7675: stop sending this long after the peer's last sign of life. */
export const CONSENT_TIMEOUT_MS = 30_000;
/** A browser checks from each of its interfaces. Past this, the oldest address is forgotten. */
const MAX_ROUTES = 8;
/** The least time between challenges to one address. */
const CHALLENGE_INTERVAL_MS = 40;
/** The peer's INIT leaves with its Finished. Ours is needed only if that one is lost. */
const INIT_WAIT_MS = 20;
/** After this many lost records in a row, a peer at a new port is found by its next STUN check instead. */
const MAX_SEQUENCE_LEAP = 4096;

export function checkHandshakeTimeout(timeoutMs: number = DEFAULT_HANDSHAKE_TIMEOUT_MS): number {
  return checkInteger("handshakeTimeoutMs", timeoutMs, 1, MAX_TIMER_MS);
}

/** What the sessions on one socket share. */
export interface Hub {
  readonly drops: Drops;
  readonly routes: RouteTable<Session>;
  send(bytes: Uint8Array, start: number, end: number, host: string, port: number): void;
}

/** One peer: joins its addresses, DTLS and SCTP into a channel, and owns their one timer. */
export class Session implements DatagramChannel, DtlsHost, SctpHost, SackDebtor {
  onOpen: () => void = () => {};
  onMessage: (bytes: Uint8Array, start: number, end: number) => void = () => {};
  onClose: (cause: CloseCause) => void = () => {};

  readonly #hub: Hub;
  readonly #released: () => void;
  readonly #routes: Route<Session>[] = [];
  #remote: Description | undefined;
  #dtls: Dtls | undefined;
  #sctp: Association | undefined;
  /** Where datagrams go. */
  #route: Route<Session> | undefined;
  /** Where the datagram now being read came from, and its bytes that the route has not been credited with. */
  #source: Route<Session> | undefined;
  #sourceBytes = 0;
  #role: "client" | "server" = "client";
  /** Our ClientHello, kept until the peer answers it. */
  #hello: Uint8Array | undefined;
  /** The address that the rest of our handshake went to. */
  #flightRoute: Route<Session> | "several" | undefined;
  #heardDtls = false;
  #expiresAtMs = Number.POSITIVE_INFINITY;
  #timer: NodeJS.Timeout | undefined;
  #onSackClock = false;
  #closed = false;

  /** `released` is called once, when the session has sent its last datagram. */
  constructor(hub: Hub, released: () => void) {
    this.#hub = hub;
    this.#released = released;
  }

  get remoteAddress(): string | undefined {
    return this.#route && canonicalIp(this.#route.host);
  }

  get remotePort(): number | undefined {
    return this.#route?.port;
  }

  get isOpen(): boolean {
    return this.#sctp?.isOpen === true;
  }

  get isClosed(): boolean {
    return this.#closed;
  }

  /** Starts the handshake's clock. `role` is ours in DTLS. No native memory is taken until an address is checked. */
  begin(remote: Description, role: "client" | "server", timeoutMs: number): void {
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

  /** Our route to this address, made if it is new. Undefined if the address has too many peers. */
  routeTo(host: string, port: number): Route<Session> | undefined {
    const known = this.#routes.find((route) => route.port === port && route.host === host);
    if (known) return known;
    const route = new Route<Session>(this, host, port);
    return this.#adopt(route) ? route : undefined;
  }

  /** An authentic STUN exchange took place on `route`. */
  checked(route: Route<Session>, nominates: boolean, nowMs: number): void {
    // Browsers repeat their nomination in later checks, and a late copy must not undo a move.
    if (!this.#heardDtls || (nominates && !route.nominated)) this.#route = route;
    route.nominated ||= nominates;
    if (this.isOpen) {
      if (route === this.#route) this.#heard(nowMs);
    } else if (!this.#dtls && this.#remote) {
      this.#dtls = new Dtls(this, this.#hub.drops, this.#remote.fingerprint);
      this.#dtls.start(this.#role, nowMs);
      this.#armTimer();
    } else if (this.#hello) {
      this.sendOn(route, this.#hello, 0, this.#hello.length);
    }
  }

  /** Takes a DTLS datagram. Returns false if it may be another peer's. */
  receive(datagram: Uint8Array, source: Route<Session>, nowMs: number): boolean {
    const dtls = this.#dtls;
    if (!dtls) return false;
    this.#source = source;
    this.#sourceBytes = datagram.length;
    if (this.isOpen) return dtls.receive(datagram, nowMs);

    // Nothing can be authenticated before the keys exist, so the handshake is answered where it comes from.
    const isHandshaking = !dtls.isSecured;
    if (isHandshaking) {
      this.#creditSource();
      this.#route = source;
      this.#heardDtls = true;
      this.#hello = undefined;
    }
    const authentic = dtls.receive(datagram, nowMs);
    this.#armTimer();
    return authentic || isHandshaking;
  }

  /** Could a record with this number be our peer's next, sent from a new port? */
  mayOwn(route: Route<Session>, sequence: number): boolean {
    if (route !== this.#route || !this.#dtls?.isSecured) return false;
    const leap = sequence - this.#dtls.newestSequence;
    return leap > 0 && leap <= MAX_SEQUENCE_LEAP;
  }

  /** Every datagram to the peer leaves through here, under the amplification limit. */
  sendOn(route: Route<Session>, bytes: Uint8Array, start: number, end: number): void {
    if (route.spend(end - start)) this.#hub.send(bytes, start, end, route.host, route.port);
    else this.#hub.drops.amplification++;
  }

  sendDatagram(bytes: Uint8Array, start: number, end: number): void {
    const route = this.#route as Route<Session>;
    if (!this.#heardDtls) this.#hello = bytes.slice(start, end);
    else if (!this.#sctp) this.#flightRoute = (this.#flightRoute ?? route) === route ? route : "several";
    this.sendOn(route, bytes, start, end);
  }

  secured(nowMs: number): void {
    // The peer's Finished proves that it read our key share. That vouches for an address only if no other got it.
    if (this.#flightRoute instanceof Route) this.#flightRoute.validated = true;
    const local = { tag: randomInt(1, 2 ** 32) | 0, firstTsn: randomInt(2 ** 32) | 0 };
    const initAtMs = this.#role === "client" ? nowMs + INIT_WAIT_MS : nowMs;
    this.#sctp = new Association(this, this.#hub.drops, local, (this.#remote as Description).sctpPort, initAtMs);
    this.#sctp.retry(nowMs);
  }

  decrypted(packet: Packet, isNewest: boolean, nowMs: number): void {
    const sctp = this.#sctp as Association;
    const source = this.#source as Route<Session>;
    this.#creditSource();
    if (source !== this.#route && isNewest && (this.#routes.includes(source) || this.#adopt(source)))
      this.#route = source;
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
    this.onOpen();
  }

  deliver(bytes: Uint8Array, start: number, end: number): void {
    this.onMessage(bytes, start, end);
  }

  challenge(): bigint {
    return (this.#route as Route<Session>).challenge;
  }

  challengeAnswered(challenge: bigint): void {
    for (const route of this.#routes) route.validated ||= route.challenge === challenge;
  }

  ended(cause: CloseCause): void {
    if (this.#closed) return;
    this.#release(cause !== "timeout");
    this.onClose(cause);
  }

  /** Renews consent. A challenge goes before the application can spend what the address has just earned. */
  #heard(nowMs: number): void {
    this.#expiresAtMs = nowMs + CONSENT_TIMEOUT_MS;
    const route = this.#route as Route<Session>;
    if (route.validated || nowMs - route.challengedAtMs < CHALLENGE_INTERVAL_MS) return;
    route.challengedAtMs = nowMs;
    this.#sctp?.sendHeartbeat();
  }

  #creditSource(): void {
    this.#source?.received(this.#sourceBytes);
    this.#sourceBytes = 0;
  }

  #adopt(route: Route<Session>): boolean {
    if (!this.#hub.routes.add(route)) {
      this.#hub.drops["address-crowded"]++;
      return false;
    }
    if (this.#routes.length === MAX_ROUTES) {
      const [oldest] = this.#routes.splice(this.#routes[0] === this.#route ? 1 : 0, 1);
      this.#hub.routes.remove(oldest);
    }
    this.#routes.push(route);
    return true;
  }

  /** Traffic only moves `#expiresAtMs`. On an open channel the timer finds that out twice a minute. */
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

  /** After a timeout there is no consent left, even for a goodbye. */
  #release(tell: boolean): void {
    if (this.#closed) return;
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#sctp?.close(tell);
    this.#dtls?.close(tell);
    for (const route of this.#routes.splice(0)) this.#hub.routes.remove(route);
    this.#released();
  }
}
