import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../testing/scratch.ts";
import { scaffold } from "./scaffold.ts";

const spec = "file:/t.tgz";
const TEMPLATE = {
  "package.json": JSON.stringify({ name: "sample", dependencies: { long: "5", tautline: "workspace:*" } }),
  "client/main.ts": "play();",
  "node_modules/long/index.js": "",
  "dist/server.js": "",
};

const list = (folder: string): string[] => readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
const read = (...path: string[]): string => readFileSync(join(...path), "utf8");

test("fills an empty folder with the template's sources, a .gitignore and the dependency", () => {
  const to = scratchFolder();
  scaffold({ from: scratchFolder(TEMPLATE), to, spec });
  expect(list(to)).toEqual([".gitignore", "client", join("client", "main.ts"), "package.json"]);
  expect(read(to, ".gitignore")).toBe("node_modules\ndist\n");
  expect(JSON.parse(read(to, "package.json")).dependencies).toEqual({ long: "5", tautline: spec });
});

test.each([
  ["games/My Café Game!", "my-cafe-game"],
  ["_draft", "draft"],
  ["游戏", "game"],
  ["Tautline", "tautline-game"],
])("names the project in %s %s", (folder, name) => {
  const to = join(scratchFolder(), folder);
  scaffold({ from: scratchFolder(TEMPLATE), to, spec });
  expect(JSON.parse(read(to, "package.json")).name).toBe(name);
});

test.each([
  ["taken", /taken is not empty/],
  ["taken/.notes", /\.notes is a file/],
  ["taken/.notes/game", /cannot make .*ENOTDIR/],
])("refuses %s, and leaves it as it was", (path, message) => {
  const parent = scratchFolder({ "taken/.notes": "mine" });
  expect(() => scaffold({ from: scratchFolder(TEMPLATE), to: join(parent, path), spec })).toThrow(message);
  expect(list(parent)).toEqual(["taken", join("taken", ".notes")]);
  expect(read(parent, "taken/.notes")).toBe("mine");
});

test.each(["empty", "empty/new/game"])("a failure after the files were copied to %s takes them back", (path) => {
  const from = scratchFolder({ ...TEMPLATE, "package.json": "{" });
  const parent = scratchFolder();
  mkdirSync(join(parent, "empty"));
  expect(() => scaffold({ from, to: join(parent, path), spec })).toThrow(/cannot make .*JSON/);
  expect(list(parent)).toEqual(["empty"]);
});

test("a name that is too long leaves none of the folders above it", () => {
  const parent = scratchFolder();
  const to = join(parent, "games", "x".repeat(300));
  expect(() => scaffold({ from: scratchFolder(TEMPLATE), to, spec })).toThrow(/ENAMETOOLONG/);
  expect(list(parent)).toEqual([]);
});
