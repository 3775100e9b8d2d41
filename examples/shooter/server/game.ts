// The game itself. It needs no Node, so that the offline match can run it in a page.

import type { Host, HostOptions } from "tautline/server";
import { type Protocol, protocol } from "../shared/protocol.ts";
import { serveChat } from "./chat.ts";
import { Match, type User } from "./match.ts";

const MAX_NAME_LENGTH = 16;

export const gameOptions: HostOptions<Protocol, User, Match> = {
  protocol,
  authenticate: () => ({ name: "Player" }),
  limits: { playersPerRoom: 16, nameLength: 32, rooms: 100, clientMessageBytes: 4096, messagesPerSecond: 500 },
};

/** Gives the game's handlers to a server that was made with `gameOptions`. */
export function serveGame(server: Host<Protocol, User, Match>): void {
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
}
