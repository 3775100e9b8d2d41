import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../netsim/index.ts";
import { LATEST_LANE } from "../../index.ts";
import { Flow, percentile } from "../../testing/flow.ts";
import { Pair } from "../../testing/pair.ts";
import { payload, range } from "../../testing/payload.ts";
import { RenoDownload } from "../../testing/reno.ts";
import type { LossEstimator } from "../loss.ts";
import type { SentPacket } from "../payload-handler.ts";
import { CongestionControl } from "./congestion-control.ts";

const BULK_ID = 9;

/** Keeps channel 1 full, and returns a function that gives the kilobits delivered so far. */
function startBulk(pair: Pair): () => number {
  let bytes = 0;
  const others = pair.client.onMessage;
  pair.client.onMessage = (id, message) => {
    if (id === BULK_ID) bytes += message.length;
    else others(id, message);
  };
  const part = payload(0, 16_000);
  pair.every(50, 50 * 60, () => {
    while (pair.server.stats.backlogBytes < 1_500_000) pair.server.send(1, BULK_ID, part);
  });
  return () => bytes / 125;
}

/** For 20 s, lets one-way delay drift between 30 and about 130 ms, whatever is sent. It forgets in about 300 ms. */
function addDelayNoise(pair: Pair, seed: number): void {
  const random = seededRandom(seed);
  let level = 0;
  pair.every(500, 10_000, () => {
    level += (random() - 0.5) * 0.4 - level / 150;
    pair.link.set({ rttMs: 60 + 80 * Math.abs(level) });
  });
}

test.each([1000, 30])("snapshots into 300 kbit/s with a %i ms buffer stay fresh and fill the link", (queueMs) => {
  const pair = new Pair({ seed: 1, rttMs: 100, rateKbps: 300, queueMs });
  const flow = new Flow(pair, { from: "server", lane: LATEST_LANE, hertz: 60, size: 1000, seconds: 30 });
  // Traffic the other way brings acknowledgements, which take a part of the link too.
  new Flow(pair, { from: "client", lane: LATEST_LANE, hertz: 60, size: 40, seconds: 30 });
  const chat = new Flow(pair, { from: "server", lane: 0, id: 2, hertz: 5, size: 50, seconds: 28 });
  pair.network.runFor(30_000);
  expect(percentile(flow.delaysMs, 0.95)).toBeLessThan(170);
  expect((flow.indexes.length * 8) / 30 / 300).toBeGreaterThan(0.7);
  expect(pair.link.down.stats.dropped / pair.link.down.stats.packets).toBeLessThan(0.2);
  expect(pair.server.stats.budgetBytesPerSecond).toBeLessThan(60_000);
  expect(chat.deliveredShare).toBe(1);
});

test("a policer that only drops cuts the rate", () => {
  const pair = new Pair({ seed: 1, rttMs: 100 });
  let tokens = 5000;
  let atMs = 0;
  const passed: boolean[] = [];
  pair.intercept = (bytes, from) => {
    if (from === "client") return bytes;
    tokens = Math.min(5000, tokens + (pair.network.nowMs - atMs) * 100);
    atMs = pair.network.nowMs;
    passed.push(tokens >= bytes.length);
    if (tokens < bytes.length) return undefined;
    tokens -= bytes.length;
    return bytes;
  };
  new Flow(pair, { from: "server", lane: LATEST_LANE, hertz: 200, size: 1000, seconds: 30 });
  pair.network.runFor(30_000);
  const kept = passed.filter(Boolean).length;
  expect(kept / passed.length).toBeGreaterThan(0.8);
  expect(kept).toBeGreaterThan(2400);
});

test.each([0.02, 0.2])("random loss of %f does not slow a transfer much", (loss) => {
  const pair = new Pair({ seed: 1, rttMs: 100, rateKbps: 8000, loss });
  const kilobits = startBulk(pair);
  pair.network.runFor(20_000);
  expect(kilobits() / 20).toBeGreaterThan(0.65 * 8000 * (1 - loss));
});

test("a longer route is not mistaken for a queue", () => {
  const pair = new Pair({ seed: 1, rttMs: 40, loss: 0.05 });
  const flow = new Flow(pair, { from: "server", lane: 0, hertz: 60, size: 1000, seconds: 20 });
  pair.network.runFor(5000);
  pair.link.set({ rttMs: 300 });
  pair.network.runFor(16_000);
  expect(percentile(flow.delaysMs, 0.95)).toBeLessThan(170);
});

describe("on links with delay noise", () => {
  test.each([1000, 2400])("a stream of %i B messages is seldom slowed, and never for long", (size) => {
    const delaysMs = range(40).map((seed) => {
      const pair = new Pair({ seed, loss: 0.05 });
      addDelayNoise(pair, seed);
      const flow = new Flow(pair, { from: "server", lane: 0, hertz: 60, size, seconds: 19 });
      pair.network.runFor(20_000);
      expect(flow.deliveredShare).toBe(1);
      return percentile(flow.delaysMs, 0.9);
    });
    expect(percentile(delaysMs, 0.9)).toBeLessThan(150);
    expect(percentile(delaysMs, 1)).toBeLessThan(500);
  });

  test.each([1, 2, 3])("a transfer keeps going (seed %i)", (seed) => {
    const pair = new Pair({ seed, rateKbps: 8000, loss: 0.02 });
    addDelayNoise(pair, seed);
    const kilobits = startBulk(pair);
    pair.network.runFor(20_000);
    expect(kilobits() / 20).toBeGreaterThan(1500);
  });
});

