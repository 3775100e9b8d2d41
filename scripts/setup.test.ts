import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";

/** A clone with nothing installed, whose PATH holds only the given shell scripts. Each logs how it was called. */
function freshClone(programs: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), "tautline-setup-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const log = join(root, "calls");
  cpSync(new URL(".", import.meta.url), join(root, "scripts"), { recursive: true });
  writeFileSync(join(root, "package.json"), '{ "packageManager": "pnpm@10.1.2", "engines": { "node": ">=20.1" } }');
  const playwright = join(root, "node_modules/@playwright/test");
  mkdirSync(playwright, { recursive: true });
  writeFileSync(join(playwright, "index.js"), "exports.chromium = { executablePath: () => __dirname + '/chrome' };");
  writeFileSync(
    join(playwright, "cli.js"),
    "require('fs').writeFileSync(__dirname + '/chrome', '#!/bin/sh\\nexit ' + process.env.CHROME_STATUS, { mode: 0o755 });",
  );
  mkdirSync(join(root, "bin"));
  for (const [name, body] of Object.entries(programs)) {
    writeFileSync(join(root, "bin", name), `#!/bin/sh\necho "${name} $*" >> "${log}"\n${body}`, { mode: 0o755 });
  }
  function setUp(task: string, env: Record<string, string> = {}) {
    writeFileSync(log, "");
    const { status, stdout, stderr } = spawnSync(process.execPath, [join(root, "scripts/setup.mjs"), task], {
      env: { PATH: join(root, "bin"), ...env },
      encoding: "utf8",
    });
    return { status, output: stdout + stderr, calls: readFileSync(log, "utf8") };
  }
  return { root, setUp };
}

describe.skipIf(process.platform === "win32")("set-up", () => {
  test("installs with the pinned pnpm once, and again when the lockfile changes", () => {
    const { root, setUp } = freshClone({ npm: "", pnpm: "echo 9.0.0" });
    expect(setUp("start").calls).toMatch(/npm exec .*--package=pnpm@10.1.2 -- pnpm install --frozen-lockfile/);
    expect(setUp("start")).toEqual({ status: 0, output: "", calls: "" });
    appendFileSync(join(root, "pnpm-lock.yaml"), "changed");
    expect(setUp("start").calls).toContain("pnpm install");
  });

  test("leaves the benchmark's dependencies out of the demo's install, and adds them for the tests", () => {
    const { setUp } = freshClone({ pnpm: "echo 10.1.2", chromium: "" });
    expect(setUp("start").calls).toContain("--filter=!tautline-bench");
    expect(setUp("test").calls).toMatch(/pnpm install(?!.*--filter)/);
    expect(setUp("start").calls).toBe("");
  });

  test.each([
    { library: "phaser", task: "io", other: "physics" },
    { library: "three", task: "physics", other: "io" },
  ])("installs $library for the $task example and the tests, and for nothing else", ({ library, task, other }) => {
    const read = (path: string) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
    const [root, example] = [read("../package.json"), read(`../examples/${task}/package.json`)];
    expect(example.dependencies).toHaveProperty(library);
    expect(JSON.stringify(root)).not.toContain(library);
    expect(root.scripts[`prestart:${task}`]).toBe(`node scripts/setup.mjs ${task}`);

    const { setUp } = freshClone({ pnpm: "echo 10.1.2", chromium: "" });
    const leftOut = (name: string) => setUp(name).calls.match(/(?<=--filter=!)\S+/g);
    const notDemos = ["tautline-bench", "tautline-recipes"];
    expect(leftOut("start")).toEqual([...notDemos, "tautline-io", "tautline-physics"]);
    expect(leftOut(other)).toEqual([...notDemos, example.name]);
    expect(leftOut(task)).toEqual([...notDemos, `tautline-${other}`]);
    expect(setUp("start").calls).toBe("");
    expect(setUp("test").calls).toMatch(/pnpm install(?!.*--filter)/);
    expect(setUp(task).calls).toBe("");
  });

  test("tries again after a failed install", () => {
    const { setUp } = freshClone({ npm: "exit 1" });
    for (const attempt of [setUp("start"), setUp("start")]) {
      expect(attempt).toMatchObject({ status: 1, output: expect.stringContaining("needs the npm registry") });
    }
  });

  test("downloads a browser only when there is none", () => {
    const { setUp } = freshClone({ npm: "" });
    expect(setUp("test", { CHROME_STATUS: "0" })).toMatchObject({ status: 0, output: expect.stringMatching("Downl") });
    expect(setUp("test")).toMatchObject({ status: 0, output: "" });
  });

  test("turns to Debian's browser, as root only, when the download does not run", () => {
    const { status, output, calls } = freshClone({ npm: "", "apt-get": "" }).setUp("test", { CHROME_STATUS: "127" });
    expect(/apt-get install .*chromium/.test(calls)).toBe(process.getuid?.() === 0);
    expect({ status, output }).toEqual({ status: 1, output: expect.stringContaining("CHROMIUM_PATH") });
  });
});
