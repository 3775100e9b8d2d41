// Builds what the package ships, into dist/ or into the folder that is named. Plain JavaScript, because npm runs it as `prepare`.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const dist = resolve(process.argv[2] ?? fromRoot("dist"));

const tsc = [fromRoot("node_modules/typescript/bin/tsc"), "-p", fromRoot("tsconfig.build.json"), "--outDir", dist];
execFileSync(process.execPath, tsc, { stdio: "inherit" });

/** The file is copied by itself, so it carries the licences of all that is in it. */
const licences = Object.entries({ Tautline: "LICENSE", eventemitter3: "node_modules/eventemitter3/LICENSE" }).map(
  ([name, path]) => `${name}\n\n${readFileSync(fromRoot(path), "utf8")}`,
);

await build({
  entryPoints: [fromRoot("packages/browser/index.ts")],
  outfile: join(dist, "tautline.min.js"),
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  banner: { js: `/*!\n${licences.join("\n")}*/` },
  plugins: [
    {
      name: "start-this-file-as-the-worker",
      setup({ onResolve }) {
        onResolve({ filter: /\/start-worker\.ts$/ }, () => ({ path: fromRoot("packages/browser/start-worker.ts") }));
      },
    },
  ],
});
writeFileSync(join(dist, "tautline.min.d.ts"), 'export * from "./browser/index.js";\n');
