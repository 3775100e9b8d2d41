import fc from "fast-check";
import { expect, test } from "vitest";
import { hex, pattern, thrownCode } from "../bytes/testing/bytes.ts";
import { ACK, SegmentReader } from "./format.ts";
import { Kcp, type KcpOptions } from "./public.ts";
import { pair } from "./testing/pair.ts";

const messages = (count: number, size: number): Uint8Array[] =>
  Array.from({ length: count }, (_, seed) => pattern(size, seed));
const gaps = (times: number[]): number[] => times.slice(1).map((time, index) => time - times[index]);

test("every message arrives once, whole and in order, on any link with any settings", () => {
  const nearWrap = fc.constantFrom(0, 2 ** 31 - 5, 2 ** 32 - 5);
  const settings = fc.record({
    mtu: fc.integer({ min: 80, max: 1400 }),
    stream: fc.boolean(),
    noDelay: fc.boolean(),
    congestionWindow: fc.boolean(),
    fastResend: fc.nat(3),
    sendWindow: fc.integer({ min: 1, max: 64 }),
    receiveWindow: fc.integer({ min: 1, max: 64 }),
    ackMaskBits: fc.constantFrom(0, 8, 16, 32, 64),
    firstSequence: nearWrap,
  });
  const conditions = fc.record({
    rttMs: fc.nat(300),
    jitterMs: fc.nat(80),
    loss: fc.constantFrom(0, 0.05, 0.3),
    duplicate: fc.constantFrom(0, 0.2),
    reorder: fc.boolean(),
  });
  const sizes = fc.array(fc.nat(4000), { maxLength: 30, size: "max" });
  const property = fc.property(fc.nat(), nearWrap, settings, conditions, sizes, (seed, startMs, kcp, link, script) => {
    const { net, pool, a, b } = pair({ seed, startMs, kcp, link });
    const sent = script.map(pattern);
    for (const message of sent) {
      a.send(message);
      b.send(message);
      net.runFor(16);
    }
    net.runFor(36_000_000);
    const shown = (list: Uint8Array[]): string => list.map(hex).join(kcp.stream ? "" : ",");
    for (const end of [a, b]) {
      expect(shown(end.received) === shown(sent)).toBe(true);
      if (!kcp.stream) expect(end.received).toHaveLength(sent.length);
      expect([end.kcp.backlog, end.kcp.deadlineMs]).toEqual([0, Infinity]);
    }
    expect(pool.onLoan).toBe(0);
  });
  fc.assert(property, { seed: 4, numRuns: 150 });
});

test.each([2 ** 31, 2 ** 32])("behaves the same when sequence numbers and the clock cross %i", (edge) => {
  const run = (startMs: number, firstSequence: number): unknown => {
    const { net, a, b } = pair({ startMs, link: { loss: 0.1, rttMs: 40 }, kcp: { firstSequence } });
    // The last segment before the edge is lost, so a hole spans it.
    let copies = 0;
    a.tamper = (datagram) => (hex(datagram).includes(hex(pattern(10, 49))) && copies++ === 0 ? undefined : datagram);
    for (const message of messages(100, 10)) {
      a.send(message);
      net.runFor(2);
    }
    net.runFor(5000);
    expect(b.received).toEqual(messages(100, 10));
    expect(a.kcp.stats.fastResends).toBeGreaterThan(0);
    return [a.kcp.stats, a.kcp.rttMs, a.sentAtMs.map((time) => time - startMs)];
  };
  expect(run(edge - 100, edge - 50)).toEqual(run(0, 0));
});

test.each([
  ["alone", 1, 0],
  ["first of a stream", 200, 0],
  ["within a stream", 200, 100],
])("a segment lost %s at 300 ms RTT is resent at most twice", (_, count, lost) => {
  const { net, a, b } = pair({ link: { rttMs: 300 } });
  const victim = hex(pattern(40, lost));
  let copies = 0;
  a.tamper = (datagram) => (hex(datagram).includes(victim) && copies++ === 0 ? undefined : datagram);
  for (const message of messages(count, 40)) {
    a.send(message);
    net.runFor(8);
  }
  net.runFor(5000);
  expect(b.received).toHaveLength(count);
  expect([1, 2]).toContain(copies - 1);
});

