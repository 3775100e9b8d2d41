// One node as a process of its own: `redis-node.ts <Redis URL> <prefix> <secret> <listing lifetime>`.
// It prints its URL and then its log, and drains on SIGTERM.

import { bytes, defineProtocol, request } from "../../core/index.ts";
import { createServer } from "../../server/index.ts";
import { redisDirectory } from "../redis.ts";

const [url, prefix, secret, lifetimeMs] = process.argv.slice(2);
const server = createServer({
  protocol: defineProtocol({ ask: request(4, bytes, bytes) }),
  resumeWindowMs: 1000,
  health: true,
  logger: { info: console.log, warn: console.log, error: console.log },
  cluster: {
    url: (port) => `http://127.0.0.1:${port}`,
    secret,
    directory: redisDirectory({ url, prefix }),
    listingLifetimeMs: Number(lifetimeMs),
  },
});
server.handle("ask", () => Buffer.from(`http://127.0.0.1:${server.port}`));
process.once("SIGTERM", () => void server.drain());
const { port } = await server.listen({ port: 0, host: "127.0.0.1" });
console.log(`http://127.0.0.1:${port}`);
