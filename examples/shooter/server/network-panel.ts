// The server's side of the network panel. It is for showing off, and has no place in a real game.

import type { Relay, UdpFlow } from "tautline/netsim";
import type { Game } from "./game.ts";

/** The ends of the panel's sliders. */
export const WORST_LINK = { rttMs: 500, jitterMs: 100, loss: 0.4 };
/** As often as the graphs take a sample. */
const REPORT_MS = 250;

/** A player can reach the game's own port from another host, with the same port number as someone's flow. */
function flowFrom(relay: Relay, linkAddress = ""): UdpFlow | undefined {
  const host = /^(0\.0\.0\.0|::|127\..*)$/.test(relay.host) ? "127.0.0.1" : relay.host;
  return relay.flows.find((flow) => linkAddress.replace(/^::ffff:/, "") === `${host}:${flow.upstreamPort}`);
}

/** Lets each player switch FEC and, if there is a relay, spoil their own UDP packets in it. */
export function serveNetworkPanel(server: Game, relay: Relay | undefined): void {
  // Most reliable messages come from the server, and only their sender can count resends. By peer id.
  const reports = new Map<string, NodeJS.Timeout>();
  const stopReports = ({ id }: { id: string }): void => {
    clearInterval(reports.get(id));
    reports.delete(id);
  };
  server.on("disconnect", stopReports);

  server.handle("network", ({ rttMs, jitterMs, lossPercent, fec, open }, peer) => {
    const report = (): boolean => peer.send("resends", { total: peer.stats.resends });
    stopReports(peer);
    if (open) reports.set(peer.id, setInterval(report, REPORT_MS));
    peer.setFec(fec ? "adaptive" : "off");
    const flow = peer.transport === "webrtc" ? relay && flowFrom(relay, peer.linkAddress) : undefined;
    flow?.set({
      rttMs: Math.min(rttMs, WORST_LINK.rttMs),
      jitterMs: Math.min(jitterMs, WORST_LINK.jitterMs),
      loss: Math.min(lossPercent / 100, WORST_LINK.loss),
    });
    return { impaired: flow !== undefined };
  });
}
