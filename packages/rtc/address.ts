import { isIPv4, SocketAddress } from "node:net";

/** How a dual-stack socket writes an IPv4 address. */
const MAPPED_PREFIX = "::ffff:";

export function unmapIp(host: string): string {
  return host.startsWith(MAPPED_PREFIX) && host.includes(".") ? host.slice(MAPPED_PREFIX.length) : host;
}

export function mapIp(host: string): string {
  return isIPv4(host) ? MAPPED_PREFIX + host : host;
}

/** One spelling for each IP literal, so that addresses compare as text. */
export function canonicalIp(host: string): string {
  return isIPv4(host) ? host : unmapIp(new SocketAddress({ address: host, family: "ipv6" }).address);
}

/** Takes a name or a canonical IP literal. */
export function isLoopback(host: string): boolean {
  return host === "::1" || (isIPv4(host) && host.startsWith("127.")) || /(^|\.)localhost\.?$/i.test(host);
}

/** The 4 or 16 bytes of an address that a socket reported. */
export function ipBytes(host: string): number[] {
  const [head, tail] = unmapIp(host).split("%")[0].split("::").map(groupBytes);
  if (tail === undefined) return head;
  return [...head, ...new Array<number>(16 - head.length - tail.length).fill(0), ...tail];
}

function groupBytes(groups: string): number[] {
  if (groups === "") return [];
  return groups.split(":").flatMap((group) => {
    if (group.includes(".")) return group.split(".").map(Number);
    const value = Number.parseInt(group, 16);
    return [value >> 8, value & 255];
  });
}
