import { expect, test } from "vitest";
import { ReadSchedule } from "./read-schedule.ts";

function isBusyAt(perSecond: number): boolean {
  const schedule = new ReadSchedule();
  for (let count = 0; count < perSecond; count++) schedule.noteRead(1, (1000 * count) / perSecond);
  return schedule.isBusy;
}

test("forty players at 60 Hz are read at once, and sixty on a timer", () => {
  expect([isBusyAt(40 * 60), isBusyAt(60 * 60)]).toEqual([false, true]);
});

test("a burst after a long silence is not a busy socket", () => {
  const schedule = new ReadSchedule();
  schedule.noteRead(1, 0);
  for (let count = 0; count < 10; count++) schedule.noteRead(31, 1);
  schedule.noteRead(1, 5000);
  expect(schedule.isBusy).toBe(false);
});
