import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { closeReason, type FecOption, LATEST_LANE, UNRELIABLE_LANE } from "./index.ts";
import { Flow, percentile } from "./testing/flow.ts";
import { type End, Pair } from "./testing/pair.ts";
import { indexOf, payload, range } from "./testing/payload.ts";

const indexes = (end: End, id: number) =>
  end.received.filter((each) => each.id === id).map((each) => indexOf(each.bytes));
const FECS: FecOption[] = ["adaptive", "off", { data: 10, parity: 3 }, { data: 1, parity: 1 }, { data: 29, parity: 3 }];

describe("on any network", () => {
  const conditions = fc.record({
    seed: fc.nat(),
    rttMs: fc.integer({ min: 0, max: 400 }),
    jitterMs: fc.integer({ min: 0, max: 80 }),
    loss: fc.constantFrom(0, 0.05, 0.2, 0.35),
    fadeMs: fc.constantFrom(0, 33),
    duplicate: fc.constantFrom(0, 0.25),
    reorder: fc.boolean(),
    rateKbps: fc.constantFrom(0, 1000),
    fec: fc.constantFrom(...FECS),
    startMs: fc.constantFrom(0, 2 ** 31 - 2000, 2 ** 32 - 2000),
  });
  const step = fc.record({
    from: fc.constantFrom("client" as const, "server" as const),
    lane: fc.constantFrom(0, 1, 15, UNRELIABLE_LANE, LATEST_LANE),
    size: fc.oneof(
      fc.integer({ min: 4, max: 300 }),
      fc.integer({ min: 1015, max: 1030 }),
      fc.integer({ min: 2040, max: 20_000 }),
    ),
    pauseMs: fc.constantFrom(0, 0, 16, 200),
    relink: fc.integer({ min: 0, max: 40 }).map((roll) => roll === 40),
  });

  test("every lane keeps its promise, across changes of link, and no buffer stays on loan", () => {
    const property = fc.property(conditions, fc.array(step, { minLength: 20, maxLength: 120 }), (options, script) => {
      const pair = new Pair(options);
      script.forEach(({ from, lane, size, pauseMs, relink }, index) => {
        if (relink) pair.relink();
        pair[from].send(lane, lane, payload(index, size));
        pair.network.runFor(pauseMs);
      });
      pair.network.runFor(120_000);
      for (const [from, receiver] of [
        ["client", pair.server],
        ["server", pair.client],
      ] as const) {
        const sent = (lane: number) =>
          script.flatMap((each, index) => (each.from === from && each.lane === lane ? index : []));
        for (const channel of [0, 1, 15]) expect(indexes(receiver, channel)).toEqual(sent(channel));
        const unreliable = indexes(receiver, UNRELIABLE_LANE);
        expect(unreliable.toSorted((a, b) => a - b)).toEqual(
          sent(UNRELIABLE_LANE).filter((each) => unreliable.includes(each)),
        );
        const latest = indexes(receiver, LATEST_LANE);
        expect(latest).toEqual(sent(LATEST_LANE).filter((each) => latest.includes(each)));
        expect(receiver.stats.drops.malformed).toBe(0);
      }
      expect(pair.dispose()).toBe(0);
    });
    fc.assert(property, { seed: 2, numRuns: 200 });
  });
});

