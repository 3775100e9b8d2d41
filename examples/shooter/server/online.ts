import { createServer, type PublicAddress, type Server, type ServerOptions } from "tautline/server";
import type { Protocol } from "../shared/protocol.ts";
import { gameOptions, serveGame } from "./game.ts";
import type { Match, User } from "./match.ts";

export type Game = Server<Protocol, User, Match>;
export type Hosting = Pick<ServerOptions, "cluster" | "health" | "metrics">;

/** The whole game server, not yet listening. */
export function createGame(publicAddress?: PublicAddress, hosting: Hosting = {}): Game {
  const server = createServer({ ...gameOptions, publicAddress, ...hosting });
  serveGame(server);
  return server;
}
