import { describe, expect, test } from "vitest";
import { seededRandom } from "../../netsim/index.ts";
import { History, Interpolator } from "../index.ts";
import { game, type Runner, runner } from "../testing/game.ts";

const TICK_MS = 1000 / 60;
const one = (fields: Partial<Runner>): Map<number, Runner> => new Map([[1, runner(fields)]]);

describe("history", () => {
  test("blends the named fields, turns the short way, and steps the rest", () => {
    const history = new History(game);
    history.record(10, one({ x: 0, heading: 3, reload: 8 }));
    history.record(14, one({ x: 8, heading: -3, reload: 4 }));
    expect(history.at(12).get(1)).toMatchObject({ x: 4, heading: expect.closeTo(Math.PI), reload: 8 });
    expect(history.at(14).get(1)).toMatchObject({ x: 8, reload: 4 });
  });

  test("turns in any unit", () => {
    const history = new History<Runner>({ blend: { heading: { turn: 360 } } });
    history.record(1, one({ heading: 350 }));
    history.record(2, one({ heading: 30 }));
    expect(history.at(1.5).get(1)?.heading).toBe(370);
  });

  test("never shows a teleport on the way", () => {
    const history = new History(game);
    history.record(1, one({ x: 0 }));
    history.record(2, one({ x: 900, life: 1 }));
    expect([1.5, 1.99, 2].map((tick) => history.at(tick).get(1)?.x)).toEqual([0, 0, 900]);
  });

  test("shows an entity from its spawn to its despawn, and again if it returns", () => {
    const history = new History(game);
    for (let tick = 1; tick <= 6; tick++) history.record(tick, [2, 3, 6].includes(tick) ? one({ x: tick }) : new Map());
    const seen = [1.9, 2, 3.9, 4, 5.9, 6].map((tick) => history.at(tick).get(1)?.x);
    expect(seen).toEqual([undefined, 2, 3, undefined, undefined, 6]);
    for (let tick = 7; tick < 100; tick++) history.record(tick, new Map());
    expect(history.at(0).size).toBe(0);
  });

  test("clamps to its span, and keeps copies", () => {
    const history = new History(game, 100);
    const world = one({});
    for (let tick = 1; tick <= 100; tick++) {
      (world.get(1) as Runner).x = tick;
      history.record(tick, world);
    }
    expect([-5, 96.5, 1e9, Number.NaN].map((tick) => history.at(tick).get(1)?.x)).toEqual([94, 96.5, 100, 94]);
  });
});

describe("the interpolator", () => {
  /** The entity's x is its tick. Snapshots take 50 ms plus `extraMs`. */
  function watch(ticks: number, extraMs: (tick: number) => number) {
    const interpolator = new Interpolator(game);
    const arrivals = Array.from({ length: ticks }, (_, i) => ({
      tick: i + 1,
      atMs: (i + 1) * TICK_MS + 50 + extraMs(i),
    }));
    arrivals.sort((a, b) => a.atMs - b.atMs);
    return Array.from({ length: ticks }, (_, frame) => {
      const nowMs = frame * TICK_MS + 70;
      for (; arrivals[0]?.atMs <= nowMs; arrivals.shift()) {
        interpolator.add(arrivals[0].tick, one({ x: arrivals[0].tick }), arrivals[0].atMs);
      }
      const x = interpolator.at(nowMs).get(1)?.x as number;
      return { x, mode: interpolator.mode, delayMs: nowMs - x * TICK_MS - 50 };
    });
  }

  test("lengthens its delay with jitter and shortens it again, always moving forward", () => {
    const random = seededRandom(2);
    const frames = watch(1800, (tick) => (tick > 600 && tick < 1200 ? 60 * random() : 0));
    expect(frames[590].delayMs).toBeCloseTo(TICK_MS + 4, 0);
    expect(frames[1190].delayMs).toBeGreaterThan(60);
    expect(frames[1790].delayMs).toBeCloseTo(TICK_MS + 4, 0);
    expect(frames.slice(10).every(({ x }, index) => x > frames[index + 9].x)).toBe(true);
    expect(frames.slice(700).filter(({ mode }) => mode !== "interpolated").length).toBeLessThan(5);
  });

  test("coasts for 100 ms in an outage, then stands, and comes back with no more delay", () => {
    const frames = watch(600, (tick) => (tick >= 300 && tick < 420 ? Infinity : 0));
    expect(frames[303]).toMatchObject({ mode: "extrapolated", delayMs: expect.closeTo(TICK_MS + 4) });
    expect(frames[400]).toMatchObject({ mode: "frozen", x: expect.closeTo(306) });
    expect(frames[425]).toMatchObject({ mode: "interpolated", delayMs: expect.closeTo(TICK_MS + 4) });
  });
});
