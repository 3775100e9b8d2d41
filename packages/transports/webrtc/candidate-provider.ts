import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import { networkInterfaces } from "node:os";
import { badOption, checkInteger, TautlineError } from "../../bytes/index.ts";
import { type Candidate, splitHostPort } from "../../rtc/index.ts";
import { isPublicIp } from "./address-scope.ts";

/** `"host"`, `"host:port"`, `"[::1]:port"` or `{ host, port }`. What is left out is the server's own. */
export type PublicAddress = string | { readonly host?: string; readonly port?: number };

/** Each candidate costs a browser a round of checks. */
const MAX_LOCAL_HOSTS = 8;
const INTERFACES_FRESH_MS = 5000;

export function parsePublicAddresses(given: PublicAddress | readonly PublicAddress[] = []): Partial<Candidate>[] {
  return [given].flat().map((address) => {
    const { host, port, ...unknown } = typeof address === "string" ? splitHostPort(address) : (address ?? {});
    const named = typeof host === "string" && (isIP(host) > 0 || /^[\w.-]+$/.test(host)) && !isWildcard(host);
    if ((host === undefined ? port === undefined : !named) || Object.keys(unknown).length > 0) {
      throw badOption(
        "publicAddress",
        'an address that clients can reach, as "host", "host:port" or { host, port }',
        address,
      );
    }
    return { host, port: port === undefined ? undefined : checkInteger("The port of publicAddress", port, 1, 65_535) };
  });
}

function isWildcard(host: string): boolean {
  return host === "::" || host === "0.0.0.0";
}

/** Works out the addresses that a client is told to send UDP to. */
export class CandidateProvider {
  readonly #addresses: Partial<Candidate>[];
  readonly #bound: Candidate;
  #interfaces: string[] = [];
  #interfacesAtMs = -Infinity;

  private constructor(addresses: Partial<Candidate>[], bound: Candidate) {
    this.#addresses = addresses.length > 0 ? addresses : [{}];
    this.#bound = bound;
  }

  /** Names are looked up here, once, because not every browser takes a name as a candidate. */
  static async create(addresses: Partial<Candidate>[], bound: Candidate): Promise<CandidateProvider> {
    const resolved: Partial<Candidate>[] = [];
    for (const { host, port } of addresses) {
      if (host === undefined || isIP(host)) resolved.push({ host, port });
      else resolved.push(...(await resolve(host)).map((address) => ({ host: address, port })));
    }
    return new CandidateProvider(resolved, bound);
  }

  /** True if Chromium will refuse every address: it takes no port below 1024, but for 80 and 443 on a public host. */
  get portsTooLow(): boolean {
    return this.#addresses.every(
      ({ host, port = this.#bound.port }) => port < 1024 && !(host && [80, 443].includes(port)),
    );
  }

  /**
   * `reachedAt` is the local address of the client's signalling request. A client from outside gets only the public
   * addresses, if there are any: the private ones would be addresses on its own network, which a browser may ask about.
   */
  candidates(reachedAt: string, isOutside = false): Candidate[] {
    const localHosts = this.#addresses.some(({ host }) => !host) ? this.#localHosts(reachedAt) : [];
    const matching = (wanted: (host: string) => boolean): Candidate[] =>
      this.#addresses.flatMap(({ host, port = this.#bound.port }) => {
        const hosts = (host ? [host] : localHosts).filter(wanted).slice(0, MAX_LOCAL_HOSTS);
        return hosts.map((each) => ({ host: each, port }));
      });
    const publicOnes = isOutside ? matching(isPublicIp) : [];
    return publicOnes.length > 0 ? publicOnes : matching(() => true);
  }

  #localHosts(reachedAt: string): string[] {
    const bound = this.#bound.host;
    if (!isWildcard(bound)) return [bound];
    if (performance.now() > this.#interfacesAtMs + INTERFACES_FRESH_MS) {
      this.#interfacesAtMs = performance.now();
      const all = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
      this.#interfaces = all.filter((each) => !each.internal && !each.scopeid).map((each) => each.address);
    }
    // Firefox ignores loopback candidates, so even a local page is offered the other interfaces too.
    const hosts = new Set([reachedAt === "::1" ? "127.0.0.1" : reachedAt, ...this.#interfaces]);
    const usable = (host: string): boolean =>
      !host.includes("%") && isIP(host) > 0 && (bound === "::" || isIP(host) === 4);
    return [...hosts].filter(usable);
  }
}

async function resolve(host: string): Promise<string[]> {
  if (host === "localhost") return ["127.0.0.1"];
  try {
    return (await lookup(host, { all: true })).map(({ address }) => address);
  } catch (cause) {
    throw new TautlineError("bad-option", `publicAddress "${host}" does not resolve: give an IP address`, { cause });
  }
}
