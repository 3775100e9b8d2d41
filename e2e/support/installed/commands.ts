// Runs programs in a project outside the checkout, as its owner would.

import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const MODULES = resolve("node_modules");
const TSC = join(MODULES, "typescript/bin/tsc");
const STRICT = { target: "es2022", strict: true, skipLibCheck: false, rewriteRelativeImportExtensions: true };
/** `npm test` describes this checkout in its environment, which a user's own npm would not know. */
export const ENVIRONMENT = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(package|config_local)/.test(name))),
  FORCE_COLOR: "0",
  NO_COLOR: "1",
  npm_config_audit: "false",
  npm_config_prefer_offline: "true",
  npm_config_update_notifier: "false",
};

export function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return new Promise((done, fail) => {
    execFile(command, args, { cwd, env: ENVIRONMENT }, (error, output) => {
      if (error) fail(new Error(`${error.message}\n${output}`));
      else done(output.trim());
    });
  });
}

export async function compile(project: string, files: string[], options: object): Promise<void> {
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ files, compilerOptions: { ...STRICT, ...options } }));
  await run(project, process.execPath, TSC);
}
