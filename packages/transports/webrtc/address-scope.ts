import type { Caller } from "../../host/index.ts";
import { parseIp, splitHostPort } from "../../rtc/index.ts";

/** The ranges that the internet does not route, as ipaddr.js names them. VPNs such as Tailscale use the carriers' one. */
const PRIVATE_RANGES = [
  "unspecified",
  "loopback",
  "linkLocal",
  "private",
  "carrierGradeNat",
  "uniqueLocal",
  "deprecatedSiteLocal",
];

/** False for anything that is not an IP literal. */
export function isPublicIp(host: string): boolean {
  const range = parseIp(host)?.range();
  return range !== undefined && !PRIVATE_RANGES.includes(range);
}

/**
 * A caller's public address, or undefined if it seems to be on the server's own network. A proxy that is not in
 * `trustedProxies` makes everyone look local, so its headers are read too. Anyone can forge those: grant nothing by this.
 */
export function outsideAddressOf({ address, headers }: Pick<Caller, "address" | "headers">): string | undefined {
  const forwarded = `${headers["x-real-ip"] ?? ""},${headers["x-forwarded-for"] ?? ""}`.split(",").reverse();
  return [address, ...forwarded.map((hop) => splitHostPort(hop.trim()).host)].find(isPublicIp);
}
