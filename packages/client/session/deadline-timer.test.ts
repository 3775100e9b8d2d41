import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { pageRuntime } from "../../runtime/index.ts";
import { DeadlineTimer } from "./deadline-timer.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A game that sends every `gapMs`. Each send leaves something to do `dueMs` later, unless another comes first. */
function play(gapMs: number, dueMs: number, count: number) {
  const rings: number[] = [];
  let deadlineMs = Infinity;
  const flush = (): void => {
    if (performance.now() >= deadlineMs) deadlineMs = Infinity;
    timer.set(deadlineMs, performance.now());
  };
  const timer = new DeadlineTimer(pageRuntime, () => {
    rings.push(performance.now());
    flush();
  });
  for (let sent = 0; sent < count; sent++) {
    vi.advanceTimersByTime(gapMs);
    timer.sent(performance.now());
    deadlineMs = performance.now() + dueMs;
    flush();
  }
  return { rings, flush, lastMs: performance.now() };
}

test("a 60 Hz stream whose sends meet every deadline seldom needs the timer", () => {
  expect(play(16, 25, 600).rings.length).toBeLessThan(130);
});

test("a deadline between two sends is met exactly", () => {
  const { rings, lastMs } = play(16, 8, 100);
  vi.advanceTimersByTime(500);
  expect(rings).toHaveLength(100);
  expect(rings.at(-1)).toBe(lastMs + 8);
});

test("a slower game's deadlines are met exactly", () => {
  const { rings, lastMs } = play(33, 40, 100);
  vi.advanceTimersByTime(500);
  expect(rings.at(-1)).toBe(lastMs + 40);
});

test("when a stream ends, its last deadline is met within 100 ms", () => {
  const { rings, lastMs } = play(16, 25, 100);
  vi.advanceTimersByTime(500);
  expect(rings.at(-1)).toBeGreaterThanOrEqual(lastMs + 25);
  expect(rings.at(-1)).toBeLessThanOrEqual(lastMs + 100);
});

test("or exactly, if a datagram comes once the next send is overdue", () => {
  const { rings, flush, lastMs } = play(16, 25, 100);
  vi.advanceTimersByTime(20);
  flush();
  vi.advanceTimersByTime(500);
  expect(rings.at(-1)).toBe(lastMs + 25);
});
