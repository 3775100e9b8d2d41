import { crc32 } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bindingRequest, isSignedWith, parseStun } from "./stun.ts";
import { edits, mutate, noise, rounds } from "./testing/mutate.ts";

const password = "0123456789abcdef012345";
const valid = bindingRequest({
  transaction: new Uint8Array(12).fill(7),
  username: "server:client",
  password,
  tieBreaker: new Uint8Array(8),
  nominates: true,
});
const signed = valid.subarray(0, -8);

/** Anyone can put the length and FINGERPRINT right, so the parser must hold without them. */
function withFingerprint(body: Buffer): Buffer {
  const bytes = Buffer.concat([body, valid.subarray(-8)]);
  if (bytes.length >= 20) bytes.writeUInt16BE(bytes.length - 20, 2);
  bytes.writeInt32BE(crc32(bytes.subarray(0, -8)) ^ 0x5354554e, bytes.length - 4);
  return bytes;
}

test("no changed or random message throws, or passes as signed with its signed part changed", () => {
  let parsed = 0;
  const input = fc.oneof(
    edits.map((changes) => mutate(valid, changes)),
    edits.map((changes) => withFingerprint(mutate(signed, changes))),
    noise.map((bytes) => withFingerprint(Buffer.concat([valid.subarray(0, 20), bytes]))),
    noise.map((bytes) => Buffer.from(bytes)),
  );
  const property = fc.property(input, (bytes) => {
    const message = parseStun(bytes);
    if (message) parsed++;
    return !message || !isSignedWith(message, password) || bytes.subarray(4, signed.length).equals(signed.subarray(4));
  });
  fc.assert(property, rounds(10_000));
  expect(parsed).toBeGreaterThan(0);
});
