import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { Refusal, SIGNAL_PATH } from "../core/index.ts";
import type { Signalling } from "../host/index.ts";
import type { SocketAcceptor } from "../transports/node.ts";
import { type SignallingParts, serveSignalling } from "./http-signalling.ts";
import { paceLogin } from "./login-pacing.ts";
import type { Route } from "./operations/routes.ts";

/** What `listen` gives the router. */
export interface HttpTarget {
  readonly signalling: Signalling;
  readonly sockets: SocketAcceptor;
  /** The `path` of `listen`. */
  readonly prefix: string | undefined;
  /** A client came with a key that this server does not know. */
  unknownKey?(): void;
}

interface Parts extends SignallingParts {
  isClosed(): boolean;
}

/** Picks Tautline's requests and upgrades out of an HTTP server's, and serves them. */
export class HttpRouter {
  /** Served beside signalling, by their exact paths. */
  readonly routes = new Map<string, Route>();
  readonly #parts: Parts;
  /** It stays after a close, when its signalling refuses everyone. */
  #target: HttpTarget | undefined;
  /** Undefined if signalling is served under any prefix. */
  #signalPath: string | undefined;

  /** `parts.signalling` gives the refusals until there is a target. */
  constructor(parts: Parts) {
    this.#parts = parts;
  }

  serve(target: HttpTarget): void {
    const { prefix } = target;
    this.#target = target;
    this.#signalPath = prefix === undefined ? undefined : `/${prefix}${SIGNAL_PATH}`.replace(/\/+/g, "/");
  }

  handleRequest(request: IncomingMessage, response: ServerResponse): boolean {
    if (this.#isSignalling(request)) {
      void this.#signal(request, response);
      return true;
    }
    const route = request.method === "GET" || request.method === "HEAD" ? this.routes.get(pathOf(request)) : undefined;
    route?.(request, response);
    return route !== undefined;
  }

  handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): boolean {
    if (!this.#isSignalling(request)) return false;
    // Node has let go of the socket, so an error while it waits would be uncaught.
    socket.on("error", () => {});
    paceLogin(() => {
      const target = this.#target;
      if (target?.sockets.upgrade(target.signalling, request, socket, head)) return;
      refuseUpgrade(socket, target && !this.#parts.isClosed() ? "403 Forbidden" : "503 Service Unavailable");
    });
    return true;
  }

  #isSignalling(request: IncomingMessage): boolean {
    const path = pathOf(request);
    return this.#signalPath === undefined ? path.endsWith(SIGNAL_PATH) : path === this.#signalPath;
  }

  async #signal(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const parts = this.#parts;
    const target = this.#target;
    if (target) {
      const code = await serveSignalling({ ...parts, signalling: target.signalling }, request, response);
      if (code === "resume-refused" && !parts.isClosed()) target.unknownKey?.();
    } else if (parts.isClosed()) {
      await serveSignalling(parts, request, response, new Refusal("server-closed", "The server has closed"));
    } else {
      const refusal = new Refusal("server-starting", "The server's listen() has not finished, or was never called");
      await serveSignalling(parts, request, response, refusal);
    }
  }
}

function pathOf({ url = "" }: IncomingMessage): string {
  return url.split("?")[0];
}

export function refuseUpgrade(socket: Duplex, status: string): void {
  socket.on("error", () => {});
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () => socket.destroy());
}
