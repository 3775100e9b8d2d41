import { expect, test } from "vitest";
import { ALONE, BARRAGE, DUEL } from "./plays.ts";
import { simulatePlay } from "./simulated.ts";

test.each([ALONE, DUEL, BARRAGE])("a short play meets its targets: $title", async (play) => {
  const result = await simulatePlay({ ...play, seconds: 10 }, 1);
  const misses = play.figures.filter(({ of, most = Infinity }) => !(of(result) <= most));
  expect(misses.map(({ what, of }) => `${what}: ${of(result)}`)).toEqual([]);
  expect(result.launches.size + result.reports[0].touches).toBeGreaterThan(0);
});
