import { homedir } from "node:os";
import { basename, resolve } from "node:path";
import { InvalidArgumentError } from "commander";

/** The most that npm allows. */
const MAX_NAME_LENGTH = 214;

/** Makes a typed path absolute. No shell expands a `~` in an answer to a question, or after a flag's `=`. */
export function resolveTyped(path: string, cwd: string): string {
  return resolve(cwd, path.replace(/^~(?=$|[\\/])/, homedir));
}

export function parseFolder(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError("Give a folder, such as my-game.");
  return resolveTyped(text.trim(), process.cwd());
}

/** A name that npm accepts for the project in this folder. */
export function packageName(folder: string): string {
  const unaccented = basename(folder).normalize("NFKD").replace(/\p{M}/gu, "");
  const words = unaccented.toLowerCase().match(/[a-z\d]+/g) ?? ["game"];
  const name = words.join("-").slice(0, MAX_NAME_LENGTH);
  // A project of that name could not depend on Tautline.
  return name === "tautline" ? "tautline-game" : name;
}

/** A relative or absolute path, as it is typed after `cd`. */
export function quoteForShell(path: string): string {
  const isPlain = /^[\p{L}\d_./:-]+$/u.test(path);
  const operand = path.startsWith("-") ? `./${path}` : path;
  if (isPlain) return operand;
  return process.platform === "win32" ? `"${operand}"` : `'${operand.replaceAll("'", "'\\''")}'`;
}