describe("lanes", () => {
  test.each([0, 1, 1020, 1024, 1025, 2044, 2045, 4096, 65_536])("a message of %i B arrives whole on each", (size) => {
    const pair = new Pair({ seed: 1, rttMs: 50 });
    for (const lane of [0, UNRELIABLE_LANE, LATEST_LANE]) pair.server.send(lane, lane, payload(0, size));
    pair.network.runFor(3000);
    expect(pair.client.received.map((each) => each.bytes)).toEqual(range(3).map(() => payload(0, size)));
  });

  test("a lost segment on one channel does not hold up another", () => {
    const pair = new Pair({ seed: 1, rttMs: 100, fec: "off" });
    pair.network.runFor(500);
    pair.link.blackout({ fromMs: 500, forMs: 5 });
    pair.server.send(0, 1, payload(0, 10));
    pair.network.runFor(10);
    pair.server.send(0, 1, payload(1, 10));
    pair.server.send(1, 2, payload(2, 10));
    pair.network.runFor(1000);
    expect(pair.client.received.map((each) => indexOf(each.bytes))).toEqual([2, 0, 1]);
    expect(pair.server.stats.resends).toBe(1);
  });

  test("messages sent in one go share a datagram, and only the newest `latest` leaves", () => {
    const pair = new Pair({ seed: 1, rttMs: 20, fec: "off" });
    pair.network.runFor(500);
    const before = pair.client.stats.datagramsSent;
    for (const index of range(5))
      for (const lane of [0, UNRELIABLE_LANE, LATEST_LANE]) pair.client.send(lane, lane, payload(index, 20));
    pair.network.runFor(11);
    expect(pair.client.stats.datagramsSent - before).toBe(1);
    expect([0, UNRELIABLE_LANE, LATEST_LANE].map((id) => indexes(pair.server, id))).toEqual([range(5), range(5), [4]]);
  });

  test("a receiver that stops dispatching slows the sender, sheds old unreliable messages, and loses no reliable one", () => {
    const pair = new Pair({ seed: 3, rttMs: 40, loss: 0.05 });
    pair.client.dispatching = false;
    pair.every(1000, 10_000, (index) => {
      pair.server.send(0, 1, payload(index, 500));
      pair.server.send(UNRELIABLE_LANE, 2, payload(index, 20));
    });
    pair.network.runFor(15_000);
    expect(pair.client.stats.queueDepth).toBeLessThanOrEqual(8192);
    expect(pair.server.stats.backlogBytes).toBeGreaterThan(2_000_000);
    expect(pair.server.connection.backedUp).toBe(true);

    pair.client.dispatching = true;
    pair.client.step();
    pair.network.runFor(15_000);
    expect(indexes(pair.client, 1)).toEqual(range(10_000));
    expect(indexes(pair.client, 2)).toHaveLength(4096);
    expect(Math.min(...indexes(pair.client, 2))).toBeGreaterThan(5000);
    expect(pair.server.connection.backedUp).toBe(false);
  });

  test("a burst of unreliable messages meets back-pressure before any is shed", () => {
    const { client } = new Pair({ seed: 1 });
    expect(range(20_000).findIndex((index) => !client.send(UNRELIABLE_LANE, 1, payload(index, 4)))).toBeGreaterThan(
      1000,
    );
    expect(client.stats.drops.overflow).toBe(0);
  });

  test("after a pause in dispatch only the newest snapshot is handled", () => {
    const pair = new Pair({ seed: 1, rttMs: 40 });
    pair.client.dispatching = false;
    pair.every(60, 120, (index) => pair.server.send(LATEST_LANE, 1, payload(index, 100)));
    pair.network.runFor(2500);
    pair.client.dispatching = true;
    pair.client.step();
    expect(indexes(pair.client, 1)).toEqual([119]);
  });

  test("a message over the receiver's limit closes both ends with the reason", () => {
    const pair = new Pair({ seed: 1, rttMs: 40, maxIncomingBytes: 10_000 });
    pair.client.send(0, 1, payload(0, 10_001));
    pair.network.runFor(2000);
    expect([pair.client, pair.server].map((end) => end.connection.reason?.code)).toEqual([
      "message-too-large",
      "message-too-large",
    ]);
    expect(pair.dispose()).toBe(0);
  });
});

describe("a link that stops answering", () => {
  test("after a 3 s blackout fresh messages flow both ways within 250 ms, and only every second snapshot was sent into it", () => {
    const pair = new Pair({ seed: 5, rttMs: 100 });
    const flows = (["client", "server"] as const).flatMap((from) => [
      new Flow(pair, { from, lane: LATEST_LANE, id: 1, hertz: 60, size: 500, seconds: 8 }),
      new Flow(pair, { from, lane: UNRELIABLE_LANE, id: 2, hertz: 60, size: 40, seconds: 8 }),
    ]);
    pair.link.blackout({ fromMs: 3000, forMs: 3000 });
    pair.network.runUntil(3000);
    pair.network.runUntil(6000);
    expect(pair.client.stats.drops.superseded).toBeGreaterThan(80);
    pair.network.runUntil(6250);
    for (const [index, flow] of flows.entries()) {
      expect(flow.indexes.at(-1)).toBeGreaterThan(360);
      // Repair rebuilds the `unreliable` messages of the blackout's last 150 ms, which takes it some ticks more.
      expect(percentile(flow.delaysMs, 1)).toBeLessThan(index % 2 === 0 ? 160 : 350);
    }
  });

  test.each([
    { hertz: 60, rttMs: 100, loss: 0.2 },
    { hertz: 2, rttMs: 100, loss: 0 },
    { hertz: 60, rttMs: 300, loss: 0.2 },
  ])("is not suspected at $hertz Hz, $rttMs ms and $loss loss", ({ hertz, ...conditions }) => {
    const pair = new Pair({ seed: 7, ...conditions });
    const flow = new Flow(pair, { from: "server", lane: LATEST_LANE, hertz, size: 1000, seconds: 60 });
    pair.network.runFor(61_000);
    expect(pair.server.stats.drops.superseded).toBeLessThanOrEqual(flow.count / 200);
    expect(flow.deliveredShare).toBeGreaterThan(0.97 - conditions.loss);
  });
});

