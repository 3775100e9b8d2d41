import { DIRECT_UFRAG_PREFIX, type Link, type LinkListener } from "../core/index.ts";
import { canonicalIp, type Ip, isLoopback, parseIp } from "./address.ts";
import type { NativeIdentity } from "./certificate.ts";
import type { Drops } from "./channel.ts";
import { type IceAgent, RtcConnection } from "./connection.ts";
import { ALERT, APPLICATION_DATA, protocolOf, recordEnd, recordSequence } from "./dtls-records.ts";
import { AddressTable, RemoteAddress } from "./remote-address.ts";
import { SCTP_PORT } from "./sctp-wire.ts";
import { type Credentials, createCredentials, type Description } from "./sdp.ts";
import { BINDING_REQUEST, bindingSuccess, isSignedWith, parseStun } from "./stun.ts";

/**
 * Every check contains our ufrag, and we may reply with three times the check's size. This length allows four
 * ClientHellos for one check. Once Firefox has an answer, it sends only one check in five seconds.
 */
const UFRAG_CHARACTERS = 96;
/**
 * Firefox discards an answer that maps it to a loopback address, which is what we see behind a UDP proxy on this
 * machine. Such a peer is told a documentation address instead. It only labels the peer's own end: nothing goes there.
 */
const STAND_IN_IPV4 = "192.0.2.1";
const STAND_IN_IPV6 = "2001:db8::1";
/** Peers that may be tried each second for records from unknown ports. A try costs at most one decryption. */
const SEARCH_STEPS_PER_SECOND = 10_000;
/** A direct client makes up our ufrag, and uses it as our password too. ICE allows either 256 characters. */
const DIRECT_USERNAME = new RegExp(`^(${DIRECT_UFRAG_PREFIX}[\\w+/-]{22,245}):[\\w+/-]{4,256}$`);

/** Direct peers that are remembered after they have gone: twice the default of `limits.pendingHandshakes`. */
const MAX_DEPARTED = 4096;

export interface DirectListener extends LinkListener {
  /** Called once, when the link has gone, whichever end closed it. */
  linkReleased(): void;
}

export interface DirectLink extends Link {
  /** An IP address at which the peer has shown that it receives. */
  readonly provenHost: string | undefined;
}

/**
 * Takes a stranger, whose first check claims to come from `host`, by calling `open` at once. It must bound how many
 * links it keeps.
 */
export type DirectHandler = (host: string, open: (listener: DirectListener) => DirectLink) => void;

/** How peers are taken that have made no offer. */
export interface DirectEntry {
  readonly identity: NativeIdentity;
  readonly timeoutMs: number;
  readonly handler: DirectHandler;
}

interface IcePeer {
  readonly connection: RtcConnection;
  readonly password: string;
}

/** The ICE-lite agent: answers checks and hands each datagram to its peer. It owns no socket. */
export class IceLiteAgent implements IceAgent {
  readonly drops: Drops;
  readonly addresses = new AddressTable<RtcConnection>();
  readonly send: IceAgent["send"];
  /** Without it, a check that no offer has announced is dropped. */
  direct: DirectEntry | undefined;
  /** By the USERNAME that their checks carry. */
  readonly #peers = new Map<string, IcePeer>();
  /** The connections that came by the direct entry. */
  readonly #unannounced = new WeakSet<RtcConnection>();
  /**
   * Usernames of closed direct links, oldest first. Their checks are ignored: the client cannot restart its handshake,
   * so a new link for it would only push others out.
   */
  readonly #departed = new Set<string>();
  #searchSteps = 0;
  #searchRenewsAtMs = Number.NEGATIVE_INFINITY;

  static createCredentials(): Credentials {
    return createCredentials(UFRAG_CHARACTERS);
  }

  constructor(drops: Drops, send: IceAgent["send"]) {
    this.drops = drops;
    this.send = send;
  }

