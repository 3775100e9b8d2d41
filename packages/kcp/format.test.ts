import { expect, test } from "vitest";
import { hex, unhex } from "../bytes/testing/bytes.ts";
import { Kcp, type KcpOptions } from "./public.ts";

/** An end, and a flush that returns its datagrams. Those below read: conv, cmd, frg, wnd, ts, sn, una, len, rest. */
function end(options: Partial<KcpOptions> = {}): { kcp: Kcp; flush: (nowMs: number) => Uint8Array[] } {
  const sent: Uint8Array[] = [];
  const kcp = new Kcp({ conv: 0xa1b2c3d4, output: (datagram) => sent.push(datagram.slice()), ...options });
  const flush = (nowMs: number): Uint8Array[] => {
    kcp.flush(nowMs);
    return sent.splice(0);
  };
  return { kcp, flush };
}

test("writes fragments behind the headroom, within the MTU", () => {
  const { kcp, flush } = end({ mtu: 28, headroom: 2 });
  kcp.send(unhex("aabbcc"));
  expect(flush(0x1234)).toEqual([
    unhex("0000 d4c3b2a1 51 01 8000 34120000 00000000 00000000 02000000 aabb"),
    unhex("0000 d4c3b2a1 51 00 8000 34120000 01000000 00000000 01000000 cc"),
  ]);
});

test("acknowledges with the sender's timestamp, and answers a window probe", () => {
  const { kcp, flush } = end();
  kcp.input(unhex("d4c3b2a1 51 00 2000 78563412 00000000 00000000 01000000 ee"), 5);
  expect(hex(kcp.receive() as Uint8Array)).toBe("ee");
  expect(flush(5)).toEqual([unhex("d4c3b2a1 52 00 8000 78563412 00000000 01000000 00000000")]);
  kcp.input(unhex("d4c3b2a1 53 00 2000 00000000 00000000 00000000 00000000"), 6);
  expect(flush(6)).toEqual([unhex("d4c3b2a1 54 00 8000 00000000 00000000 01000000 00000000")]);
});

test.each([false, true])(
  "an acknowledgement with rebuilt %s counts, but sets RTT and window only if it is not",
  (rebuilt) => {
    const { kcp, flush } = end();
    kcp.send(unhex("01"));
    flush(0);
    kcp.input(unhex("d4c3b2a1 52 00 0000 00000000 00000000 01000000 00000000"), 70, rebuilt);
    expect([kcp.backlog, kcp.rttMs]).toEqual([0, rebuilt ? undefined : 70]);
    kcp.send(unhex("02"));
    expect(flush(71)).toHaveLength(rebuilt ? 1 : 0);
  },
);

test("leaves csharp-kcp's ack mask zero, even past a hole", () => {
  const { kcp, flush } = end({ ackMaskBits: 16 });
  kcp.input(unhex("d4c3b2a1 51 00 2000 00000000 01000000 00000000 01000000 0000 ee"), 0);
  flush(0);
  kcp.input(unhex("d4c3b2a1 51 00 2000 00000000 0a000000 00000000 01000000 0000 ee"), 0);
  expect(flush(0)).toEqual([unhex("d4c3b2a1 52 00 8000 00000000 0a000000 00000000 00000000 0000")]);
});

test("takes nothing as acknowledged by csharp-kcp's ack mask", () => {
  const { kcp, flush } = end({ ackMaskBits: 8, mtu: 26 });
  for (const byte of [0, 1, 2, 3]) kcp.send(Uint8Array.of(byte));
  flush(0);
  kcp.input(unhex("d4c3b2a1 54 00 2000 00000000 00000000 00000000 00000000 05"), 50);
  expect(flush(50)).toEqual([]);
  expect(flush(300).map((datagram) => datagram[25])).toEqual([0, 1, 2, 3]);
});

const GOOD = "d4c3b2a1 51 00 2000 00000000 00000000 00000000 01000000 ee";
test.each([
  ["truncated", ""],
  ["truncated", `${GOOD} d4c3`],
  ["truncated", "d4c3b2a1 51 00 2000 00000000 00000000 00000000 02000000 ee"],
  ["truncated", "d4c3b2a1 51 00 2000 00000000 00000000 00000000 e8ffffff ee"],
  ["unknownCommand", GOOD.replace("51", "55")],
  ["wrongConv", GOOD.replace("d4", "d5")],
  ["wrongConv", `${GOOD.replace("d4", "d5")} ${GOOD}`],
  ["impossibleAck", "d4c3b2a1 51 00 2000 00000000 00000000 01000000 01000000 ee"],
] as const)("drops the whole of a datagram as %s: %s", (cause, digits) => {
  const { kcp, flush } = end();
  expect(kcp.input(unhex(digits), 0)).toBe(false);
  expect([kcp.stats.drops[cause], kcp.receive(), flush(0)]).toEqual([1, undefined, []]);
});

test("holds neither a huge segment nor a message that never ends", () => {
  const { kcp } = end();
  kcp.input(unhex(`d4c3b2a1 51 00 2000 00000000 03000000 00000000 00100000 ${"00".repeat(4096)}`), 0);
  for (const [sequence, fragment] of ["01", "01", "00"].entries()) {
    kcp.input(unhex(`d4c3b2a1 51 ${fragment} 2000 00000000 0${sequence}000000 00000000 01000000 0${sequence}`), 0);
  }
  expect(kcp.stats.drops).toMatchObject({ oversize: 1, brokenMessage: 1 });
  expect(kcp.receive()).toEqual(unhex("0102"));
});
