// Builds what the package ships, into dist/ or into the folder that is named. Plain JavaScript, because npm runs it as `prepare`.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const dist = resolve(process.argv[2] ?? fromRoot("dist"));

const tsc = [fromRoot("node_modules/typescript/bin/tsc"), "-p", fromRoot("tsconfig.build.json"), "--outDir", dist];
execFileSync(process.execPath, tsc, { stdio: "inherit" });
