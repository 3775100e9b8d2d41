import fc from "fast-check";
import { expect, test } from "vitest";
import { RingQueue } from "./ring-queue.ts";

test("behaves as an array does, through any wrap and growth", () => {
  const pushes = fc.array(fc.constantFrom(true, true, false), { maxLength: 200, size: "max" });
  const property = fc.property(pushes, (steps) => {
    const queue = new RingQueue<number>(40);
    const model: number[] = [];
    for (const [item, push] of steps.entries()) {
      expect(queue.full).toBe(model.length === 40);
      if (push && !queue.full) {
        queue.push(item);
        model.push(item);
      } else {
        const index = item % 2 ? 0 : item % 7;
        expect(queue.shift(index)).toBe(model.splice(index, 1)[0]);
      }
    }
    const seen = Array.from({ length: queue.length + 2 }, (_, index) => queue.at(index - 1));
    expect(seen).toEqual([undefined, ...model, undefined]);
  });
  fc.assert(property, { seed: 1 });
});

test("refuses to pass its limit", () => {
  const queue = new RingQueue<string>(1);
  queue.push("kept");
  expect(() => queue.push("refused")).toThrow("full queue");
  expect([queue.shift(), queue.shift()]).toEqual(["kept", undefined]);
});
