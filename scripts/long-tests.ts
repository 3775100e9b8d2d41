// `npm run soak` and `npm run fuzz`: the tests that `npm test` runs briefly, at full length. Other arguments go to Vitest.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** A variable that is set already wins. */
const SETTINGS: Record<string, Record<string, string>> = {
  soak: { SOAK_HOURS: "24", SOAK_CYCLES: "5000" },
  // About five minutes on two cores.
  fuzz: { FUZZ_SCALE: "25" },
};
const TEST_TIMEOUT_MS = 86_400_000;

const [kind, ...rest] = process.argv.slice(2);
if (!Object.hasOwn(SETTINGS, kind)) throw new Error("Name what to run: soak or fuzz");
const vitest = fileURLToPath(new URL("../node_modules/vitest/vitest.mjs", import.meta.url));
const args = [vitest, "run", `.${kind}.test.ts`, `--testTimeout=${TEST_TIMEOUT_MS}`, "--reporter=verbose", ...rest];
const env = { ...SETTINGS[kind], ...process.env };
process.exitCode = spawnSync(process.execPath, args, { stdio: "inherit", env }).status ?? 1;
