import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { type Started, start } from "./processes.ts";

const fromRoot = (path: string): string => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** The first listing under a heading of a page in docs/. Each key of `changes` must be in it, and gives way to its value. */
export function listing(page: string, heading: string, changes: Record<string, string>): string {
  const text = readFileSync(fromRoot(`docs/${page}`), "utf8");
  const code = new RegExp(`^#+ ${heading}\\r?\\n.*?^\`\`\`ts\\r?\\n(.*?)^\`\`\``, "ms").exec(text)?.[1];
  if (!code) throw new Error(`docs/${page} has no listing under "${heading}"`);
  return Object.entries(changes).reduce((changed, [from, to]) => {
    if (!changed.includes(from)) throw new Error(`The listing under "${heading}" lacks ${from}`);
    return changed.replace(from, to);
  }, code);
}

/** Runs a program that may import Tautline and this repository's packages. Resolves once it has printed `ready`. */
export function runProgram(source: string, ready: RegExp): Promise<Started> {
  const folder = mkdtempSync(join(tmpdir(), "tautline-listing-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  symlinkSync(fromRoot("node_modules"), join(folder, "node_modules"), "junction");
  writeFileSync(join(folder, "main.mts"), source);
  return start(process.execPath, ["--import", "tsx", join(folder, "main.mts")], ready);
}
