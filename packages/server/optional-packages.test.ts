import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";

const root = fileURLToPath(new URL("../../", import.meta.url));
const GAME = `
import { createServer } from "./dist/server/index.js";
const plain = createServer({ protocol: {}, health: true });
await plain.listen({ port: 0, host: "127.0.0.1" });
await plain.drain();
const watched = createServer({ protocol: {}, metrics: true });
await watched.listen({ port: 0, host: "127.0.0.1" }).catch((error) => console.log(error.code));
`;

test("the built server runs, and its types check, where ioredis and prom-client are not installed", async () => {
  const folder = await mkdtemp(join(tmpdir(), "tautline-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const run = async (...args: string[]) => (await promisify(execFile)(process.execPath, args, { cwd: folder })).stdout;
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const { dependencies } = JSON.parse(await readFile(join(root, "package.json"), "utf8"));
  await mkdir(join(folder, "node_modules/@types"), { recursive: true });
  for (const name of Object.keys(dependencies)) {
    await symlink(join(root, "node_modules", name), join(folder, "node_modules", name), "junction");
  }
  const build = {
    extends: join(root, "tsconfig.build.json"),
    compilerOptions: { outDir: "dist" },
    include: [join(root, "packages/server/index.ts")],
  };
  await writeFile(join(folder, "build.json"), JSON.stringify(build));
  await writeFile(join(folder, "package.json"), '{ "type": "module" }');
  await writeFile(join(folder, "game.ts"), GAME);
  await run(tsc, "-p", "build.json");

  const check = run(tsc, "game.ts", "--strict", "--module", "nodenext", "--types", "node");
  expect(await check.catch((error) => error.stdout)).toBe("");
  expect(await run("game.js")).toMatch(/\nmissing-package\n$/);
});
