// The game's process in development. It loads the server's module through Vite, and ends when Vite says so or has gone.

import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { relative } from "node:path";
import { TautlineError } from "../../bytes/index.ts";
import { checkServer, mount, type Server } from "../../server/embed.ts";
import { toErrorReport } from "../error-report.ts";
import type { FromGame, GamePorts, Launch, ToGame } from "../messages.ts";
import { Links } from "./links.ts";
import { importThroughVite } from "./modules.ts";
import { listenUdp } from "./udp.ts";
import { dieWithParent } from "./watchdog.ts";

/** Errors are told apart by where they were thrown. Past this many places, the server's logger takes them again. */
const MAX_ERROR_SITES = 100;

const launch: Launch = JSON.parse(process.argv[2]);
let server: Server | undefined;
let links: Links | undefined;

function send(message: FromGame, then = (): void => {}): void {
  process.send?.(message, then);
}

function crash(error: unknown): void {
  send({ type: "error", error: toErrorReport(error), isFatal: true }, () => stop("The server has crashed"));
}

async function stop(reason?: string): Promise<void> {
  await server?.close(reason);
  process.exit();
}

/** A tick that throws does so many times a second, so each place is reported once. */
function reportErrors(game: Server): void {
  const sites = new Set<string>();
  game.on("error", function report(thrown) {
    const error = toErrorReport(thrown);
    const site = error.stack.split("\n")[0] || error.message;
    if (sites.has(site)) return;
    if (sites.add(site).size === MAX_ERROR_SITES) game.off("error", report);
    send({ type: "error", error, isFatal: false });
  });
}

async function start(): Promise<GamePorts> {
  const { root, module, traces } = launch;
  const exported = (await importThroughVite(module, send)).default;
  const name = relative(root, module);
  if (exported === undefined) {
    const cure = "end it with `export default server`, and leave listen() to the plugin";
    throw new TautlineError("bad-option", `${name} has no default export: ${cure}`);
  }
  server = checkServer(`The default export of ${name}`, exported);
  reportErrors(server);
  const http = createHttpServer((_, response) => response.writeHead(404).end());
  mount(http, server);
  await once(http.listen({ host: "127.0.0.1", port: 0 }), "listening");
  const requests = (http.address() as AddressInfo).port;

  // A server that has opened a UDP port of its own choice lacks only HTTP.
  const udp = server.port === undefined ? await listenUdp(server, launch) : undefined;
  links = traces === undefined ? undefined : await Links.open(server, udp, { root, traces, httpPort: requests });
  return { requests, upgrades: links?.tcpPort ?? requests };
}

dieWithParent();
process.on("uncaughtException", crash);
// Ctrl-C signals every process of the terminal, and `disconnect` means that Vite has gone.
for (const event of ["SIGINT", "SIGTERM", "disconnect"]) process.on(event, () => stop());
process.on("message", (message: ToGame) => {
  if (message.type === "stop") void stop(message.reason);
  else if (message.type === "link" && links) send({ type: "link", report: links.set(message.request) });
});
start().then((ports) => send({ type: "ready", ports }), crash);
