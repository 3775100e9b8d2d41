import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { installRelease, RELEASES } from "../checks/release.ts";
import { ROOT } from "../checks/staged-package.ts";

test.each(Object.entries(RELEASES))(
  "released-program.ts compiles with release %s",
  (_, commit) => {
    const folder = mkdtempSync(join(installRelease(commit).project, "program-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    copyFileSync(join(import.meta.dirname, "released-program.ts"), join(folder, "program.ts"));
    writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ extends: join(ROOT, "tsconfig.base.json") }));
    const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "--noEmit", "-p", folder];
    const { status, stdout } = spawnSync(process.execPath, tsc, { encoding: "utf8" });
    expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
  },
  180_000,
);
