import { expect, onTestFinished, test, vi } from "vitest";
import { seededRandom } from "../../netsim/index.ts";
import { pageRuntime } from "../../runtime/index.ts";
import { Scheduled, Scheduler } from "./scheduler.ts";

class Item extends Scheduled {
  dueMs = Infinity;
  wakes = 0;

  wake(nowMs: number): void {
    expect(nowMs).toBe(this.dueMs);
    this.dueMs = Infinity;
    this.wakes++;
  }

  fail(error: unknown): void {
    throw error;
  }
}

test("wakes each item at its last deadline, however deadlines are moved and cancelled", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const random = seededRandom(5);
  const scheduler = new Scheduler(pageRuntime);
  const items = Array.from({ length: 60 }, () => new Item());
  for (let step = 0; step < 1000; step++) {
    for (let change = 0; change < 3 && step < 900; change++) {
      const item = items[Math.floor(random() * items.length)];
      item.dueMs = random() < 0.2 ? Infinity : performance.now() + 1 + Math.floor(random() * 50);
      scheduler.at(item, item.dueMs);
    }
    expect(vi.getTimerCount()).toBeLessThanOrEqual(1);
    await vi.advanceTimersByTimeAsync(1);
    expect(items.filter(({ dueMs }) => dueMs <= performance.now())).toEqual([]);
  }
  expect(items.every(({ wakes }) => wakes > 0)).toBe(true);
  expect(vi.getTimerCount()).toBe(0);
});

test("an item that throws is told so, and the others are woken then and afterwards", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const scheduler = new Scheduler(pageRuntime);
  const [faulty, sound] = [new Item(), new Item()];
  faulty.fail = vi.fn();
  for (const _ of [1, 2]) {
    sound.dueMs = performance.now();
    scheduler.soon(faulty);
    scheduler.soon(sound);
    await vi.advanceTimersByTimeAsync(1);
  }
  sound.dueMs = performance.now() + 5;
  scheduler.at(sound, sound.dueMs);
  await vi.advanceTimersByTimeAsync(5);
  expect(faulty.fail).toHaveBeenCalledTimes(2);
  expect(sound.wakes).toBe(3);
});
