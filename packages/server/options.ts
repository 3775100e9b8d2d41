import type { Server as HttpServer, IncomingHttpHeaders } from "node:http";
import { badOption, checkInteger } from "../bytes/index.ts";
import { checkFec, checkTransports, type FecOption, type Protocol, type Transport } from "../core/index.ts";
import { TrustedProxies } from "./client-address.ts";
import { type ClusterOptions, type ClusterSettings, checkCluster } from "./cluster/options.ts";
import { checkLimits, type Limits } from "./limits.ts";
import { checkLogger } from "./operations/logger.ts";
import { checkHealth, checkMetrics, type MetricsOptions } from "./operations/options.ts";
import { type PublicAddress, parsePublicAddresses } from "./public-address.ts";
import type { Room } from "./rooms/room.ts";

/** What `authenticate` may know of a login besides its token. */
export interface Login {
  /** The client's IP address, as `trustedProxies` resolves it. */
  readonly address: string;
  readonly headers: IncomingHttpHeaders;
}

/** `console`, pino and winston all fit. */
export interface Logger {
  /** Draining, and the return of the room directory. */
  info?(message: string): void;
  warn(message: string): void;
  error(error: unknown): void;
}

type Refused = undefined | null | false;

export interface ServerOptions<P extends Protocol = Protocol, User = unknown, State = unknown> {
  /** The table that clients have too. */
  readonly protocol: P;
  /**
   * Returns `peer.user`. To refuse, throw a `Refusal`, or return `undefined`, `null` or `false` for the code
   * `unauthorized`. Default: everyone is accepted.
   */
  readonly authenticate?: (token: string | undefined, login: Login) => User | Refused | Promise<User | Refused>;
  /** Clients must give the same, or get `version-mismatch`. Default: not checked. */
  readonly version?: string | number;
  /** Makes `room.state` for each new room. Default: it is undefined. */
  readonly roomState?: (room: Pick<Room, "id" | "name" | "maxPlayers">) => State;
  /** Whether clients may make rooms, by `create` or by `quickJoin`. Default: true. */
  readonly clientsCreateRooms?: boolean;
  /** Where clients send UDP, if that is not an address of this machine. Default: this machine's addresses. */
  readonly publicAddress?: PublicAddress | readonly PublicAddress[];
  /** The origins of pages that may connect, such as `"https://game.example"`. Default: any. */
  readonly origins?: readonly string[];
  /** Addresses or CIDR ranges of reverse proxies whose `X-Forwarded-For` is believed. Default: none. */
  readonly trustedProxies?: readonly string[];
  readonly limits?: Partial<Limits>;
  /** How long an interrupted peer keeps its place. Default: 30,000. */
  readonly resumeWindowMs?: number;
  /** Default: `["webrtc", "websocket"]`. */
  readonly transports?: readonly Transport[];
  /** How the server protects what it sends. Default: `"adaptive"`. */
  readonly fec?: FecOption;
  /** With `"manual"`, handlers run only in `server.dispatch()`. Default: `"immediate"`. */
  readonly dispatch?: "immediate" | "manual";
  /** Gets warnings, and errors that no `error` listener takes. Default: `console`. */
  readonly logger?: Logger;
  /** Makes this server one node of several that share their rooms. Default: it stands alone. */
  readonly cluster?: ClusterOptions;
  /** Serves `server.health` at this path, or with `true` at `/health`. Default: false. */
  readonly health?: boolean | string;
  /** Serves Prometheus metrics, with `true` at `/metrics`. It needs the package prom-client. Default: false. */
  readonly metrics?: boolean | MetricsOptions;
}

export interface ListenOptions {
  /** One number for TCP and UDP; 0 picks a free one. With `server`, only the UDP port. Default: 9208, or that server's. */
  readonly port?: number;
  /** Default: all interfaces, or the address of `server`. */
  readonly host?: string;
  /** Your own `node:http` or `node:https` server. Its listeners get every request that is not for Tautline. */
  readonly server?: HttpServer;
  /** Serve only under this path prefix. Default: under any. */
  readonly path?: string;
}

type Defaulted = "resumeWindowMs" | "transports" | "fec" | "dispatch" | "clientsCreateRooms";

interface Checked extends Required<Pick<ServerOptions, Defaulted>> {
  readonly limits: Limits;
  readonly trustedProxies: TrustedProxies;
  readonly publicAddresses: { host?: string; port?: number }[];
  readonly logger: Required<Logger>;
  readonly cluster: ClusterSettings | undefined;
  readonly health: string | undefined;
  readonly metrics: MetricsOptions | undefined;
}

export type Settings = Omit<ServerOptions, keyof Checked | "publicAddress"> & Checked;

export function checkOptions(options: ServerOptions | undefined): Settings {
  if (!options) throw badOption("The options of createServer()", "{ protocol }", options);
  const { transports = ["webrtc", "websocket"], dispatch = "immediate", origins } = options;
  checkTransports(transports);
  if (dispatch !== "immediate" && dispatch !== "manual")
    throw badOption("dispatch", '"immediate" or "manual"', dispatch);
  for (const name of ["authenticate", "roomState"] as const) {
    if (options[name] !== undefined && typeof options[name] !== "function")
      throw badOption(name, "a function", options[name]);
  }
  if (origins !== undefined && !Array.isArray(origins)) throw badOption("origins", "a list", origins);
  return {
    ...options,
    transports,
    dispatch,
    logger: checkLogger(options.logger),
    cluster: checkCluster(options.cluster),
    health: checkHealth(options.health),
    metrics: checkMetrics(options.metrics),
    origins: origins?.map(checkOrigin),
    clientsCreateRooms: options.clientsCreateRooms ?? true,
    resumeWindowMs: checkInteger("resumeWindowMs", options.resumeWindowMs ?? 30_000, 0, 86_400_000),
    fec: checkFec(options.fec),
    limits: checkLimits(options.limits),
    trustedProxies: new TrustedProxies(options.trustedProxies),
    publicAddresses: parsePublicAddresses(options.publicAddress),
  };
}

function checkOrigin(origin: string): string {
  // Sandboxed frames and local files have the origin "null".
  if (origin === "null") return origin;
  if (typeof origin !== "string" || !/^[a-z][\w+.-]*:\/\//i.test(origin) || !URL.canParse(origin)) {
    throw badOption("Each of origins", 'like "https://game.example"', origin);
  }
  const url = new URL(origin);
  return `${url.protocol}//${url.host}`;
}
