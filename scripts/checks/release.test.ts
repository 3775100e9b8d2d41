import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { TautlineError } from "tautline";
import { expect, test } from "vitest";
import { installRelease, RELEASES } from "./release.ts";

test.each(Object.entries(RELEASES))(
  "release %s is a package apart, with its own dependencies",
  async (version, commit) => {
    const { folder, load } = installRelease(commit);
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    expect(manifest.version).toBe(version);
    expect(existsSync(join(folder, "packages"))).toBe(false);
    const { resolve } = createRequire(join(folder, "package.json"));
    for (const name of ["ws", "eventemitter3", "ioredis"]) expect(resolve(name)).toContain(realpathSync(folder));
    const released = await load("tautline");
    expect(new released.Refusal("no")).toBeInstanceOf(released.TautlineError);
    expect(new released.Refusal("no")).not.toBeInstanceOf(TautlineError);
    expect(() => load("tautline/dist/core/index.js")).toThrow(/not defined by "exports"/);
  },
  180_000,
);

test("a commit that the history lacks is an error that says what to do", () => {
  expect(() => installRelease("1".repeat(40))).toThrow(
    /1{40} is not in this checkout's history.*git fetch --unshallow/,
  );
});
