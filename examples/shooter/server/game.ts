import { createServer, type PublicAddress, type Server, type ServerOptions } from "tautline/server";
import { type Protocol, protocol } from "../shared/protocol.ts";
import { serveChat } from "./chat.ts";
import { Match, type User } from "./match.ts";

const MAX_NAME_LENGTH = 16;

export type Game = Server<Protocol, User, Match>;
export type Hosting = Pick<ServerOptions, "cluster" | "health" | "metrics">;

/** The whole game server, not yet listening. */
export function createGame(publicAddress?: PublicAddress, hosting: Hosting = {}): Game {
  const server = createServer<Protocol, User, Match>({
    protocol,
    publicAddress,
    ...hosting,
    authenticate: () => ({ name: "Player" }),
    limits: { playersPerRoom: 16, nameLength: 32, rooms: 100, clientMessageBytes: 4096, messagesPerSecond: 500 },
  });
  server.handle("name", ({ text }, peer) => {
    if (!peer.room) peer.user.name = text.trim().slice(0, MAX_NAME_LENGTH) || "Player";
  });
  serveChat(server);
  server.on("room", (room) => {
    room.state = new Match(room);
  });
  server.on("draining", () => {
    for (const room of server.rooms) room.broadcast("chat", { text: "This server will shut down soon" });
  });
  // Inputs may still be on their way when a player has left a room.
  server.handle("sync.input", () => {});
  return server;
}
