import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { pageRuntime } from "../../runtime/index.ts";
import { DispatchLoop } from "./dispatch-loop.ts";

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
  const loop = new DispatchLoop("frame", { runtime: pageRuntime, hasFrames: () => true }, (inFrame) =>
    drains.push(inFrame ? "frame" : "timer"),
  );
  loop.prepare();
  loop.start();
  return { loop, drains, frame: () => onFrame() };
}

test("a message that comes just after the last frame is handled, though nothing follows it", () => {
  const { loop, drains, frame } = page();
  frame();
  loop.arrived();
  vi.advanceTimersByTime(2000);
  expect(drains).toEqual(["frame", "timer"]);
  expect(vi.getTimerCount()).toBe(0);
});

test("while frames come, only they drain, and stopping leaves no timer", () => {
  const { loop, drains, frame } = page();
  for (let count = 0; count < 300; count++) {
    loop.arrived();
    vi.advanceTimersByTime(16);
    frame();
  }
  loop.stop();
  expect(drains).not.toContain("timer");
  expect(vi.getTimerCount()).toBe(0);
});
