import { setImmediate as nextTurn } from "node:timers/promises";
import { afterEach, expect, test, vi } from "vitest";
import { TimeSlicer } from "./time-slicer.ts";

afterEach(() => void vi.restoreAllMocks());

/** A slicer with 3 ms a turn, on a clock that only its jobs move. */
function scene(maxWaiting = 100) {
  let nowMs = 0;
  vi.spyOn(performance, "now").mockImplementation(() => nowMs);
  const slicer = new TimeSlicer(3, maxWaiting);
  const done: number[] = [];
  const work = (id: number) => void (done.push(id) && nowMs++);
  const submit = (job: () => void) => (slicer.admits() ? (job() ?? true) : slicer.defer(job));
  /** How many jobs each turn ran, until there are `count` in all. */
  const turns = async (count: number) => {
    const sizes = [done.length];
    while (done.length < count) {
      const before = done.length;
      await nextTurn();
      sizes.push(done.length - before);
    }
    return sizes.filter(Boolean);
  };
  return { submit, work, done, turns };
}

test("jobs run at once until the slice is used, and the rest a slice a turn, in order", async () => {
  const { submit, work, done, turns } = scene();
  for (let id = 0; id < 8; id++) submit(() => work(id));
  expect(await turns(8)).toEqual([3, 3, 2]);
  expect(done).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  await nextTurn();
  submit(() => work(8));
  expect(done).toHaveLength(9);
});

test("work that a job starts through a promise counts toward its slice", async () => {
  const { submit, work, turns } = scene();
  for (let id = 0; id < 3; id++) submit(() => work(id));
  for (let id = 3; id < 9; id++) void new Promise<void>(submit).then(() => work(id));
  expect(await turns(9)).toEqual([3, 3, 3]);
});

test("a job over the bound is refused, and never runs", async () => {
  const { submit, work, done, turns } = scene(2);
  expect([0, 1, 2, 3, 4, 5].map((id) => submit(() => work(id)))).toEqual([true, true, true, true, true, false]);
  await turns(5);
  await nextTurn();
  expect(done).toEqual([0, 1, 2, 3, 4]);
});
