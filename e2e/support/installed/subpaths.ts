import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";
import { compile, MODULES, run } from "./commands.ts";

/** Node cannot import these, so they need only resolve. */
const NOT_FOR_NODE = ["./package.json", "./worker"];

/** Compiles and runs an import of each subpath that the package exports. */
export async function checkEverySubpath(project: string): Promise<void> {
  const { exports, peerDependenciesMeta } = JSON.parse(readFileSync("package.json", "utf8"));
  const paths = Object.keys(exports).filter((path) => !NOT_FOR_NODE.includes(path));
  const names = paths.map((path) => `tautline${path.slice(1)}`);
  const { resolve } = createRequire(join(project, "package.json"));
  for (const path of NOT_FOR_NODE) expect(resolve(`tautline${path.slice(1)}`)).toContain(project);
  const lines = names.map((name) => `console.log("${name}", String(Object.keys(await import("${name}")).length > 0));`);
  writeFileSync(join(project, "subpaths.ts"), `${lines.join("\n")}\nexport {};`);
  // The optional peers, which the users of some subpaths have.
  for (const name of Object.keys(peerDependenciesMeta)) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(MODULES, name), link, "junction");
  }
  await compile(project, ["subpaths.ts"], { module: "nodenext", target: "esnext", types: ["node"] });
  expect((await run(project, process.execPath, "subpaths.js")).split("\n")).toEqual(
    names.map((name) => `${name} true`),
  );
}
