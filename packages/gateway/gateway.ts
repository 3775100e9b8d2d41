import type { CloseReason } from "../core/index.ts";
import { createServer, type Peer, type Server } from "../server/index.ts";
import { Bridge, type BridgeContext, type GatewayStats } from "./bridge.ts";
import { type GatewayOptions, resolveGatewayOptions } from "./options.ts";
import { Warnings } from "./warnings.ts";

/** The options that are not the server's, which would warn of them. */
const OWN_OPTIONS = [
  "to",
  "kcp",
  "maxFrameBytes",
  "mapIds",
  "backendTimeoutMs",
  "port",
  "host",
  "server",
  "noServer",
  "path",
];

/** A running gateway, as `startGateway` returns it. */
export interface Gateway {
  /** The TCP and UDP port that players connect to. */
  readonly port: number;
  /** The players' side, for its events and its `peers`. */
  readonly server: Server;
  readonly stats: Readonly<GatewayStats>;
  /** Tells every player why, ends their backend connections and frees the port. */
  close(reason?: string | Partial<CloseReason>): Promise<void>;
}

/** Listens for Tautline clients, and gives each a connection of its own to an existing TCP or KCP game server. */
export async function startGateway(options: GatewayOptions): Promise<Gateway> {
  const settings = resolveGatewayOptions(options);
  const stats: GatewayStats = { messagesToBackend: 0, messagesToPlayers: 0, dropped: 0 };
  const context: BridgeContext = { settings, stats, warnings: new Warnings(options.logger ?? console) };
  const serverOptions = Object.entries(options).filter(([name]) => !OWN_OPTIONS.includes(name));
  const server: Server = createServer({
    ...Object.fromEntries(serverOptions),
    protocol: {},
    dispatch: "immediate",
    clientsCreateRooms: false,
    // A backend could not tell that a page has been reloaded and knows nothing.
    holdSeatMs: 0,
    // Clients learn this limit as they connect, so a message that no frame can hold throws at its `send`.
    limits: { ...options.limits, clientMessageBytes: settings.maxPayloadToBackend },
  });
  const bridges = new Map<Peer, Bridge>();
  server.on("connect", (peer) => {
    const bridge = new Bridge(peer, context);
    bridges.set(peer, bridge);
    void bridge.done.then(() => bridges.delete(peer));
  });
  server.handleRaw((id, payload, peer) => bridges.get(peer)?.forward(id, payload));

  const { port } = await server.listen(options);
  const close: Gateway["close"] = async (reason) => {
    await server.close(reason);
    await Promise.all([...bridges.values()].map((bridge) => bridge.done));
  };
  return { port, server, stats, close };
}
