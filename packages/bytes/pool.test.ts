import { expect, test } from "vitest";
import { BufferPool } from "./pool.ts";
import { packetOf, pattern } from "./testing/bytes.ts";

test.each([
  [0, 0, 128],
  [128, 0, 128],
  [129, 0, 256],
  [1000, 24, 1024],
  [1000, 25, 2048],
])("%i B after %i B of headroom comes empty in a buffer of %i", (size, headroom, capacity) => {
  const packet = new BufferPool().acquire(size, headroom);
  expect([packet.bytes.length, packet.start, packet.size]).toEqual([capacity, headroom, 0]);
});

test("reuses what is released, and counts loans", () => {
  const pool = new BufferPool();
  for (let round = 0; round < 100; round++) {
    const packets = [pool.acquire(100), pool.acquire(100), pool.acquire(1000)];
    expect(new Set(packets).size).toBe(3);
    expect(pool.onLoan).toBe(3);
    for (const packet of packets) pool.release(packet);
  }
  expect(pool).toMatchObject({ onLoan: 0, allocated: 3, retainedBytes: 128 + 128 + 1024 });
});

test("catches a double release", () => {
  const pool = new BufferPool();
  const packet = pool.acquire(1);
  pool.release(packet);
  expect(() => pool.release(packet)).toThrow("released twice");
  expect(pool.onLoan).toBe(0);
});

test("retains no more than its cap", () => {
  const pool = new BufferPool(4096);
  for (const packet of Array.from({ length: 10 }, () => pool.acquire(1024))) pool.release(packet);
  expect(pool).toMatchObject({ onLoan: 0, retainedBytes: 4096 });
});

test("grows a packet only when it must, and keeps its bytes and headroom", () => {
  const pool = new BufferPool();
  const packet = pool.acquire(100, 8);
  packet.append(pattern(100), 0, 100);
  expect(pool.grow(packet, 20)).toBe(packet);
  const larger = pool.grow(packet, 21);
  expect([larger.start, larger.room >= 21, pool.onLoan]).toEqual([8, true, 1]);
  expect(larger.subarray()).toEqual(pattern(100));
});

test.each([0, 1, 7, 8, 9, 2048, 2049, 5000])("copies a range of %i B exactly", (size) => {
  const source = pattern(size + 6);
  const expected = source.subarray(3, 3 + size);
  const pool = new BufferPool();
  expect(pool.copy(packetOf(source), 3, 3 + size).subarray()).toEqual(expected);
  const packet = pool.acquire(size, 5);
  packet.append(source, 3, 3 + size);
  expect(packet.subarray()).toEqual(expected);
});
