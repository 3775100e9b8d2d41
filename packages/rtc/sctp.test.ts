import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { crc32c } from "./crc32c.ts";
import { fragmentPool } from "./sctp-reassembly.ts";
import * as wire from "./sctp-wire.ts";
import { packetOf } from "./testing/messages.ts";
import { chunk, chunksOf, data, openPair, SctpEnd, sack } from "./testing/sctp-pair.ts";

test("CRC-32C gives the standard check value", () => {
  expect(crc32c(packetOf("123456789", 1).view, 1, 10) >>> 0).toBe(0xe3069283);
});

test("the handshake survives any loss, delay and collision, and opens each end once", () => {
  const fates = fc.array(fc.option(fc.nat(250), { freq: 2 }), { maxLength: 12, size: "max" });
  const property = fc.property(fates, fc.nat(150), (delays, initAtMs) => {
    const ends = [new SctpEnd(1, 5, 0), new SctpEnd(2, 6, initAtMs)];
    const flying: { to: SctpEnd; atMs: number; packet: Buffer }[] = [];
    for (let nowMs = 0, count = 0; nowMs < 5000; nowMs += 10) {
      for (const [index, end] of ends.entries()) {
        end.sctp.retry(nowMs);
        for (const packet of end.sent.splice(0)) {
          const delayMs = delays[count++];
          if (delayMs !== null) flying.push({ to: ends[1 - index], atMs: nowMs + (delayMs ?? 50), packet });
        }
      }
      for (const { to, atMs, packet } of flying) if (atMs >= nowMs && atMs < nowMs + 10) to.receive(packet, nowMs);
    }
    expect(ends.map((end) => end.events)).toEqual([["open"], ["open"]]);
    ends[0].receive(ends[1].say("one way"));
    ends[1].receive(ends[0].say("the other"));
    expect(ends.map((end) => end.messages)).toEqual([["one way"], ["the other"]]);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

describe("opening", () => {
  const init = (tag: number, windowBytes = 1500) => chunk(wire.INIT, 0, [tag, windowBytes, 0x10001, 100]);
  const initAck = (tag: number) =>
    chunk(wire.INIT_ACK, 0, [tag, 1500, 0x10001, 100, wire.parameterWord(wire.STATE_COOKIE, 8), tag]);

  test.each([
    ["INIT-ACK", initAck(5), chunk(wire.COOKIE_ACK, 0, [])],
    ["INIT", init(5), data(100, "hello")],
  ])("keeps the tag of the peer's %s when a repeat of our INIT is answered with another", (_, first, opening) => {
    const end = new SctpEnd(22, 100, 0);
    for (const each of [first, initAck(6), opening]) end.receiveChunks(each);
    expect(end.say("x").readInt32BE(4)).toBe(5);
  });

  test("the COOKIE-ECHO that opens the peer is as long as the longest packet of data", () => {
    const end = new SctpEnd(22, 100, 0);
    end.receiveChunks(initAck(5));
    expect([...chunksOf(end.sent[0]).keys()]).toEqual([wire.COOKIE_ECHO, wire.PAD]);
    expect(end.sent[0]).toHaveLength(1152);
  });

  test.each([
    ["an INIT before another chunk", [init(5), sack(99)]],
    ["an INIT after another chunk", [sack(99), init(5)]],
    ["an INIT-ACK with another", [initAck(5), initAck(5)]],
    ["an INIT whose window is under 1,500 B", [init(5, 1499)]],
  ])("does not answer %s", (_, chunks) => {
    const end = new SctpEnd(22, 100, 0);
    end.receiveChunks(...chunks);
    expect([end.sent.length, end.drops["sctp-malformed"]]).toEqual([0, 1]);
  });
});

describe("receiving", () => {
  test.each([100, 2 ** 31 - 3, -3])("delivers late and repeated messages once, from TSN %i", (firstTsn) => {
    const [a, b] = openPair(firstTsn);
    const packets = [..."abcdef"].map((text) => a.say(text));
    for (const index of [5, 0, 0, 3, 5, 1, 4, 2, 3]) b.receive(packets[index]);
    expect(b.messages.join("")).toBe("fadbec");
    expect(b.drops["sctp-duplicate"]).toBe(3);
  });

  test("reuses its history, and drops what is older than that", () => {
    const [, b] = openPair();
    for (const tsn of [100, 1124, 100, 5000, 4196]) b.receiveChunks(data(tsn, `${tsn}`));
    expect(b.messages).toEqual(["100", "1124", "5000", "4196"]);
  });

  test("joins fragments in any order, across the wrap", () => {
    const fragments = [
      data(-2, "a", wire.DATA_BEGIN),
      data(-1, "bb", 0),
      data(0, "ccc", 0),
      data(1, "d", wire.DATA_END),
    ];
    const property = fc.property(fc.shuffledSubarray(fragments, { minLength: 4 }), (order) => {
      const [, b] = openPair(-2);
      for (const fragment of order) b.receiveChunks(fragment);
      expect(b.messages).toEqual(["abbcccd"]);
      expect(fragmentPool.onLoan).toBe(0);
    });
    fc.assert(property, { seed: 7 });
  });

  test("holds a bounded number of fragments, refuses an oversize message, and frees all on close", () => {
    const [, b] = openPair();
    const half = "x".repeat(1100);
    b.receiveChunks(data(100, half, wire.DATA_BEGIN));
    b.receiveChunks(data(101, half, wire.DATA_END));
    for (let tsn = 102; tsn < 600; tsn++) b.receiveChunks(data(tsn, half, 0));
    expect([b.messages, b.drops["sctp-oversize"], fragmentPool.onLoan]).toEqual([[], 1, 64]);
    b.sctp.close(false);
    expect(fragmentPool.onLoan).toBe(0);
  });

  test("drops a wrong checksum, a wrong tag and a text message", () => {
    const [a, b] = openPair();
    const packet = a.say("hello");
    a.receive(packet);
    packet[30] ^= 1;
    b.receive(packet);
    b.receiveChunks(chunk(wire.DATA, 7, [101, 0, 51], "text"));
    expect([a.drops["sctp-tag"], b.drops["sctp-checksum"], b.drops["sctp-unexpected"]]).toEqual([1, 1, 1]);
    expect([...a.messages, ...b.messages]).toEqual([]);
  });

  test("an unknown chunk's top bit says whether the rest of the packet is read", () => {
    const [, b] = openPair();
    b.receiveChunks(chunk(0x3f, 0, []), data(100, "stopped"));
    b.receiveChunks(chunk(0xbf, 0, []), data(101, "skipped"));
    expect(b.messages).toEqual(["skipped"]);
    expect([b.drops["sctp-malformed"], b.drops["sctp-unexpected"]]).toEqual([1, 1]);
  });

  test.each([
    ["HEARTBEAT", chunk(wire.HEARTBEAT, 0, [wire.parameterWord(wire.HEARTBEAT_INFO, 4)])],
    ["COOKIE-ECHO", chunk(wire.COOKIE_ECHO, 0, [22])],
  ])("a packet full of %s chunks gets one reply, and so does the next", (_, request) => {
    const [, b] = openPair();
    b.receiveChunks(...new Array<Buffer>(200).fill(request), data(100, "still read"));
    expect([b.sent.length, b.drops["sctp-unexpected"], b.messages]).toEqual([1, 199, ["still read"]]);
    b.receiveChunks(request);
    expect(b.sent).toHaveLength(2);
  });
});

describe("acknowledging", () => {
  const sacksOf = (end: SctpEnd) => end.sent.splice(0).flatMap((packet) => chunksOf(packet).get(wire.SACK) ?? []);

  test("calls the highest TSN cumulative, on the second tick without data to ride on", () => {
    const [, b] = openPair();
    b.receiveChunks(data(107, "x"));
    b.sctp.tick();
    expect(b.sent).toEqual([]);
    b.sctp.tick();
    expect(b.sent.map(chunksOf)).toEqual([new Map([[wire.SACK, 107]])]);
    expect(b.sctp.owesSack).toBe(false);
  });

  test("needs no packet of its own at 60 Hz both ways", () => {
    const [a, b] = openPair();
    let acknowledged: number | undefined;
    for (let nowMs = 0; nowMs < 1700; nowMs++) {
      if (nowMs % 17 === 0) b.receive(a.say("x".repeat(nowMs < 850 ? 40 : 1100)));
      if (nowMs % 17 === 16) acknowledged = chunksOf(b.say("state")).get(wire.SACK) ?? acknowledged;
      if (nowMs % 25 === 0) b.sctp.tick();
    }
    expect([b.sent, acknowledged]).toEqual([[], 199]);
  });

  test("does not wait during bulk, nor after the peer's timer has fired", () => {
    const [a, b] = openPair();
    for (let count = 0; count < 30; count++) b.receive(a.say("x".repeat(1100)));
    expect(b.sent.splice(0)).toHaveLength(10);
    b.receiveChunks(chunk(wire.FORWARD_TSN, 0, [140]));
    b.receiveChunks(data(146, "x"));
    b.receiveChunks(data(135, "late"));
    expect(sacksOf(b)).toEqual([140, 142, 142]);
    expect(b.messages.at(-1)).toBe("late");
  });

  test.each([
    ["its timer has fired", (tsn: number) => chunk(wire.FORWARD_TSN, 0, [tsn])],
    ["it has split a message", (tsn: number) => data(tsn, "x", wire.DATA_BEGIN)],
  ])("keeps a peer's last TSNs in reserve once %s, and releases one for every two silent ticks", (_, sign) => {
    for (const first of [100, 0x7fff_fffa, -6]) {
      const [, b] = openPair(first);
      b.receiveChunks(sign(first), data((first + 8) | 0, "x"));
      b.sent.push(b.say("state"));
      b.sctp.tick();
      expect(sacksOf(b)).toEqual([(first + 4) | 0]);
      const released = Array.from({ length: 10 }, () => {
        b.sctp.tick();
        return sacksOf(b).map((tsn) => (tsn - first) | 0);
      });
      expect(released).toEqual([[5], [], [6], [], [7], [], [8], [], [], []]);
      expect(b.sctp.owesSack).toBe(false);
      b.sctp.close(false);
    }
  });

  test("gives the reserve up when whole messages flow again", () => {
    const [, b] = openPair();
    b.receiveChunks(chunk(wire.FORWARD_TSN, 0, [100]));
    for (let tsn = 101; tsn <= 120; tsn++) b.receiveChunks(data(tsn, "x"));
    expect(chunksOf(b.say("state")).get(wire.SACK)).toBe(120);
    expect(b.sctp.owesSack).toBe(false);
  });

  test("the answer to a keep-alive carries its SACK, and in a stream two messages share one", () => {
    const [a, b] = openPair();
    const carriesSack = (nowMs: number): boolean => {
      b.receive(a.say("ask"), nowMs);
      return chunksOf(b.say("answer")).has(wire.SACK);
    };
    expect([0, 1000, 2000, 2017, 2034, 2051, 2068].map(carriesSack)).toEqual([
      true,
      true,
      true,
      false,
      true,
      false,
      true,
    ]);
  });

  test("never takes a SACK back nor passes the highest TSN, and in silence acknowledges all within 250 ms", () => {
    const step = fc.tuple(
      fc.constantFrom("whole", "fragment", "forward", "tick", "say"),
      fc.integer({ min: -8, max: 8 }),
    );
    fc.assert(
      fc.property(fc.array(step, { maxLength: 100 }), (steps) => {
        const [, b] = openPair();
        let [highest, acknowledged] = [99, 99];
        for (const [kind, ahead] of [...steps, ...Array(10).fill(["tick"])]) {
          const tsn = highest + ahead;
          if (kind === "tick") b.sctp.tick();
          else if (kind === "say") b.sent.push(b.say("state"));
          else {
            const flags = kind === "fragment" ? wire.DATA_BEGIN : undefined;
            b.receiveChunks(kind === "forward" ? chunk(wire.FORWARD_TSN, 0, [tsn]) : data(tsn, "x", flags));
            highest = Math.max(highest, tsn);
          }
          for (const cumulative of sacksOf(b)) {
            expect(cumulative).toBeGreaterThanOrEqual(acknowledged);
            expect(cumulative).toBeLessThanOrEqual(highest);
            acknowledged = cumulative;
          }
        }
        expect([acknowledged, b.sctp.owesSack]).toEqual([highest, false]);
        b.sctp.close(false);
      }),
    );
  });
});

describe("sending", () => {
  const forward = (end: SctpEnd) => chunksOf(end.say("x")).get(wire.FORWARD_TSN);

  test("skips a hole once, and again only if that was lost", () => {
    const [a] = openPair();
    for (let tsn = 100; tsn < 105; tsn++) expect(forward(a)).toBeUndefined();
    a.receiveChunks(sack(100, [2, 2]));
    expect(forward(a)).toBe(102);
    a.receiveChunks(sack(100, [2, 4]));
    expect(forward(a)).toBeUndefined();
    a.receiveChunks(sack(100, [2, 4], [6, 6]));
    expect(forward(a)).toBe(106);
    a.receiveChunks(sack(107));
    a.receiveChunks(sack(100, [2, 2]));
    a.receiveChunks(sack(107, [2, 900]));
    expect(forward(a)).toBeUndefined();
  });

  test("skips ahead unasked after thousands of unacknowledged messages", () => {
    const [a] = openPair(0);
    for (let tsn = 0; tsn < 5000; tsn++) a.say("x");
    expect(forward(a)).toBe(5000 - 1024);
  });

  test.each([
    [64, 3],
    [64, 0],
    [0, 3],
  ])("leaves a packet with %i B before and %i B after it as it was", (headroom, room) => {
    const [a, b] = openPair();
    const packet = packetOf("hello", headroom, room);
    a.sctp.send(packet);
    expect([packet.start, Buffer.from(packet.subarray()).toString()]).toEqual([headroom, "hello"]);
    expect(a.sent[0].length % 4).toBe(0);
    b.receive(a.sent[0]);
    expect(b.messages).toEqual(["hello"]);
  });

  test("echoes a HEARTBEAT", () => {
    const [a] = openPair();
    a.receiveChunks(chunk(wire.HEARTBEAT, 0, [wire.parameterWord(wire.HEARTBEAT_INFO, 9)], "hello"));
    expect([a.sent[0][12], a.sent[0].toString("latin1", 20, 25)]).toEqual([wire.HEARTBEAT_ACK, "hello"]);
  });
});

describe("closing", () => {
  const reset = (stream: number) =>
    chunk(wire.RECONFIG, 0, [wire.parameterWord(wire.OUTGOING_RESET, 18), 9, 0, 99, stream << 16]);

  test.each([
    ["ABORT by the user", chunk(wire.ABORT, 0, [wire.parameterWord(wire.USER_ABORT, 4)]), "remote", []],
    ["ABORT for a fault", chunk(wire.ABORT, 0, [wire.parameterWord(13, 4)]), "error", []],
    ["SHUTDOWN", chunk(wire.SHUTDOWN, 0, [99]), "remote", [wire.SHUTDOWN_ACK]],
    ["a stream reset", reset(0), "remote", [wire.RECONFIG, wire.ABORT]],
  ])("%s ends the association once", (_, closing, cause, replies) => {
    const [a] = openPair();
    a.receiveChunks(data(100, "last"), closing, data(101, "too late"));
    a.receiveChunks(closing);
    expect([a.events, a.messages]).toEqual([["open", cause], ["last"]]);
    expect(a.sent.map((packet) => packet[12])).toEqual(replies);
  });

  test("the reset of another stream does not", () => {
    const [a] = openPair();
    a.receiveChunks(reset(2));
    expect(a.sctp.isOpen).toBe(true);
  });
});
