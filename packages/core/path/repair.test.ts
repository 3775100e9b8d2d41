import { describe, expect, test } from "vitest";
import { bytes, type FecOption, LATEST_LANE, UNRELIABLE_LANE, unreliable } from "../index.ts";
import { Flow, percentile } from "../testing/flow.ts";
import { Pair, type PairOptions } from "../testing/pair.ts";
import { payload } from "../testing/payload.ts";

const TICK_MS = 1000 / 60;

/** Reliable messages both ways, pooled over three seeds: p99 above the link's own delay, and IP bytes a second. */
function play(conditions: Omit<PairOptions, "seed">, hertz = 60, size = 200, seconds = 30) {
  const delays: number[][] = [[], []];
  let bytes = 0;
  for (const seed of [1, 2, 3]) {
    const pair = new Pair({ seed, rttMs: 100, ...conditions });
    const down = new Flow(pair, { from: "server", lane: 0, hertz, size, seconds });
    const up = new Flow(pair, { from: "client", lane: 0, hertz, size: 40, seconds });
    pair.network.runFor(seconds * 1000);
    bytes += pair.link.up.stats.bytes + pair.link.down.stats.bytes;
    pair.network.runFor(3000);
    expect([down.deliveredShare, up.deliveredShare]).toEqual([1, 1]);
    delays[0].push(...down.delaysMs);
    delays[1].push(...up.delaysMs);
  }
  const addedMs = Math.max(...delays.map((each) => percentile(each, 0.99))) - (conditions.rttMs ?? 100) / 2;
  return { addedMs, bytesPerSecond: bytes / 3 / seconds };
}

describe("adaptive repair", () => {
  // The byte bounds are the benchmark's multiples of WebSocket's, less a tenth for the browser's own SCTP acks.
  test.each([
    { loss: 0, ticks: 0, bytes: 34_700 },
    { loss: 0.02, ticks: 1, bytes: 51_700 },
    { loss: 0.05, ticks: 1, bytes: 68_300 },
    { loss: 0.1, ticks: 2, bytes: 76_300 },
    { loss: 0.2, ticks: 2, bytes: 119_400 },
  ])("at $loss loss adds $ticks ticks at p99, within $bytes B/s", ({ loss, ticks, bytes }) => {
    const { addedMs, bytesPerSecond } = play({ loss });
    expect(addedMs).toBeLessThan(ticks * TICK_MS + 1);
    expect(bytesPerSecond).toBeLessThan(bytes);
  });

  test("in fades with jitter and reordering adds under 170 ms", () => {
    expect(play({ loss: 0.1, fadeMs: 33, jitterMs: 10, reorder: true }).addedMs).toBeLessThan(170);
  });

  test.each([
    { rttMs: 30, hertz: 2, size: 20, loss: 0.03 },
    { rttMs: 300, hertz: 2, size: 4000, loss: 0.15 },
    { rttMs: 30, hertz: 20, size: 1000, loss: 0.05 },
    { rttMs: 30, hertz: 128, size: 20, loss: 0.15 },
    { rttMs: 30, hertz: 60, size: 4000, loss: 0.03 },
    { rttMs: 300, hertz: 128, size: 4000, loss: 0.15 },
  ])("adds about a tick at $rttMs ms, $hertz Hz, $size B and $loss loss", ({ hertz, size, ...conditions }) => {
    expect(play(conditions, hertz, size, hertz < 10 ? 200 : 15).addedMs).toBeLessThan(25);
  });

  test("stops on a clean link, returns within half a second of heavy loss, and lasts five seconds past it", () => {
    const pair = new Pair({ seed: 1, rttMs: 100 });
    new Flow(pair, { from: "server", lane: 0, hertz: 60, size: 200, seconds: 90 });
    const repairPerSecond = (afterMs: number, forMs: number): number => {
      pair.network.runFor(afterMs);
      const before = pair.server.stats.repairBytes;
      pair.network.runFor(forMs);
      return ((pair.server.stats.repairBytes - before) * 1000) / forMs;
    };
    expect(repairPerSecond(6000, 4000)).toBe(0);
    pair.link.set({ loss: 0.2 });
    expect(repairPerSecond(500, 500)).toBeGreaterThan(12_000);
    expect(repairPerSecond(1000, 1000)).toBeGreaterThan(24_000);
    pair.link.set({ loss: 0 });
    expect(repairPerSecond(5000, 1000)).toBeGreaterThan(12_000);
    expect(repairPerSecond(20_000, 1000)).toBe(0);
  });

  test("spends nothing on messages that ask for none, and still repairs those beside them", () => {
    const pair = new Pair({ seed: 1, rttMs: 100, loss: 0.1 });
    const { lane } = unreliable(1, bytes, { repair: false });
    const plain = new Flow(pair, { from: "server", lane, hertz: 60, size: 300, seconds: 20 });
    pair.network.runFor(10_000);
    expect(pair.server.stats.repairBytes).toBe(0);
    const repaired = new Flow(pair, { from: "server", lane: UNRELIABLE_LANE, id: 2, hertz: 60, size: 40, seconds: 10 });
    pair.network.runFor(11_000);
    expect(plain.deliveredShare).toBeGreaterThan(0.85);
    expect(repaired.deliveredShare).toBeGreaterThan(0.99);
  });

  test("spends nothing on snapshots that the next tick replaces, even beside reliable data", () => {
    const pair = new Pair({ seed: 1, rttMs: 100, loss: 0.05 });
    new Flow(pair, { from: "server", lane: LATEST_LANE, hertz: 60, size: 800, seconds: 20 });
    pair.network.runFor(1000);
    const before = pair.server.stats.repairBytes;
    pair.network.runFor(9000);
    expect(pair.server.stats.repairBytes).toBe(before);
    pair.every(60, 600, (index) => pair.server.send(0, 2, payload(index, 20)), 1);
    pair.network.runFor(10_000);
    expect(pair.server.stats.repairBytes - before).toBeLessThan(600 * 100);
  });

  test.each([
    { what: "snapshots of four datagrams", lane: LATEST_LANE, hertz: 60, size: 4000 },
    { what: "snapshots at 20 Hz", lane: LATEST_LANE, hertz: 20, size: 200 },
    { what: "unreliable messages", lane: UNRELIABLE_LANE, hertz: 60, size: 40 },
  ])("gets $what through 10% loss", (options) => {
    const pair = new Pair({ seed: 1, rttMs: 100, loss: 0.1 });
    const flow = new Flow(pair, { from: "server", seconds: 30, ...options });
    pair.network.runFor(31_000);
    expect(flow.deliveredShare).toBeGreaterThan(0.99);
  });
});

