import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { MetricsRegistry } from "./options.ts";

export type Route = (request: IncomingMessage, response: ServerResponse) => void;

/** What `server.health` and the health route say. */
export interface Health {
  /** The route answers 200 for `"ok"`, and 503 otherwise. */
  readonly status: "starting" | "ok" | "draining" | "closed";
  readonly peers: number;
  readonly rooms: number;
  /** Only with `cluster`. It has no bearing on `status`: a node without its directory still serves its own rooms. */
  readonly directory?: "connecting" | "ok" | "unreachable";
}

/** A scrape visits every peer, so scrapes that come sooner than this after one another share its answer. */
const SCRAPE_REUSE_MS = 100;

export function healthRoute(read: () => Health): Route {
  return (_, response) => {
    const health = read();
    reply(response, health.status === "ok" ? 200 : 503, "application/json", JSON.stringify(health));
  };
}

export function metricsRoute(
  registry: MetricsRegistry,
  token: string | undefined,
  report: (error: unknown) => void,
): Route {
  const expected = token === undefined ? undefined : digest(`Bearer ${token}`);
  let scrape = Promise.resolve("");
  let scrapedAtMs = -Infinity;
  return async (request, response) => {
    if (expected && !timingSafeEqual(digest(request.headers.authorization ?? ""), expected)) {
      response.setHeader("www-authenticate", "Bearer");
      reply(response, 401, "text/plain", "Send metrics.token as a bearer token\n");
      return;
    }
    try {
      if (performance.now() >= scrapedAtMs + SCRAPE_REUSE_MS) {
        scrapedAtMs = performance.now();
        scrape = registry.metrics();
      }
      reply(response, 200, registry.contentType, await scrape);
    } catch (error) {
      report(error);
      reply(response, 500, "text/plain", "A metric failed: see the server's log\n");
    }
  };
}

function reply(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { "content-type": type, "cache-control": "no-store" }).end(body);
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
