import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Allowance } from "./allowance.ts";
import { startTicker } from "./rooms/ticker.ts";
import { Scheduled, Scheduler } from "./scheduler.ts";

const QUIET = { datagramsRead: 0 };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a 60 Hz tick does not drift in an hour of whole-millisecond timers", () => {
  let last = 0;
  const stop = startTicker(60, QUIET, (tick) => {
    last = tick;
  });
  vi.advanceTimersByTime(3_600_002);
  expect(last).toBe(216_000);
  stop();
  expect(vi.getTimerCount()).toBe(0);
});

test.each([
  [100, 7],
  [5000, 1],
])("after a stall of %i ms, %i ticks run at once", (stallMs, expected) => {
  const ticks: number[] = [];
  const stop = startTicker(60, QUIET, (tick) => ticks.push(tick));
  vi.spyOn(performance, "now").mockReturnValue(performance.now() + stallMs + 20);
  // The timer, and then its look for datagrams.
  vi.advanceTimersToNextTimer().advanceTimersToNextTimer();
  stop();
  vi.restoreAllMocks();
  expect(ticks).toHaveLength(expected);
});

test("a tick waits for a backlog of datagrams to be read, but not for a flood", () => {
  let [waiting, read] = [320, 0];
  // Each look stands for a turn of the event loop.
  const intake = {
    get datagramsRead() {
      const count = Math.min(32, waiting);
      waiting -= count;
      read += count;
      return read;
    },
  };
  const waitingAtTicks: number[] = [];
  const stop = startTicker(60, intake, () => waitingAtTicks.push(waiting));
  vi.advanceTimersByTime(30);
  expect(waitingAtTicks).toEqual([0]);

  waiting = Infinity;
  const startMs = performance.now();
  vi.spyOn(performance, "now").mockImplementation(() => startMs + read / 100);
  vi.advanceTimersByTime(200);
  stop();
  vi.restoreAllMocks();
  expect(waitingAtTicks).toContain(Infinity);
});

test("the scheduler wakes each item once, at its last deadline, on one timer", async () => {
  class Item extends Scheduled {
    readonly wokeAt: number[] = [];
    wake(nowMs: number): void {
      this.wokeAt.push(nowMs);
    }
    fail(): void {}
  }
  const change = fc.tuple(fc.nat(19), fc.oneof(fc.integer({ min: 1, max: 200 }), fc.constant(Infinity)));
  const property = fc.asyncProperty(fc.array(change, { maxLength: 80, size: "max" }), async (changes) => {
    const scheduler = new Scheduler();
    const items = Array.from({ length: 20 }, () => new Item());
    const expected: number[][] = items.map(() => []);
    for (const [index, afterMs] of changes) {
      scheduler.at(items[index], performance.now() + afterMs);
      expected[index] = afterMs === Infinity ? [] : [performance.now() + afterMs];
    }
    expect(vi.getTimerCount()).toBeLessThanOrEqual(1);
    await vi.advanceTimersByTimeAsync(300);
    expect(items.map((item) => item.wokeAt)).toEqual(expected);
    expect(vi.getTimerCount()).toBe(0);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test("an allowance refills up to its burst, and beyond it only by credit", () => {
  const allowance = new Allowance(100, 200, 0);
  expect([allowance.spend(200, 0), allowance.spend(1, 0), allowance.left(500), allowance.left(60_000)]).toEqual([
    true,
    false,
    50,
    200,
  ]);
  allowance.credit(10_000, 60_000);
  expect(allowance.left(60_000)).toBe(1200);
});
