import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../main.ts", import.meta.url));

/** The `tautline` command as a real child process, run from its sources. */
export class RunningCommand {
  stdout = "";
  stderr = "";
  /** Null if a signal killed it. */
  readonly exitCode: Promise<number | null>;
  readonly child: ChildProcess;

  /** `prefix` runs it on a `TestHost`. */
  constructor(args: string[], prefix: string[] = []) {
    // Node's own warnings depend on its version and the environment, and are no part of what a test reads.
    const [program, ...rest] = [...prefix, process.execPath, "--no-warnings", "--import", "tsx", MAIN, ...args];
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
