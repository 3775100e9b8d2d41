import { createServer as createHttpServer } from "node:http";
import { resolve } from "node:path";
import type { Relay } from "tautline/netsim";
import type { Server } from "tautline/server";
import { createServer as createVite } from "vite";

/**
 * Serves an example's page from the sources, and its game behind `relay`. The Vite plugin would run the game in a
 * process of its own, where a spec could not reach into it.
 */
export async function serveExample(name: string, game: Pick<Server, "listen" | "close">, relay: Relay) {
  const http = createHttpServer();
  const vite = await createVite({
    configFile: resolve("vite.config.ts"),
    root: resolve("examples", name),
    cacheDir: resolve("node_modules/.vite", name),
    // A spec may load the overlay, and Vite can reload the page when it finds a dependency late.
    optimizeDeps: { include: ["uplot"] },
    server: { middlewareMode: true, hmr: { server: http } },
  });
  http.on("request", vite.middlewares).listen({ host: "127.0.0.1", port: 0 });
  const { port } = await game.listen({ server: http });
  relay.setTarget({ port });
  async function close(): Promise<void> {
    await Promise.all([game.close(), vite.close()]);
    http.close().closeAllConnections();
  }
  return { url: `http://127.0.0.1:${port}`, close };
}
