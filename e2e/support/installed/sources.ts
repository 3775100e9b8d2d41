// The ways in which people get Tautline.

import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { MODULES, run } from "./commands.ts";

async function copyCheckout(copy: string): Promise<void> {
  const files = await run(".", "git", "ls-files", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\n")) if (existsSync(file)) cpSync(file, join(copy, file));
}

/** Copies the checkout to `copy`, and returns the path of its tarball. */
export async function packTarball(copy: string): Promise<string> {
  await copyCheckout(copy);
  symlinkSync(MODULES, join(copy, "node_modules"), "junction");
  // As in a clone whose example has been installed and built.
  for (const name of ["node_modules", "dist"]) {
    mkdirSync(join(copy, "examples/io", name));
    writeFileSync(join(copy, "examples/io", name, "index.js"), "");
  }
  return join(copy, (await run(copy, "npm", "pack")).split("\n").at(-1) as string);
}

/** Copies the checkout to `copy`, and returns its git URL. */
export async function commitToGit(copy: string): Promise<string> {
  await copyCheckout(copy);
  const author = ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"];
  await run(copy, "git", "init");
  await run(copy, "git", "add", ".");
  await run(copy, "git", ...author, "commit", "-m", "Copy");
  return `git+${pathToFileURL(copy)}`;
}
