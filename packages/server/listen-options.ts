import type { Server as HttpServer } from "node:http";
import { badOption, checkBoolean, checkInteger, TautlineError } from "../bytes/index.ts";

export interface ListenOptions {
  /** One number for TCP and UDP; 0 picks a free one. With `server`, only the UDP port. Default: 9208, or that server's. */
  readonly port?: number;
  /** Default: all interfaces, or the address of `server`. */
  readonly host?: string;
  /** Your own `node:http` or `node:https` server. Its listeners get every request that is not for Tautline. */
  readonly server?: HttpServer;
  /** Serve only under this path prefix. Default: under any. */
  readonly path?: string;
  /** Opens only the UDP port, at `port` and `host`. Pass HTTP to `handleRequest` and `handleUpgrade`. Default: false. */
  readonly noServer?: boolean;
}

export function checkListenOptions(options: ListenOptions): void {
  if (typeof options !== "object" || !options)
    throw badOption("The options of listen()", "like { port: 9208 }", options);
  const { server, port, noServer = false } = options;
  if (server && typeof server.address !== "function") {
    throw badOption("server", "a node:http or node:https server, as an app's listen() returns", server);
  }
  if (port !== undefined) checkInteger("port", port, 0, 65_535);
  if (checkBoolean("noServer", noServer) && server) {
    throw new TautlineError("bad-option", "listen() was given both `server` and `noServer`: leave one out");
  }
}
