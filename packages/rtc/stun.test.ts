import { expect, test } from "vitest";
import { type Ip, parseIp } from "./address.ts";
import { BINDING_REQUEST, bindingSuccess, isSignedWith, parseStun, type StunMessage } from "./stun.ts";

/** RFC 5769, section 2.1. */
const SAMPLE = Buffer.from(
  [
    "000100582112a442b7e7a701bc34d686fa87dfae802200105354554e207465737420636c69656e74002400046e0001ff80290008932ff9b1",
    "51263b36000600096576746a3a68367659202020000800149aeaa70cbfd8cb56781ef2b5b2d3f249c1b571a280280004e57a3bcf",
  ].join(""),
  "hex",
);
const PASSWORD = "VOkJxbRl1RmTxUk/WvJxBt";

test("reads the RFC's sample request, and accepts only its password", () => {
  const message = parseStun(SAMPLE) as StunMessage;
  expect(message).toMatchObject({ type: BINDING_REQUEST, username: "evtj:h6vY", nominates: false });
  expect(isSignedWith(message, PASSWORD)).toBe(true);
  expect(isSignedWith(message, `${PASSWORD}x`)).toBe(false);
});

test.each([
  ["192.0.2.1", "0001a147e112a643"],
  ["::ffff:192.0.2.1", "0001a147e112a643"],
  ["2001:db8:1234:5678:11:2233:4455:6677", "0002a1470113a9faa5d3f179bc25f4b5bed2b9d9"],
])("maps %s as the RFC's sample answers do", (host, value) => {
  const answer = bindingSuccess(parseStun(SAMPLE) as StunMessage, parseIp(host) as Ip, 32853, PASSWORD);
  expect(answer.toString("hex", 24, 24 + value.length / 2)).toBe(value);
  expect(isSignedWith(parseStun(answer) as StunMessage, PASSWORD)).toBe(true);
});

test.each([
  ["::1", "00000000000000000000000000000001"],
  ["fe80::102%eth0", "fe800000000000000000000000000102"],
  ["2001:db8::", "20010db8000000000000000000000000"],
  ["::1.2.3.4", "00000000000000000000000001020304"],
])("expands %s", (host, hex) => {
  expect(Buffer.from(parseIp(host)?.toByteArray() ?? []).toString("hex")).toBe(hex);
});