  /** Waits for the peer that made `offer`. We are the DTLS client, so our hello can leave with the first answer. */
  expect(local: Credentials, offer: Description, timeoutMs: number, listener: LinkListener): RtcConnection {
    const username = `${local.ufrag}:${offer.ufrag}`;
    const connection = new RtcConnection(this, listener, () => this.#peers.delete(username));
    this.#peers.set(username, { connection, password: local.password });
    connection.begin(offer, "client", timeoutMs);
    return connection;
  }

  receive(datagram: Buffer, host: string, port: number, nowMs: number, localHost?: string): void {
    const protocol = protocolOf(datagram);
    if (protocol === "dtls") this.#receiveRecords(datagram, host, port, nowMs, localHost);
    else if (protocol === "stun") this.#receiveCheck(datagram, host, port, nowMs, localHost);
    else this.drops["unknown-protocol"]++;
  }

  closeAll(): void {
    for (const { connection } of this.#peers.values()) connection.close();
  }

  #receiveCheck(datagram: Buffer, host: string, port: number, nowMs: number, localHost?: string): void {
    const check = parseStun(datagram);
    const username = check?.username ?? "";
    const known = this.#peers.get(username);
    const password = known?.password ?? this.#strangersPassword(username);
    if (check?.type !== BINDING_REQUEST) {
      this.drops["stun-malformed"]++;
    } else if (!password) {
      this.drops["stun-unknown-user"]++;
    } else if (!isSignedWith(check, password)) {
      this.drops["stun-integrity"]++;
    } else {
      if (this.direct) this.#clearAddress(host, port, known?.connection);
      const connection = known?.connection ?? this.#takeStranger(username, password, host);
      const address = connection?.addressOf(host, port);
      if (!connection || !address) return;
      address.received(datagram.length);
      address.mappedIp ??= parseIp(mappedAddress(host)) as Ip;
      const answer = bindingSuccess(check, address.mappedIp, port, password);
      connection.sendOn(address, answer, 0, answer.length, localHost);
      connection.checked(address, check.nominates, nowMs, localHost);
    }
  }

  #strangersPassword(username: string): string | undefined {
    return this.direct && !this.#departed.has(username) ? DIRECT_USERNAME.exec(username)?.[1] : undefined;
  }

  /** Undefined if the handler does not keep it. It has no native memory until `checked`. */
  #takeStranger(username: string, password: string, host: string): RtcConnection | undefined {
    const { identity, timeoutMs, handler } = this.direct as DirectEntry;
    handler(canonicalIp(host), (listener) => {
      const connection = new RtcConnection(this, listener, () => {
        this.#peers.delete(username);
        if (this.#departed.add(username).size > MAX_DEPARTED)
          this.#departed.delete(this.#departed.keys().next().value as string);
        listener.linkReleased();
      });
      this.#peers.set(username, { connection, password });
      this.#unannounced.add(connection);
      connection.begin({ fingerprint: "any", identity, sctpPort: SCTP_PORT }, "client", timeoutMs);
      return connection;
    });
    return this.#peers.get(username)?.connection;
  }

  /**
   * Handshake records go to the first peer at an address, so forged checks could keep its real owner waiting behind them.
   * Unproven strangers therefore give way to a newcomer.
   */
  #clearAddress(host: string, port: number, checker: RtcConnection | undefined): void {
    const addresses = this.addresses.atHost(host)?.get(port) ?? [];
    if (addresses.some(({ owner }) => owner === checker)) return;
    for (const { owner } of addresses) if (this.#unannounced.has(owner) && !owner.provenHost) owner.close();
  }

  #receiveRecords(datagram: Buffer, host: string, port: number, nowMs: number, localHost?: string): void {
    const ports = this.addresses.atHost(host);
    const addresses = ports?.get(port);
    if (addresses) {
      for (const address of addresses) if (address.owner.receive(datagram, address, nowMs, localHost)) return;
    } else if (!ports || !this.#search(ports, datagram, host, port, nowMs, localHost)) {
      this.drops["unknown-source"]++;
    }
  }

  /**
   * A NAT that changes a port tells nobody, and the browser's next check is seconds away. So a record from a new port
   * is offered to the peers at the same IP address: only its owner can decrypt it.
   */
  #search(
    ports: ReadonlyMap<number, readonly RemoteAddress<RtcConnection>[]>,
    datagram: Buffer,
    host: string,
    port: number,
    nowMs: number,
    localHost: string | undefined,
  ): boolean {
    if (datagram[0] !== APPLICATION_DATA && datagram[0] !== ALERT) return false;
    const end = recordEnd(datagram, 0, datagram.length);
    if (end < 0) return false;
    if (nowMs >= this.#searchRenewsAtMs) {
      this.#searchRenewsAtMs = nowMs + 1000;
      this.#searchSteps = SEARCH_STEPS_PER_SECOND;
    }
    const record = datagram.subarray(0, end);
    const sequence = recordSequence(record, 0);
    for (const addresses of ports.values()) {
      for (const address of addresses) {
        if (--this.#searchSteps < 0) return false;
        const connection = address.owner;
        if (!connection.mayOwn(address, sequence)) continue;
        if (
          connection.receive(record, new RemoteAddress(connection, host, port), nowMs, localHost) ||
          connection.isClosed
        )
          return true;
      }
    }
    return false;
  }
}

function mappedAddress(host: string): string {
  if (!isLoopback(host)) return host;
  return host === "::1" ? STAND_IN_IPV6 : STAND_IN_IPV4;
}
