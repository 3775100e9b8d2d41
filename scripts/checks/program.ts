import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "./staged-package.ts";

/**
 * What the compiler says against a program in a project that has this package installed. The project emits declarations,
 * as a game's shared package would, and that fails for an inferred type which no entry point exports.
 */
export function compileProblems(program: string, packageFolder: string): string {
  const project = mkdtempSync(join(tmpdir(), "tautline-program-"));
  try {
    // Through a link, the compiler would reach the package's inner files by a relative path.
    const installed = join(project, "node_modules/tautline");
    for (const name of ["dist", "package.json"])
      cpSync(join(packageFolder, name), join(installed, name), { recursive: true });
    symlinkSync(join(packageFolder, "node_modules"), join(installed, "node_modules"), "junction");
    symlinkSync(join(ROOT, "node_modules/@types"), join(project, "node_modules/@types"), "junction");
    cpSync(program, join(project, "program.mts"));
    writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ extends: join(ROOT, "tsconfig.base.json") }));
    const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "--declaration"];
    const { status, stdout, stderr } = spawnSync(process.execPath, tsc, { cwd: project, encoding: "utf8" });
    return status === 0 ? "" : `tsc failed:\n${stdout}${stderr}`;
  } finally {
    rmSync(project, { recursive: true, force: true });
  }
}
