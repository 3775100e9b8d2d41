// Puts a relay between the players and a real server, so that the panel has links to spoil.

import type { Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createRelay, type Relay } from "tautline/netsim";
import type { PublicAddress, Server } from "tautline/server";
import type { PanelProtocol } from "../shared/messages.ts";
import { type FindLink, serveNetworkPanel } from "./serve-panel.ts";

export interface RelayOptions {
  /** The UDP port that players reach. 0 takes a free one. */
  readonly port: number;
  /** False leaves the relay out. The panel keeps its switches and graphs. Default: true. */
  readonly relayed?: boolean;
  /** Where players send UDP to, behind NAT. Default: this machine's addresses, and `port`. */
  readonly publicAddress?: { readonly host?: string; readonly port?: number };
}

/** Makes a server with `create`, gives it the panel, and has it listen beside `http`, which is listening already. */
export async function listenWithPanel<Game extends Server<PanelProtocol>>(
  http: HttpServer,
  create: (publicAddress?: PublicAddress) => Game,
  { port, relayed = true, publicAddress }: RelayOptions,
): Promise<{ server: Game; relay: Relay | undefined }> {
  const { address } = http.address() as AddressInfo;
  // The relay takes the game's UDP port, and passes packets on to the server at another.
  const relay = relayed ? await createRelay({ host: address, port }) : undefined;
  const [host, udpPort] = [publicAddress?.host, publicAddress?.port ?? relay?.port];
  const server = create(host || udpPort ? { host, port: udpPort } : undefined);
  serveNetworkPanel(server, flowsOf(relay));
  const game = await server.listen({ server: http, port: relay ? 0 : port });
  relay?.setTarget({ host: ["0.0.0.0", "::"].includes(address) ? "127.0.0.1" : address, port: game.port });
  return { server, relay };
}

/** Each player's UDP flow in a relay, if there is one. */
export function flowsOf(relay: Relay | undefined): FindLink {
  return ({ transport, linkAddress = "" }) => {
    if (!relay || transport !== "webrtc") return undefined;
    // A player can reach the game's own port from another host, with the same port number as someone's flow.
    const host = /^(0\.0\.0\.0|::|127\..*)$/.test(relay.host) ? "127.0.0.1" : relay.host;
    return relay.flows.find((flow) => linkAddress.replace(/^::ffff:/, "") === `${host}:${flow.upstreamPort}`);
  };
}
