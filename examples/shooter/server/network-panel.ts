// The server's side of the network panel. It is for showing off, and has no place in a real game.

import type { Relay, UdpFlow } from "tautline/netsim";
import type { Game } from "./game.ts";

const MAX_RTT_MS = 500;
const MAX_JITTER_MS = 100;
const MAX_LOSS_PERCENT = 40;

/** A player can reach the game's own port from another host, with the same port number as someone's flow. */
function flowFrom(relay: Relay, linkAddress = ""): UdpFlow | undefined {
  const host = /^(0\.0\.0\.0|::|127\..*)$/.test(relay.host) ? "127.0.0.1" : relay.host;
  return relay.flows.find((flow) => linkAddress.replace(/^::ffff:/, "") === `${host}:${flow.upstreamPort}`);
}

/** Lets each player switch FEC and, if there is a relay, spoil their own UDP packets in it. */
export function serveNetworkPanel(server: Game, relay: Relay | undefined): void {
  server.handle("network", ({ rttMs, jitterMs, lossPercent, fec }, peer) => {
    peer.setFec(fec ? "adaptive" : "off");
    const flow = peer.transport === "webrtc" ? relay && flowFrom(relay, peer.linkAddress) : undefined;
    flow?.set({
      rttMs: Math.min(rttMs, MAX_RTT_MS),
      jitterMs: Math.min(jitterMs, MAX_JITTER_MS),
      loss: Math.min(lossPercent, MAX_LOSS_PERCENT) / 100,
    });
    return { impaired: flow !== undefined };
  });
}
