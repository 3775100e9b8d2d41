import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { extractReports, readReports } from "./api-report.ts";
import { findBreaks } from "./breaks/index.ts";
import { lintProblems, typeProblems } from "./packaging.ts";
import { compileProblems } from "./program.ts";
import { installRelease, RELEASES } from "./release.ts";
import { type Manifest, ROOT, StagedPackage } from "./staged-package.ts";

/** Each check compiles the declarations, which is slow while other tests have the cores. */
const timeout = 180_000;

describe("the package", { timeout }, () => {
  let staged: StagedPackage;
  let tarball: Uint8Array<ArrayBuffer>;
  beforeAll(() => {
    staged = StagedPackage.build();
    tarball = staged.pack();
  }, timeout);
  afterAll(() => staged?.remove());

  test("passes publint", async () => {
    expect(await lintProblems(tarball)).toEqual([]);
  });

  test("has types that resolve in Node and in bundlers", async () => {
    expect(await typeProblems(tarball)).toEqual([]);
  });

  test("has the API that is recorded in api/", () => {
    const advice = "The public API has changed. If you meant that, run `npm run api` and commit api/";
    expect(extractReports(staged), advice).toEqual(readReports(join(ROOT, "api")));
  });

  test.each(Object.entries(RELEASES))("has all that release %s had", (_, commit) => {
    const advice = "These changes would break a program written for the release: see docs/compatibility.md";
    expect(findBreaks(installRelease(commit).folder, staged.folder), advice).toEqual([]);
  });

  test("compiles a program that every release compiles", () => {
    const program = join(ROOT, "scripts/compatibility/released-program.ts");
    for (const commit of Object.values(RELEASES))
      expect(compileProblems(program, installRelease(commit).folder)).toBe("");
    expect(compileProblems(program, staged.folder)).toBe("");
  });

  test("gives a game's metadata its type at both ends, and its hooks their user and state", () => {
    expect(compileProblems(join(ROOT, "scripts/checks/typed-rooms.program.ts"), staged.folder)).toBe("");
  });
});

describe("a faulty package", { timeout }, () => {
  function sample(exports: Manifest["exports"], files: Record<string, string>): StagedPackage {
    const manifest = { name: "sample", version: "1.0.0", type: "module", files: Object.keys(files), exports };
    const staged = new StagedPackage(manifest);
    onTestFinished(() => staged.remove());
    for (const [name, text] of Object.entries(files)) writeFileSync(join(staged.folder, name), text);
    return staged;
  }

  test("fails publint for a missing file, and the type check for missing or unresolvable types", async () => {
    const files = { "a.js": "export {};", "a.d.ts": 'export * from "./gone.js";', "b.js": "export {};" };
    const tarball = sample({ ".": "./a.js", "./b": "./b.js", "./c": "./c.js" }, files).pack();
    expect((await lintProblems(tarball)).join()).toContain("FILE_DOES_NOT_EXIST");
    const problems = (await typeProblems(tarball)).join();
    expect(problems).toContain("UntypedResolution");
    expect(problems).toContain("InternalResolutionError");
  });

  test("changes its report when a type changes, even one that is not exported, and not for a comment", () => {
    const reportOf = (options: string) => {
      const declarations = `${options}\nexport declare function f(options: Options): void;\nexport {};`;
      const exports = { "./x": { node: "./b.js", default: "./a.js" } };
      return extractReports(sample(exports, { "a.d.ts": "export {};", "b.d.ts": declarations }));
    };
    const before = reportOf("interface Options { port: number }");
    expect(Object.keys(before).sort()).toEqual(["sample-x-node.api.md", "sample-x.api.md"]);
    expect(reportOf("/** Words. */\ninterface Options { port: number }")).toEqual(before);
    expect(reportOf("interface Options { port: string }")).not.toEqual(before);
  });
});