test("games that share a bottleneck keep its queue short, though each looks like noise to the others", () => {
  const first = new Pair({ seed: 1, rttMs: 100, rateKbps: 2400, queueMs: 2000 });
  const flows = range(6).map((index) => {
    first.network.runFor(4);
    const pair = index === 0 ? first : new Pair({ seed: 1 }, first);
    return new Flow(pair, { from: "server", lane: LATEST_LANE, hertz: 60, size: 1000, seconds: 30 });
  });
  first.network.runFor(30_000);
  const delaysMs = flows.flatMap((flow) => flow.delaysMs);
  expect(percentile(delaysMs, 0.95)).toBeLessThan(250);
});

test("the budget comes back when the bottleneck goes", () => {
  const pair = new Pair({ seed: 1, rttMs: 100, rateKbps: 300, queueMs: 500 });
  new Flow(pair, { from: "server", lane: LATEST_LANE, hertz: 60, size: 1000, seconds: 30 });
  pair.network.runFor(10_000);
  pair.link.set({ rateKbps: 0 });
  pair.network.runFor(3000);
  const { superseded } = pair.server.stats.drops;
  pair.network.runFor(5000);
  expect(pair.server.stats.drops.superseded).toBe(superseded);
});

test.each([50, 200, 1000])("beside a download that fills a %i ms queue, a game keeps running", (queueMs) => {
  const pair = new Pair({ seed: 1, rttMs: 100, rateKbps: 2000, queueMs });
  new RenoDownload(pair);
  const flow = new Flow(pair, { from: "server", lane: 0, hertz: 60, size: 200, seconds: 40, warmUpMs: 15_000 });
  pair.network.runFor(42_000);
  expect(flow.deliveredShare).toBe(1);
  expect(percentile(flow.delaysMs, 0.9)).toBeLessThan(queueMs + 100);
});

test.each([20, 50, 200, 1000])(
  "beside a download that fills a %i ms queue, a transfer takes less than twice its share",
  (queueMs) => {
    const pair = new Pair({ seed: 1, rttMs: 100, rateKbps: 2000, queueMs });
    const download = new RenoDownload(pair);
    const kilobits = startBulk(pair);
    pair.network.runFor(40_000);
    expect(kilobits()).toBeLessThan((2 * download.deliveredBytes) / 125);
    expect(kilobits() / 40).toBeGreaterThan(150);
  },
);

test.each([1, 2, 3])("a 3 MB map arrives in 4 s while snapshots and chat keep flowing (seed %i)", (seed) => {
  const pair = new Pair({ seed, rttMs: 100, rateKbps: 20_000, loss: 0.02 });
  const snapshots = new Flow(pair, {
    from: "server",
    lane: LATEST_LANE,
    hertz: 60,
    size: 1000,
    seconds: 4,
    warmUpMs: 0,
  });
  const chat = new Flow(pair, { from: "server", lane: 0, id: 2, hertz: 20, size: 100, seconds: 4, warmUpMs: 0 });
  pair.server.send(1, BULK_ID, payload(0, 3_000_000));
  pair.network.runFor(4100);
  expect(pair.client.received.map((each) => each.bytes.length)).toEqual([3_000_000]);
  expect(snapshots.deliveredShare).toBeGreaterThan(0.9);
  expect(percentile(snapshots.delaysMs, 0.99)).toBeLessThan(120);
  expect(percentile(chat.delaysMs, 0.95)).toBeLessThan(120);
});

test("snapshots that want the whole link do not starve a transfer", () => {
  const pair = new Pair({ seed: 1, rttMs: 100, rateKbps: 500 });
  const snapshots = new Flow(pair, { from: "server", lane: LATEST_LANE, hertz: 60, size: 1000, seconds: 30 });
  pair.server.send(1, BULK_ID, payload(0, 200_000));
  pair.network.runFor(30_000);
  expect(pair.client.received).toHaveLength(1);
  expect(snapshots.deliveredShare).toBeGreaterThan(0.5);
});

test("a route that lengthens during a policer trial gives back the rate from before the trial", () => {
  const control = new CongestionControl();
  const rates = [control.rate];
  let beforeTrial = 0;
  let [totalBytes, deliveredBytes] = [0, 0];
  // The sender uses all of its budget, and one datagram in three is lost whatever the rate.
  for (const index of range(300)) {
    const [sentAtMs, wireBytes, lost] = [10 * index, 10 * control.rate, index % 3 === 2];
    totalBytes += wireBytes;
    const sent = { sentAtMs, wireBytes, totalBytes, liveBytes: totalBytes } as SentPacket;
    if (!lost) {
      deliveredBytes += wireBytes;
      control.acknowledged(sent, sentAtMs + (beforeTrial ? 250 : 50), deliveredBytes, 100, sentAtMs);
    }
    const { rate } = control;
    control.settled(sent, lost, { rate: 1 / 3 } as LossEstimator, sentAtMs);
    if (control.rate < rate) beforeTrial ||= rate;
    if (control.rate !== rates.at(-1)) rates.push(control.rate);
  }
  const lowest = rates.indexOf(Math.min(...rates));
  expect(rates[lowest]).toBeLessThan(beforeTrial / 2);
  expect(rates[lowest + 1]).toBe(beforeTrial);
});
