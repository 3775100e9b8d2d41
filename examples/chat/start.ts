// Serves the page with Vite and the chat with Tautline, on one port. Set HOST and PORT to change where.

import { createServer as createHttpServer } from "node:http";
import { fileURLToPath } from "node:url";
import { createServer as createVite } from "vite";
import { server } from "./server.ts";

// Every interface, because Firefox does not use WebRTC to a loopback address.
const host = process.env.HOST;
const port = Number(process.env.PORT ?? 9208);

const http = createHttpServer();
const vite = await createVite({
  configFile: fileURLToPath(new URL("../../vite.config.ts", import.meta.url)),
  root: fileURLToPath(new URL(".", import.meta.url)),
  cacheDir: "../../node_modules/.vite/chat",
  server: { middlewareMode: true, hmr: { server: http } },
});
http.on("request", vite.middlewares).listen({ host, port });
await server.listen({ server: http });
console.log(`Open http://${host ?? "localhost"}:${server.port} in two windows.`);

for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, async () => {
    await server.close();
    process.exit();
  });
}
