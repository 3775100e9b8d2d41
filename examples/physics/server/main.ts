import { createServer } from "tautline/server";
import { type Protocol, protocol } from "../shared/rules.ts";
import { SEATS } from "./kickoff.ts";
import { Match } from "./match.ts";

// Each six players get a match of their own.
const server = createServer<Protocol, undefined, Match>({ protocol, limits: { playersPerRoom: SEATS, rooms: 20 } });
server.on("room", (room) => {
  room.state = new Match(room);
});

export default server;
