import { isIP, isIPv6 } from "node:net";
import ipaddr from "ipaddr.js";

export type Ip = ipaddr.IPv4 | ipaddr.IPv6;

/** How a dual-stack socket writes an IPv4 address. */
const MAPPED_PREFIX = "::ffff:";

/** An IP literal without its zone, and as IPv4 if IPv6 only wraps one. Undefined for anything else, such as a name. */
export function parseIp(host: string): Ip | undefined {
  // Node's test is the stricter: ipaddr.js alone would take "1" and "0x7f.1" too.
  if (!isIP(host)) return undefined;
  // Without the 0, ipaddr.js reads "::1.2.3.4" as "::ffff:1.2.3.4".
  return ipaddr.process(host.split("%")[0].replace(/^::/, "0::"));
}

/** One spelling for each IP literal, so that addresses compare as text. A zone stays, and so does anything else. */
export function canonicalIp(host: string): string {
  return isIPv6(host) && !host.includes("%") ? String(parseIp(host)) : host;
}

export function mapIp(host: string): string {
  return isIP(host) === 4 ? MAPPED_PREFIX + host : host;
}

/** Takes a name or an IP literal. */
export function isLoopback(host: string): boolean {
  return parseIp(host)?.range() === "loopback" || /(^|\.)localhost\.?$/i.test(host);
}

/** `host:port`, with brackets round an IPv6 address. */
export function joinHostPort(host: string, port: number): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** The parts of `host`, `host:port` or `[host]:port`. A bare IPv6 address has no port. It checks neither part. */
export function splitHostPort(text: string): { host: string; port?: number } {
  const match = /^(?:\[(.+)\]|([^:]+))(?::(\d+))?$/.exec(text);
  return match ? { host: match[1] ?? match[2], port: match[3] ? Number(match[3]) : undefined } : { host: text };
}
