import { createServer } from "tautline/server";
import { hostArena } from "./arena.ts";
import { protocol } from "./game.ts";

const server = createServer({ protocol });
hostArena(server);

export default server;
