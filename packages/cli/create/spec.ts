import { existsSync } from "node:fs";
import { InvalidArgumentError } from "commander";
import npa from "npm-package-arg";
import { resolveTyped } from "./paths.ts";

/** Turns what `npm install` takes in `cwd` into a dependency that means the same in any folder. */
export function parseSpec(text: string, cwd: string): string {
  const spec = text.trim().replace(/^tautline@/, "");
  if (!spec) throw new InvalidArgumentError("Give a git URL, a tarball or a folder.");
  // npm would take the folder `vendor/tautline` for a repository on GitHub, and `tautline` for a tag in the registry.
  const typedPath = resolveTyped(spec, cwd);
  if (existsSync(typedPath)) return `file:${typedPath}`;

  const { type, fetchSpec } = classify(spec, cwd);
  if (type !== "file" && type !== "directory") return spec;
  if (!existsSync(fetchSpec as string)) throw new InvalidArgumentError(`There is nothing at ${fetchSpec}.`);
  return `file:${fetchSpec}`;
}

/** Whether npm would look for this dependency under the name `tautline` in the registry. */
export function isInRegistry(spec: string, cwd: string): boolean {
  return ["version", "range", "tag"].includes(classify(spec, cwd).type);
}

function classify(spec: string, cwd: string): npa.Result {
  try {
    return npa.resolve("tautline", spec, cwd);
  } catch (error) {
    throw new InvalidArgumentError(`npm cannot install that. ${(error as Error).message}`);
  }
}
