import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { type Manifest, StagedPackage } from "../staged-package.ts";
import { findBreaks } from "./index.ts";

const tool = (commands: string) => `import { Option, program } from "commander";\n${commands}\nprogram.parse();`;
const mode = (...choices: string[]) =>
  `.addOption(new Option("--mode <name>", "${"long ".repeat(20)}")${choices.length ? `.choices(${JSON.stringify(choices)})` : ""})`;

const MANIFEST = {
  exports: { ".": "./a.js", "./b": { node: "./a.js", default: "./a.js" }, "./c": "./a.js" },
  bin: { tool: "./tool.js" },
  engines: { node: ">=20.19" },
  peerDependencies: { one: "^5.4.1 || ^6.0.0", two: ">=7" },
  peerDependenciesMeta: { two: { optional: true } },
};
const FILES = {
  "a.js": "export const a = 1, b = 2;",
  "a.d.ts": "export const a: 1, b: 2;",
  "tool.js": tool(`program.command("stop");
    program.command("run [file]").option("-q, --quiet").option("--port <n>").option("--log [path]")
      .addOption(new Option("--key <text>").env("KEY"))${mode("fast", "slow")};`),
};

function sample(manifest: Partial<Manifest> = {}, files: Record<string, string> = {}): string {
  const staged = new StagedPackage({ name: "sample", type: "module", files: [], ...MANIFEST, ...manifest });
  onTestFinished(() => staged.remove());
  for (const [name, text] of Object.entries({ ...FILES, ...files })) writeFileSync(join(staged.folder, name), text);
  return staged.folder;
}

test("finds what package.json has lost or narrowed", () => {
  const today = sample({
    exports: { ".": "./a.js", "./b": "./a.js" },
    bin: {},
    engines: { node: ">=22", npm: ">=10" },
    peerDependencies: { one: "^5.5.0 || ^6.0.0", two: ">=7", three: "*" },
    peerDependenciesMeta: {},
  });
  expect(findBreaks(sample(), today)).toEqual([
    "sample/b (node): removed",
    "sample/c: removed",
    "engines.node: >=22 leaves out some of >=20.19",
    "engines.npm: >=10 leaves out some of *",
    "peerDependencies.one: ^5.5.0 || ^6.0.0 leaves out some of ^5.4.1 || ^6.0.0",
    "peerDependencies.two: is required",
    "peerDependencies.three: is required",
    "bin.tool: removed",
  ]);
});

test("finds what a new condition, the JavaScript and the command line have lost", () => {
  const files = {
    "less.js": "export const a = 1;",
    "less.d.ts": "export const a: number, b: 2;",
    "tool.js": tool(
      `program.command("run <file>").option("--quiet").option("--log <path>").option("--key <text>")${mode("fast")};`,
    ),
  };
  const exports = { ...MANIFEST.exports, "./c": { browser: "./less.js", default: "./a.js" } };
  expect(findBreaks(sample(), sample({ exports }, files))).toEqual([
    "a: may give number",
    "sample/c (browser) b: removed",
    "tool stop: removed",
    "tool stop -h: removed",
    "tool stop --help: removed",
    "tool run: removed",
    "tool run -q: removed",
    "tool run --port=<value>: removed",
    "tool run --log: removed",
    "tool run with $KEY: removed",
    "tool run --mode=slow: removed",
  ]);
});

test("allows new subpaths, conditions, exports, commands and flags, and wider ranges", () => {
  const manifest = {
    exports: { ...MANIFEST.exports, "./c": { browser: "./a.js", default: "./a.js" }, "./d": "./a.js" },
    bin: { tool: "./tool.js", other: "./tool.js" },
    engines: { node: ">=18" },
    peerDependencies: { one: ">=5", three: "^1.0.0" },
    peerDependenciesMeta: { three: { optional: true } },
  };
  const files = {
    "a.js": "export const a = 1, b = 2, c = 3;",
    "a.d.ts": "export const a: 1, b: 2, c: 3;",
    "tool.js": tool(`program.command("stop").option("--now"); program.command("list");
      program.command("run [file] [more]").option("-q, --quiet").option("-p, --port [n]").option("--log [path]")
        .addOption(new Option("--key <text>").env("KEY"))${mode()};`),
  };
  expect(findBreaks(sample(), sample(manifest, files))).toEqual([]);
});
