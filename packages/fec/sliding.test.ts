import fc from "fast-check";
import { expect, test } from "vitest";
import { BufferPool, Packet } from "../bytes/index.ts";
import { pattern } from "../bytes/testing/bytes.ts";
import { fastestKernel, SlidingDecoder, SlidingEncoder, scalarKernel } from "./index.ts";

/** Sends `sizes` as sources, then `repairs` symbols over them all, and returns what the receiver ends up with. */
function transfer(first: number, sizes: number[], repairs: number, order: number[]) {
  const pool = new BufferPool();
  const encoder = new SlidingEncoder(pool, fastestKernel());
  const decoder = new SlidingDecoder(pool, scalarKernel);
  const sequenceOf = (index: number) => (first + index) & 0xffff;
  const source = (index: number) => {
    const packet = pool.acquire(sizes[index]);
    packet.append(pattern(sizes[index], index), 0, sizes[index]);
    packet.timeMs = 10;
    return packet;
  };
  for (const index of sizes.keys()) encoder.add(sequenceOf(index), source(index));
  const symbols = Array.from({ length: repairs }, (_, index) => {
    const symbol = new Packet(2048);
    encoder.select(sequenceOf(sizes.length + index), 0);
    encoder.write(symbol, sequenceOf(sizes.length + index), index % 3);
    return { symbol, mask: encoder.mask };
  });

  const known = new Map<number, Uint8Array>();
  for (const step of [0x4000, 0x8000, 0xc000, 0xffff]) decoder.advance(Math.min(step, Math.max(0, first - 1)));
  for (const index of order) {
    decoder.advance(sequenceOf(index));
    if (index < sizes.length) {
      const arrived = source(index);
      decoder.addSource(sequenceOf(index), arrived, arrived.start, arrived.end);
      pool.release(arrived);
      known.set(index, pattern(sizes[index], index));
    } else {
      const { symbol, mask } = symbols[index - sizes.length];
      decoder.addRepair(sequenceOf(index), (index - sizes.length) % 3, mask, symbol, 0, symbol.end);
    }
    for (let rebuilt = decoder.nextRebuilt(); rebuilt; rebuilt = decoder.nextRebuilt()) {
      const at = (rebuilt.order - first) & 0xffff;
      expect(known.has(at)).toBe(false);
      expect(rebuilt.subarray().subarray(sizes[at]).some(Boolean)).toBe(false);
      known.set(at, rebuilt.subarray().slice(0, sizes[at]));
    }
  }
  encoder.clear();
  decoder.clear();
  expect(pool.onLoan).toBe(0);
  return known;
}

test("any K of K sources and M symbols restore the sources, in any order and across the wrap", () => {
  const group = fc
    .tuple(
      fc.array(fc.integer({ min: 1, max: 1049 }), { minLength: 1, maxLength: 20 }),
      fc.integer({ min: 1, max: 12 }),
    )
    .chain(([sizes, repairs]) => {
      const all = Array.from({ length: sizes.length + repairs }, (_, index) => index);
      return fc.tuple(fc.constant(sizes), fc.constant(repairs), fc.shuffledSubarray(all, { minLength: sizes.length }));
    });
  const property = fc.property(fc.constantFrom(0, 50, 65_530), group, (first, [sizes, repairs, order]) => {
    const known = transfer(first, sizes, repairs, order);
    expect(sizes.map((_, index) => known.get(index))).toEqual(sizes.map((size, index) => pattern(size, index)));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("too few symbols rebuild nothing", () => {
  expect([...transfer(0, [10, 20, 30, 40], 2, [0, 4, 5]).keys()]).toEqual([0]);
});

test("sources that have arrived, expired or left the span are not repaired", () => {
  const pool = new BufferPool();
  const encoder = new SlidingEncoder(pool, scalarKernel);
  for (const [sequence, size, expiresAtMs] of [
    [0, 10, 99],
    [1, 500, 99],
    [2, 400, 5],
    [3, 20, 99],
  ]) {
    encoder.add(sequence, Object.assign(pool.acquire(size), { end: size, timeMs: expiresAtMs }));
  }
  encoder.forget(1);
  expect(encoder.select(4, 10)).toBe(true);
  expect(encoder).toMatchObject({ mask: 0b1001, symbolBytes: 20 });
  expect(encoder.select(36, 10)).toBe(false);
  expect(pool.onLoan).toBe(0);
});
