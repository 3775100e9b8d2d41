import type { Relay } from "tautline/netsim";
import { createServer, type PublicAddress, type Server, type ServerOptions } from "tautline/server";
import type { Protocol } from "../shared/protocol.ts";
import { gameOptions, serveGame } from "./game.ts";
import type { Match, User } from "./match.ts";
import type { FindLink } from "./network-panel.ts";

export type Game = Server<Protocol, User, Match>;
export type Hosting = Pick<ServerOptions, "cluster" | "health" | "metrics">;

/** The whole game server, not yet listening. */
export function createGame(publicAddress?: PublicAddress, hosting: Hosting = {}): Game {
  const server = createServer({ ...gameOptions, publicAddress, ...hosting });
  serveGame(server);
  return server;
}

/** For the network panel: each player's UDP flow in a relay, if there is one. */
export function flowsOf(relay: Relay | undefined): FindLink {
  return ({ transport, linkAddress = "" }) => {
    if (!relay || transport !== "webrtc") return undefined;
    // A player can reach the game's own port from another host, with the same port number as someone's flow.
    const host = /^(0\.0\.0\.0|::|127\..*)$/.test(relay.host) ? "127.0.0.1" : relay.host;
    return relay.flows.find((flow) => linkAddress.replace(/^::ffff:/, "") === `${host}:${flow.upstreamPort}`);
  };
}
