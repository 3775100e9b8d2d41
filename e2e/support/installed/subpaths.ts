import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";
import { compile, MODULES, run } from "./commands.ts";

/** Compiles and runs an import of each subpath that the package exports. */
export async function checkEverySubpath(project: string): Promise<void> {
  const { exports, peerDependenciesMeta } = JSON.parse(readFileSync("package.json", "utf8"));
  const names = Object.keys(exports).flatMap((path) => (path.endsWith(".json") ? [] : `tautline${path.slice(1)}`));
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
