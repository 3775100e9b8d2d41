import { createServer, type PublicAddress, type Server, type ServerOptions } from "tautline/server";
import type { Protocol } from "../shared/protocol.ts";
import { gameOptions, serveGame } from "./game.ts";
import type { Match, User } from "./match.ts";

export type Game = Server<Protocol, User, Match>;
export type Hosting = Pick<ServerOptions, "cluster" | "health" | "metrics">;

/** Long enough for a phone to load the page again. A player who has gone for good fills a seat for as long. */
const HOLD_SEAT_MS = 15_000;

/** The whole game server, not yet listening. */
export function createGame(publicAddress?: PublicAddress, hosting: Hosting = {}): Game {
  const server = createServer({ ...gameOptions, holdSeatMs: HOLD_SEAT_MS, publicAddress, ...hosting });
  serveGame(server);
  return server;
}
