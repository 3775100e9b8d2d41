import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { findOnPath } from "../../scripts/find-browser.mjs";
import { freePort } from "./free-port.ts";
import type { Tab } from "./player.ts";
import { Program } from "./program.ts";

export const hasWebKit = (): boolean => ["WebKitWebDriver", "Xvfb"].every((name) => findOnPath([name]));

/**
 * A window of the system's WebKitGTK on a virtual display, driven over W3C WebDriver: Playwright drives only its own
 * patched WebKit, and Puppeteer none. Call `close` whatever happens.
 */
export class WebKitTab implements Tab {
  readonly #home = mkdtempSync(join(tmpdir(), "tautline-webkit-"));
  readonly #programs: Program[] = [];
  #driverUrl = "";
  #sessionPath: string | undefined;

  async open(): Promise<void> {
    // Xvfb takes the first free display, and prints its number once it is ready.
    const display = await this.#start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"]).prints(/^(\d+)\n/m);
    const port = await freePort();
    this.#start("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { DISPLAY: `:${display}` });
    this.#driverUrl = `http://127.0.0.1:${port}`;
    await expect(() => this.#command("GET", "/status")).toPass({ intervals: [100], timeout: 30_000 });
    const { sessionId } = await this.#command<{ sessionId: string }>("POST", "/session", { capabilities: {} });
    this.#sessionPath = `/session/${sessionId}`;
  }

  async goto(url: string): Promise<void> {
    await this.#command("POST", `${this.#sessionPath}/url`, { url });
    // On a busy machine the driver may answer while the page is only "interactive", before its modules have run.
    await expect.poll(() => this.evaluate(() => document.readyState, undefined)).toBe("complete");
  }

  /** Values cross as JSON text, because WebDriver's own encoding turns `undefined` into `null`. */
  async evaluate(work: (argument: unknown) => unknown, argument: unknown): Promise<unknown> {
    const script = `return (async () => JSON.stringify({ result: await (${work})(${JSON.stringify(argument)}) }))()`;
    const text = await this.#command<string>("POST", `${this.#sessionPath}/execute/sync`, { script, args: [] });
    return JSON.parse(text).result;
  }

  async close(): Promise<void> {
    try {
      if (this.#sessionPath) await this.#command("DELETE", this.#sessionPath);
    } finally {
      // SIGTERM lets Xvfb remove its socket. A browser that is still open ends with its display.
      await Promise.all(this.#programs.map((program) => program.stop("SIGTERM")));
      rmSync(this.#home, { recursive: true, maxRetries: 5 });
    }
  }

  /** With nothing of the user's desktop, settings or proxy. */
  #start(command: string, args: string[], env: Record<string, string> = {}): Program {
    const program = new Program(args, { command, env: { PATH: process.env.PATH, HOME: this.#home, ...env } });
    this.#programs.push(program);
    return program;
  }

  async #command<Value>(method: string, path: string, body?: object): Promise<Value> {
    const response = await fetch(this.#driverUrl + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (response.ok) return value;
    const output = this.#programs.map((program) => program.output).join("");
    throw new Error(`WebDriver's ${method} ${path} failed: ${value.error}: ${value.message}\n${output}`);
  }
}
