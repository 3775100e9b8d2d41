// The server's side of the network panel. It is for showing off, and has no place in a real game.

import type { Relay } from "tautline/netsim";
import type { Game } from "./game.ts";

const MAX_RTT_MS = 500;
const MAX_JITTER_MS = 100;
const MAX_LOSS_PERCENT = 40;

/** Lets each player switch FEC and, if there is a relay, spoil their own UDP packets in it. */
export function serveNetworkPanel(server: Game, relay: Relay | undefined): void {
  server.handle("network", ({ rttMs, jitterMs, lossPercent, fec }, peer) => {
    peer.setFec(fec ? "adaptive" : "off");
    const flow = peer.transport === "webrtc" ? relay?.flowAt(Number(peer.linkAddress?.split(":").at(-1))) : undefined;
    flow?.set({
      rttMs: Math.min(rttMs, MAX_RTT_MS),
      jitterMs: Math.min(jitterMs, MAX_JITTER_MS),
      loss: Math.min(lossPercent, MAX_LOSS_PERCENT) / 100,
    });
    return { impaired: flow !== undefined };
  });
}
