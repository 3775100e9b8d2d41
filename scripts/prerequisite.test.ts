import { expect, onTestFinished, test, vi } from "vitest";
import { prerequisite } from "./prerequisite.ts";

test("a missing program skips its tests with a warning, and in CI fails them", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => void vi.unstubAllEnvs().restoreAllMocks());
  vi.stubEnv("CI", "");
  expect([prerequisite("Redis", true), prerequisite("Redis", false)]).toEqual([true, false]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining("Redis")]]);
  vi.stubEnv("CI", "true");
  expect(prerequisite("Redis", true)).toBe(true);
  expect(() => prerequisite("Redis", false)).toThrow(/install Redis/);
});
