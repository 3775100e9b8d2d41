import { createServer as createHttpServer } from "node:http";
import { fileURLToPath } from "node:url";
import { createServer, type PublicAddress } from "tautline/server";
import { createServer as createVite } from "vite";
import { protocol } from "../shared/rules.ts";
import { Arena, PLAYERS } from "./arena.ts";

/** Serves the page with Vite and the game with Tautline, on one port. Behind NAT, give the `publicAddress`. */
export async function serve(address: { host?: string; port: number }, publicAddress?: PublicAddress) {
  const http = createHttpServer();
  const root = fileURLToPath(new URL("..", import.meta.url));
  const vite = await createVite({ root, server: { middlewareMode: true, hmr: { server: http } } });
  const server = createServer({ protocol, publicAddress, clientsCreateRooms: false });
  // The seats beyond PLAYERS are for spectators.
  const arena = new Arena(server.rooms.create({ name: "Arena", maxPlayers: 2 * PLAYERS, persistent: true }));
  http.on("request", vite.middlewares).listen(address);
  await server.listen({ server: http });
  async function close(): Promise<void> {
    await Promise.all([server.close(), vite.close()]);
    http.close().closeAllConnections();
  }
  return { url: `http://${address.host ?? "localhost"}:${server.port}`, arena, close };
}