test.each([
  [2, 100, 1],
  [0, 300, 0],
])("with fastResend %i only the hole is resent, at %i ms", (fastResend, atMs, fastResends) => {
  const { net, a, b } = pair({ kcp: { fastResend } });
  a.tamper = (datagram, index) => (index === 0 ? undefined : datagram);
  a.send(...messages(5, 1000));
  net.runFor(2000);
  expect(b.received).toHaveLength(5);
  expect(a.sentAtMs).toEqual([0, 0, 0, 0, 0, atMs]);
  expect(a.kcp.stats).toMatchObject({ resends: 1, fastResends });
});

test("60 kB messages cross 10% loss to a peer whose 64-bit ack masks are wrong, as csharp-kcp's are", () => {
  const reader = new SegmentReader(8);
  const sent = messages(4, 60_000);
  const stalled: number[] = [];
  for (let seed = 0; seed < 100; seed++) {
    const { net, a, b } = pair({ seed, link: { loss: 0.1 }, kcp: { mtu: 512, ackMaskBits: 64 } });
    b.tamper = (datagram) => {
      const masked = Buffer.from(datagram);
      for (let at = 0; at < masked.length; at = reader.end) {
        reader.read(masked, at);
        const bit = reader.sequence - reader.una - 1;
        // A 32-bit shift wraps from bit 32 on, and bit 31 spreads to the upper half as a sign.
        if (reader.command === ACK && bit >= 0 && bit < 64) masked.writeBigInt64LE(BigInt(1 << bit), reader.start - 8);
      }
      return masked;
    };
    a.send(...sent);
    net.runFor(60_000);
    if (!Buffer.concat(b.received).equals(Buffer.concat(sent))) stalled.push(seed);
  }
  expect(stalled).toEqual([]);
});

test("a later una stands in for lost acknowledgements", () => {
  const { net, a, b } = pair();
  b.tamper = (datagram, index) => (index < 3 ? undefined : datagram);
  for (const message of messages(4, 10)) {
    a.send(message);
    net.runFor(10);
  }
  net.runFor(2000);
  expect([a.kcp.backlog, a.kcp.stats.resends]).toEqual([0, 0]);
});

test.each([
  [true, [300, 450, 675, 1012.5]],
  [false, [300, 600, 1200, 2400]],
])("with noDelay %s the timer backs off as %j, and then the link is dead", (noDelay, expected) => {
  const { net, a } = pair({ link: { blackout: true }, kcp: { noDelay, deadLinkResends: 4 } });
  a.send(pattern(1));
  net.runFor(expected.reduce((sum, gap) => sum + gap));
  expect([gaps(a.sentAtMs), a.kcp.dead]).toEqual([expected, false]);
  net.runFor(60_000);
  expect([gaps(a.sentAtMs).at(-1), a.kcp.dead]).toEqual([5000, true]);
});

test("follows the round trip as it changes", () => {
  const { net, link, a } = pair();
  expect(a.kcp.rttMs).toBeUndefined();
  for (const rttMs of [80, 240]) {
    link.set({ rttMs });
    for (const message of messages(100, 1)) {
      a.send(message);
      net.runFor(50);
    }
    expect(a.kcp.rttMs).toBeCloseTo(rttMs, 0);
  }
});

test("keeps within the send window", () => {
  const { net, a } = pair({ kcp: { sendWindow: 4 } });
  a.send(...messages(10, 1000));
  net.runFor(1000);
  expect(a.sentAtMs).toEqual([0, 0, 0, 0, 100, 100, 100, 100, 200, 200]);
});

test("a reader that stops holds the sender back for as long as it likes, and a probe finds the window open", () => {
  const { net, pool, a, b } = pair({ kcp: { receiveWindow: 40 } });
  b.reading = false;
  a.send(...messages(100, 1000));
  net.runFor(600_000);
  expect([a.kcp.backlog, a.kcp.stats.resends, a.kcp.dead, pool.onLoan]).toEqual([59, 0, false, 100]);
  const announcement = b.sentAtMs.length;
  b.tamper = (datagram, index) => (index === announcement ? undefined : datagram);
  b.reading = true;
  b.poll();
  net.runFor(6000);
  expect(b.received).toEqual(messages(100, 1000));
});

test("a window that opens is announced at once, and a peer that vanishes while full is dead", () => {
  const { net, link, a, b } = pair({ kcp: { receiveWindow: 40 } });
  b.reading = false;
  a.send(...messages(100, 1000));
  net.runFor(30_000);
  for (let count = 0; count < 10; count++) b.kcp.receive();
  b.poll();
  net.runFor(151);
  expect(a.kcp.backlog).toBe(49);
  link.set({ blackout: true });
  net.runFor(120_000);
  expect(a.kcp.dead).toBe(true);
});

