/// <reference types="vite/client" />
// The server that Vite runs in development, and builds into dist/server.js. README.md lists its variables.

import { createRelay } from "tautline/netsim";
import { flowsOf } from "../panel/flows.ts";
import { serveNetworkPanel } from "../panel/serve-panel.ts";
import { createGame } from "./online.ts";

const { HOST, PORT, PUBLIC_ADDRESS, PUBLIC_PORT, NETWORK_PANEL } = process.env;
const { REDIS_URL, REDIS_PREFIX, NODE_URL = "", CLUSTER_SECRET = "" } = process.env;

// Imported only when it is wanted, because it needs ioredis.
const redis = REDIS_URL ? await import("tautline/redis") : undefined;
const directory = redis?.redisDirectory({ url: REDIS_URL, prefix: REDIS_PREFIX || "shooter" });
const cluster = directory && { url: NODE_URL, secret: CLUSTER_SECRET, directory };

// The panel needs links to spoil, so a relay takes the game's UDP port and passes packets on to the server at another.
const host = HOST || "0.0.0.0";
const isRelayed = NETWORK_PANEL ? NETWORK_PANEL === "1" : import.meta.env.MODE === "development";
const relay = isRelayed ? await createRelay({ host, port: Number(PORT || 9208) }) : undefined;
const relayAddress = relay && { host: PUBLIC_ADDRESS || undefined, port: Number(PUBLIC_PORT || relay.port) };

const server = createGame(relayAddress, { cluster, health: true });
serveNetworkPanel(server, flowsOf(relay));
if (relay) {
  const { port } = await server.listen({ noServer: true, host, port: 0 });
  relay.setTarget({ host: ["0.0.0.0", "::"].includes(relay.host) ? "127.0.0.1" : relay.host, port });
}

export default server;
