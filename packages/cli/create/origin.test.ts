import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../testing/scratch.ts";
import { findOrigin } from "./origin.ts";

const GIT = "git+file:///src/tautline";
const BY_NPM = "game/node_modules/tautline";
const BY_PNPM = "game/node_modules/.pnpm/tautline@file+..+t.tgz/node_modules/tautline";

const lockfile = (resolved?: string) => ({
  "game/node_modules/.package-lock.json": JSON.stringify({ packages: { "node_modules/tautline": { resolved } } }),
});
const manifest = (tautline: string, group = "dependencies") => ({
  "game/package.json": JSON.stringify({ [group]: { tautline } }),
});

test("a clone is its own origin", () => {
  const folder = scratchFolder();
  expect(findOrigin(folder)).toBe(`file:${folder}`);
});

test("a git URL keeps the commit that npm installed", () => {
  const folder = scratchFolder({ ...lockfile(`${GIT}#4fdfc91`), ...manifest(GIT) });
  expect(findOrigin(join(folder, BY_NPM))).toBe(`${GIT}#4fdfc91`);
});

test.each([
  ["npm with --no-save", BY_NPM, lockfile("file:../t.tgz")],
  ["pnpm", BY_PNPM, manifest("file:../t.tgz")],
  ["pnpm for development", BY_PNPM, manifest("file:../t.tgz", "devDependencies")],
])("a tarball installed by %s is found from the project that installed it", (_, root, files) => {
  const folder = scratchFolder({ ...files, "t.tgz": "" });
  expect(findOrigin(join(folder, root))).toBe(`file:${join(folder, "t.tgz")}`);
});

test.each([
  ["a global install, which has no record", {}],
  ["a version, which would name the registry's package", { ...lockfile(), ...manifest("^0.1.0") }],
  ["a tarball that has gone", lockfile("file:../t.tgz")],
  ["a spec that only its workspace understands", manifest("catalog:")],
])("there is none for %s", (_, files) => {
  expect(findOrigin(join(scratchFolder(files), BY_NPM))).toBeUndefined();
});
