import protobuf from "protobufjs";
import { describe, expect, test, vi } from "vitest";
import { BufferPool } from "../bytes/index.ts";
import { bytes, type Codec, Coder, reliable } from "./index.ts";

// These run on the oldest protobufjs that the package accepts, the newest 7 and the newest 8: see vitest.config.ts.

const Sample = protobuf
  .parse(`syntax = "proto3";
    message Sample { string text = 1; bytes blob = 2; repeated float path = 3; Sample inner = 4;
                     int64 big = 5; repeated sint64 bigs = 6; repeated bytes blobs = 7; map<string, bytes> files = 8;
                     uint64 account = 9; fixed64 hash = 10; sfixed64 offset = 11; map<string, int64> scores = 12; }`)
  .root.lookupType("Sample");

/** The shape of generated static code: a class with the same two functions. */
const staticClass = (more: object): Codec =>
  Object.assign(class {}, more, {
    encode: (message: object, writer?: protobuf.Writer) => Sample.encode(message, writer),
    decode: (reader: Uint8Array, length?: number) => Sample.decode(reader, length),
  });
const StaticSample = staticClass({ getTypeUrl() {} });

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

describe.each([
  ["a reflection type", Sample],
  ["a static class", StaticSample],
  ["a static class with no getTypeUrl", staticClass({})],
])("with %s", (_, codec) => {
  test.each([0, 3, 200, 900, 5000, 200_000])("bytes fields of %i B are kept, and hold only their own", (size) => {
    const { roundTrip } = setUp(codec as Codec);
    const filled = (value: number) => {
      const blob = new Uint8Array(size).fill(value);
      return { text: "secret", blob, blobs: [blob], files: { a: blob }, inner: { blob } };
    };
    const kept = roundTrip(filled(1)) as ReturnType<typeof filled>;
    roundTrip(filled(2));
    setUp(Sample).roundTrip({ text: "x".repeat(1000) });
    for (const field of [kept.blob, kept.blobs[0], kept.files.a, kept.inner.blob]) {
      expect(Buffer.from(field).equals(Buffer.alloc(size, 1))).toBe(true);
      if (size > 0) expect(Buffer.from(field.buffer).includes("xxxx")).toBe(false);
    }
  });

  test("packed floats, long strings and nested messages come from their own packet", () => {
    const { roundTrip } = setUp(codec as Codec);
    for (const value of [1, 2, 3]) {
      const message = {
        text: "é".repeat(100 * value),
        path: new Array(20 * value).fill(value),
        inner: { text: `${value}` },
      };
      expect(roundTrip(message)).toMatchObject(message);
    }
  });

  test("a bigint is encoded as its value in every kind of 64-bit field, first and after a large message", () => {
    const { roundTrip } = setUp(codec as Codec);
    const singles = { big: -(2n ** 60n) - 5n, account: 2n ** 64n - 1n, hash: 2n ** 63n + 1n, offset: -(2n ** 63n) };
    const list = [1n, 0n, -(2n ** 40n)];
    for (const [bigs, text] of [
      [list, "x".repeat(100_000)],
      [BigInt64Array.from(list), ""],
      [list, ""],
    ]) {
      const decoded = roundTrip({ ...singles, bigs, text, scores: { ann: 2n ** 53n + 1n }, inner: { big: 7n } });
      const { scores, inner } = decoded as Record<string, Record<string, unknown>>;
      expect([...Object.keys(singles).map((name) => decoded[name]), decoded.bigs, scores.ann, inner.big].join()).toBe(
        [...Object.values(singles), list, 2n ** 53n + 1n, 7].join(),
      );
    }
  });
});

test("a message is encoded once, apart from the very first", () => {
  const encode = vi.fn(StaticSample.encode);
  const { roundTrip } = setUp(Object.assign(staticClass({}), { encode }));
  for (const size of [1, 1, 100_000, 100_000, 1]) roundTrip({ text: "x".repeat(size) });
  expect(encode).toHaveBeenCalledTimes(6);
});

test("a Writer whose insides are not what we expect is read through finish()", () => {
  class Odd {
    buf = new Uint8Array(8);
    pos = 0;
    #written: number[] = [];
    uint32(value: number): this {
      this.#written.push(value);
      return this;
    }
    reset(): this {
      this.#written = [];
      return this;
    }
    ldelim(): void {}
    finish(): Uint8Array {
      return Uint8Array.from(this.#written);
    }
  }
  const encode = (value: number, writer = new Odd()) => writer.uint32(value);
  const { roundTrip } = setUp(Object.assign(class {}, { encode, decode: (view: Uint8Array) => [...view] }) as Codec);
  expect([roundTrip(7), roundTrip(8)]).toEqual([[7], [8]]);
});

test("a subclass whose encode drops the Writer still sends its message", () => {
  const encode = (message: object) => Sample.encode({ ...message, text: "stamped" });
  const { roundTrip } = setUp(Object.assign(staticClass({ getTypeUrl() {} }), { encode }));
  for (const path of [[1], [2]]) expect(roundTrip({ path })).toMatchObject({ text: "stamped", path });
});

test.each<[string, (view: Uint8Array, length?: number) => Uint8Array]>([
  ["the view itself", (view) => view],
  ["a subarray", (view, _length) => view.subarray(0)],
  ["a borrowed subarray", (view, _length) => Uint8Array.prototype.subarray.call(view, 0)],
  ["a view of its buffer", (view, _length) => new Uint8Array(view.buffer, view.byteOffset, view.length)],
])("a static class whose decode keeps %s never sees a later message in it", (_, decode) => {
  const { roundTrip } = setUp(Object.assign(class {}, { getTypeUrl() {}, encode: bytes.encode, decode }) as Codec);
  const kept = roundTrip(Uint8Array.of(1, 2));
  roundTrip(Uint8Array.of(3, 4));
  expect(kept).toEqual(Uint8Array.of(1, 2));
});

test("a schema in place of a codec, or a codec that throws something unprintable, gives a clear error", () => {
  const schema: Record<string, unknown> = { kind: "message" };
  schema.file = { messages: [schema] };
  expect(() => reliable(1, schema as never)).toThrow(/codec of message 1 must be something with encode\(\) and decode/);
  const encode = (): never => {
    throw Object.create(null);
  };
  expect(() => setUp({ ...bytes, encode }).roundTrip(1)).toThrow(expect.objectContaining({ code: "bad-message" }));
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
