import { exec } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, relative } from "node:path";
import { promisify } from "node:util";
import { TautlineError } from "../bytes/index.ts";

const OUTPUT_FOLDER = "generated";
const SKIPPED_FOLDERS = /^(\..*|node_modules|dist)$/;
/** Only the classes with `encode` and `decode`, and their types. The rest would go into every page, unused. */
const PBJS_FLAGS = "-t static-module -w esm -d --no-create --no-verify --no-convert --no-delimited --no-service";

/** Keeps a project's generated code in step with its `.proto` files. */
export class ProtoGenerator {
  /** As the option `proto`. */
  readonly #how: boolean | string;
  /** The hash of the files on which the user's command last succeeded. */
  #commandRanOn: string | undefined;
  #last: Promise<unknown> = Promise.resolve();

  constructor(how: boolean | string) {
    this.#how = how;
  }

  /** Does nothing if the code is up to date. Calls take turns. Rejects with `bad-proto`. */
  update(root: string): Promise<void> {
    const updating = this.#last.then(() => this.#update(root));
    this.#last = updating.catch(() => {});
    return updating;
  }

  async #update(root: string): Promise<void> {
    const files = this.#how ? findProtos(root) : [];
    if (files.length === 0) return;
    // One hash for them all, because they may import each other. Git may have changed the line ends.
    const texts = files.map((file) => readFileSync(file, "utf8").replaceAll("\r\n", "\n"));
    const hash = createHash("sha256").update(texts.join("\0")).digest("hex").slice(0, 16);
    if (typeof this.#how !== "string") return generateAll(root, files, hash);
    if (hash === this.#commandRanOn) return;
    this.#commandRanOn = undefined;
    await promisify(exec)(this.#how, { cwd: root }).catch((cause) => {
      throw new TautlineError("bad-proto", `${cause.message}${cause.stdout}`.trim());
    });
    this.#commandRanOn = hash;
  }
}

function findProtos(folder: string): string[] {
  const found = readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return SKIPPED_FOLDERS.test(entry.name) ? [] : findProtos(path);
    // An editor's lock file starts with a dot.
    return /^[^.].*\.proto$/.test(entry.name) ? [path] : [];
  });
  return found.sort();
}

async function generateAll(root: string, files: string[], hash: string): Promise<void> {
  const nameOf = (file: string): string => basename(file, ".proto");
  for (const file of files) {
    const [name, shown] = [nameOf(file), relative(root, file)];
    const twin = files.find((other) => other !== file && nameOf(other) === name);
    if (twin) {
      const clash = `${shown} and ${relative(root, twin)} would both make ${OUTPUT_FOLDER}/${name}.js`;
      throw new TautlineError("bad-proto", `${clash}: rename one`);
    }
    const output = join(root, OUTPUT_FOLDER, name);
    // File times say nothing after a clone or an install, so the code itself names what it was made from.
    const header = `eslint-disable -- Generated from ${name}.proto (${hash}). Do not edit.`;
    const isWhole = existsSync(`${output}.js`) && existsSync(`${output}.d.ts`);
    if (isWhole && readFileSync(`${output}.js`, "utf8").includes(header)) continue;
    const pbjs = loadPbjs(root, shown);
    mkdirSync(join(root, OUTPUT_FOLDER), { recursive: true });
    const args = [...PBJS_FLAGS.split(" "), "-r", name, "-l", header, "-p", root, "-o", `${output}.js`, file];
    await pbjs(args).catch((cause) => {
      throw new TautlineError("bad-proto", `${shown}: ${cause.message}`);
    });
  }
}

/** The project's own copy, which matches its protobufjs. */
function loadPbjs(root: string, neededBy: string): (args: string[]) => Promise<unknown> {
  try {
    const { pbjs }: typeof import("protobufjs-cli") = createRequire(join(root, "package.json"))("protobufjs-cli");
    return promisify(pbjs.main);
  } catch (cause) {
    const cure = "run `npm install protobufjs long` and `npm install -D protobufjs-cli`, or set the option `proto`";
    throw new TautlineError("bad-proto", `${neededBy} needs protobufjs-cli: ${cure}`, { cause });
  }
}
