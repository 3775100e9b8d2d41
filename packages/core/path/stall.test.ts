import { describe, expect, test } from "vitest";
import { LATEST_LANE, UNRELIABLE_LANE } from "../index.ts";
import { Flow, percentile } from "../testing/flow.ts";
import { linkTo } from "../testing/link.ts";
import { Pair, type PairOptions } from "../testing/pair.ts";
import { indexOf, payload, range } from "../testing/payload.ts";

/** A fast link that holds everything from 6 s to 9 s, by when a new link's repair has stopped. */
const STALL = [...range(6000), ...range(20_000).map((timeMs) => 9000 + timeMs)];

/** Plays 60 Hz both ways, and counts the datagrams that the server sends in two seconds of the stall. */
function playThrough(stalled: ("up" | "down")[], lane: number, options: Partial<PairOptions> = {}) {
  const pair = new Pair({ seed: 1, rttMs: 40, ...options });
  for (const way of stalled) pair.link[way].set({ trace: STALL });
  const flow = new Flow(pair, { from: "server", lane, hertz: 60, size: 200, seconds: 12 });
  new Flow(pair, { from: "client", lane: UNRELIABLE_LANE, hertz: 60, size: 40, seconds: 12 });
  pair.network.runUntil(6500);
  const before = pair.server.stats.datagramsSent;
  pair.network.runUntil(8500);
  const perSecond = (pair.server.stats.datagramsSent - before) / 2;
  pair.network.runUntil(13_000);
  return { flow, perSecond, stats: pair.server.stats };
}

describe("while acknowledgements are held up", () => {
  test.each([0, UNRELIABLE_LANE])("on the way back, lane %i goes on in batches and loses nothing", (lane) => {
    const { flow, perSecond } = playThrough(["up"], lane);
    expect(flow.indexes).toEqual(range(720));
    expect(percentile(flow.delaysMs, 1)).toBeLessThanOrEqual(20 + 40);
    expect(perSecond).toBeLessThan(35);
  });

  test("with the other end still heard, batches are half as frequent", () => {
    expect(playThrough(["down"], LATEST_LANE).perSecond).toBeLessThan(20);
  });

  test.each([["up"], ["down"], ["up", "down"]] as const)(
    "(%s, %s) nothing is resent, and the rate is not cut",
    (...ways) => {
      const { flow, stats } = playThrough([...ways], 0);
      expect(flow.indexes).toEqual(range(720));
      expect(stats).toMatchObject({ resends: 0, budgetBytesPerSecond: 1_250_000 });
    },
  );

  test("a stream, which stops both ways, is given only probes", () => {
    expect(playThrough(["up"], LATEST_LANE, { lossless: true }).perSecond).toBeLessThanOrEqual(10);
  });
});

test("a link that stays silent is given only probes after five seconds", () => {
  const pair = new Pair({ seed: 1, rttMs: 100 });
  new Flow(pair, { from: "server", lane: LATEST_LANE, hertz: 60, size: 1000, seconds: 20 });
  pair.link.blackout({ fromMs: 1000, forMs: 20_000 });
  pair.network.runUntil(6500);
  const before = pair.server.stats.bytesSent;
  pair.network.runFor(10_000);
  expect(pair.server.stats.bytesSent - before).toBeLessThan(500);
});

test("a lone message that is lost is sent again after one timeout, not after a probe and its answer", () => {
  const pair = new Pair({ seed: 1, rttMs: 100, fec: "off" });
  // The timeout settles in about twenty keep-alives.
  pair.network.runFor(100_000);
  pair.link.down.set({ blackout: true });
  pair.server.send(0, 1, payload(0, 10));
  pair.network.runFor(1);
  pair.link.down.set({ blackout: false });
  pair.network.runFor(220);
  expect(pair.client.received).toHaveLength(1);
});

test("while the transport's own queue is backed up, messages wait in the lanes and the link is still watched", () => {
  const pair = new Pair({ seed: 1, rttMs: 40, fec: "off" });
  const { client, server, network, link } = pair;
  let blocked = false;
  const send = (datagram): void => link.up.send(datagram.subarray(), (bytes) => server.receive(bytes));
  client.connection.attach({ ...linkTo(send), isBlocked: () => blocked }, 0, 1);
  new Flow(pair, { from: "server", lane: LATEST_LANE, hertz: 60, size: 200, seconds: 5 });
  network.runFor(1000);

  blocked = true;
  const before = client.stats.datagramsSent;
  pair.every(60, 20, (index) => [0, LATEST_LANE].map((lane) => client.send(lane, lane, payload(index, 20))));
  network.runFor(400);
  expect(client.connection.backedUp).toBe(true);
  blocked = false;
  client.step();
  expect(client.stats.datagramsSent - before).toBeLessThanOrEqual(2);
  network.runFor(100);
  expect(server.received.map(({ bytes }) => indexOf(bytes))).toEqual([...range(20), 19]);

  blocked = true;
  link.up.set({ blackout: true });
  network.runFor(3000);
  expect(client.connection.state).toBe("interrupted");
});
