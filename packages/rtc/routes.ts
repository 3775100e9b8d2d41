import { randomBytes } from "node:crypto";

/** Until an address has answered a challenge, it gets at most this many times the bytes that came from it. */
const AMPLIFICATION_LIMIT = 3;
/** A NAT may give a port to a new peer before the old one has timed out. */
const MAX_ROUTES_PER_ADDRESS = 4;

/** One address of one peer. */
export class Route<Owner> {
  readonly owner: Owner;
  /** As the socket spells it. */
  readonly host: string;
  readonly port: number;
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
 * because anyone with a session of their own can sign a check that bears another's source address.
 */
export class RouteTable<Owner> {
  readonly #hosts = new Map<string, Map<number, readonly Route<Owner>[]>>();

  /** The routes of one IP address, by port. */
  atHost(host: string): ReadonlyMap<number, readonly Route<Owner>[]> | undefined {
    return this.#hosts.get(host);
  }

  /** Returns false if the address has too many peers. */
  add(route: Route<Owner>): boolean {
    const ports = this.#hosts.get(route.host) ?? new Map<number, readonly Route<Owner>[]>();
    const routes = ports.get(route.port) ?? [];
    if (routes.length >= MAX_ROUTES_PER_ADDRESS) return false;
    this.#hosts.set(route.host, ports.set(route.port, [...routes, route]));
    return true;
  }

  remove(route: Route<Owner>): void {
    const ports = this.#hosts.get(route.host);
    if (!ports) return;
    const rest = (ports.get(route.port) ?? []).filter((other) => other !== route);
    if (rest.length > 0) ports.set(route.port, rest);
    else ports.delete(route.port);
    if (ports.size === 0) this.#hosts.delete(route.host);
  }
}
