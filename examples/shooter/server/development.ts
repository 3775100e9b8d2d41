// `npm start`: the page through Vite, and the game, in one process.

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { createServer as createVite } from "vite";
import { listen } from "./listen.ts";

const http = createServer();
const vite = await createVite({
  configFile: fileURLToPath(new URL("../vite.config.ts", import.meta.url)),
  server: { middlewareMode: true, hmr: { server: http } },
});
await listen(http.on("request", vite.middlewares), { port: 5173, networkPanel: true });
