import { type Command, InvalidArgumentError, Option } from "commander";
import { REPAIR_SPAN } from "../fec/index.ts";
import type { GatewayKcpOptions, GatewayOptions } from "../gateway/index.ts";
import type { Limits } from "../server/index.ts";
import { integer, list } from "./flags.ts";

/** A flag has the name of the option that it sets, but for these. */
export interface GatewayFlags extends Record<string, unknown> {
  readonly to: string;
  readonly quiet?: boolean;
  readonly gameVersion?: string;
  readonly playerFec?: GatewayOptions["fec"];
  readonly maxPeers?: number;
  readonly nodelay?: string;
  readonly health?: true | string;
  readonly metrics?: true | string;
  readonly metricsToken?: string;
}

const BACKEND = "Backend:";
const KCP = "KCP backend:";
const PLAYERS = "Players:";
const LIMITS = "Limits:";
const OPERATIONS = "Operations:";

/** Reed-Solomon over bytes has no more shards than a byte has values. */
const MAX_SHARDS = 256;

export function addGatewayFlags(command: Command): void {
  const choice = (flags: string, help: string, values: string[]): Option => new Option(flags, help).choices(values);
  command
    .optionsGroup(BACKEND)
    .requiredOption("--to <url>", "tcp://host:port or kcp://host:port")
    .option("--max-frame-bytes <n>", "largest frame either way, with its header (default: 65535)", integer())
    .option("--map-ids <backend=client,...>", "rename ids both ways; needed from 65280 up", idPairs)
    .option("--backend-timeout-ms <ms>", "for TCP to connect, or of KCP silence (default: 10000)", integer())
    .optionsGroup(KCP)
    .option("--fec <K,M>", "Reed-Solomon data and parity shards (default: no FEC)", (text) => shards(text, MAX_SHARDS))
    .addOption(choice("--dialect <name>", "FEC format (default: kcp-go)", ["kcp-go", "csharp-kcp"]))
    .option("--crc32", "datagrams start with csharp-kcp's CRC-32")
    .option("--ack-mask-bits <n>", "csharp-kcp's ack mask: 8, 16, 32 or 64 (default: none)", integer())
    .option("--stream", "stream mode (default: one frame is one message)")
    .option("--message-id <id>", "no frames: pass each KCP message whole under this id", integer())
    .option("--conv <n>", "conversation number; usually 0 for csharp-kcp (default: random for each player)", integer())
    .option("--mtu <bytes>", "largest datagram; with FEC, at most csharp-kcp's own (default: 1400)", integer())
    .addOption(choice("--nodelay <0|1>", "short resend timers (default: 1)", ["0", "1"]))
    .option("--fast-resend <n>", "resend after this many later ACKs; 0 is off (default: 2)", integer())
    .option("--congestion-window", "slow down on loss")
    .option("--send-window <n>", "segments in flight (default: 128)", integer())
    .option("--receive-window <n>", "segments held (default: 128)", integer())
    .option("--dead-link-resends <n>", "unanswered resends before giving up (default: 20)", integer())
    .optionsGroup(PLAYERS)
    .option("--port <n>", "TCP and UDP port; 0 takes a free one (default: 9208)", integer())
    .option("--host <address>", "address to listen on (default: all)")
    .option("--path <prefix>", "serve only under this URL path (default: any)")
    .option("--public-address <host[:port],...>", "where players send UDP, behind NAT (default: this machine)", list)
    .option("--origins <origin,...>", "pages that may connect (default: any)", list)
    .option("--trusted-proxies <cidr,...>", "proxies whose X-Forwarded-For is believed (default: none)", list)
    .option("--transports <name,...>", "webrtc, websocket or both (default: both)", list)
    .option("--resume-window-ms <ms>", "how long a cut-off player keeps their place (default: 30000)", integer())
    .option("--player-fec <mode>", "repair toward players: adaptive, off or K,M (default: adaptive)", playerFec)
    .option("--game-version <text>", "refuse clients that give another version")
    .option("--quiet", "do not log players joining and leaving")
    .optionsGroup(LIMITS)
    .option("--max-peers <n>", "players in all (default: 4096)", integer(1, 2 ** 31 - 1))
    .option("--connections-per-address <n>", "players from one IP address (default: 512)", integer())
    .option("--messages-per-second <n>", "from one player (default: 20000)", integer())
    .option("--bytes-per-second <n>", "from one player (default: 8 MiB)", integer())
    .option("--client-message-bytes <n>", "largest payload from a player (default: what a frame holds)", integer())
    .option(
      "--backlog-bytes <n>",
      "undelivered bytes at either end of a link, 2 MiB or more (default: 32 MiB)",
      integer(),
    )
    .option("--pending-handshakes <n>", "logins under way (default: 2048)", integer())
    .option("--handshake-timeout-ms <ms>", "how long a login may take (default: 10000)", integer())
    .option("--signalling-bytes <n>", "largest login request (default: 32 KiB)", integer())
    .optionsGroup(OPERATIONS)
    .option("--health [path]", "serve a readiness check, at /health if no path is given")
    .option("--metrics [path]", "serve Prometheus metrics, at /metrics if no path is given; needs prom-client")
    .addOption(
      new Option("--metrics-token <text>", "bearer token that a scraper must send").env("TAUTLINE_METRICS_TOKEN"),
    );
}