test("the congestion window doubles each round trip, and starts again after a timeout", () => {
  const { net, link, a } = pair({ kcp: { congestionWindow: true } });
  const sentIn = (ms: number): number => {
    const before = a.sentAtMs.length;
    net.runFor(ms);
    return a.sentAtMs.length - before;
  };
  a.send(...messages(30, 1000));
  expect([sentIn(99), sentIn(100), sentIn(100), sentIn(100), sentIn(100)]).toEqual([2, 4, 8, 16, 0]);
  link.blackout({ fromMs: net.nowMs, forMs: 10 });
  a.send(pattern(1));
  net.runFor(1000);
  a.send(...messages(30, 1000));
  expect(sentIn(99)).toBe(2);
});

test("stream mode joins small writes, and has no size limit", () => {
  const { net, a, b } = pair({ kcp: { stream: true } });
  a.send(...messages(100, 10));
  net.runFor(200);
  expect(b.received.map((piece) => piece.length)).toEqual([1000]);
  a.send(pattern(500_000));
  net.runFor(2000);
  expect(Buffer.concat(b.received.slice(1)).equals(pattern(500_000))).toBe(true);
});

test("the largest message passes a receive window smaller than itself, and one byte more is refused", () => {
  const { net, a, b } = pair({ kcp: { mtu: 124, receiveWindow: 8 } });
  expect(a.kcp.maxMessageBytes).toBe(12_700);
  expect(thrownCode(() => a.send(pattern(12_701)))).toBe("message-too-large");
  a.send(pattern(12_700));
  net.runFor(20_000);
  expect(b.received).toEqual([pattern(12_700)]);
});

test("a ping is answered, but not by a peer that has lost its state", () => {
  const { net, a } = pair();
  a.send(pattern(1));
  net.runFor(1000);
  a.kcp.ping();
  a.poll();
  net.runFor(1000);
  expect(a.kcp.heardAtMs).toBe(1100);
  const restarted = new Kcp({ conv: 7, output: (datagram) => a.input(datagram) });
  restarted.ping();
  restarted.flush(0);
  expect([a.kcp.stats.datagramsReceived, a.kcp.heardAtMs]).toEqual([3, 1100]);
});

test("allocates no buffer in steady state, and gives all back on close", () => {
  const { net, pool, a, b } = pair();
  const allocatedAfter = (count: number): number => {
    for (const message of messages(count, 3000)) {
      a.send(message);
      net.runFor(20);
    }
    return pool.allocated;
  };
  expect(allocatedAfter(50)).toBe(allocatedAfter(500));
  b.reading = false;
  allocatedAfter(10);
  a.kcp.close();
  b.kcp.close();
  expect([pool.onLoan, a.kcp.deadlineMs, thrownCode(() => a.kcp.send(pattern(1)))]).toEqual([0, Infinity, "closed"]);
});

test("two ends may call each other from their outputs", () => {
  const wire = (peer: () => Kcp) => (datagram: Uint8Array) => {
    peer().input(datagram, 0);
    peer().flush(0);
  };
  const a: Kcp = new Kcp({ conv: 1, output: wire(() => b) });
  const b: Kcp = new Kcp({ conv: 1, output: wire(() => a) });
  a.send(pattern(100_000));
  a.flush(0);
  expect(thrownCode(() => b.receiveInto(new Uint8Array(99_999)))).toBe("buffer-too-small");
  const target = Buffer.alloc(100_000);
  expect([b.receiveInto(target), b.receiveInto(target), target.equals(pattern(100_000))]).toEqual([100_000, -1, true]);
});

test("says when it is backed up, and refuses to pass its bound", () => {
  const kcp = new Kcp({ conv: 1, output: () => {}, sendWindow: 1, maxBacklogSegments: 4 });
  expect(messages(4, 1).map((message) => kcp.send(message))).toEqual([true, false, false, false]);
  expect(thrownCode(() => kcp.send(pattern(1)))).toBe("backlog-full");
});

test("names a caller's mistakes", () => {
  const good = { conv: 1, output: () => {} };
  const mistakes = { conv: -1, output: undefined, mtu: 24, ackMaskBits: 4, stream: 1, sendWindow: 0 };
  for (const [name, value] of Object.entries(mistakes)) {
    expect(() => new Kcp({ ...good, [name]: value } as KcpOptions)).toThrow(`${name} must be`);
  }
  expect(thrownCode(() => new Kcp(good).send("text" as never))).toBe("not-bytes");
  expect(() => new Kcp(good).flush(undefined as never)).toThrow("nowMs must be");
});
