import { createServer } from "tautline/server";
import { protocol } from "../shared/rules.ts";
import { openArena } from "./arena.ts";

const server = createServer({ protocol, clientsCreateRooms: false });
openArena(server);

export default server;
