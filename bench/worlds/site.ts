import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "puppeteer-core";
import type { Protocol } from "tautline";
import { type Conditions, createRelay } from "tautline/netsim";
import { createServer, type Room } from "tautline/server";

/** A page's scripts, by path. */
export type Scripts = ReadonlyMap<string, string | Uint8Array>;

/** An isolated page reads the time to 5 µs, and any other to 100. */
const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

/** Serves scripts on loopback, and an empty page at every other path. */
export async function serveScripts(scripts: Scripts) {
  const http = createHttpServer(({ url }, response) => {
    const script = scripts.get(url ?? "");
    response.writeHead(200, { ...ISOLATED, "content-type": script ? "text/javascript" : "text/html" });
    response.end(script);
  });
  await once(http.listen({ host: "127.0.0.1", port: 0 }), "listening");
  return { http, url: `http://127.0.0.1:${(http.address() as AddressInfo).port}` };
}

/** Runs `play` beside a real server with one room, whose UDP passes through a relay. */
export async function withSite<P extends Protocol, Result>(
  { protocol, scripts, conditions, seed }: { protocol: P; scripts: Scripts; conditions: Conditions; seed: number },
  play: (room: Room<P>, url: string) => Promise<Result>,
): Promise<Result> {
  const { http, url } = await serveScripts(scripts);
  const relay = await createRelay({ conditions, seed });
  const server = createServer({ protocol, publicAddress: relay.address });
  try {
    relay.setTarget(await server.listen({ server: http, port: 0 }));
    return await play(server.rooms.create({ name: "pitch", persistent: true }), url);
  } finally {
    await server.close();
    await relay.close();
    http.close().closeAllConnections();
  }
}

/** Calls a function that the page's script exports. */
export function callPage<Result>(page: Page, name: string, ...values: unknown[]): Promise<Result> {
  return page.evaluate(
    `import("/page.js").then((page) => page.${name}(...${JSON.stringify(values)}))`,
  ) as Promise<Result>;
}
