import { once } from "node:events";
import type { Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { listenWithPanel } from "../../network-panel/server/relay.ts";
import { createGame, type Hosting } from "./online.ts";

interface Defaults {
  readonly port: number;
  readonly networkPanel: boolean;
  readonly hosting?: Hosting;
  /** How long matches may go on after SIGTERM. Default: not at all. */
  readonly drainMs?: number;
}

/** Serves the game beside the page, on one port number for TCP and UDP, as the environment says. */
export async function listen(http: HttpServer, defaults: Defaults): Promise<void> {
  const { HOST, PORT, PUBLIC_ADDRESS, PUBLIC_PORT, NETWORK_PANEL } = process.env;
  const host = HOST || "0.0.0.0";
  const port = Number(PORT || defaults.port);
  await once(http.listen({ host, port }), "listening").catch((error) => {
    console.error(`Cannot listen on ${host}:${port} (${error.code}). Set HOST or PORT to change where.`);
    process.exit(1);
  });
  const bound = http.address() as AddressInfo;

  const { server } = await listenWithPanel(http, (publicAddress) => createGame(publicAddress, defaults.hosting), {
    port,
    relayed: NETWORK_PANEL ? NETWORK_PANEL === "1" : defaults.networkPanel,
    publicAddress: { host: PUBLIC_ADDRESS || undefined, port: PUBLIC_PORT ? Number(PUBLIC_PORT) : undefined },
  });

  const everywhere = ["0.0.0.0", "::"].includes(bound.address);
  const name = bound.family === "IPv6" ? `[${bound.address}]` : bound.address;
  console.log(`\n  Play at http://${everywhere || name === "127.0.0.1" ? "localhost" : name}:${bound.port}`);
  for (const lan of everywhere ? Object.values(networkInterfaces()).flat() : []) {
    if (lan?.family === "IPv4" && !lan.internal) console.log(`  On your network: http://${lan.address}:${bound.port}`);
  }

  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, async () => {
      await (signal === "SIGTERM" && defaults.drainMs ? server.drain({ timeoutMs: defaults.drainMs }) : server.close());
      process.exit();
    });
  }
}
