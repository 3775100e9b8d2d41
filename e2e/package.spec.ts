import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, type Page, test } from "@playwright/test";
import { Program } from "./support/program.ts";

/** The newest long-term release. It is no dependency, so that only this test downloads it. */
const NODE_LTS = "26.15.1";
const MODULES = resolve("node_modules");
const TSC = join(MODULES, "typescript/bin/tsc");
const STRICT = { target: "es2022", strict: true, skipLibCheck: false, rewriteRelativeImportExtensions: true };
/** `npm test` describes this checkout in its environment, which a user's own npm would not know. */
const ENVIRONMENT = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(package|config_local)/.test(name))),
  npm_config_audit: "false",
  npm_config_prefer_offline: "true",
  npm_config_update_notifier: "false",
};

function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return new Promise((done, fail) => {
    execFile(command, args, { cwd, env: ENVIRONMENT }, (error, output) => {
      if (error) fail(new Error(`${error.message}\n${output}`));
      else done(output.trim());
    });
  });
}

/** Each gets a copy of the sources, and returns what `npm install` takes. */
const SOURCES: Record<string, (copy: string) => Promise<string>> = {
  async "npm pack"(copy) {
    symlinkSync(MODULES, join(copy, "node_modules"), "junction");
    return join(copy, (await run(copy, "npm", "pack")).split("\n").at(-1) as string);
  },
  async "a git URL"(copy) {
    const author = ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"];
    await run(copy, "git", "init");
    await run(copy, "git", "add", ".");
    await run(copy, "git", ...author, "commit", "-m", "Copy");
    return `git+${pathToFileURL(copy)}`;
  },
};

/** The README's block that starts with `// name`. */
function example(name: string): string {
  const blocks = readFileSync("README.md", "utf8").split(/^```\w*\r?\n/m);
  const block = blocks.find((text) => text.startsWith(`// ${name}`));
  if (!block) throw new Error(`README.md has no code block that starts with "// ${name}"`);
  return block;
}

/** Copies a file, changing the one place that names the README's fixed port. Returns the copy's name. */
function copyForLoopback(project: string, name: string, from: string, to: string): string {
  const parts = readFileSync(join(project, name), "utf8").split(from);
  expect(parts, `${from} in ${name}`).toHaveLength(2);
  const copy = `loopback-${name}`;
  writeFileSync(join(project, copy), parts.join(to));
  return copy;
}

async function compile(project: string, files: string[], options: object): Promise<void> {
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ files, compilerOptions: { ...STRICT, ...options } }));
  await run(project, process.execPath, TSC);
}

async function checkEverySubpath(project: string): Promise<void> {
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

/** Runs the compiled example's server and client on this `node`, and its client in a page too. */
async function runExample(project: string, page: Page, node: string): Promise<void> {
  const programs: Program[] = [];
  const start = (...args: string[]): Program => {
    const env = { ...ENVIRONMENT, FORCE_COLOR: "0", NO_COLOR: "1" };
    programs.push(new Program(args, { command: node, cwd: project, env }));
    return programs.at(-1) as Program;
  };
  try {
    const server = start(copyForLoopback(project, "server.js", "port: 9208", 'port: 0, host: "127.0.0.1"'));
    const port = await server.prints(/port (\d+)\n/);
    const client = copyForLoopback(project, "client.js", ":9208", `:${port}`);
    const inNode = start(client);
    await inNode.prints(/: hello/);
    await inNode.prints(/1 online, over webrtc/);

    const lines: string[] = [];
    page.on("console", (line) => lines.push(line.text()));
    page.on("pageerror", (error) => lines.push(String(error)));
    writeFileSync(join(project, "index.html"), `<script type="module" src="./${client}"></script>`);
    const vite = start(join(MODULES, "vite/bin/vite.js"), "--host", "127.0.0.1", "--port", "0");
    await page.goto(await vite.prints(/(http:\/\/127\.0\.0\.1:\d+\/)/));
    await expect.poll(() => lines.join("\n")).toMatch(/: hello/);
    await expect.poll(() => lines).toContain("2 online, over webrtc");
    expect(server.output, "the server warns of nothing").toBe(`Listening on port ${port}\n`);
  } finally {
    await page.close();
    await Promise.all(programs.map((program) => program.stop()));
  }
}

/** The path of the pinned Node, which npm downloads once and keeps in its cache. */
function fetchNodeLts(cwd: string): Promise<string> {
  return run(cwd, "npm", "exec", "--yes", `--package=node@${NODE_LTS}`, "--", "node", "--print", "process.execPath");
}

for (const [source, prepare] of Object.entries(SOURCES)) {
  test(`installed from ${source}, the README's first example compiles and runs`, async ({ context }) => {
    test.setTimeout(300_000);
    const folder = mkdtempSync(join(tmpdir(), "tautline-install-"));
    const [copy, project] = [join(folder, "copy"), join(folder, "project")];
    try {
      const files = await run(".", "git", "ls-files", "--cached", "--others", "--exclude-standard");
      for (const file of files.split("\n")) if (existsSync(file)) cpSync(file, join(copy, file));
      mkdirSync(project);
      writeFileSync(join(project, "package.json"), '{ "type": "module", "private": true }');
      await run(project, "npm", "install", await prepare(copy));

      for (const name of ["protocol.ts", "server.ts", "client.ts"]) writeFileSync(join(project, name), example(name));
      // Lost types would turn into `any`, and compile.
      const mistake = '// @ts-expect-error\nexport const wrong = () => client.send("chat", { text: 1 });';
      writeFileSync(join(project, "mistake.ts"), example("client.ts") + mistake);
      // As a browser project with nothing of Node, then as a Node project with nothing of the DOM.
      await compile(project, ["client.ts", "mistake.ts"], { module: "preserve", types: [], noEmit: true });
      const node = { module: "nodenext", types: ["node"], lib: ["es2023"] };
      await compile(project, ["server.ts", "client.ts", "mistake.ts"], node);

      await runExample(project, await context.newPage(), process.execPath);
      // How it was installed makes no difference to what runs, so once is enough.
      if (source === "npm pack") {
        await test.step(`on Node ${NODE_LTS}`, async () => {
          const lts = await fetchNodeLts(folder);
          const release = await run(folder, lts, "--print", "process.release.lts && process.versions.node");
          expect(release, "an LTS release").toBe(NODE_LTS);
          await runExample(project, await context.newPage(), lts);
        });
      }
      await checkEverySubpath(project);
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  });
}
