import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { Program } from "./program.ts";

const ENVIRONMENT = { ...process.env, HOST: "127.0.0.1", PORT: "0", NO_COLOR: "1", FORCE_COLOR: "0" };

/** A project outside the checkout, with a copy of the built package. Call `remove` whatever happens. */
export class DevProject {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), "tautline-dev-")));
  readonly #programs: Program[] = [];

  constructor(files: Record<string, string>) {
    // A copy, as an install is. Vite serves a linked package file by file, which makes every reload slow.
    const installed = join(this.root, "node_modules/tautline");
    for (const name of ["package.json", "dist"]) cpSync(name, join(installed, name), { recursive: true });
    symlinkSync(resolve("node_modules"), join(installed, "node_modules"), "junction");
    for (const name of ["vite", "protobufjs", "protobufjs-cli", "long"]) {
      symlinkSync(realpathSync(`node_modules/${name}`), join(this.root, "node_modules", name), "junction");
    }
    this.write("package.json", '{ "type": "module" }');
    for (const [path, text] of Object.entries(files)) this.write(path, text);
  }

  read(path: string): string {
    return readFileSync(join(this.root, path), "utf8");
  }

  write(path: string, text: string): void {
    mkdirSync(dirname(join(this.root, path)), { recursive: true });
    writeFileSync(join(this.root, path), text);
  }

  /** Replaces a text that must be there. */
  edit(path: string, from: string, to: string): void {
    const text = this.read(path);
    if (!text.includes(from)) throw new Error(`${path} lacks ${from}`);
    this.write(path, text.replace(from, to));
  }

  node(args: string[], variables: Record<string, string> = {}): Program {
    const program = new Program(args, { cwd: this.root, env: { ...ENVIRONMENT, ...variables } });
    this.#programs.push(program);
    return program;
  }

  vite(...args: string[]): Program {
    return this.node(["node_modules/vite/bin/vite.js", ...args]);
  }

  async remove(): Promise<void> {
    await Promise.all(this.#programs.map((program) => program.stop()));
    rmSync(this.root, { recursive: true, force: true });
  }
}
