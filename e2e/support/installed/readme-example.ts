// The README's first example, in a project that has installed Tautline.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { Program } from "../program.ts";
import { compile, ENVIRONMENT, MODULES } from "./commands.ts";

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

export async function compileExample(project: string): Promise<void> {
  for (const name of ["protocol.ts", "server.ts", "client.ts"]) writeFileSync(join(project, name), example(name));
  // Lost types would turn into `any`, and compile.
  const mistake = '// @ts-expect-error\nexport const wrong = () => client.send("chat", { text: 1 });';
  writeFileSync(join(project, "mistake.ts"), example("client.ts") + mistake);
  // As a browser project with nothing of Node, then as a Node project with nothing of the DOM.
  await compile(project, ["client.ts", "mistake.ts"], { module: "preserve", types: [], noEmit: true });
  const node = { module: "nodenext", types: ["node"], lib: ["es2023"] };
  await compile(project, ["server.ts", "client.ts", "mistake.ts"], node);
}

/** Runs the compiled example's server and client on this `node`, and its client in a page too. */
export async function runExample(project: string, page: Page, node: string): Promise<void> {
  const programs: Program[] = [];
  const start = (...args: string[]): Program => {
    programs.push(new Program(args, { command: node, cwd: project, env: ENVIRONMENT }));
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
