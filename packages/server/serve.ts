import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { TautlineError } from "../bytes/index.ts";
import type { Protocol } from "../core/index.ts";
import { stopSignal } from "../runtime/signals.ts";
import { readEnvironment } from "./environment.ts";
import { explain } from "./listen-errors.ts";
import { DEFAULT_PORT } from "./listener.ts";
import { mount } from "./mount.ts";
import { serveFiles } from "./page-files.ts";
import { checkServer, type Server } from "./server.ts";

export interface ServeOptions {
  /** The folder of the built page. */
  readonly page: string | URL;
}

/**
 * The whole of a production program: serves a game and its page on one port, as HOST, PORT, PUBLIC_ADDRESS, PUBLIC_PORT and
 * DRAIN_SECONDS say. It ends the process after SIGINT or SIGTERM, or with a message if it cannot start.
 */
export async function serve<P extends Protocol, User, State>(
  server: Server<P, User, State>,
  options: ServeOptions,
): Promise<void> {
  try {
    await start(checkServer("The server given to serve()", server), options);
  } catch (error) {
    if (!(error instanceof TautlineError)) throw error;
    console.error(`error: ${error.message}`);
    process.exit(1);
  }
}

async function start(server: Server, { page }: ServeOptions): Promise<void> {
  const { host, port = DEFAULT_PORT, publicAddress, drainMs } = readEnvironment();
  const http = createHttpServer(serveFiles(resolve(page instanceof URL ? fileURLToPath(page) : page)));
  // Browsers differ on WebRTC to ::1, and all reach 127.0.0.1.
  http.listen({ host: host === "localhost" ? "127.0.0.1" : host, port });
  await once(http, "listening").catch((error) => {
    if (error.code !== "EADDRINUSE" || server.port !== port) explain(error, "TCP", port);
    const cure = "take that call out, because serve() and the Vite plugin listen for it";
    throw new TautlineError("already-listening", `The server's own listen() has taken port ${port}: ${cure}`);
  });
  // A server that has opened a UDP port of its own choice lacks only HTTP.
  if (server.port === undefined) await server.listenAs(publicAddress, { server: http });
  else mount(http, server);

  void stopSignal().then(async (signal) => {
    await (signal === "SIGTERM" && drainMs ? server.drain({ timeoutMs: drainMs }) : server.close());
    process.exit();
  });
  printAddresses(http.address() as AddressInfo);
}

function printAddresses({ address, family, port }: AddressInfo): void {
  const everywhere = ["0.0.0.0", "::"].includes(address);
  const name = family === "IPv6" ? `[${address}]` : address;
  console.log(`Play at http://${everywhere || name === "127.0.0.1" ? "localhost" : name}:${port}`);
  for (const lan of everywhere ? Object.values(networkInterfaces()).flat() : []) {
    if (lan?.family === "IPv4" && !lan.internal) console.log(`On your network: http://${lan.address}:${port}`);
  }
}
