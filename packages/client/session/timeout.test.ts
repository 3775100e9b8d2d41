import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { pageRuntime } from "../../runtime/index.ts";
import { startTimeout } from "./timeout.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Moves the clock while no timer can run. */
function stall(forMs: number): void {
  const now = performance.now.bind(performance);
  vi.spyOn(performance, "now").mockImplementation(() => now() + forMs);
}

test("gives up on time when nothing stalled", () => {
  const giveUp = vi.fn();
  startTimeout(pageRuntime, giveUp, 1000);
  vi.advanceTimersByTime(999);
  expect(giveUp).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(giveUp).toHaveBeenCalledOnce();
});

test("waits once more after a stall, and can still be cancelled", () => {
  const [kept, cancelled] = [vi.fn(), vi.fn()];
  startTimeout(pageRuntime, kept, 1000);
  const cancel = startTimeout(pageRuntime, cancelled, 1000);
  stall(3000);
  vi.advanceTimersByTime(1999);
  expect(kept).not.toHaveBeenCalled();
  cancel();
  vi.advanceTimersByTime(1);
  expect(kept).toHaveBeenCalledOnce();
  expect(cancelled).not.toHaveBeenCalled();
});
