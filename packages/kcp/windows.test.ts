import { expect, test } from "vitest";
import { pattern } from "../bytes/testing/bytes.ts";
import { type Conditions, seededRandom, VirtualNetwork } from "../netsim/index.ts";
import { Kcp, type KcpTuning } from "./public.ts";
import { pair } from "./testing/pair.ts";
import { StockPeer } from "./testing/stock-peer.ts";

const SEGMENT_BYTES = 100;
const mtu = 24 + SEGMENT_BYTES;
const LOSSY = { loss: 0.1, jitterMs: 20, reorder: true, duplicate: 0.05 };
const ofSegments = (count: number): Uint8Array => pattern(count * SEGMENT_BYTES);

/** A `Kcp` and a stock peer with this receive window, both served every 20 ms. */
function meetStock(seed: number, window: number, conditions: Conditions, tuning: KcpTuning = {}) {
  const net = new VirtualNetwork({ seed });
  const { up, down } = net.link({ rttMs: 60, ...conditions });
  const kcp = new Kcp({ conv: 7, mtu, ...tuning, output: (datagram) => up.send(datagram, (got) => stock.input(got)) });
  const stock = new StockPeer(7, window, (datagram) => down.send(datagram, (got) => kcp.input(got, net.nowMs)));
  const received: Uint8Array[] = [];
  const runFor = (ms: number): void => {
    for (let left = ms; left > 0; left -= 20) {
      stock.tick(net.nowMs);
      for (let message = kcp.receive(); message; message = kcp.receive()) received.push(message);
      if (net.nowMs >= kcp.deadlineMs) kcp.flush(net.nowMs);
      net.runFor(20);
    }
  };
  const send = (...counts: number[]): void => {
    for (const count of counts) kcp.send(ofSegments(count));
  };
  return { kcp, stock, received, runFor, send };
}

test.each([1, 4, 16])("a receive window of %i takes the 128 segments that a stock peer opens with", (receiveWindow) => {
  for (let seed = 0; seed < 50; seed++) {
    const { kcp, stock, received, runFor } = meetStock(seed, 128, LOSSY, { receiveWindow });
    stock.send(128);
    runFor(30_000);
    expect([received.length, kcp.stats.drops.beyondWindow], `seed ${seed}`).toEqual([128, 0]);
  }
});

test("a message is delivered if it fits a stock peer's window, and is otherwise named", () => {
  const outcomes = new Set<boolean>();
  for (let seed = 0; seed < 200; seed++) {
    const random = seededRandom(seed);
    const upTo = (most: number): number => 1 + Math.floor(random() * most);
    const window = upTo(60);
    const segments = Math.max(1, window - 10 + upTo(20));
    const { kcp, stock, runFor, send } = meetStock(seed, window, LOSSY, { sendWindow: upTo(128) });
    // The answer to a ping before any data gives the window's exact size.
    while (kcp.heardAtMs < 0) {
      kcp.ping();
      runFor(200);
    }
    send(1, window, segments);
    runFor(150_000);
    const fits = segments <= window;
    outcomes.add(fits);
    expect([stock.received, kcp.blockedMessage, kcp.dead], `seed ${seed}`).toEqual(
      fits
        ? [[1, window, segments], undefined, false]
        : [[1, window], { segments, peerWindow: window, certain: true }, true],
    );
  }
  expect(outcomes.size).toBe(2);
});

test("a message is named even if the stock peer acknowledged all of it", () => {
  const backlogs = new Set<number>();
  for (let seed = 0; seed < 30; seed++) {
    const { kcp, runFor, send } = meetStock(seed, 16, LOSSY);
    send(20);
    runFor(150_000);
    backlogs.add(kcp.backlog);
    expect([kcp.blockedMessage, kcp.dead]).toEqual([{ segments: 20, peerWindow: 16, certain: true }, true]);
  }
  expect(backlogs).toContain(0);
});

test("a stock reader that pauses is never dead, even if its window has never been seen whole", () => {
  const { kcp, stock, runFor, send } = meetStock(1, 48, {});
  stock.reading = false;
  send(20, 40);
  runFor(300_000);
  expect([kcp.blockedMessage, kcp.dead]).toEqual([{ segments: 40, peerWindow: 28, certain: false }, false]);
  stock.reading = true;
  runFor(10_000);
  expect([stock.received, kcp.blockedMessage]).toEqual([[20, 40], undefined]);

  stock.reading = false;
  send(20, 40);
  runFor(300_000);
  expect([kcp.blockedMessage, kcp.dead]).toEqual([undefined, false]);
});

test("a stock peer that enlarges its window in time gets the message", () => {
  const { kcp, stock, runFor, send } = meetStock(1, 32, {});
  send(33);
  runFor(2000);
  expect(kcp.blockedMessage).toEqual({ segments: 33, peerWindow: 32, certain: true });
  stock.window = 48;
  runFor(6000);
  expect([stock.received, kcp.blockedMessage, kcp.backlog]).toEqual([[33], undefined, 0]);
});

test("a stock reader that enlarges its window while paused is not judged by the old size", () => {
  const { kcp, stock, runFor, send } = meetStock(1, 32, {});
  stock.reading = false;
  send(10, 40);
  runFor(2000);
  stock.window = 48;
  runFor(300_000);
  expect([kcp.blockedMessage?.certain, kcp.dead]).toEqual([false, false]);
  stock.reading = true;
  runFor(10_000);
  expect(stock.received).toEqual([10, 40]);
});

test.each([8, 40])("our own paused reader, with a window of %i, is not taken for a stock peer", (receiveWindow) => {
  for (let seed = 0; seed < 20; seed++) {
    const { net, a, b } = pair({ seed, link: LOSSY, kcp: { mtu, receiveWindow } });
    const sent = [1, 127, 127].map(ofSegments);
    b.reading = false;
    a.send(...sent);
    net.runFor(600_000);
    expect([a.kcp.blockedMessage, a.kcp.dead]).toEqual([undefined, false]);
    expect(a.kcp.backlog).toBeGreaterThan(255 - 1 - 32 - 2 * receiveWindow);
    b.reading = true;
    b.poll();
    net.runFor(60_000);
    expect(Buffer.concat(b.received).equals(Buffer.concat(sent))).toBe(true);
  }
});
