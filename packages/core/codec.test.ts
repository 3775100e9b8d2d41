import protobuf from "protobufjs";
import { expect, test } from "vitest";
import { BufferPool } from "../bytes/index.ts";
import { bytes, type Codec, Coder } from "./index.ts";

const Sample = protobuf
  .parse(`syntax = "proto3";
    message Sample { string text = 1; bytes blob = 2; repeated float path = 3; Sample inner = 4;
                     int64 big = 5; repeated sint64 bigs = 6; }`)
  .root.lookupType("Sample");

function setUp(codec: Codec) {
  const pool = new BufferPool();
  const coder = new Coder("sample", codec);
  const roundTrip = (message: unknown, lend = true) => {
    const packet = coder.encode(message, pool, 4, 1 << 20);
    const decoded = coder.decode(packet, lend);
    packet.bytes.fill(0xee);
    pool.release(packet);
    return decoded as Record<string, unknown>;
  };
  return { pool, coder, roundTrip };
}

test.each([3, 900, 5000, 200_000])("a decoded bytes field of %i B survives the reuse of every buffer", (size) => {
  const { roundTrip } = setUp(Sample);
  const first = roundTrip({ blob: new Uint8Array(size).fill(1) });
  roundTrip({ blob: new Uint8Array(size).fill(2) });
  expect(Buffer.from(first.blob as Uint8Array).equals(Buffer.alloc(size, 1))).toBe(true);
});

test("packed floats, long strings and nested messages come from their own packet", () => {
  const { roundTrip } = setUp(Sample);
  for (const value of [1, 2, 3]) {
    const message = {
      text: "é".repeat(100 * value),
      path: new Array(20 * value).fill(value),
      inner: { text: `${value}` },
    };
    expect(roundTrip(message)).toMatchObject(message);
  }
});

test("a bigint is encoded as its value", () => {
  const decoded = setUp(Sample).roundTrip({ big: -(2n ** 60n) - 5n, bigs: [1n, -(2n ** 40n)] });
  expect([String(decoded.big), String(decoded.bigs)]).toEqual([`${-(2n ** 60n) - 5n}`, `1,${-(2n ** 40n)}`]);
});

test("a message that fails half way does not spoil the next", () => {
  const { roundTrip, pool } = setUp(Sample);
  roundTrip({ text: "warm" });
  const broken = {
    inner: {
      get text(): string {
        throw new Error("getter");
      },
    },
  };
  expect(() => roundTrip(broken)).toThrow(expect.objectContaining({ code: "bad-message" }));
  expect(roundTrip({ inner: { text: "fine" } })).toMatchObject({ inner: { text: "fine" } });
  expect(pool.onLoan).toBe(0);
});

test("a length that points past the message cannot read what an earlier one left behind", () => {
  const { roundTrip, coder, pool } = setUp(Sample);
  roundTrip({ blob: new Uint8Array(100).fill(7) });
  const packet = pool.acquire(3);
  packet.append(Uint8Array.of(0x12, 50, 1), 0, 3);
  expect(() => coder.decode(packet, true)).toThrow(/out of range/);
});

test("any other codec may keep the bytes that it is given", () => {
  const { roundTrip } = setUp({ encode: (text) => Buffer.from(text as string), decode: (view) => ({ view }) });
  expect(Buffer.from(roundTrip("kept").view as Uint8Array).toString()).toBe("kept");
});

test("raw bytes are lent to a handler, and copied for anything that outlives one", () => {
  const { roundTrip } = setUp(bytes);
  expect(roundTrip(Uint8Array.of(1, 2))).toEqual(Uint8Array.of(0xee, 0xee));
  expect(roundTrip(Uint8Array.of(1, 2), false)).toEqual(Uint8Array.of(1, 2));
});

test.each(["text", [1, 2], new Float32Array(2), new ArrayBuffer(2), undefined])("%o is not raw bytes", (message) => {
  expect(() => setUp(bytes).roundTrip(message)).toThrow(/"sample" could not be encoded.*Uint8Array/);
});
