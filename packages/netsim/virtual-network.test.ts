import { expect, test } from "vitest";
import { type Conditions, seededRandom, VirtualNetwork } from "./index.ts";

interface Arrival {
  index: number;
  delayMs: number;
}

/** Sends `count` numbered packets up a link, one every `everyMs`, and returns what arrived. */
function stream(conditions: Conditions, { count = 20_000, everyMs = 1, sizeBytes = 4, seed = 1 } = {}): Arrival[] {
  const net = new VirtualNetwork({ seed });
  const link = net.link(conditions);
  const arrivals: Arrival[] = [];
  const packet = Buffer.alloc(sizeBytes);
  for (let index = 0; index < count; index++) {
    packet.writeUInt32LE(index);
    link.up.send(packet, (bytes) => {
      const sent = Buffer.from(bytes).readUInt32LE();
      arrivals.push({ index: sent, delayMs: net.nowMs - sent * everyMs });
    });
    net.runFor(everyMs);
  }
  net.runFor(10_000);
  return arrivals;
}

const indexes = (arrivals: Arrival[]): number[] => arrivals.map(({ index }) => index);
const ascending = (numbers: number[]): number[] => numbers.toSorted((a, b) => a - b);

test("runs actions in time order, and ties in the order they were added", () => {
  const net = new VirtualNetwork({ seed: 1, startMs: 100 });
  const random = seededRandom(5);
  const planned = Array.from({ length: 500 }, (_, order) => ({ order, timeMs: 100 + Math.floor(random() * 50) }));
  const ran: typeof planned = [];
  for (const { order, timeMs } of planned) net.at(timeMs, () => ran.push({ order, timeMs: net.nowMs }));
  net.runUntil(149);
  expect(ran).toEqual(planned.toSorted((a, b) => a.timeMs - b.timeMs));
});

test("never turns the clock back", () => {
  const net = new VirtualNetwork({ seed: 1, startMs: 100 });
  const times: number[] = [];
  net.at(3, () => times.push(net.nowMs));
  net.at(Infinity, () => times.push(net.nowMs));
  net.runFor(10);
  net.runUntil(50);
  expect([times, net.nowMs]).toEqual([[100], 110]);
});

test("delays a copy of each packet by half the round trip", () => {
  expect(stream({ rttMs: 80 }, { count: 3 })).toEqual([0, 1, 2].map((index) => ({ index, delayMs: 40 })));
});

test("repeats a run for the same seed only", () => {
  const run = (seed: number): Arrival[] => stream({ loss: 0.2, jitterMs: 9, duplicate: 0.1 }, { seed, count: 500 });
  expect(run(7)).toEqual(run(7));
  expect(run(7)).not.toEqual(run(8));
});

test("loses and duplicates the stated shares", () => {
  expect(stream({ loss: 0.2 }).length / 20_000).toBeCloseTo(0.8, 1.7);
  expect(stream({ duplicate: 0.1 }).length / 20_000).toBeCloseTo(1.1, 1.7);
  expect(stream({ loss: 1, fadeMs: 30 })).toEqual([]);
});

test("fades have the stated mean length and cover the stated share of the time", () => {
  const arrived = indexes(stream({ loss: 0.1, fadeMs: 33 }, { count: 300_000 }));
  const gaps = arrived.map((index, at) => index - (arrived[at - 1] ?? -1) - 1).filter((gap) => gap > 0);
  const lost = 300_000 - arrived.length;
  expect(lost / 300_000).toBeCloseTo(0.1, 1.5);
  expect(Math.abs(lost / gaps.length - 33)).toBeLessThan(4);
});

test("flows of any packet rate meet the same fades", () => {
  const dense = indexes(stream({ loss: 0.3, fadeMs: 50 }, { count: 10_000, everyMs: 1 }));
  const sparse = indexes(stream({ loss: 0.3, fadeMs: 50 }, { count: 1000, everyMs: 10 }));
  expect(sparse.map((index) => index * 10)).toEqual(dense.filter((index) => index % 10 === 0));
});

test("jitter reorders only when allowed to", () => {
  const kept = stream({ rttMs: 20, jitterMs: 10 });
  const mixed = stream({ rttMs: 20, jitterMs: 10, reorder: true });
  expect(indexes(kept)).toEqual(ascending(indexes(kept)));
  expect(indexes(mixed)).not.toEqual(indexes(kept));
  const delays = ascending(mixed.map(({ delayMs }) => delayMs));
  expect([delays[0], delays[10_000], delays[19_999]].map(Math.round)).toEqual([10, 15, 20]);
});

test("a rate limit counts headers, queues, and then drops", () => {
  const arrivals = stream({ rateKbps: 400, queueMs: 100, overheadBytes: 20 }, { count: 10_000, sizeBytes: 80 });
  expect(arrivals.length).toBe(5050);
  expect(Math.max(...arrivals.map(({ delayMs }) => delayMs))).toBe(102);
});

test("an MTU counts headers, and loses only what is over it", () => {
  const network = new VirtualNetwork({ seed: 1 });
  const link = network.link({ mtuBytes: 1000, overheadBytes: 28 });
  const sizes: number[] = [];
  for (const size of [972, 973, 1]) link.up.send(new Uint8Array(size), (bytes) => sizes.push(bytes.length));
  network.runFor(1);
  expect([sizes, link.up.stats.dropped]).toEqual([[972, 1], 1]);
});

test("counts what each direction was offered", () => {
  const link = new VirtualNetwork({ seed: 1 }).link({ overheadBytes: 28 });
  link.up.send(new Uint8Array(10), () => {});
  link.up.set({ loss: 1 });
  link.up.send(new Uint8Array(10), () => {}, 90);
  link.down.send(new Uint8Array(40_000), () => {});
  expect(link.up.stats).toEqual({ packets: 2, bytes: 138, dropped: 1 });
  expect(link.down.stats).toEqual({ packets: 1, bytes: 40_028, dropped: 0 });
});

test("overlapping blackouts lose everything until the last one ends", () => {
  const net = new VirtualNetwork({ seed: 1 });
  const link = net.link();
  link.blackout({ fromMs: 0, forMs: 1 });
  link.blackout({ fromMs: 2, forMs: 3 });
  link.blackout({ fromMs: 3, forMs: 4 });
  const arrived: number[] = [];
  for (let step = 0; step < 9; step++) {
    link.down.send(Uint8Array.of(step), ([sent]) => arrived.push(sent));
    net.runFor(1);
  }
  expect(arrived).toEqual([1, 7, 8]);
});

test.each([
  [{ loss: 5 }, "5% is 0.05"],
  [{ rttMs: -1 }, "0 or more"],
  [{ jitterMs: Number.NaN }, "finite"],
  [{ fadeMs: 1e-9 }, "at least 1"],
  [{ reorder: 1 }, "true or false"],
  [{ latency: 50 }, "use rttMs"],
  [null, "an object"],
])("refuses the conditions %o", (conditions, cure) => {
  expect(() => new VirtualNetwork({ seed: 1 }).link(conditions as Conditions)).toThrow(
    expect.objectContaining({ code: "bad-option", message: expect.stringContaining(cure) }),
  );
});
