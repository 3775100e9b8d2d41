import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { nodeRuntime } from "../../runtime/node.ts";
import { startTicker } from "./ticker.ts";

const QUIET = { datagramsRead: 0 };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a 60 Hz tick does not drift in an hour of whole-millisecond timers", () => {
  let last = 0;
  const stop = startTicker(nodeRuntime, 60, QUIET, (tick) => {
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
  const stop = startTicker(nodeRuntime, 60, QUIET, (tick) => ticks.push(tick));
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
  const counters = {
    get datagramsRead() {
      const count = Math.min(32, waiting);
      waiting -= count;
      read += count;
      return read;
    },
  };
  const waitingAtTicks: number[] = [];
  const stop = startTicker(nodeRuntime, 60, counters, () => waitingAtTicks.push(waiting));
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
