import type { Server as HttpServer, IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { type HttpRouter, refuseUpgrade } from "./http-router.ts";

/** The `upgrade` listeners of every mount, of which one HTTP server may have several. */
const lastResorts = new WeakSet<object>();

/** Puts a router in front of a server's own listeners, whenever those are added. Returns a function that undoes it. */
export function mount(http: HttpServer, router: Pick<HttpRouter, "handleRequest" | "handleUpgrade">): () => void {
  const emit = http.emit as (event: string, ...values: unknown[]) => boolean;
  let mounted = true;
  const takes = (event: string, values: unknown[]): boolean => {
    if (event === "request") return router.handleRequest(...(values as [IncomingMessage, ServerResponse]));
    return event === "upgrade" && router.handleUpgrade(...(values as [IncomingMessage, Duplex, Buffer]));
  };
  const intercept = (event: string, ...values: unknown[]): boolean =>
    (mounted && takes(event, values)) || emit.call(http, event, ...values);
  // Node reports upgrades only while something listens for them. One that nobody else wants must not be left hanging.
  const lastResort = (_: IncomingMessage, socket: Duplex): void => {
    const isWanted = http.listeners("upgrade").some((listener) => !lastResorts.has(listener));
    if (!isWanted) refuseUpgrade(socket, "404 Not Found");
  };
  lastResorts.add(lastResort);
  http.on("upgrade", lastResort);
  http.emit = intercept as HttpServer["emit"];
  return () => {
    mounted = false;
    http.off("upgrade", lastResort);
    if (http.emit === intercept) http.emit = emit as HttpServer["emit"];
  };
}
