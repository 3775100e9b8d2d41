import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Pump } from "./pump.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A visible page that gets an animation frame only when the test says so. */
function page() {
  let onFrame = (): void => {};
  vi.stubGlobal("requestAnimationFrame", (callback: () => void) => {
    onFrame = callback;
  });
  const drains: string[] = [];
  const pump = new Pump("frame", (inFrame) => drains.push(inFrame ? "frame" : "timer"));
  pump.prepare();
  pump.start();
  return { pump, drains, frame: () => onFrame() };
}

test("a message that comes just after the last frame is handled, though nothing follows it", () => {
  const { pump, drains, frame } = page();
  frame();
  pump.arrived();
  vi.advanceTimersByTime(2000);
  expect(drains).toEqual(["frame", "timer"]);
  expect(vi.getTimerCount()).toBe(0);
});

test("while frames come, only they drain, and stopping leaves no timer", () => {
  const { pump, drains, frame } = page();
  for (let count = 0; count < 300; count++) {
    pump.arrived();
    vi.advanceTimersByTime(16);
    frame();
  }
  pump.stop();
  expect(drains).not.toContain("timer");
  expect(vi.getTimerCount()).toBe(0);
});
