import type { IncomingMessage } from "node:http";
import { BlockList, isIP } from "node:net";
import { badOption } from "../bytes/index.ts";
import { plainAddress } from "./public-address.ts";

/** Returns a function that finds the IP address of a request's client, looking through trusted proxies only. */
export function addressReader(trustedProxies: readonly string[] = []): (request: IncomingMessage) => string {
  const trusted = new BlockList();
  try {
    for (const entry of trustedProxies) {
      const [address, prefix] = entry.split("/");
      if (prefix === undefined) trusted.addAddress(address, family(address));
      else trusted.addSubnet(address, Number.parseInt(prefix, 10), family(address));
    }
  } catch {
    throw badOption(
      "trustedProxies",
      'a list of addresses or ranges, like ["127.0.0.1", "10.0.0.0/8"]',
      trustedProxies,
    );
  }

  return (request) => {
    let address = plainAddress(request.socket.remoteAddress);
    // Each proxy appends the address it saw, so the list is believed from the right, as far as the trust goes.
    const hops = String(request.headers["x-forwarded-for"] ?? "").split(",");
    while (isIP(address) && trusted.check(address, family(address))) {
      const hop = plainAddress(
        hops
          .pop()
          ?.trim()
          .replace(/^([\d.]+):\d+$/, "$1"),
      );
      if (!isIP(hop)) break;
      address = hop;
    }
    return address;
  };
}

/** What limits count by: an IPv4 address, or the /64 of an IPv6 one, since one subscriber has all of that to pick from. */
export function subscriberOf(address: string): string {
  if (isIP(address) !== 6) return address;
  const [head, tail = []] = address.split("::").map((half) => (half ? half.split(":") : []));
  const groups = [...head, ...new Array(Math.max(0, 8 - head.length - tail.length)).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(":");
}

function family(address: string): "ipv4" | "ipv6" {
  return isIP(address) === 6 ? "ipv6" : "ipv4";
}
