import { expect, onTestFinished, test, vi } from "vitest";
import { seededRandom } from "../netsim/index.ts";
import { Scheduled, Scheduler } from "./scheduler.ts";

class Alarm extends Scheduled {
  dueMs = Infinity;
  wakes = 0;

  wake(nowMs: number): void {
    expect(nowMs).toBe(this.dueMs);
    this.dueMs = Infinity;
    this.wakes++;
  }
}

test("wakes each item at its last deadline, however deadlines are moved and cancelled", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const random = seededRandom(5);
  const scheduler = new Scheduler();
  const alarms = Array.from({ length: 60 }, () => new Alarm());
  for (let step = 0; step < 1000; step++) {
    for (let change = 0; change < 3 && step < 900; change++) {
      const alarm = alarms[Math.floor(random() * alarms.length)];
      alarm.dueMs = random() < 0.2 ? Infinity : performance.now() + 1 + Math.floor(random() * 50);
      scheduler.at(alarm, alarm.dueMs);
    }
    await vi.advanceTimersByTimeAsync(1);
    expect(alarms.filter(({ dueMs }) => dueMs <= performance.now())).toEqual([]);
  }
  expect(alarms.every(({ wakes }) => wakes > 0)).toBe(true);
  expect(vi.getTimerCount()).toBe(0);
});
