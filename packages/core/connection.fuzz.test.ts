import { expect, test } from "vitest";
import { fuzzRounds, mutate } from "../bytes/testing/fuzz.ts";
import { seededRandom } from "../netsim/index.ts";
import { closeReason, LATEST_LANE, UNRELIABLE_LANE } from "./index.ts";
import { Pair } from "./testing/pair.ts";
import { payload } from "./testing/payload.ts";

const LANES = [0, 0, 3, UNRELIABLE_LANE, LATEST_LANE];

test("mutated and random datagrams never throw, hang or leak", { timeout: fuzzRounds(60_000) }, () => {
  const endings = new Set<string | undefined>();
  let accepted = 0;
  for (let seed = 0; seed < fuzzRounds(250); seed++) {
    const random = seededRandom(seed);
    const pick = <T>(values: T[]): T => values[Math.floor(random() * values.length)];
    const fec = pick(["adaptive", { data: 4, parity: 2 }] as const);
    const pair = new Pair({ seed, rttMs: 40, jitterMs: 20, reorder: true, loss: 0.15, fec, maxIncomingBytes: 8000 });
    pair.client.onMessage = pair.server.onMessage = () => {};
    const share = pick([0.01, 0.1, 0.5]);
    pair.intercept = (bytes, from) => {
      if (from === "server" || random() > share) return bytes;
      if (pair.server.connection.attached) accepted++;
      return mutate(random, bytes);
    };
    pair.every(100, 100, (index) => {
      pair[pick(["client", "client", "server"] as const)].send(
        pick(LANES),
        index % 3,
        payload(index, pick([4, 50, 900, 5000])),
      );
      if (index > 10 && !pair.server.connection.attached && !pair.server.connection.reason) pair.relink();
      if (index === 90) pair.client.connection.close(closeReason("client-closed", "bye"), pair.network.nowMs);
    });
    pair.network.runFor(5000);
    endings.add(pair.server.connection.reason?.code);
    expect(pair.pool.allocated, `seed ${seed}`).toBeLessThan(2000);
    expect(pair.dispose(), `seed ${seed}`).toBe(0);
  }
  expect(accepted).toBeGreaterThan(500);
  expect([...endings]).toEqual(expect.arrayContaining(["protocol-error", "client-closed"]));
});
