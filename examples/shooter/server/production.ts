// Built into dist/server.js, which serves dist/page and the game.

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { serveFiles } from "./files.ts";
import { listen } from "./listen.ts";

const { REDIS_URL, REDIS_PREFIX, NODE_URL = "", CLUSTER_SECRET = "", DRAIN_SECONDS } = process.env;
// Imported only when it is wanted, because it needs ioredis.
const redis = REDIS_URL ? await import("tautline/redis") : undefined;
const directory = redis?.redisDirectory({ url: REDIS_URL, prefix: REDIS_PREFIX || "shooter" });
const cluster = directory && { url: NODE_URL, secret: CLUSTER_SECRET, directory };

const page = serveFiles(fileURLToPath(new URL("page", import.meta.url)));
await listen(createServer(page), {
  port: 9208,
  networkPanel: false,
  hosting: { cluster, health: true },
  drainMs: Math.round(1000 * Number(DRAIN_SECONDS || 0)),
});
