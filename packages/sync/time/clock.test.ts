import { expect, test } from "vitest";
import { seededRandom } from "../../netsim/index.ts";
import { ServerClock } from "../index.ts";

const TICK_MS = 1000 / 60;

/** The server's time is the local time less `behindMs`. Returns the error of each reading, and each step. */
function follow(ticks: number, behindMs: (tick: number) => number, tripMs: () => number, rttMs: number) {
  const clock = new ServerClock();
  const errors: number[] = [];
  const steps: number[] = [];
  let lastMs = Number.NaN;
  for (let frame = 1; frame <= ticks; frame++) {
    const nowMs = 90_000 + frame * TICK_MS;
    const trip = tripMs();
    clock.sample((nowMs - trip - behindMs(frame)) / TICK_MS, nowMs, rttMs);
    const timeMs = clock.timeMs(nowMs);
    errors.push(Math.abs(timeMs - (nowMs - behindMs(frame))));
    if (frame > 1) steps.push(timeMs - lastMs);
    lastMs = timeMs;
  }
  return { errors, steps };
}

test("the clock reads 0 until it has a sample, and then the server's time and tick", () => {
  const clock = new ServerClock(20);
  expect(clock.timeMs(5)).toBe(0);
  clock.sample(100, 777, 100);
  expect([clock.timeMs(777), clock.tick(827)]).toEqual([5050, 102]);
});

test("the clock holds within 5 ms and keeps an even pace through jitter, spikes and drift", () => {
  const random = seededRandom(5);
  const trip = (): number => 60 + 30 * random() + (random() < 0.03 ? 400 : 0);
  const { errors, steps } = follow(6000, (tick) => 80_000 + tick * TICK_MS * 2e-4, trip, 150);
  expect(Math.max(...errors.slice(200))).toBeLessThan(5);
  expect(Math.max(...steps.slice(200).map((step) => Math.abs(step / TICK_MS - 1)))).toBeLessThan(0.02);
});

test("the clock never steps back when the server loses three seconds", () => {
  const { errors, steps } = follow(
    900,
    (tick) => (tick < 300 ? 80_000 : 83_000),
    () => 20,
    40,
  );
  expect(Math.min(...steps)).toBeGreaterThanOrEqual(0);
  expect(errors.at(-1)).toBeLessThan(1);
});

test("the clock does not go back when the time given to it does", () => {
  const clock = new ServerClock();
  clock.sample(60, 1000, 0);
  expect([clock.timeMs(1100), clock.timeMs(1050)]).toEqual([1100, 1100]);
});
