import { once } from "node:events";
import { createServer, type Server as HttpServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { badOption, checkInteger, type TautlineError } from "../bytes/index.ts";
import { SIGNAL_PATH } from "../core/index.ts";
import type { Acceptor, Signalling } from "../host/index.ts";
import type { Candidate } from "../rtc/index.ts";
import { SocketAcceptor } from "../transports/node.ts";
import { serveSignalling } from "./http-signalling.ts";
import { explain } from "./listen-errors.ts";
import type { Route } from "./operations/routes.ts";
import type { ListenOptions, Settings } from "./options.ts";
import { listenRtc, type RtcListener } from "./rtc-listener.ts";
import { SilentSockets } from "./silent-sockets.ts";

const DEFAULT_PORT = 9208;
/** A free TCP port may be taken for UDP, so port 0 is tried this often. */
const FREE_PORT_TRIES = 10;
/** How long an HTTP server gets to start listening. The user's own may never have been told to. */
const START_MS = 5000;
/** How often our own HTTP server looks for requests that are taking too long to arrive. */
const SLOW_REQUEST_CHECK_MS = 1000;

/** What is served on the ports. */
export interface Service {
  readonly settings: Settings;
  /** Served beside signalling, by their exact paths. */
  readonly routes: ReadonlyMap<string, Route>;
  signalling(acceptors: Acceptor[]): Signalling;
}

/** A server's TCP and UDP ports. */
export interface Listener {
  readonly port: number;
  /** What the UDP port has discarded, by cause. */
  readonly drops?: Readonly<Record<string, number>>;
  readonly directUrl?: string;
  close(): Promise<void>;
}

export async function listen(options: ListenOptions, service: Service): Promise<Listener> {
  if (typeof options !== "object") throw badOption("The options of listen()", "like { port: 9208 }", options);
  if (options.server && typeof options.server.address !== "function") {
    throw badOption("server", "a node:http or node:https server, as an app's listen() returns", options.server);
  }
  if (options.port !== undefined) checkInteger("port", options.port, 0, 65_535);
  for (let tries = options.port === 0 && !options.server ? FREE_PORT_TRIES : 1; ; tries--) {
    try {
      return await listenOnce(options, service);
    } catch (error) {
      if (tries === 1 || (error as TautlineError).code !== "port-in-use") throw error;
    }
  }
}

async function listenOnce(options: ListenOptions, service: Service): Promise<Listener> {
  const { settings } = service;
  // Browsers differ on WebRTC to ::1, and all reach 127.0.0.1.
  const host = options.host === "localhost" ? "127.0.0.1" : options.host;
  const http = options.server ?? createHttpServer(settings.limits.handshakeTimeoutMs);
  const silentSockets = new SilentSockets(settings.limits, settings.trustedProxies);
  http.on("connection", silentSockets.watch);
  let rtc: RtcListener | undefined;
  let unmount = (): void => {};
  const close = async (): Promise<void> => {
    unmount();
    http.off("connection", silentSockets.watch);
    silentSockets.clear();
    await rtc?.close();
    if (options.server || !http.listening) return;
    const closed = once(http.close(), "close");
    http.closeAllConnections();
    await Promise.race([closed, new Promise((resolve) => setTimeout(resolve, 1000).unref())]);
  };

  try {
    const tcpPort = options.server ? undefined : (options.port ?? DEFAULT_PORT);
    if (!options.server) http.listen({ port: tcpPort, host });
    if (!http.listening) await started(http).catch((error) => explain(error, "TCP", tcpPort));
    const address = http.address();
    const tcp = typeof address === "object" && address ? address : { address: "::", port: DEFAULT_PORT };
    const udp: Candidate = options.server
      ? { host: host ?? tcp.address, port: options.port ?? tcp.port }
      : { host: tcp.address, port: tcp.port };
    rtc = await listenRtc(udp, settings);
    const sockets = new SocketAcceptor();
    const acceptors: Acceptor[] = [...(rtc?.acceptors ?? []), sockets];
    const signalling = service.signalling(acceptors.filter(({ kind }) => settings.transports.includes(kind)));
    rtc?.serve(signalling);
    unmount = mount(http, options.path, service, signalling, sockets);
    return { port: rtc?.port ?? tcp.port, drops: rtc?.drops, directUrl: rtc?.directUrl, close };
  } catch (error) {
    await close();
    throw error;
  }
}

function createHttpServer(handshakeTimeoutMs: number): HttpServer {
  // A whole request gets twice the handshake's time, so that a slow login is refused by name before Node cuts it off.
  const timeouts = {
    headersTimeout: handshakeTimeoutMs,
    requestTimeout: 2 * handshakeTimeoutMs,
    connectionsCheckingInterval: SLOW_REQUEST_CHECK_MS,
  };
  return createServer(timeouts, (_, response) => response.writeHead(404).end());
}

function started(http: HttpServer): Promise<unknown> {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), START_MS);
  return once(http, "listening", { signal: waiting.signal }).finally(() => clearTimeout(timer));
}

/** Puts signalling in front of a server's own listeners, whenever those are added. Returns a function that undoes it. */
function mount(
  http: HttpServer,
  prefix: string | undefined,
  { settings, routes }: Service,
  signalling: Signalling,
  sockets: SocketAcceptor,
): () => void {
  const exact = prefix === undefined ? undefined : `/${prefix}${SIGNAL_PATH}`.replace(/\/+/g, "/");
  const emit = http.emit as (event: string, ...values: unknown[]) => boolean;
  let mounted = true;
  const intercept = (event: string, ...values: unknown[]): boolean => {
    if (mounted && (event === "request" || event === "upgrade")) {
      const request = values[0] as IncomingMessage;
      const path = (request.url ?? "").split("?")[0];
      if (exact === undefined ? path.endsWith(SIGNAL_PATH) : path === exact) {
        if (event === "request") void serveSignalling(signalling, settings, request, values[1] as ServerResponse);
        else if (!sockets.upgrade(signalling, request, values[1] as Duplex, values[2] as Buffer)) {
          refuseUpgrade(values[1] as Duplex, "403 Forbidden");
        }
        return true;
      }
      const route = event === "request" && (request.method === "GET" || request.method === "HEAD") && routes.get(path);
      if (route) {
        route(request, values[1] as ServerResponse);
        return true;
      }
    }
    return emit.call(http, event, ...values);
  };
  // Node reports upgrades only while something listens for them. One that nobody else wants must not be left hanging.
  const lastResort = (_: IncomingMessage, socket: Duplex): void => {
    if (http.listeners("upgrade").every((listener) => ours.has(listener))) refuseUpgrade(socket, "404 Not Found");
  };
  ours.add(lastResort);
  http.on("upgrade", lastResort);
  http.emit = intercept as HttpServer["emit"];
  return () => {
    mounted = false;
    http.off("upgrade", lastResort);
    if (http.emit === intercept) http.emit = emit as HttpServer["emit"];
  };
}

function refuseUpgrade(socket: Duplex, status: string): void {
  socket.on("error", () => {});
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () => socket.destroy());
}

const ours = new WeakSet<object>();
