import { randomBytes } from "node:crypto";
import type { Ip } from "./address.ts";

/** Until an address has answered a challenge, it gets at most this many times the bytes that came from it. */
const AMPLIFICATION_LIMIT = 3;
/** A NAT may give a port to a new peer before the old one has timed out. */
const MAX_PEERS_PER_ADDRESS = 4;

/** One address of one peer. */
export class RemoteAddress<Owner> {
  readonly owner: Owner;
  /** As the socket spells it. */
  readonly host: string;
  readonly port: number;
  /** The address of ours that the peer sends to, which is the only one that it takes answers from. */
  localHost: string | undefined;
  /** The address that answers to its checks report, kept so that it is parsed only once. */
  mappedIp: Ip | undefined;
  /** The peer has shown that it receives here. */
  validated = false;
  nominated = false;
  challengedAtMs = Number.NEGATIVE_INFINITY;
  #challenge: bigint | undefined;
  #allowanceBytes = 0;

  constructor(owner: Owner, host: string, port: number) {
    this.owner = owner;
    this.host = host;
    this.port = port;
  }

  /** A secret that is sent to this address and no other. */
  get challenge(): bigint {
    this.#challenge ??= randomBytes(8).readBigUInt64BE();
    return this.#challenge;
  }

  received(bytes: number): void {
    if (!this.validated) this.#allowanceBytes += AMPLIFICATION_LIMIT * bytes;
  }

  /** Returns false if this many bytes may not be sent. */
  spend(bytes: number): boolean {
    if (this.validated) return true;
    if (bytes > this.#allowanceBytes) return false;
    this.#allowanceBytes -= bytes;
    return true;
  }
}

/**
 * Finds the peers that use an address. A newcomer queues behind those already there and never displaces them,
 * because anyone with a connection of their own can sign a check that bears another's source address.
 */
export class AddressTable<Owner> {
  readonly #hosts = new Map<string, Map<number, readonly RemoteAddress<Owner>[]>>();

  /** The entries for one IP address, by port. */
  atHost(host: string): ReadonlyMap<number, readonly RemoteAddress<Owner>[]> | undefined {
    return this.#hosts.get(host);
  }

  /** Returns false if the address has too many peers. */
  add(address: RemoteAddress<Owner>): boolean {
    const ports = this.#hosts.get(address.host) ?? new Map<number, readonly RemoteAddress<Owner>[]>();
    const addresses = ports.get(address.port) ?? [];
    if (addresses.length >= MAX_PEERS_PER_ADDRESS) return false;
    this.#hosts.set(address.host, ports.set(address.port, [...addresses, address]));
    return true;
  }

  remove(address: RemoteAddress<Owner>): void {
    const ports = this.#hosts.get(address.host);
    if (!ports) return;
    const rest = (ports.get(address.port) ?? []).filter((other) => other !== address);
    if (rest.length > 0) ports.set(address.port, rest);
    else ports.delete(address.port);
    if (ports.size === 0) this.#hosts.delete(address.host);
  }
}
