import { expect, test } from "vitest";
import { pattern } from "../bytes/testing/bytes.ts";
import { fuzzRounds, mutate } from "../bytes/testing/fuzz.ts";
import { seededRandom } from "../netsim/index.ts";
import { pair } from "./testing/pair.ts";

test("damaged traffic and noise never throw, spin or leak", () => {
  const causes = new Set<string>();
  for (let seed = 0; seed < fuzzRounds(200); seed++) {
    const random = seededRandom(seed);
    const kcp = {
      mtu: 200,
      receiveWindow: 16,
      ackMaskBits: seed % 2 ? 0 : 64,
      stream: seed % 3 === 0,
      congestionWindow: seed % 5 === 0,
    } as const;
    const { net, pool, a, b } = pair({ seed, kcp, link: { loss: 0.05, jitterMs: 30, reorder: true } });
    for (const end of [a, b]) end.tamper = (datagram) => (random() < 0.2 ? mutate(random, datagram) : datagram);
    for (let tick = 0; tick < 40; tick++) {
      for (const end of [a, b]) end.send(pattern(Math.floor(random() * 600)));
      net.runFor(50);
    }
    // Beyond what waits to be sent, each end holds at most 128 segments and one message.
    expect(pool.onLoan).toBeLessThanOrEqual(a.kcp.backlog + b.kcp.backlog + 2 * 129);
    for (const end of [a, b]) {
      expect(end.kcp.deadlineMs).toBeGreaterThan(net.nowMs);
      for (const [cause, count] of Object.entries(end.kcp.stats.drops)) if (count > 0) causes.add(cause);
      end.kcp.close();
    }
    expect(pool.onLoan).toBe(0);
  }
  expect([...causes]).toEqual(
    expect.arrayContaining([
      "truncated",
      "unknownCommand",
      "wrongConv",
      "impossibleAck",
      "beyondWindow",
      "brokenMessage",
    ]),
  );
});
