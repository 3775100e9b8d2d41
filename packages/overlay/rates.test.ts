import { expect, test } from "vitest";
import { Rates } from "./rates.ts";

/** Samples four times a second, and gives the last rates, rounded. */
function watch(forSeconds: number, totalsAt: (seconds: number) => Record<string, number[]>): [string, number[]][] {
  const rates = new Rates();
  const samples = Array.from({ length: 4 * forSeconds + 1 }, (_, count) =>
    rates.update(new Map(Object.entries(totalsAt(count / 4))), 0.25),
  );
  return samples[4 * forSeconds].map(({ name, bytesPerSecond }) => [name, bytesPerSecond.map(Math.round)]);
}

test("steady flows are ranked by both directions together, and silent ones are left out", () => {
  const totalsAt = (seconds: number) => ({
    down: [500 * seconds, 0],
    idle: [0, 0],
    both: [300 * seconds, 400 * seconds],
  });
  expect(watch(30, totalsAt)).toEqual([
    ["both", [300, 400]],
    ["down", [500, 0]],
  ]);
});

test("a burst under a new name can be read for some seconds, and then goes", () => {
  const totalsAt = (seconds: number): Record<string, number[]> => (seconds < 1 ? {} : { map: [10_000] });
  expect(watch(3, totalsAt)).toEqual([["map", [1729]]]);
  expect(watch(20, totalsAt)).toEqual([]);
});

test("what was counted before the first sample is not a burst", () => {
  expect(watch(1, () => ({ map: [1e6] }))).toEqual([]);
});

test("a total that begins again does not hide its flow", () => {
  const totalsAt = (seconds: number) => ({ ship: [(seconds < 29 ? 1e6 : 0) + 1000 * seconds] });
  expect(watch(30, totalsAt)).toEqual([["ship", [929]]]);
});
