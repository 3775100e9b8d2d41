import { homedir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../testing/scratch.ts";
import { parseSpec } from "./spec.ts";

test.each([
  ["t.tgz", "here/t.tgz"],
  [" file:./t.tgz ", "here/t.tgz"],
  ["tautline@file:t.tgz", "here/t.tgz"],
  ["../my clone/", "my clone"],
  ["vendor/tautline", "here/vendor/tautline"],
])("the path %j becomes absolute", (typed, path) => {
  const folder = scratchFolder({ "here/t.tgz": "", "here/vendor/tautline/a": "", "my clone/a": "" });
  expect(parseSpec(typed, join(folder, "here"))).toBe(`file:${join(folder, path)}`);
});

test("a tilde is the home folder", () => {
  expect(parseSpec("~", scratchFolder())).toBe(`file:${homedir()}`);
});

test.each(["git+https://git.example/t.git#v1", "https://files.example/t.tgz", "npm:@studio/tautline@1", "^0.1.0"])(
  "%s is kept as it is",
  (spec) => expect(parseSpec(spec, scratchFolder())).toBe(spec),
);

test.each([
  ["./gone.tgz", /There is nothing at .*gone\.tgz/],
  ["workspace:*", /npm cannot install that/],
  [" ", /Give a git URL/],
])("%j is refused", (spec, message) => {
  expect(() => parseSpec(spec, scratchFolder())).toThrow(message);
});
