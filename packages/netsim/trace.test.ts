import { describe, expect, test } from "vitest";
import { parseTrace, VirtualNetwork } from "./index.ts";

describe("parseTrace", () => {
  test.each([
    ["plain", "1\n1\n5\n20"],
    ["with a final newline", "1\n1\n5\n20\n"],
    ["with CRLF", "1\r\n1\r\n5\r\n20\r\n"],
    ["with blank lines and spaces", "\n1\n\n 1\t\n5\n \n20\n\n"],
    ["with a byte order mark", "\uFEFF1\n1\n5\n20"],
  ])("reads a trace saved %s", (_, text) => expect(parseTrace(text)).toEqual([1, 1, 5, 20]));

  test.each([
    ["1\r\n\r\nabc\r\n", /line 3: "abc" is not a whole number/],
    ["1\n2.5", /line 2: "2.5" is not/],
    ["-1\n2", /line 1: "-1" is not/],
    ["1\n1e3", /line 2: "1e3" is not/],
    ["1 2", /line 1: "1 2" is not/],
    ["1\n99999999999999999999", /line 2/],
    ["5\n\n4", /line 3: 4 is earlier than the 5/],
    ["0\n0\n", /line 2: the last time must be above 0/],
    ["\n", /line 1: it has no times/],
  ])("refuses %j, with its line", (text, message) => {
    expect(() => parseTrace(text)).toThrow(expect.objectContaining({ code: "bad-trace" }));
    expect(() => parseTrace(text)).toThrow(message);
  });

  test("asks for text", () => expect(() => parseTrace(Buffer.from("1") as never)).toThrow("utf8"));
});

describe("a link with a trace", () => {
  /** When each of these packets arrives, if all are sent now. */
  function arrivals(net: VirtualNetwork, link: ReturnType<VirtualNetwork["link"]>, sizes: number[]): number[] {
    const times: number[] = [];
    for (const size of sizes) link.up.send(new Uint8Array(size), () => times.push(net.nowMs));
    while (times.length < sizes.length && net.nextMs < Infinity) net.runUntil(net.nextMs);
    return times;
  }

  test("lets 1,500 B leave at each time, shared by small packets and spanned by large ones, and repeats", () => {
    const net = new VirtualNetwork({ seed: 1 });
    const link = net.link({ trace: [10, 10, 50, 100], rttMs: 2 });
    expect(arrivals(net, link, [700, 800, 1500, 1, 3000, 1499])).toEqual([11, 11, 11, 51, 111, 111]);
  });

  test("counts overhead, and saves no chance that went unused", () => {
    const net = new VirtualNetwork({ seed: 1 });
    const link = net.link({ trace: [10, 20], overheadBytes: 100 });
    net.runUntil(1001);
    expect(arrivals(net, link, [1400, 1401, 1])).toEqual([1010, 1030, 1030]);
  });

  test("starts when it is set, outlasts other changes, and ends with an empty one", () => {
    const net = new VirtualNetwork({ seed: 1 });
    const link = net.link();
    net.runUntil(1234);
    link.up.set({ trace: [100] });
    net.runFor(50);
    link.set({ loss: 0 });
    expect(arrivals(net, link, [1])).toEqual([1334]);
    link.set({ trace: [] });
    expect(arrivals(net, link, [5000])).toEqual([1334]);
  });

  test("once removed, holds up no later datagram, and keeps a stream in order", () => {
    const net = new VirtualNetwork({ seed: 1 });
    const link = net.link({ trace: [5000] });
    const pieces: number[] = [];
    link.up.stream(Uint8Array.of(1), ([piece]) => pieces.push(piece));
    link.set({ trace: [] });
    link.up.stream(Uint8Array.of(2), ([piece]) => pieces.push(piece));
    net.runFor(10);
    const other = net.link({ trace: [5000] });
    other.up.send(new Uint8Array(1), () => {});
    other.set({ trace: [] });
    expect([arrivals(net, link, [1]), arrivals(net, other, [1])]).toEqual([[10], [10]]);
    net.runFor(5000);
    expect(pieces).toEqual([1, 2]);
  });

  test("drops nothing, however long its queue", () => {
    const net = new VirtualNetwork({ seed: 1 });
    const link = net.link({ trace: [10], queueMs: 1 });
    expect(arrivals(net, link, Array(1000).fill(1500)).at(-1)).toBe(10_000);
  });

  test.each([["1\n2"], [[2, 1]], [[Number.NaN]], [[-1, 5]], [[0]]])("refuses %j", (trace) => {
    expect(() => new VirtualNetwork({ seed: 1 }).link({ trace: trace as never })).toThrow(/trace/);
  });
});
