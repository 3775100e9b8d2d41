import type { IncomingMessage } from "node:http";
import { expect, test } from "vitest";
import { subscriberOf, TrustedProxies } from "./client-address.ts";

test.each([
  ["::ffff:10.0.0.1", "192.0.2.1", "192.0.2.1"],
  ["10.0.0.1", "192.0.2.1:4711", "192.0.2.1"],
  ["10.0.0.1", "[2001:db8::1]:4711", "2001:db8::1"],
  ["10.0.0.1", "2001:DB8:0:0:0:0:0:1", "2001:db8::1"],
  ["10.0.0.1", "::ffff:c000:201", "192.0.2.1"],
  ["fd00::1", "192.0.2.7, 192.0.2.1 , ::1", "192.0.2.1"],
  ["172.16.0.1", "192.0.2.1", "192.0.2.1"],
  ["10.0.0.1", "unknown", "10.0.0.1"],
  ["10.0.0.1", "0x7f.1", "10.0.0.1"],
  ["10.0.0.1", undefined, "10.0.0.1"],
  ["::ffff:192.0.2.5", "192.0.2.1", "192.0.2.5"],
  ["::10.0.0.1", "192.0.2.1", "::a00:1"],
  ["fe80::1%br-0", "192.0.2.1", "fe80::1%br-0"],
])("a request from %s, forwarded for %s, is from %s", (remoteAddress, forwarded, expected) => {
  const proxies = new TrustedProxies(["10.0.0.0/8", "fd00::/8", "::1", "::ffff:172.16.0.0/108"]);
  const request = { socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } };
  expect(proxies.clientOf(request as unknown as IncomingMessage)).toBe(expected);
});

test.each([["proxy"], ["10.0.0.0/33"], ["10.0.0.0/"], ["10/8"], ["::/129"], [7], "10.0.0.1"].map((given) => [given]))(
  "trustedProxies %j is refused",
  (given) => expect(() => new TrustedProxies(given as never)).toThrow(/trustedProxies must be/),
);

test("every spelling of an address, and every address of a /64, is one subscriber", () => {
  const groups = [
    ["192.0.2.1", "::ffff:192.0.2.1", "::ffff:c000:201"],
    ["192.0.2.2"],
    ["2001:db8::1", "2001:0DB8:0:0:1:2:3:4", "2001:db8::1:2:192.0.2.1"],
    ["2001:db8::1:2:3:192.0.2.1", "2001:db8:0:1::"],
    ["fe80::1%eth0.5", "fe80::2"],
  ];
  const subscribers = groups.map((group) => [...new Set(group.map(subscriberOf))]);
  expect(subscribers.map(({ length }) => length)).toEqual([1, 1, 1, 1, 1]);
  expect(new Set(subscribers.flat()).size).toBe(groups.length);
});
