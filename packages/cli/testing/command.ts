import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { bundleForNode } from "../../server/testing/bundle.ts";

const [MAIN, CORE] = await bundleForNode("cli", [
  new URL("../main.ts", import.meta.url),
  new URL("../../core/public.ts", import.meta.url),
]);

/** What a script that the command loads imports in place of `tautline`, to get the command's own copy. */
export const TAUTLINE_URL: string = pathToFileURL(CORE).href;

/** The `tautline` command as a real child process, built from its sources. */
export class RunningCommand {
  stdout = "";
  stderr = "";
  /** Null if a signal killed it. */
  readonly exitCode: Promise<number | null>;
  readonly child: ChildProcess;

  /** `prefix` runs it on a `TestHost`. */
  constructor(args: string[], prefix: string[] = []) {
    // Node's own warnings depend on its version and the environment, and are no part of what a test reads.
    const [program, ...rest] = [...prefix, process.execPath, "--no-warnings", MAIN, ...args];
    this.child = spawn(program, rest, { stdio: ["ignore", "pipe", "pipe"] });
    for (const name of ["stdout", "stderr"] as const) {
      this.child[name]?.setEncoding("utf8").on("data", (text: string) => {
        this[name] += text;
        this.child.emit("output");
      });
    }
    this.exitCode = once(this.child, "close").then(([code]) => code);
  }

  /** Waits for something on either stream, and fails if the command exits first. */
  async output(pattern: RegExp): Promise<RegExpExecArray> {
    for (let exited = false; ; ) {
      const match = pattern.exec(this.stdout + this.stderr);
      if (match) return match;
      if (exited) throw new Error(`tautline exited without printing ${pattern}:\n${this.stdout}${this.stderr}`);
      exited = await Promise.race([once(this.child, "output").then(() => false), this.exitCode.then(() => true)]);
    }
  }

  stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    this.child.kill(signal);
    return this.exitCode;
  }
}
