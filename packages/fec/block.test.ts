import fc from "fast-check";
import { expect, test } from "vitest";
import { hex, pattern, thrownCode, unhex } from "../bytes/testing/bytes.ts";
import { seededRandom } from "../netsim/index.ts";
import { FecEncoder, type FecFormat } from "./public.ts";
import { datagrams, decodeAll, encodeAll } from "./testing/block.ts";

const THREE_TWO: FecFormat = { dataShards: 3, parityShards: 2 };

// Laid out from the format, not by our encoder. In a 2+1 group the parity is 3 times one shard plus 2 times the other.
test.each([
  [{ dialect: "kcp-go" }, ["00000000 f100 0400 aabb", "01000000 f100 0300 cc", "02000000 f200 0a0066d0"]],
  [{ dialect: "csharp-kcp" }, ["00000000 f100 0002 aabb", "01000000 f100 0001 cc", "02000000 f200 000466d0"]],
  [
    { dialect: "csharp-kcp", crc32: true },
    ["c3489b36 00000000 f100 0002 aabb", "dac6ef0f 01000000 f100 0001 cc", "70b6580d 02000000 f200 000466d0"],
  ],
] as const)("writes and repairs the packets of %j", (options, digits) => {
  const format = { dataShards: 2, parityShards: 1, ...options };
  const packets = digits.map(unhex);
  expect(encodeAll(format, [unhex("aabb"), unhex("cc")])).toEqual(packets);
  expect(decodeAll(format, [packets[0], packets[2]])).toMatchObject({ up: ["aabb", "cc"], rebuilt: ["cc"] });
  expect(decodeAll(format, [packets[2], packets[1]])).toMatchObject({ up: ["cc", "aabb"], rebuilt: ["aabb"] });
});

test.each([
  [3, 2],
  [1, 2],
  [5, 4],
])(
  "%i+%i repairs every pattern that it can, and an original that comes late is not passed again",
  (dataShards, parityShards) => {
    const format = { dataShards, parityShards };
    const sent = datagrams(dataShards);
    const packets = encodeAll(format, sent);
    for (let mask = 0; mask < 1 << packets.length; mask++) {
      const arrived = packets.filter((_, index) => mask & (1 << index));
      const { decoder, pool, up } = decodeAll(format, arrived);
      const expected = sent.filter((_, index) => arrived.length >= dataShards || mask & (1 << index));
      expect(up.toSorted()).toEqual(expected.map(hex));
      expect(pool.onLoan).toBe(arrived.length >= dataShards ? 0 : arrived.length);
      for (const packet of packets) decoder.decode(packet);
      expect([up.toSorted(), pool.onLoan]).toEqual([sent.map(hex), 0]);
    }
  },
);

