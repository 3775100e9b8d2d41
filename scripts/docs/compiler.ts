import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT } from "../checks/staged-package.ts";

export interface Diagnostic {
  /** An absolute path. */
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

/** The repository's own options, but a listing may leave a name unused, and may be for Vite or React. */
const CONFIG = {
  extends: join(ROOT, "tsconfig.json"),
  compilerOptions: {
    noUnusedLocals: false,
    noUnusedParameters: false,
    jsx: "react-jsx",
    types: ["node", "vite/client"],
  },
  include: [],
};

/** Type-checks files as one program. Its settings are written to `folder`. */
export function compile(folder: string, files: string[]): Diagnostic[] {
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ ...CONFIG, files }));
  const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "--pretty", "false"];
  const { status, stdout, stderr } = spawnSync(process.execPath, tsc, { cwd: folder, encoding: "utf8" });
  // The further lines of a diagnostic are indented.
  const reports = stdout.split(/\r?\n(?! )/).filter((report) => report !== "");
  if (status !== 0 && reports.length === 0) throw new Error(`tsc failed: ${stderr}`);
  return reports.map((report) => {
    const parts = /^(.+?)\((\d+),\d+\): error (.*)$/s.exec(report);
    if (!parts) throw new Error(`tsc failed: ${report}`);
    return { file: resolve(folder, parts[1]), line: Number(parts[2]), message: parts[3] };
  });
}
