import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";

export interface ProgramOptions extends SpawnOptions {
  /** Default: the Node that runs the spec. */
  readonly command?: string;
}

/** A program that a spec runs. Call `stop` whatever happens. */
export class Program {
  /** All that it has printed, errors included. */
  output = "";
  readonly #child: ChildProcess;
  readonly #exited: Promise<unknown[]>;

  constructor(args: string[], { command = process.execPath, ...options }: ProgramOptions = {}) {
    this.#child = spawn(command, args, options);
    this.#exited = once(this.#child, "exit");
    for (const stream of [this.#child.stdout, this.#child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text) => {
        this.output += text;
      });
    }
  }

  /** Waits until it has printed a match, and returns the first group. */
  async prints(pattern: RegExp): Promise<string> {
    await expect.poll(() => this.output, { intervals: [100], timeout: 60_000 }).toMatch(pattern);
    return pattern.exec(this.output)?.[1] ?? "";
  }

  /** Resolves to its exit code, or null if the signal ended it. */
  async stop(signal: NodeJS.Signals = "SIGKILL"): Promise<unknown> {
    this.#child.kill(signal);
    return (await this.#exited)[0];
  }
}