describe("life cycle", () => {
  test.each([
    [0.62, 0],
    [0.8, 0.05],
  ])("an idle connection stays up on under %f datagrams a second in all, at a loss of %f", (perSecond, loss) => {
    const pair = new Pair({ seed: 1, rttMs: 100, loss });
    pair.network.runFor(600_000);
    expect(pair.client.connection.reason).toBeUndefined();
    expect(pair.client.stats.datagramsSent + pair.server.stats.datagramsSent).toBeLessThan(perSecond * 600);
  });

  test.each(range(10))(
    "a blackout is noticed in 2.8 s after a message, and 6.8 s on an idle link (seed %i)",
    (seed) => {
      const noticedAfterMs = (sender: "client" | "server" | undefined): number => {
        const pair = new Pair({ seed, rttMs: 80 });
        pair.network.runFor(20_000 + 511 * seed);
        if (sender) pair[sender].send(0, 1, payload(0, 20));
        pair.network.runFor(100 + 80 * seed);
        const startMs = pair.network.nowMs;
        pair.link.blackout({ fromMs: startMs, forMs: 10_000 });
        const isOpen = () => [pair.client, pair.server].some(({ connection }) => connection.state === "open");
        while (isOpen() && pair.network.nowMs < startMs + 10_000) pair.network.runFor(10);
        return pair.network.nowMs - startMs;
      };
      expect(Math.max(noticedAfterMs("client"), noticedAfterMs("server"))).toBeLessThanOrEqual(2800);
      expect(noticedAfterMs(undefined)).toBeLessThanOrEqual(6800);
    },
  );

  test("a 20 s blackout interrupts, and loses nothing", () => {
    const pair = new Pair({ seed: 11, rttMs: 80, loss: 0.1 });
    const flow = new Flow(pair, { from: "server", lane: 0, hertz: 60, size: 200, seconds: 25 });
    pair.link.blackout({ fromMs: 500, forMs: 20_000 });
    pair.network.runFor(5000);
    expect(pair.client.connection.state).toBe("interrupted");
    pair.network.runFor(22_000);
    expect(pair.client.connection.state).toBe("open");
    expect(flow.indexes).toEqual(range(1500));
    expect([pair.client.events, pair.server.events]).toEqual([
      ["interrupted", "resumed"],
      ["interrupted", "resumed", "writable"],
    ]);
  });

  test.each(range(10))("flushed comes once, when asked for, with the last acknowledgement (seed %i)", (seed) => {
    const pair = new Pair({ seed, rttMs: 100, loss: 0.2 });
    const { server, client, network } = pair;
    server.send(0, 1, payload(0, 300));
    network.runFor(5000);
    for (const channel of range(3)) server.send(channel, 1, payload(channel + 1, 5000));
    server.connection.watchFlush();
    for (let passedMs = 0; server.connection.backlogBytes > 0 && passedMs < 10_000; passedMs++) {
      expect(server.events).toEqual([]);
      network.runFor(1);
    }
    expect([server.events, client.received.length]).toEqual([["flushed"], 4]);
    server.send(0, 1, payload(4, 300));
    network.runFor(5000);
    expect(server.events).toEqual(["flushed"]);
  });

  test("an abort that throws the backlog away is no flush", () => {
    const { server, network } = new Pair({ seed: 1, rttMs: 100 });
    server.send(0, 1, payload(0, 300));
    server.connection.watchFlush();
    server.connection.abort(closeReason("kicked", ""), 0);
    network.runFor(1000);
    expect(server.events).toEqual(["closing", "closed"]);
  });

  test("events that nobody reads do not pile up", () => {
    const pair = new Pair({ seed: 1, rttMs: 40 });
    pair.client.readsEvents = false;
    for (const turn of range(20)) pair.link.blackout({ fromMs: 1000 + turn * 10_000, forMs: 8000 });
    pair.network.runFor(199_000);
    expect(pair.server.events).toHaveLength(39);
    expect([pair.client.connection.pollEvent(), pair.client.connection.pollEvent()]).toEqual([
      "interrupted",
      undefined,
    ]);
  });

  test("past the resume window both ends time out", () => {
    const pair = new Pair({ seed: 1, rttMs: 80, resumeWindowMs: 5000 });
    pair.link.blackout({ fromMs: 500, forMs: 60_000 });
    pair.network.runFor(6000);
    expect(pair.server.connection.reason).toBeUndefined();
    pair.network.runFor(3000);
    for (const { connection } of [pair.client, pair.server])
      expect(connection).toMatchObject({ state: "closed", reason: { code: "timeout" } });
  });

  test.each(range(10))("closing delivers what was sent, then the reason, under heavy loss (seed %i)", (seed) => {
    const pair = new Pair({ seed, rttMs: 100, loss: 0.2 });
    pair.network.runFor(1000);
    for (const index of range(20)) pair.server.send(0, 1, payload(index, 300));
    pair.server.connection.close(closeReason("kicked", "é".repeat(500)), pair.network.nowMs);
    pair.network.runFor(3000);
    expect(indexes(pair.client, 1)).toEqual(range(20));
    expect(pair.client.connection).toMatchObject({
      state: "closed",
      reason: { code: "kicked", message: "é".repeat(128) },
    });
    expect(pair.server.connection.state).toBe("closed");
    expect(pair.dispose()).toBe(0);
  });

  test("closing goes on for as long as a large message keeps arriving", () => {
    const pair = new Pair({ seed: 1, rttMs: 100, rateKbps: 2000 });
    pair.server.send(0, 1, payload(0, 1_000_000));
    pair.server.connection.close(closeReason("kicked", ""), 0);
    pair.network.runFor(10_000);
    expect(indexes(pair.client, 1)).toEqual([0]);
    expect(pair.client.connection.reason?.code).toBe("kicked");
  });

  test("a backlog over the limit closes both ends with the reason", () => {
    const pair = new Pair({ seed: 1, rttMs: 40, maxBacklogBytes: 100_000 });
    expect(range(3).map((index) => pair.server.send(0, 1, payload(index, 40_000)))).toEqual([true, false, false]);
    pair.network.runFor(1000);
    expect(pair.client.connection.reason?.code).toBe("backlog-limit");
  });

  test("the first corrupt link is dropped, and the second ends the connection", () => {
    const pair = new Pair({ seed: 1, rttMs: 40 });
    pair.network.runFor(100);
    pair.server.receive(Uint8Array.of(1));
    expect(pair.server.connection).toMatchObject({ attached: false, reason: undefined });
    pair.client.send(0, 1, payload(0, 10));
    pair.relink();
    pair.network.runFor(100);
    expect(indexes(pair.server, 1)).toEqual([0]);
    pair.server.receive(Uint8Array.of(1));
    pair.network.runFor(100);
    expect(pair.client.connection.reason?.code).toBe("protocol-error");
  });

  test("a link that passes only small datagrams is given up", () => {
    const pair = new Pair({ seed: 1, rttMs: 100 });
    pair.intercept = (bytes) => (bytes.length < 500 ? bytes : undefined);
    pair.server.send(0, 1, payload(0, 900));
    pair.network.runFor(20_000);
    expect(pair.server.connection.attached).toBe(false);
    pair.intercept = (bytes) => bytes;
    pair.relink();
    pair.network.runFor(1000);
    expect(indexes(pair.client, 1)).toEqual([0]);
  });

  test("a lossless link spends nothing on repair or timed resends, however late its acknowledgements", () => {
    const pair = new Pair({ seed: 1, rttMs: 100, jitterMs: 600, lossless: true });
    const flow = new Flow(pair, { from: "server", lane: 0, hertz: 60, size: 200, seconds: 20 });
    pair.network.runFor(25_000);
    expect(flow.indexes).toEqual(range(1200));
    expect(pair.server.stats).toMatchObject({ resends: 0, repairBytes: 0 });
  });
});

