import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { createServer, type PublicAddress } from "tautline/server";
import { createServer as createVite } from "vite";
import { listenWithPanel } from "../../network-panel/server/relay.ts";
import { type Protocol, protocol } from "../shared/rules.ts";
import { SEATS } from "./kickoff.ts";
import { Match, type MatchOptions } from "./match.ts";

/** Serves the page with Vite and the game with Tautline, on one port. Each six players get a match of their own. */
export async function serve({ host, port }: { host: string; port: number }, options?: MatchOptions) {
  const http = createHttpServer();
  const root = fileURLToPath(new URL("..", import.meta.url));
  const vite = await createVite({ root, server: { middlewareMode: true, hmr: { server: http } } });
  await once(http.on("request", vite.middlewares).listen({ host, port }), "listening");

  function create(publicAddress?: PublicAddress) {
    const limits = { playersPerRoom: SEATS, rooms: 20 };
    return createServer<Protocol, unknown, Match>({ protocol, publicAddress, limits }).on("room", (room) => {
      room.state = new Match(room, options);
    });
  }
  const { server, relay } = await listenWithPanel(http, create, { port });

  async function close(): Promise<void> {
    await Promise.all([server.close(), vite.close()]);
    await relay?.close();
    http.close().closeAllConnections();
  }
  const url = `http://${host === "0.0.0.0" ? "localhost" : host}:${(http.address() as AddressInfo).port}`;
  return { url, server, close };
}
