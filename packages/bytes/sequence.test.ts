import { expect, test } from "vitest";
import { diff16, diff32 } from "./sequence.ts";

test.each([
  [16, diff16],
  [32, diff32],
])("measures distance across the sign change and the wrap of %i bits", (bits, diff) => {
  const period = 2 ** bits;
  for (const from of [0, period / 2 - 1, period / 2, period - 1]) {
    for (const distance of [0, 1, -1, 1000, -1000, period / 2 - 1, -period / 2]) {
      const to = (from + distance + period) % period;
      expect(diff(to, from)).toBe(distance);
      expect(diff(to | 0, from)).toBe(distance);
    }
  }
});