test("under loss, copies and any delay, only what was sent goes up, and once", () => {
  const formats = fc.record({
    dataShards: fc.integer({ min: 1, max: 12 }),
    parityShards: fc.integer({ min: 1, max: 5 }),
    dialect: fc.constantFrom("kcp-go", "csharp-kcp"),
    crc32: fc.boolean(),
  });
  const property = fc.property(formats, fc.nat(), fc.constantFrom(0, 20, 2000), (format, seed, spread) => {
    const random = seededRandom(seed);
    const sent = datagrams(400);
    const packets = encodeAll(format, sent)
      .flatMap((packet, index) => [0, 1].map(() => ({ packet, at: index + random() * spread })))
      .filter(() => random() < 0.6)
      .sort((a, b) => a.at - b.at);
    const { decoder, pool, up } = decodeAll(
      format,
      packets.map(({ packet }) => packet),
    );
    const known = new Set(sent.map(hex));
    expect(up.filter((datagram) => !known.delete(datagram))).toEqual([]);
    if (spread <= 20) expect(up.length).toBeGreaterThan(300);
    expect(decoder.stats.errors).toEqual({ wrongLength: 0, wrongPlace: 0, badRebuild: 0 });
    decoder.close();
    expect(pool.onLoan).toBe(0);
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});

test.each([
  [3, 2, 0xfffffffe],
  [10, 3, 0xfffffff6],
  [3, 1, 0xfffffffb],
])("%i+%i wraps after sequence %i, and repairs on both sides", (dataShards, parityShards, last) => {
  const format = { dataShards, parityShards };
  const size = dataShards + parityShards;
  const sent = datagrams(4 * dataShards);
  const packets = encodeAll(format, sent, (last + 1) / size - 2);
  const sequences = packets.map((packet) => Buffer.from(packet).readUInt32LE());
  expect(sequences.slice(2 * size - 1, 2 * size + 1)).toEqual([last, 0]);
  const { up, rebuilt } = decodeAll(format, [...packets.filter((_, index) => index % size !== 0), ...packets]);
  expect([up.toSorted(), rebuilt.length]).toEqual([sent.map(hex), 4]);
});

test("groups that can never be repaired are given up, within a bound", () => {
  const packets = encodeAll(THREE_TWO, datagrams(3000)).filter((_, index) => index % 5 < 2);
  const { decoder, pool } = decodeAll(THREE_TWO, packets);
  expect([pool.onLoan, decoder.stats.abandonedGroups]).toEqual([2 * 52, 1000 - 52]);
  decoder.decode(packets[0]);
  expect(decoder.stats.drops.tooOld).toBe(1);
});

test("a stray packet from far ahead does not shut the others out", () => {
  const stray = encodeAll(THREE_TWO, datagrams(1), 1_000_000);
  expect(decodeAll(THREE_TWO, [...stray, ...encodeAll(THREE_TWO, datagrams(600))]).up).toHaveLength(601);
});

test("skips type 0xF3, and counts what it drops by cause", () => {
  const packets = ["ffffffff f300 0300 aa", "00000000 f400 0300 aa", "00000000 f100 03"].map(unhex);
  const { decoder, up } = decodeAll(THREE_TWO, [...packets, pattern(2049)]);
  expect(up).toEqual([]);
  expect(decoder.stats).toMatchObject({ outOfBand: 1, drops: { unknownType: 1, truncated: 1, oversize: 1 } });
  const checked = decodeAll({ ...THREE_TWO, crc32: true }, [unhex("c3489b36 00000000 f100 0002 aabc")]);
  expect([checked.up, checked.decoder.stats.drops.badChecksum]).toEqual([[], 1]);
});

test.each([
  [{ dialect: "csharp-kcp" }, "dialect-mismatch", "csharp-kcp"],
  [{ dataShards: 3, parityShards: 2 }, "shards-mismatch", "3+2"],
  [{ dataShards: 10, parityShards: 2 }, "shards-mismatch", "10+2"],
  [{ dataShards: 9, parityShards: 4 }, "shards-mismatch", "9+4"],
  [{ dataShards: 20, parityShards: 6 }, "shards-mismatch", "20+6"],
  [{ dataShards: 1, parityShards: 1 }, "shards-mismatch", "1+1"],
] as const)("a 10+3 kcp-go decoder names a lossy peer with %j, and passes up no rubbish", (theirs, code, name) => {
  const ours = { dataShards: 10, parityShards: 3 };
  for (let seed = 0; seed < 20; seed++) {
    const random = seededRandom(seed);
    const sent = datagrams(200);
    const { decoder, up } = decodeAll(
      ours,
      encodeAll({ ...ours, ...theirs }, sent).filter(() => random() > 0.1),
    );
    expect(decoder.mismatch).toMatchObject({ code, ...theirs, message: expect.stringContaining(name) });
    const known = new Set(sent.map(hex));
    expect(up.filter((datagram) => !known.has(datagram))).toEqual([]);
    expect(up.length).toBeGreaterThan(160);
  }
});

test("skips headroom, and names a caller's mistakes", () => {
  const packets: string[] = [];
  const encoder = new FecEncoder({ ...THREE_TWO, output: (packet) => packets.push(hex(packet)) });
  encoder.encode(unhex("0000 aa"), 2);
  expect([packets, encoder.headerBytes]).toEqual([["00000000f1000300aa"], 8]);
  expect(thrownCode(() => encoder.encode(pattern(65_534)))).toBe("message-too-large");
  expect(() => encodeAll({ ...THREE_TWO, dialect: "go" as never }, [])).toThrow("dialect must be");
  const looped: FecEncoder = new FecEncoder({ ...THREE_TWO, output: (packet) => looped.encode(packet) });
  expect(thrownCode(() => looped.encode(pattern(1)))).toBe("reentrant-call");
});