export function gatewayOptions(flags: GatewayFlags, command: Command): GatewayOptions {
  const given = (group: string): Option[] =>
    command.options.filter((option) => option.helpGroupHeading === group && option.attributeName() in flags);
  const values = (group: string): Record<string, unknown> =>
    Object.fromEntries(given(group).map((option) => [option.attributeName(), flags[option.attributeName()]]));
  const [kcpFlag] = given(KCP);
  if (kcpFlag && /^tcp:/i.test(flags.to)) command.error(`error: ${kcpFlag.long} is for a kcp:// backend, not tcp://`);
  const kcp: GatewayKcpOptions = { ...values(KCP), noDelay: flags.nodelay !== "0" };
  const { maxPeers: _, ...sameName } = values(LIMITS);
  const limits: Partial<Limits> = { ...sameName, peers: flags.maxPeers };
  const { health, metrics, metricsToken: token } = flags;
  if (metrics === undefined && command.getOptionValueSource("metricsToken") === "cli") {
    command.error("error: --metrics-token needs --metrics");
  }
  return {
    ...values(BACKEND),
    ...values(PLAYERS),
    to: flags.to,
    kcp: kcpFlag && kcp,
    limits,
    fec: flags.playerFec,
    version: flags.gameVersion,
    health,
    metrics: metrics !== undefined && { path: metrics === true ? undefined : metrics, token },
  };
}

/** Rewrites the option names in one of the library's messages as the flags that set them. */
export function inFlagTerms(message: string, command: Command): string {
  // A plain word counts as a name only where the sentence makes it one.
  const names = /(?:limits\.)?\b([a-z]+[A-Z]\w*|\w+(?= must be )|(?<=set )\w+(?= to )|(?<=turn )\w+(?= off))|`(\w+)`/g;
  const flat = message.replace("metrics.path", "metrics").replace("metrics.token", "metricsToken");
  return flat.replace(names, (text, plain?: string, quoted?: string) => {
    return command.options.find((option) => option.attributeName() === (plain ?? quoted))?.long ?? text;
  });
}

function shards(text: string, most: number): { dataShards: number; parityShards: number } {
  const [dataShards, parityShards] = /^(\d+)[,+](\d+)$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (dataShards > 0 && parityShards > 0 && dataShards + parityShards <= most) return { dataShards, parityShards };
  throw new InvalidArgumentError(
    `Give data and parity shards like 10,3: each 1 or more, and ${most} at most together.`,
  );
}

function playerFec(text: string): GatewayOptions["fec"] {
  if (text === "adaptive" || text === "off") return text;
  if (!/^\d/.test(text)) throw new InvalidArgumentError("Give adaptive, off, or data and parity shards like 4,2.");
  const { dataShards, parityShards } = shards(text, REPAIR_SPAN);
  return { data: dataShards, parity: parityShards };
}

function idPairs(text: string, earlier: Record<number, number> = {}): Record<number, number> {
  const pairs = list(text).map((pair) => pair.split("="));
  if (pairs.some((pair) => pair.length !== 2)) throw new InvalidArgumentError("Give pairs like 65535=1000.");
  const clientIds = { ...earlier };
  for (const [backendId, clientId] of pairs.map((pair) => pair.map((id) => integer()(id)))) {
    if (backendId in clientIds) throw new InvalidArgumentError(`Give backend id ${backendId} only once.`);
    clientIds[backendId] = clientId;
  }
  return clientIds;
}
