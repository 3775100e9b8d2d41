import { once } from "node:events";
import { createServer as createHttpServer, type Server as HttpServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { test as base } from "@playwright/test";
import { createServer } from "tautline/server";
import { serveGame } from "../../examples/recipes/game.ts";
import { protocol } from "../../examples/recipes/protocol.ts";
import type { GameHost } from "../../examples/recipes/types.ts";

export const RECIPES = fileURLToPath(new URL("../../examples/recipes", import.meta.url));

interface Site {
  readonly url: string;
  /** The path of every request for a file so far. */
  readonly requests: string[];
}

interface Fixtures {
  /** Serves files alone. */
  serveFiles(listener: RequestListener): Promise<Site & { readonly http: HttpServer }>;
  /** Serves files and the recipes' game, from one origin. */
  serveRecipe(listener: RequestListener): Promise<Site & { readonly game: GameHost }>;
  /** The page's uncaught errors, and what it has logged as an error or a warning. */
  complaints: string[];
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  serveFiles: async ({}, use) => {
    const servers: HttpServer[] = [];
    await use(async (listener) => {
      const requests: string[] = [];
      const http = createHttpServer((request, response) => {
        if (request.url === "/favicon.ico") return response.writeHead(204).end();
        requests.push(request.url as string);
        return listener(request, response);
      });
      servers.push(http);
      await once(http.listen(0, "127.0.0.1"), "listening");
      return { http, requests, url: `http://127.0.0.1:${(http.address() as AddressInfo).port}` };
    });
    for (const http of servers) http.close().closeAllConnections();
  },

  serveRecipe: async ({ serveFiles }, use) => {
    const game = createServer({ protocol, authenticate: () => ({ name: "Ann" }) });
    serveGame(game);
    await use(async (listener) => {
      const { http, ...site } = await serveFiles(listener);
      await game.listen({ server: http });
      return { ...site, game };
    });
    await game.close();
  },

  complaints: async ({ page }, use) => {
    const complaints: string[] = [];
    page.on("pageerror", ({ message }) => complaints.push(message));
    page.on("console", (line) => ["error", "warning"].includes(line.type()) && complaints.push(line.text()));
    await use(complaints);
  },
});
