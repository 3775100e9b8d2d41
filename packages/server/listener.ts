import { once } from "node:events";
import { createServer, type Server as HttpServer } from "node:http";
import type { TautlineError } from "../bytes/index.ts";
import type { Acceptor, Signalling } from "../host/index.ts";
import type { Candidate } from "../rtc/index.ts";
import { RtcAcceptor, SocketAcceptor } from "../transports/node.ts";
import { FallbackMonitor } from "./fallback-monitor.ts";
import type { HttpRouter } from "./http-router.ts";
import { explain } from "./listen-errors.ts";
import { checkListenOptions, type ListenOptions } from "./listen-options.ts";
import { mount } from "./mount.ts";
import type { Settings } from "./options.ts";
import { listenRtc, type RtcListener } from "./rtc-listener.ts";
import { SilentSockets } from "./silent-sockets.ts";
import { sharedPortWarner } from "./workers.ts";

export const DEFAULT_PORT = 9208;
/** A free TCP port may be taken for UDP, so port 0 is tried this often. */
const FREE_PORT_TRIES = 10;
/** How long an HTTP server gets to start listening. The user's own may never have been told to. */
const START_MS = 5000;
/** How often our own HTTP server looks for requests that are taking too long to arrive. */
const SLOW_REQUEST_CHECK_MS = 1000;

/** What is served on the ports. */
export interface Service {
  readonly settings: Settings;
  readonly router: HttpRouter;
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
  checkListenOptions(options);
  for (let tries = options.port === 0 && !options.server ? FREE_PORT_TRIES : 1; ; tries--) {
    try {
      return await listenOnce(options, service);
    } catch (error) {
      if (tries === 1 || (error as TautlineError).code !== "port-in-use") throw error;
    }
  }
}

async function listenOnce(options: ListenOptions, service: Service): Promise<Listener> {
  const { settings, router } = service;
  const { limits, logger } = settings;
  // Browsers differ on WebRTC to ::1, and all reach 127.0.0.1.
  const host = options.host === "localhost" ? "127.0.0.1" : options.host;
  const port = options.port ?? DEFAULT_PORT;
  const own = options.server || options.noServer ? undefined : createHttpServer(limits.handshakeTimeoutMs);
  const http = own ?? options.server;
  // node:cluster would share the TCP port, but the UDP port cannot be. With none, `pm2 reload` may overlap two workers.
  const exclusive = own !== undefined && settings.transports.includes("webrtc");
  const silentSockets = new SilentSockets(limits, settings.trustedProxies);
  const fallbacks = new FallbackMonitor(logger, limits.handshakeTimeoutMs);
  http?.on("connection", silentSockets.watch);
  let rtc: RtcListener | undefined;
  let unmount: (() => void) | undefined;
  const close = async (): Promise<void> => {
    unmount?.();
    http?.off("connection", silentSockets.watch);
    silentSockets.clear();
    fallbacks.stop();
    await rtc?.close();
    if (!own?.listening) return;
    const closed = once(own.close(), "close");
    own.closeAllConnections();
    await Promise.race([closed, new Promise((resolve) => setTimeout(resolve, 1000).unref())]);
  };

  try {
    own?.listen({ port, host, exclusive });
    if (http && !http.listening) await started(http).catch((error) => explain(error, "TCP", own && port));
    const address = http?.address();
    const tcp = typeof address === "object" && address ? address : { address: "::", port };
    const udp: Candidate = own
      ? { host: tcp.address, port: tcp.port }
      : { host: host ?? tcp.address, port: options.port ?? tcp.port };
    rtc = await listenRtc(udp, settings);
    const sockets = new SocketAcceptor();
    const acceptors: Acceptor[] = [...(rtc?.acceptors ?? []), sockets];
    for (const acceptor of acceptors) if (acceptor instanceof RtcAcceptor) acceptor.on("attempt", fallbacks.watch);
    const signalling = service.signalling(acceptors.filter(({ kind }) => settings.transports.includes(kind)));
    rtc?.serve(signalling);
    router.serve({
      signalling,
      sockets,
      prefix: options.path,
      unknownKey: exclusive ? undefined : sharedPortWarner(logger),
    });
    unmount = http && mount(http, router);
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
