import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");

test("the first listing in docs/testing.md is the test beside this one", () => {
  expect(/^```ts\n(.*?)^```$/ms.exec(read("../../docs/testing.md"))?.[1]).toBe(read("counter.test.ts"));
});
