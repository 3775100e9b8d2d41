import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./staged-package.ts";

/** The commit of each release, by version. Every compatibility test runs against each of them. */
export const RELEASES: Readonly<Record<string, string>> = {
  "0.1.0": "e8fc5decfffda9822d62b4f8d02883815868892c",
};

const CACHE = join(ROOT, ".cache/releases");
const PACKAGE = "node_modules/tautline";

export interface Release {
  /** A project that has the release installed: from a file in it, `tautline` means the release. */
  readonly project: string;
  /** The installed package. */
  readonly folder: string;
  /** Imports a public subpath, such as `tautline/client`, as Node resolves it. */
  load<Module>(subpath: string): Promise<Module>;
}

/** Builds a commit of this repository and installs it under `.cache`, unless it is there already. */
export function installRelease(commit: string): Release {
  const project = join(CACHE, commit);
  if (!existsSync(project)) install(commit, project);
  const { resolve } = createRequire(join(project, "package.json"));
  return { project, folder: join(project, PACKAGE), load: (subpath) => import(pathToFileURL(resolve(subpath)).href) };
}

/** Works in a folder of its own and renames it at the end, so that nobody ever finds half an installation. */
function install(commit: string, project: string): void {
  const sources = archive(commit);
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(`${project}-`);
  try {
    const folder = join(draft, "sources");
    mkdirSync(folder);
    run(folder, "tar", ["-xf", "-"], sources);
    // The release's own set-up installs the dependencies and the compiler of its own lockfile.
    run(folder, process.execPath, ["scripts/setup.mjs", "start"]);
    run(folder, process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"]);
    const kept = [
      ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).files,
      "package.json",
      "node_modules",
    ];
    for (const name of readdirSync(folder)) if (!kept.includes(name)) rmSync(join(folder, name), { recursive: true });
    mkdirSync(join(draft, "node_modules"));
    renameSync(folder, join(draft, PACKAGE));
    // Without a manifest of its own, the project would resolve `tautline` to the checkout around it.
    writeFileSync(join(draft, "package.json"), '{ "private": true, "type": "module" }');
    renameSync(draft, project);
  } catch (error) {
    // If another process finished first, its installation is as good.
    if (!existsSync(project)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function archive(commit: string): Buffer {
  try {
    return run(ROOT, "git", ["archive", commit]);
  } catch (cause) {
    const advice = "In a shallow clone, run `git fetch --unshallow`. Otherwise, run the tests in a full git clone.";
    throw new Error(`The released commit ${commit} is not in this checkout's history. ${advice}`, { cause });
  }
}

function run(cwd: string, command: string, args: string[], input?: Buffer): Buffer {
  const { status, error, stdout, stderr } = spawnSync(command, args, { cwd, input, maxBuffer: Infinity });
  if (status !== 0) throw new Error(`\`${command} ${args.join(" ")}\` failed:\n${error ?? `${stdout}${stderr}`}`);
  return stdout;
}
