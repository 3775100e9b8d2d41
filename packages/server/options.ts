import type { IncomingHttpHeaders } from "node:http";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { badOption, checkBoolean, TautlineError } from "../bytes/index.ts";
import { type ClusterOptions, checkCluster } from "../cluster/index.ts";
import type { Protocol } from "../core/index.ts";
import { checkHostOptions, type HostOptions } from "../host/index.ts";
import { type PublicAddress, parsePublicAddresses } from "../transports/node.ts";
import { TrustedProxies } from "./client-address.ts";
import { checkHealth, checkMetrics, type MetricsOptions } from "./operations/options.ts";

/** What `authenticate` may know of a login besides its token. */
export interface Login {
  /** The client's IP address, as `trustedProxies` resolves it. */
  readonly address: string;
  readonly headers: IncomingHttpHeaders;
}

export interface ServerOptions<P extends Protocol = Protocol, User = unknown, State = unknown>
  extends HostOptions<P, User, State, Login> {
  /** Where clients send UDP, if that is not an address of this machine. Default: this machine's addresses. */
  readonly publicAddress?: PublicAddress | readonly PublicAddress[];
  /**
   * The file of the server's lasting key, which `listen` makes if there is none. It turns on `server.directUrl`, which needs
   * no domain or certificate. It cannot go with `origins` or `cluster`. Default: none.
   */
  readonly identity?: string | URL;
  /** The origins of pages that may connect, such as `"https://game.example"`. Default: any. */
  readonly origins?: readonly string[];
  /** Lets pages that connect with `credentials` send their cookies to `authenticate`. It needs `origins`. Default: false. */
  readonly credentials?: boolean;
  /** Addresses or CIDR ranges of reverse proxies whose `X-Forwarded-For` is believed. Default: none. */
  readonly trustedProxies?: readonly string[];
  /** Makes this server one node of several that share their rooms. Default: it stands alone. */
  readonly cluster?: ClusterOptions;
  /** Serves `server.health` at this path, or with `true` at `/health`. Default: false. */
  readonly health?: boolean | string;
  /** Serves Prometheus metrics, with `true` at `/metrics`. It needs the package prom-client. Default: false. */
  readonly metrics?: boolean | MetricsOptions;
}

const OPTION_NAMES = [
  "publicAddress",
  "identity",
  "origins",
  "credentials",
  "trustedProxies",
  "cluster",
  "health",
  "metrics",
];

export type Settings = ReturnType<typeof checkOptions>;

/** `caller` is the function that was given them. */
export function checkOptions(caller: string, options: ServerOptions) {
  const host = checkHostOptions(caller, options as HostOptions, OPTION_NAMES);
  const { origins } = options;
  if (origins !== undefined && !Array.isArray(origins)) throw badOption("origins", "a list", origins);
  return {
    ...host,
    cluster: checkCluster(options.cluster),
    health: checkHealth(options.health),
    metrics: checkMetrics(options.metrics),
    origins: origins?.map(checkOrigin),
    credentials: checkCredentials(options),
    trustedProxies: new TrustedProxies(options.trustedProxies),
    identityPath: checkIdentity(options),
    publicAddresses: parsePublicAddresses(options.publicAddress),
  };
}

/** Returns the file's absolute path. */
function checkIdentity({ identity, transports, origins, cluster }: ServerOptions): string | undefined {
  if (identity === undefined) return undefined;
  const path = identity instanceof URL && identity.protocol === "file:" ? fileURLToPath(identity) : identity;
  if (typeof path !== "string" || path.trim() === "" || path.includes("PRIVATE KEY")) {
    // It is not shown, in case it is the key itself.
    throw new TautlineError("bad-option", 'identity must be the path of a file, such as "identity.pem"');
  }
  const conflict =
    (transports?.includes("webrtc") === false && 'needs WebRTC: put "webrtc" in transports') ||
    (origins &&
      "lets in the pages of every site, since a direct client sends no origin: leave out identity or origins") ||
    (cluster && "does not work in a cluster, whose nodes are reached by HTTP: leave out identity or cluster");
  if (conflict) throw new TautlineError("bad-option", `identity ${conflict}`);
  return resolve(path.trim());
}

function checkCredentials({ credentials = false, origins }: ServerOptions): boolean {
  if (!checkBoolean("credentials", credentials) || (origins && !origins.includes("null"))) return credentials;
  const cure = origins
    ? 'take "null" out of origins, since any site can have that origin'
    : "set origins to your own sites";
  throw new TautlineError("bad-option", `With credentials, any site could log in as its visitor: ${cure}`);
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
