import { expect, test } from "vitest";
import { seededRandom } from "../netsim/index.ts";
import { LATEST_LANE, UNRELIABLE_LANE } from "./index.ts";
import { Pair } from "./testing/pair.ts";
import { indexOf, payload } from "./testing/payload.ts";

/** `npm run soak` sets 24. Forty minutes is enough for every 16-bit counter to wrap. */
const HOURS = Number(process.env.SOAK_HOURS ?? 2 / 3);
const HERTZ = 40;
const WEATHER = [
  { rttMs: 60, jitterMs: 5, loss: 0.02, duplicate: 0, fadeMs: 0 },
  { rttMs: 100, jitterMs: 30, loss: 0.25, duplicate: 0.25, fadeMs: 0 },
  { rttMs: 2000, jitterMs: 100, loss: 0.25, duplicate: 0.25, fadeMs: 0 },
  { rttMs: 150, jitterMs: 10, loss: 0.1, duplicate: 0, fadeMs: 50 },
];

test(`nothing is lost, doubled or out of order in ${HOURS.toFixed(1)} simulated hours`, { timeout: 3_600_000 }, () => {
  const random = seededRandom(24);
  // The clock passes 2^32 ms, and with it every narrower wrap, ten minutes in.
  const pair = new Pair({ seed: 24, reorder: true, startMs: 2 ** 32 - 600_000 });
  const { network, link } = pair;
  const count = Math.round(HOURS * 3600 * HERTZ);
  const tallies = (["client", "server"] as const).map((side) => {
    const tally = { reliable: [0, 0], latest: -1, latestCount: 0, unreliableCount: 0 };
    const seen = new Uint8Array(count);
    pair[side].onMessage = (lane, bytes) => {
      const index = indexOf(bytes);
      if (lane === LATEST_LANE) {
        if (index <= tally.latest) throw new Error(`latest ${index} came after ${tally.latest}`);
        tally.latest = index;
        tally.latestCount++;
      } else if (lane === UNRELIABLE_LANE) {
        if (seen[index]++ > 0) throw new Error(`unreliable ${index} came twice`);
        tally.unreliableCount++;
      } else if (index !== tally.reliable[lane]++)
        throw new Error(`reliable ${index} is out of order on channel ${lane}`);
    };
    pair.every(HERTZ, count, (index) => {
      const size = (): number => 4 + Math.floor(random() * (random() < 0.02 ? 4000 : 60));
      for (const lane of [0, UNRELIABLE_LANE, LATEST_LANE]) pair[side].send(lane, lane, payload(index, size()));
      if (index % HERTZ === 0) pair[side].send(1, 1, payload(index / HERTZ, 4 + Math.floor(random() * 3000)));
    });
    return tally;
  });
  pair.every(1 / 60, Math.floor(HOURS * 60), (minute) => {
    link.set(WEATHER[minute % WEATHER.length]);
    if (minute % 7 === 3) link.blackout({ fromMs: network.nowMs + 5000, forMs: random() * 20_000 });
    if (minute % 97 === 35) pair.relink();
  });

  network.runFor(HOURS * 3_600_000);
  link.set(WEATHER[0]);
  network.runFor(120_000);
  for (const tally of tallies) {
    expect(tally.reliable).toEqual([count, count / HERTZ]);
    expect(Math.min(tally.latestCount, tally.unreliableCount)).toBeGreaterThan(count / 2);
  }
  for (const { stats } of [pair.client, pair.server]) {
    expect(stats.datagramsSent).toBeGreaterThan(0x10000);
    expect(stats.drops.malformed).toBe(0);
  }
  expect(pair.pool.allocated).toBeLessThan(5000);
  expect(pair.dispose()).toBe(0);
});
