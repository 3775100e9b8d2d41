// Runs programs in a project outside the checkout, as its owner would.

import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

export const MODULES = resolve("node_modules");
const TSC = join(MODULES, "typescript/bin/tsc");
const STRICT = { target: "es2022", strict: true, skipLibCheck: false, rewriteRelativeImportExtensions: true };
/**
 * What this checkout's `npm test` has set, and a user's shell would not have. Vite sets NODE_ENV to `production` as it
 * builds the test page, and npm would then install no development dependency.
 */
const OURS = /^(npm_package|npm_config_local|NODE_ENV$|NODE_PATH$)/;
export const ENVIRONMENT = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name))),
  // Or a tool that a project lacks would be found in the checkout.
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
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
