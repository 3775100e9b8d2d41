import type { LinkListener } from "../core/index.ts";
import { isLoopback } from "./address.ts";
import type { Drops } from "./channel.ts";
import { type IceAgent, RtcConnection } from "./connection.ts";
import { ALERT, APPLICATION_DATA, protocolOf, recordEnd, recordSequence } from "./dtls-records.ts";
import { AddressTable, RemoteAddress } from "./remote-address.ts";
import { type Credentials, createCredentials, type Description } from "./sdp.ts";
import { BINDING_REQUEST, bindingSuccess, isSignedWith, parseStun } from "./stun.ts";

/**
 * Every check repeats our ufrag, and earns three times its size. This length pays for four ClientHellos from one
 * check, which is all that Firefox sends in five seconds once it has an answer.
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

/** The ICE-lite agent: answers checks and hands each datagram to its peer. It owns no socket. */
export class IceLiteAgent implements IceAgent {
  readonly drops: Drops;
  readonly addresses = new AddressTable<RtcConnection>();
  readonly send: IceAgent["send"];
  /** By the USERNAME that their checks carry. */
  readonly #peers = new Map<string, { connection: RtcConnection; password: string }>();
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
    const peer = this.#peers.get(check?.username ?? "");
    if (check?.type !== BINDING_REQUEST) {
      this.drops["stun-malformed"]++;
    } else if (!peer) {
      this.drops["stun-unknown-user"]++;
    } else if (!isSignedWith(check, peer.password)) {
      this.drops["stun-integrity"]++;
    } else {
      const address = peer.connection.addressOf(host, port);
      if (!address) return;
      address.received(datagram.length);
      const answer = bindingSuccess(check, mappedAddress(host), port, peer.password);
      peer.connection.sendOn(address, answer, 0, answer.length, localHost);
      peer.connection.checked(address, check.nominates, nowMs, localHost);
    }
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