describe.each<FecOption>(["adaptive", { data: 10, parity: 3 }])("with fec %j", (fec) => {
  test.each([0, UNRELIABLE_LANE, LATEST_LANE])(
    "a lone lost message on lane %i is rebuilt before any resend",
    (lane) => {
      const pair = new Pair({ seed: 1, rttMs: 100, fec });
      pair.network.runFor(500);
      pair.link.blackout({ fromMs: 500, forMs: 1 });
      pair.server.send(lane, 1, payload(0, 100));
      pair.network.runFor(2000);
      expect(pair.client.received).toMatchObject([{ bytes: payload(0, 100) }]);
      expect(pair.client.received[0].atMs).toBeLessThan(610);
      expect([pair.client.stats.fecRecoveries, pair.server.stats.resends]).toEqual([1, 0]);
    },
  );

  test("there are far fewer resends than with none", () => {
    const resends = (option: FecOption): number => {
      const pair = new Pair({ seed: 1, rttMs: 100, loss: 0.05, fec: option });
      new Flow(pair, { from: "server", lane: 0, hertz: 60, size: 200, seconds: 30 });
      pair.network.runFor(31_000);
      return pair.server.stats.resends;
    };
    expect(resends(fec) * 5).toBeLessThan(resends("off"));
  });
});

test("a full block of 10+3 sends three parity datagrams and survives any three losses", () => {
  for (const lost of [
    [0, 1, 2],
    [7, 8, 9],
    [0, 9, 10],
    [4, 11, 12],
  ]) {
    const pair = new Pair({ seed: 1, rttMs: 100, fec: { data: 10, parity: 3 } });
    pair.network.runFor(500);
    let count = 0;
    pair.intercept = (bytes, from) => (from === "server" && lost.includes(count++) ? undefined : bytes);
    pair.server.send(UNRELIABLE_LANE, 1, payload(0, 10_240));
    pair.network.runFor(60);
    expect(count).toBe(13);
    expect(pair.client.received).toMatchObject([{ bytes: payload(0, 10_240) }]);
  }
});
