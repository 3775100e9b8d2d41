import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { extname } from "node:path";
import type { DevEnvironment, HotPayload } from "vite";
import type { ErrorReport, FromGame, GamePorts, Launch, LinkReport, LinkRequest, ToGame } from "./messages.ts";

const MAIN = new URL(`game/main${extname(import.meta.url)}`, import.meta.url);
/** How long the game gets to tell its players and close. One that is stuck in a loop is then killed. */
const STOP_MS = 2000;

export interface GameListener {
  error(error: ErrorReport): void;
  link(report: LinkReport): void;
}

/**
 * One run of the game's server. It has a process of its own, so that its timers, sockets and memory all go with it, a crash
 * leaves Vite standing, and Vite's work does not delay its ticks. Vite compiles its modules.
 */
export class GameProcess {
  /** Resolves to undefined if the game ends before it listens. */
  readonly ready: Promise<GamePorts | undefined>;
  readonly #child: ChildProcess;
  readonly #exited: Promise<unknown>;
  #state: "running" | "failed" | "stopping" = "running";

  constructor(launch: Launch, environment: DevEnvironment, listener: GameListener) {
    const env = { ...process.env, HOST: launch.host, PORT: String(launch.port) };
    // Vite's keyboard shortcuts need the terminal's input.
    const child = fork(MAIN, [JSON.stringify(launch)], { env, stdio: ["ignore", "inherit", "inherit", "ipc"] });
    const fail = (error: ErrorReport): void => {
      if (this.#state !== "running") return;
      this.#state = "failed";
      listener.error(error);
    };
    this.#child = child;
    // Unlike `exit`, `close` comes after the last message.
    this.#exited = once(child, "close").then(
      ([code, signal]) => fail({ message: `The game's server exited with ${signal ?? `code ${code}`}`, stack: "" }),
      ({ message }) => fail({ message, stack: "" }),
    );
    this.ready = new Promise((resolve) => {
      void this.#exited.then(() => resolve(undefined));
      child.on("message", async (message: FromGame) => {
        if (message.type === "ready") resolve(message.ports);
        else if (message.type === "link") listener.link(message.report);
        else if (message.type === "invoke") {
          const answer = await environment.hot.handleInvoke(message.payload as HotPayload);
          this.#send({ type: "invoked", id: message.id, answer });
        } else if (message.isFatal) fail(message.error);
        else if (this.#state === "running") listener.error(message.error);
      });
    });
  }

  get hasFailed(): boolean {
    return this.#state === "failed";
  }

  setLink(request: LinkRequest): void {
    this.#send({ type: "link", request });
  }

  /** Resolves once its ports are free. The players are given the reason. */
  async stop(reason?: string): Promise<void> {
    this.#state = "stopping";
    this.#send({ type: "stop", reason });
    const timer = setTimeout(() => this.#child.kill("SIGKILL"), STOP_MS);
    await this.#exited;
    clearTimeout(timer);
  }

  #send(message: ToGame): void {
    // It fails if the process has ended, which is reported already.
    this.#child.send(message, () => {});
  }
}