test("statistics describe the link", () => {
  const pair = new Pair({ seed: 4, rttMs: 120, jitterMs: 12, loss: 0.1, duplicate: 0.05 });
  for (const from of ["client", "server"] as const)
    new Flow(pair, { from, lane: 0, hertz: 60, size: 100, seconds: 20 });
  pair.network.runFor(20_000);
  const { stats } = pair.server;
  expect(Math.abs(stats.rttMs - 132)).toBeLessThan(8);
  expect(Math.abs(stats.jitterMs - 4)).toBeLessThan(2.5);
  expect(Math.abs(stats.loss - 0.1)).toBeLessThan(0.06);
  expect(Math.abs(stats.incomingLoss - 0.1)).toBeLessThan(0.06);
  expect(stats.bytesSent).toBe(pair.link.down.stats.bytes - 93 * pair.link.down.stats.packets);
  expect(stats.duplicates).toBeGreaterThan(20);
  expect(stats.fecRecoveries).toBeGreaterThan(80);
});

test("24,000 messages under loss go through about a hundred buffers", () => {
  const pair = new Pair({ seed: 4, rttMs: 100, loss: 0.1 });
  const flow = new Flow(pair, { from: "server", lane: 0, hertz: 60, size: 200, seconds: 400 });
  pair.network.runFor(401_000);
  expect(flow.indexes).toHaveLength(24_000);
  expect(pair.pool.allocated).toBeLessThan(120);
});
