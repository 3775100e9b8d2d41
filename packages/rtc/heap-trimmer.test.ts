import { afterEach, expect, test, vi } from "vitest";
import { HeapTrimmer } from "./heap-trimmer.ts";

afterEach(() => void vi.useRealTimers());

test("the heap is trimmed once after a crowd has gone, and never while players only come and go", () => {
  vi.useFakeTimers();
  const trim = vi.fn();
  const trimmer = new HeapTrimmer(trim);
  const churn = (): void => {
    for (let count = 0; count < 1000; count++) {
      trimmer.closed();
      trimmer.opened();
      vi.advanceTimersByTime(100);
    }
  };
  for (let count = 0; count < 1000; count++) trimmer.opened();
  churn();
  expect(trim).not.toHaveBeenCalled();
  for (let count = 0; count < 900; count++) trimmer.closed();
  vi.advanceTimersByTime(1000);
  churn();
  expect([trim.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});
