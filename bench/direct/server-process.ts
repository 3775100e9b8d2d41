// The server host: a site for the page, and a game server for each way of connecting.

import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer as createHttpServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createServer } from "tautline/server";
import { createHttpsServer } from "../../e2e/direct-https.ts";
import { answerCalls } from "../harness/child.ts";
import { SERVER } from "../harness/hosts.ts";

export type ServerCalls = typeof calls;

const HTML = '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/page.js"></script>';
const games: Server[] = [];

async function listening(http: Server): Promise<number> {
  await once(http.listen(0, SERVER.address), "listening");
  return (http.address() as AddressInfo).port;
}

async function startGame(http: Server, identity?: string) {
  const server = createServer({ protocol: {}, identity });
  games.push(http);
  await listening(http);
  await server.listen({ server: http });
  return server;
}

const calls = {
  /** `scripts` are the page's, by path. */
  async start(scripts: Record<string, string>) {
    const site: RequestListener = ({ url = "" }, response) => {
      response.writeHead(200, {
        "content-type": url in scripts ? "text/javascript" : "text/html",
        "cache-control": "no-store",
      });
      response.end(scripts[url] ?? HTML);
    };
    const folder = mkdtempSync(join(tmpdir(), "tautline-identity-"));
    const [httpsSite, httpSite] = [await listening(createHttpsServer(site)), await listening(createHttpServer(site))];
    const secure = await startGame(createHttpsServer(), join(folder, "identity.pem"));
    const plain = await startGame(createHttpServer());
    rmSync(folder, { recursive: true });
    const ports = { httpsSite, httpSite, https: secure.port as number, http: plain.port as number };
    return { ports, directUrl: secure.directUrl as string };
  },

  /** So that the next player, like a new one, has no connection to a game server. */
  hangUp(): void {
    for (const http of games) http.closeAllConnections();
  },
};

answerCalls(calls);
