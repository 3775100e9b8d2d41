import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { TautlineError } from "../../bytes/index.ts";
import { packageName } from "./paths.ts";

/** What installing and building leave in a project, and so in the examples of a clone. */
const IGNORED = ["node_modules", "dist"];

export interface Plan {
  /** The template's folder. */
  readonly from: string;
  /** The new project's folder. */
  readonly to: string;
  /** Its dependency on Tautline. */
  readonly spec: string;
}

/** Throws unless the folder is empty or does not exist. */
export function checkVacant(folder: string): void {
  let isFile: boolean;
  try {
    const stats = statSync(folder, { throwIfNoEntry: false });
    isFile = stats?.isDirectory() === false;
    if (!stats || (!isFile && readdirSync(folder).length === 0)) return;
  } catch (error) {
    throw cannotMake(folder, error);
  }
  const fault = isFile ? "is a file" : "is not empty";
  throw new TautlineError("cannot-create", `${folder} ${fault}: choose a new or empty folder`);
}

/** Makes the whole project, or throws and leaves nothing of it. */
export function scaffold({ from, to, spec }: Plan): void {
  checkVacant(to);
  const made = missingFolders(to);
  const claim = (name: string): string => {
    made.push(join(to, name));
    return join(to, name);
  };
  try {
    const names = readdirSync(from).filter((name) => !IGNORED.includes(name));
    mkdirSync(to, { recursive: true });
    for (const name of names) cpSync(join(from, name), claim(name), { recursive: true });
    // npm leaves every .gitignore out of a tarball, so a template cannot bring its own.
    writeFileSync(claim(".gitignore"), `${IGNORED.join("\n")}\n`);

    const manifest = JSON.parse(readFileSync(join(from, "package.json"), "utf8"));
    manifest.name = packageName(to);
    manifest.dependencies.tautline = spec;
    writeFileSync(claim("package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  } catch (error) {
    for (const path of made.filter(existsSync)) rmSync(path, { recursive: true, force: true });
    throw cannotMake(to, error);
  }
}

/** The folder and those above it, as far as they do not exist. */
function missingFolders(folder: string): string[] {
  const parent = dirname(folder);
  return existsSync(folder) || parent === folder ? [] : [folder, ...missingFolders(parent)];
}

function cannotMake(folder: string, cause: unknown): TautlineError {
  return new TautlineError("cannot-create", `cannot make ${folder}: ${(cause as Error).message}`, { cause });
}
