// Built into dist/server.js, which serves dist/page and the game.

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { listen } from "./listen.ts";

const page = sirv(fileURLToPath(new URL("page", import.meta.url)), { etag: true });
await listen(createServer(page), { port: 9208, networkPanel: false });
