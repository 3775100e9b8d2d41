import {
  badOption,
  checkInteger,
  FRAME_HEADER_BYTES,
  MAX_FRAME_BYTES,
  MAX_TIMER_MS,
  TautlineError,
} from "../bytes/index.ts";
import { FIRST_SDK_ID } from "../core/index.ts";
import { resolveKcpOptions } from "../kcp/index.ts";
import { joinHostPort, splitHostPort } from "../rtc/index.ts";
import type { ListenOptions, ServerOptions } from "../server/index.ts";
import type { ConnectKcpOptions } from "./kcp-client.ts";
import { resolveSocketOptions } from "./kcp-options.ts";

/** The gateway has no table, no rooms and no handlers of a game's. */
type Unused =
  "protocol" | "roomState" | "clientsCreateRooms" | "dispatch" | "admit" | "checkRoom" | "queues" | "holdSeatMs";

export interface GatewayKcpOptions extends Omit<ConnectKcpOptions, "host" | "port" | "timeoutMs" | "onMismatch"> {
  /** Passes each KCP message whole under this id, for a backend with its own framing. @defaultValue frames */
  readonly messageId?: number;
}

/** The server's options are about players. In particular, `fec` protects their link, and `kcp.fec` the backend's. */
export interface GatewayOptions extends Omit<ServerOptions, Unused>, ListenOptions {
  /** The backend: `tcp://host:port` or `kcp://host:port`. */
  readonly to: string;
  /** Only for a `kcp://` backend. @defaultValue KCP's fast mode, with no FEC */
  readonly kcp?: GatewayKcpOptions;
  /** The largest frame to or from the backend, with its header. @defaultValue 65535 */
  readonly maxFrameBytes?: number;
  /** Backend id to client id, applied both ways. Clients cannot use ids from 65,280 up. @defaultValue none */
  readonly mapIds?: Readonly<Record<number, number>>;
  /** How long a TCP backend may take to accept, and a KCP backend may be silent. @defaultValue 10000 */
  readonly backendTimeoutMs?: number;
}

export interface Target {
  readonly scheme: "tcp" | "kcp";
  readonly host: string;
  readonly port: number;
  /** As it appears in the log. */
  readonly name: string;
}

export interface GatewaySettings {
  readonly target: Target;
  readonly kcp: GatewayKcpOptions;
  readonly timeoutMs: number;
  readonly maxPayloadToBackend: number;
  readonly maxPayloadToPlayer: number;
  readonly clientIds: ReadonlyMap<number, number>;
  readonly backendIds: ReadonlyMap<number, number>;
}

const MAX_ID = 0xffff;
/** A stock receiver holds at most this much of one message: 255 fragments at Ethernet's MTU, rounded up. */
const MAX_WHOLE_MESSAGE_BYTES = 1 << 19;
/**
 * Back-pressure counts only unsent bytes, and the backlog limit those in flight too. This has room for a full window
 * to the player (1 MiB), the unsent 64 KiB at which reading stops, the reads that were already under way, and the 128
 * segments that KCP keeps even with a smaller window.
 */
const MIN_BACKLOG_BYTES = 2 << 20;
/** A paused Node stream holds 16 messages, and KCP one more beside its window. */
const HELD_MESSAGES = 17;

/** Checks every option now, so that the first player does not find a bad one. */
export function resolveGatewayOptions(options: GatewayOptions): GatewaySettings {
  const target = parseTarget(options?.to);
  const { kcp = {}, limits = {}, maxFrameBytes = MAX_FRAME_BYTES } = options;
  if (target.scheme === "tcp" && options.kcp)
    throw conflict("kcp options need a kcp:// backend, and this one is tcp://");
  if (kcp.conv !== undefined) checkInteger("conv", kcp.conv, 0, 2 ** 32 - 1);
  const { maxMessageBytes, mtu } = resolveSocketOptions(kcp);
  const frameBytes = checkInteger("maxFrameBytes", maxFrameBytes, FRAME_HEADER_BYTES + 1, MAX_FRAME_BYTES);
  let toBackend = Math.min(frameBytes, maxMessageBytes) - FRAME_HEADER_BYTES;
  let toPlayer = frameBytes - FRAME_HEADER_BYTES;
  if (kcp.messageId !== undefined) {
    checkInteger("messageId", kcp.messageId, 0, FIRST_SDK_ID - 1);
    if (kcp.stream) throw conflict("messageId needs KCP's message mode, because a stream has no messages to pass");
    if (options.mapIds || options.maxFrameBytes) throw conflict("messageId has no frames for mapIds or maxFrameBytes");
    toBackend = maxMessageBytes;
    toPlayer = Math.max(maxMessageBytes, MAX_WHOLE_MESSAGE_BYTES);
  }
  const clientIds = parseIdMap(options.mapIds);
  const { receiveWindow } = resolveKcpOptions({ ...kcp, conv: 0, output: () => {} });
  // When a KCP backend closes, all that its socket holds goes to the player at once.
  const heldBytes = target.scheme === "kcp" ? receiveWindow * mtu + HELD_MESSAGES * toPlayer : 0;
  checkBacklog(limits.backlogBytes, MIN_BACKLOG_BYTES + heldBytes);
  return {
    target,
    kcp,
    timeoutMs: checkInteger("backendTimeoutMs", options.backendTimeoutMs ?? 10_000, 1, MAX_TIMER_MS),
    maxPayloadToBackend: checkInteger(
      "limits.clientMessageBytes",
      limits.clientMessageBytes ?? toBackend,
      1,
      toBackend,
    ),
    maxPayloadToPlayer: Math.min(toPlayer, limits.messageBytes ?? Infinity),
    clientIds,
    backendIds: new Map([...clientIds].map(([backendId, clientId]) => [clientId, backendId])),
  };
}

function checkBacklog(given: number | undefined, leastBytes: number): void {
  if (given === undefined || given >= leastBytes) return;
  throw badOption("limits.backlogBytes", `at least ${leastBytes}, for back-pressure to act before it does`, given);
}

function parseTarget(to: string): Target {
  const url = typeof to === "string" && URL.canParse(to) ? new URL(to) : undefined;
  const scheme = url?.protocol.slice(0, -1);
  const port = Number(url?.port);
  if (
    !url ||
    (scheme !== "tcp" && scheme !== "kcp") ||
    !port ||
    url.href.replace(/\/$/, "") !== `${scheme}://${url.host}`
  ) {
    throw badOption("to", 'like "tcp://127.0.0.1:7777" or "kcp://127.0.0.1:7778"', to);
  }
  const { host } = splitHostPort(url.hostname);
  return { scheme, host, port, name: `${scheme}://${joinHostPort(host, port)}` };
}

function parseIdMap(given: Readonly<Record<number, number>> = {}): Map<number, number> {
  const clientIds = new Map<number, number>();
  for (const [backendId, clientId] of Object.entries(given)) {
    clientIds.set(
      checkInteger("A backend id in mapIds", Number(backendId), 0, MAX_ID),
      checkInteger("A client id in mapIds", clientId, 0, FIRST_SDK_ID - 1),
    );
  }
  if (new Set(clientIds.values()).size < clientIds.size) throw conflict("mapIds gives two backend ids one client id");
  return clientIds;
}

function conflict(message: string): TautlineError {
  return new TautlineError("bad-option", message);
}
