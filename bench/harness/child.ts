import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

type Calls<T> = { [Name in keyof T]: (argument: never) => unknown };

/** The clock that every process of the benchmark shares. */
export function monotonicMs(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}

/** The command line that runs a TypeScript file. */
export function nodeCommand(script: URL): string[] {
  return [process.execPath, "--import", "tsx", fileURLToPath(script)];
}

/** In a child: answers the parent's calls, and ends with the parent. */
export function answerCalls<T extends Calls<T>>(calls: T): void {
  process.on("message", async ({ name, argument }: { name: keyof T; argument: never }) => {
    process.send?.({ result: await calls[name](argument) });
  });
  // Not `exit`, which waits for native threads that may never stop.
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
  process.send?.({});
}

/** A process that runs `answerCalls`. It takes one call at a time. */
export class Child<T extends Calls<T>> {
  readonly ready: Promise<unknown>;
  readonly #process: ChildProcess;
  readonly #ended: Promise<never>;

  constructor([command, ...args]: string[]) {
    this.#process = spawn(command, args, { stdio: ["ignore", "inherit", "inherit", "ipc"] });
    this.#ended = once(this.#process, "exit").then(([code, signal]) => {
      throw new Error(`${args.at(-1)} ended early, with ${signal ?? `status ${code}`}`);
    });
    this.ready = this.#reply();
    this.ready.catch(() => {});
  }

  get pid(): number {
    return this.#process.pid as number;
  }

  async call<Name extends keyof T>(
    name: Name,
    argument: Parameters<T[Name]>[0],
  ): Promise<Awaited<ReturnType<T[Name]>>> {
    await this.ready;
    this.#process.send({ name, argument }, () => {});
    return (await this.#reply()) as Awaited<ReturnType<T[Name]>>;
  }

  kill(): void {
    this.#process.kill("SIGKILL");
  }

  async #reply(): Promise<unknown> {
    const [reply] = await Promise.race([once(this.#process, "message"), this.#ended]);
    return reply.result;
  }
}
