// The offline match: the server's own game code, run in this page. It is fetched only when a player asks for it.

import type { Client } from "tautline/client";
import { createLocalServer } from "tautline/local";
import { serveNetworkPanel } from "../panel/serve-panel.ts";
import { gameOptions, serveGame } from "../server/game.ts";
import type { Protocol } from "../shared/protocol.ts";

/** Starts a server for one player, which ends when its client closes. */
export async function connectOffline(): Promise<Client<Protocol>> {
  const server = createLocalServer(gameOptions);
  serveGame(server);
  // The stand-in for a WebSocket loses nothing, so the panel's loss would not show on it.
  const client = await server.connect({ transports: ["webrtc"] });
  serveNetworkPanel(server, () => server.linkOf(client));
  client.on("close", () => server.close());
  return client;
}
