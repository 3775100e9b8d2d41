import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import { badOption } from "../bytes/index.ts";
import { canonicalIp, type Ip, parseIp, splitHostPort } from "../rtc/index.ts";

/** How many leading bits an IPv4 address gains inside an IPv6 one. */
const MAPPED_PREFIX_BITS = 96;
/** One IPv6 subscriber has a whole /64 to pick addresses from. */
const SUBSCRIBER_GROUPS = 4;

/** The server's `trustedProxies`. */
export class TrustedProxies {
  /** All as IPv6, so that either spelling of an IPv4 range matches. */
  readonly #ranges: [ipaddr.IPv6, number][];

  constructor(entries: readonly string[] = []) {
    try {
      this.#ranges = entries.map(parseRange);
    } catch {
      throw badOption("trustedProxies", 'a list of addresses or ranges, like ["127.0.0.1", "10.0.0.0/8"]', entries);
    }
  }

  has(address: string): boolean {
    const ip = this.#ranges.length > 0 && parseIp(address);
    return ip ? this.#ranges.some((range) => asIPv6(ip).match(range)) : false;
  }

  /** The IP address of a request's client, looking through trusted proxies only. */
  clientOf(request: IncomingMessage): string {
    let address = canonicalIp(request.socket.remoteAddress ?? "");
    // Each proxy appends the address it saw, so the list is believed from the right, as far as the trust goes.
    const hops = String(request.headers["x-forwarded-for"] ?? "").split(",");
    while (this.has(address)) {
      const { host } = splitHostPort(hops.pop()?.trim() ?? "");
      if (!parseIp(host)) break;
      address = canonicalIp(host);
    }
    return address;
  }
}

/** What limits count by: an IPv4 address, or the /64 of an IPv6 one. */
export function subscriberOf(address: string): string {
  const ip = parseIp(address);
  return ip instanceof ipaddr.IPv6 ? ip.parts.slice(0, SUBSCRIBER_GROUPS).join(":") : String(ip ?? address);
}

/** Throws if it is neither an address nor a CIDR range. */
function parseRange(entry: string): [ipaddr.IPv6, number] {
  const [address, prefix] = entry.split("/");
  const ip = parseIp(address);
  if (!ip) throw new TypeError("not an IP address");
  if (prefix === undefined) return [asIPv6(ip), 128];
  const [written, bits] = ipaddr.parseCIDR(entry.trim());
  return [asIPv6(ip), written.kind() === "ipv4" ? bits + MAPPED_PREFIX_BITS : bits];
}

function asIPv6(ip: Ip): ipaddr.IPv6 {
  return ip instanceof ipaddr.IPv4 ? ip.toIPv4MappedAddress() : ip;
}
