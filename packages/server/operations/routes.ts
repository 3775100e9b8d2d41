import type { IncomingMessage, ServerResponse } from "node:http";
import type { Health } from "../../host/index.ts";
import { sameSecret } from "../secrets.ts";
import type { MetricsRegistry } from "./options.ts";

export type Route = (request: IncomingMessage, response: ServerResponse) => void;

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
  let scrape = Promise.resolve("");
  let scrapedAtMs = -Infinity;
  return async (request, response) => {
    if (token !== undefined && !sameSecret(request.headers.authorization ?? "", `Bearer ${token}`)) {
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
