import { badOption, checkFunction, checkInteger, TautlineError } from "../bytes/index.ts";
import { memoryDirectory, type RoomDirectory } from "./directory.ts";

export interface ClusterOptions {
  /** Where clients reach this very node, as `connect` takes it. A function is given the port that `listen` took. */
  readonly url: string | ((port: number) => string);
  /** Signs tickets and listings. The same on every node, at least 32 characters, and random. */
  readonly secret: string;
  /** Such as `redisDirectory()` from `tautline/redis`. Default: one in memory, for the servers of this process. */
  readonly directory?: RoomDirectory;
  /** How long a silent node's rooms stay listed. Default: 10,000. */
  readonly listingLifetimeMs?: number;
  /** How long a client has to present its ticket. The nodes' clocks must agree to well within it. Default: 10,000. */
  readonly ticketLifetimeMs?: number;
}

export type ClusterSettings = Required<ClusterOptions>;

/** As hexadecimal, this many characters hold 128 bits. */
const MIN_SECRET_LENGTH = 32;
/** Ten minutes: far longer than anyone would wait for a dead node's rooms to go. */
export const MAX_LIFETIME_MS = 600_000;

let processDirectory: RoomDirectory | undefined;

export function checkCluster(options: ClusterOptions | undefined): ClusterSettings | undefined {
  if (options === undefined) return undefined;
  const { url, secret, listingLifetimeMs = 10_000, ticketLifetimeMs = 10_000 } = options ?? {};
  if (typeof secret !== "string" || secret.length < MIN_SECRET_LENGTH) {
    // Unlike other bad options, this one is not shown.
    const cure = "make one with `openssl rand -hex 32`, and give it to every node";
    throw new TautlineError("bad-option", `cluster.secret must have ${MIN_SECRET_LENGTH} characters or more: ${cure}`);
  }
  processDirectory ??= memoryDirectory();
  const directory = options.directory ?? processDirectory;
  checkFunction("cluster.directory.connect", directory.connect);
  return {
    url: typeof url === "function" ? url : checkNodeUrl(url),
    secret,
    directory,
    listingLifetimeMs: checkInteger("cluster.listingLifetimeMs", listingLifetimeMs, 300, MAX_LIFETIME_MS),
    ticketLifetimeMs: checkInteger("cluster.ticketLifetimeMs", ticketLifetimeMs, 100, MAX_LIFETIME_MS),
  };
}

export function checkNodeUrl(url: unknown): string {
  if (typeof url === "string" && /^(http|ws)s?:\/\//i.test(url) && URL.canParse(url)) return url;
  throw badOption("cluster.url", 'the address of this node, like "https://node-1.game.example"', url);
}
