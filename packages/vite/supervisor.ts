import type { AddressInfo } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { buildErrorMessage, type HttpServer, type ViteDevServer } from "vite";
import { findModule } from "./build.ts";
import { toErrorReport } from "./error-report.ts";
import { GameProcess } from "./game-process.ts";
import { type ErrorReport, type GamePorts, LINK_EVENT, type LinkRequest } from "./messages.ts";
import { GAME_ENVIRONMENT, type Settings } from "./options.ts";
import type { ProtoGenerator } from "./proto.ts";

/** "Save all" and a checkout change several files, which should cost one restart. */
const SETTLE_MS = 30;

/** Keeps the game's server running the latest code, and tells the pages what became of it. */
export class Supervisor {
  readonly #vite: ViteDevServer;
  readonly #settings: Settings;
  readonly #proto: ProtoGenerator;
  #game: GameProcess | undefined;
  /** Counts the calls of `restart` and `close`. A run gives way as soon as it is not the latest. */
  #run = 0;
  #starting: Promise<unknown> = Promise.resolve();
  #state: "idle" | "starting" | "running" | "failed" | "closed" = "idle";
  /** The latest error of this run, for the pages that load after it. */
  #error: ErrorReport | undefined;

  constructor(vite: ViteDevServer, settings: Settings, proto: ProtoGenerator) {
    this.#vite = vite;
    this.#settings = settings;
    this.#proto = proto;
  }

  /** True from the moment of a fatal error, before the process has ended. Any save may then be the cure. */
  get hasFailed(): boolean {
    return this.#state === "failed" || this.#game?.hasFailed === true;
  }

  /** Waits out any restart. Undefined if no server runs. */
  async ports(): Promise<GamePorts | undefined> {
    while (this.#state === "starting") await this.#starting;
    return this.#state === "running" && !this.hasFailed ? this.#game?.ready : undefined;
  }

  /** Also the first start. Vite must be listening. */
  restart(): void {
    if (this.#state === "closed") return;
    const reloadsPages = this.#state !== "idle";
    // Vite keeps the compiled form of a module whose import it could not find, even once that file is there.
    if (this.hasFailed) this.#vite.environments[GAME_ENVIRONMENT].moduleGraph.invalidateAll();
    const run = ++this.#run;
    this.#state = "starting";
    this.#error = undefined;
    // At once, because the run before may be waiting for a game that never gets ready.
    const stopped = this.#game?.stop("The server is restarting");
    this.#game = undefined;
    this.#starting = Promise.all([this.#starting, stopped, delay(SETTLE_MS)]).then(async () => {
      const ports = await this.#start(run).catch((error) => {
        if (run === this.#run) this.#report({ ...toErrorReport(error), stack: "" });
      });
      if (run !== this.#run) return;
      this.#state = ports ? "running" : "failed";
      if (!ports || !reloadsPages) return;
      this.#vite.config.logger.info("game server restarted", { timestamp: true });
      this.#vite.ws.send({ type: "full-reload", path: "*" });
    });
  }

  /** For a page that has just loaded. */
  greet(page: { send(payload: { type: "error"; err: ErrorReport }): void }): void {
    if (this.#error) page.send({ type: "error", err: this.#error });
  }

  setLink(request: LinkRequest): void {
    this.#game?.setLink(request);
  }

  async close(): Promise<void> {
    this.#run++;
    this.#state = "closed";
    await Promise.all([this.#game?.stop(), this.#starting]);
  }

  async #start(run: number): Promise<GamePorts | undefined> {
    const { config, httpServer, environments, ws } = this.#vite;
    const { root } = config;
    if (run === this.#run) await this.#proto.update(root);
    if (run !== this.#run) return undefined;
    const { server, panel, traces } = this.#settings;
    const { address, port } = (httpServer as HttpServer).address() as AddressInfo;
    // Browsers differ on WebRTC to ::1, and all reach 127.0.0.1.
    const host = { "::1": "127.0.0.1", "::": "0.0.0.0" }[address] ?? address;
    const launch = { root, module: findModule(root, "server", server), host, port, traces: panel ? traces : undefined };
    this.#game = new GameProcess(launch, environments[GAME_ENVIRONMENT], {
      error: (error) => this.#report(error),
      link: (report) => ws.send(LINK_EVENT, report),
    });
    return this.#game.ready;
  }

  #report(error: ErrorReport): void {
    this.#error = { plugin: "tautline", ...error };
    const text = buildErrorMessage({ name: "Error", ...error }, [`game server: ${error.message}`]);
    this.#vite.config.logger.error(text, { timestamp: true });
    this.#vite.ws.send({ type: "error", err: this.#error });
  }
}
