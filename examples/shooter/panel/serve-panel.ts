// The server's side of the network panel. It is for showing off, and has no place in a real game.

import type { Conditions } from "tautline/netsim";
import type { Host, Peer } from "tautline/server";
import type { PanelProtocol } from "./messages.ts";

/** The ends of the panel's sliders. */
export const WORST_LINK = { rttMs: 500, jitterMs: 100, loss: 0.4 };
/** As often as the graphs take a sample. */
const REPORT_MS = 250;

/** Gives the link that a player's packets pass through, if it is one that can be spoiled. */
export type FindLink = (
  peer: Pick<Peer, "transport" | "linkAddress">,
) => { set(conditions: Conditions): void } | undefined;

/** Lets each player switch FEC, and spoil their own link. */
export function serveNetworkPanel<User, State>(server: Host<PanelProtocol, User, State>, findLink: FindLink): void {
  // Most reliable messages come from the server, and only their sender can count resends. By peer id.
  const reports = new Map<string, ReturnType<typeof setInterval>>();
  const stopReports = ({ id }: { id: string }): void => {
    clearInterval(reports.get(id));
    reports.delete(id);
  };
  server.on("disconnect", stopReports).on("rejoin", stopReports);

  server.handle("network", ({ rttMs, jitterMs, lossPercent, fec, open }, peer) => {
    const report = (): boolean => peer.send("resends", { total: peer.stats.resends });
    stopReports(peer);
    if (open) reports.set(peer.id, setInterval(report, REPORT_MS));
    peer.setFec(fec ? "adaptive" : "off");
    const link = findLink(peer);
    link?.set({
      rttMs: Math.min(rttMs, WORST_LINK.rttMs),
      jitterMs: Math.min(jitterMs, WORST_LINK.jitterMs),
      loss: Math.min(lossPercent / 100, WORST_LINK.loss),
    });
    return { impaired: link !== undefined };
  });
}
