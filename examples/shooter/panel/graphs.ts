import type { Client } from "tautline/client";
import type { OverlayOptions, OverlaySource } from "tautline/overlay";
import { byId } from "./markup.ts";
import type { PanelProtocol } from "./messages.ts";

export type PanelClient = Client<PanelProtocol>;
/** What the panel needs of the result of `joinWorld`. */
export type PanelView = NonNullable<OverlayOptions["world"]> & { prediction: boolean; interpolation: boolean };

/** The panel's graphs. Returns a function that is told whether the panel is open. */
export function setUpGraphs(client: PanelClient, world: PanelView, closed?: AbortSignal): (open: boolean) => void {
  let serverResends = 0;
  /** The server's total in its last report. What it resent while the panel was closed is not news. */
  let reported: number | undefined;
  let added = false;

  client.handle("resends", ({ total }) => {
    // After a move, another server counts from 0.
    serverResends += Math.max(0, total - (reported ?? total));
    reported = total;
  });

  // A client counts only its own resends, and sends little that is reliable, so the server's are added.
  const bothEnds: OverlaySource = {
    get stats() {
      const { stats } = client;
      return { ...stats, resends: stats.resends + serverResends };
    },
    get transport() {
      return client.transport;
    },
    get state() {
      return client.state;
    },
  };

  // The graphs and their library are fetched only when the panel first opens.
  async function add(): Promise<void> {
    added = true;
    const overlay = await import("tautline/overlay").catch(() => undefined);
    if (closed?.aborted) return;
    byId("graphs").textContent = overlay ? "" : "The graphs did not load. Reload the page to get them.";
    const hide = overlay?.showOverlay(bothEnds, { parent: byId("graphs"), world });
    if (hide) closed?.addEventListener("abort", hide);
  }

  return (open) => {
    if (!open) reported = undefined;
    else if (!added) add();
  };
}
