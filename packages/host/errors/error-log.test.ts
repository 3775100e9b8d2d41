import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { range } from "../../core/testing/payload.ts";
import { pageRuntime } from "../../runtime/index.ts";
import { ErrorLog } from "./error-log.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp() {
  const [errors, warnings]: string[][] = [[], []];
  const log = new ErrorLog(
    { error: (error) => errors.push(`${error}`), warn: (text) => warnings.push(text) },
    pageRuntime,
  );
  return { log, errors, warnings };
}

test("a repeated error is logged five times in five seconds, and the rest are counted", () => {
  const { log, errors, warnings } = setUp();
  for (const _ of range(10_000)) log.add(new Error("same"), "ann");
  log.add(new Error("other"), "ann");
  expect([errors, warnings]).toEqual([[...Array(5).fill("Error: same"), "Error: other"], []]);
  vi.advanceTimersByTime(5000);
  expect(warnings).toEqual(["Tautline: 9995 more errors were left out of the log. The last: Error: same (peer ann)"]);
  expect(vi.getTimerCount()).toBe(0);

  log.add(new Error("same"), "ann");
  vi.advanceTimersByTime(5000);
  expect([errors.length, warnings.length]).toEqual([7, 1]);
});

test("one player's ever-changing errors do not hide another's, and cannot forge a line", () => {
  const { log, errors, warnings } = setUp();
  for (const index of range(1000)) log.add(new Error(`bad\n${index}`), "ann");
  log.add(new Error("rare"), "bob");
  log.flush();
  expect(errors.slice(19)).toEqual(["Error: bad\n19", "Error: rare"]);
  expect(warnings).toEqual([expect.stringMatching(/^Tautline: 980 more .* Error: bad 999 \(peer ann\)$/)]);
});

test("many players together get a hundred", () => {
  const { log, errors } = setUp();
  for (const index of range(1000)) log.add(index, `${index}`);
  expect(errors).toHaveLength(100);
});
