import fc from "fast-check";
import { expect, test } from "vitest";
import { hex, pattern, thrownCode } from "../bytes/testing/bytes.ts";
import { ReedSolomon } from "./public.ts";

function encoded(code: ReedSolomon, size: number): Uint8Array[] {
  const shards = Array.from({ length: code.dataShards + code.parityShards }, (_, index) => pattern(size, 37 * index));
  code.encode(shards);
  return shards;
}

/** Whether the data is right after losing shards. Where repair is refused, nothing may have changed. */
function survives(code: ReedSolomon, shards: Uint8Array[], present: boolean[]): boolean {
  const damaged = shards.map((shard, index) => (present[index] ? shard.slice() : shard.map(() => 0xee)));
  const before = damaged.map(hex).join();
  if (!code.repair(damaged, present)) {
    expect(damaged.map(hex).join()).toBe(before);
    return false;
  }
  expect(damaged.slice(0, code.dataShards).map(hex).join()).toBe(shards.slice(0, code.dataShards).map(hex).join());
  return true;
}

test.each([
  [3, 2, "6c6b4a0908e7a6a5 85387b94338c9875"],
  [10, 3, "fa994ac7309bb6e5 ed56f921f4aa7ddf 9bb1decaf6bec998"],
  [5, 5, "fafd12a4e134848f 3f7af34c4f4cb9f4 4c3786c6fbf4fe81 2a370882c9461e2a 40d7467cbd70982a"],
])("%i+%i gives klauspost's parity", (data, parity, expected) => {
  const shards = Array.from({ length: data + parity }, (_, i) =>
    Uint8Array.from({ length: 8 }, (_, j) => 37 * i + 11 * j + 1),
  );
  new ReedSolomon(data, parity).encode(shards);
  expect(shards.slice(data).map(hex).join(" ")).toBe(expected);
});

test.each([
  [1, 1],
  [1, 4],
  [4, 1],
  [3, 2],
  [4, 2],
  [2, 6],
  [5, 5],
  [10, 3],
])("%i+%i survives exactly the erasure patterns that leave enough", (data, parity) => {
  const code = new ReedSolomon(data, parity);
  const shards = encoded(code, 67);
  for (let mask = 0; mask < 1 << shards.length; mask++) {
    const present = shards.map((_, index) => (mask & (1 << index)) !== 0);
    expect(survives(code, shards, present)).toBe(present.filter(Boolean).length >= data);
  }
});

test("large groups and long shards survive their worst loss", () => {
  const shapes = fc.constantFrom([128, 128, 50], [255, 1, 9], [1, 255, 9], [20, 10, 1025], [4, 4, 5000], [3, 2, 0]);
  const property = fc.property(shapes, fc.nat(255), ([data, parity, size], from) => {
    const code = new ReedSolomon(data, parity);
    const shards = encoded(code, size);
    const present = shards.map((_, index) => (index + from) % shards.length >= parity);
    expect(survives(code, shards, present)).toBe(true);
  });
  fc.assert(property, { seed: 6, numRuns: 30 });
});

test("names a caller's mistakes", () => {
  expect(() => new ReedSolomon(0, 1)).toThrow("dataShards must be");
  expect(() => new ReedSolomon(200, 57)).toThrow("parityShards must be a whole number from 1 to 56");
  const code = new ReedSolomon(1, 1);
  expect(thrownCode(() => code.encode([pattern(1)]))).toBe("bad-shards");
  expect(thrownCode(() => code.encode([pattern(1), pattern(2)]))).toBe("bad-shards");
  expect(thrownCode(() => code.repair([pattern(1), pattern(1)], [true]))).toBe("bad-shards");
  expect(thrownCode(() => code.repair([null as never, pattern(1)], [false, true]))).toBe("not-bytes");
});
