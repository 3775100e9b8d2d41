// The page's side of the network panel. Vite serves these files one by one, so they import nothing else of the SDK.

import type { ViteHotContext } from "vite/types/hot.js";
import type { Client } from "../../client/index.ts";
import type { OverlayOptions, showOverlay } from "../../overlay/index.ts";
import { LINK_EVENT, type LinkReport, type LinkRequest } from "../messages.ts";
import { type Choices, loadChoices, saveChoices } from "./choices.ts";
import { PanelView } from "./view.ts";

/** What the panel needs of the result of `joinWorld`. */
type World = NonNullable<OverlayOptions["world"]> & { prediction: boolean; interpolation: boolean };
type LoadOverlay = () => Promise<{ showOverlay: typeof showOverlay }>;

/** Applies the choices to every open client of the page, and graphs the newest. */
class Panel {
  readonly #hot: ViteHotContext;
  readonly #loadOverlay: LoadOverlay;
  /** Each with the world that it last joined. */
  readonly #clients = new Map<Client, World | undefined>();
  readonly #choices = loadChoices();
  #view: PanelView | undefined;
  #report: LinkReport | undefined;
  #graphs: AbortController | undefined;

  constructor(hot: ViteHotContext, loadOverlay: LoadOverlay) {
    this.#hot = hot;
    this.#loadOverlay = loadOverlay;
    hot.on(LINK_EVENT, (report: LinkReport) => {
      if (report.peerId !== this.#newest?.[0].id) return;
      this.#report = report;
      this.#show();
    });
  }

  addClient(client: Client): void {
    this.#clients.set(client, undefined);
    // A new link is a new flow in the relay, and starts unspoiled.
    for (const event of ["transport", "resumed", "moved"] as const) client.on(event, () => this.#apply());
    client.on("close", () => {
      this.#clients.delete(client);
      this.#refresh();
    });
    this.#refresh();
  }

  addWorld(client: Client, world: World): void {
    if (!this.#clients.has(client)) return;
    this.#clients.set(client, world);
    this.#refresh();
  }

  get #newest(): [Client, World | undefined] | undefined {
    return [...this.#clients].at(-1);
  }

  #change(changes: Partial<Choices>): void {
    saveChoices(Object.assign(this.#choices, changes));
    if ("open" in changes) this.#refresh();
    else this.#apply();
  }

  /** After a change of what is to be graphed. */
  #refresh(): void {
    this.#apply();
    this.#graphs?.abort();
    const [client, world] = this.#newest ?? [];
    if (!client || !this.#choices.open) return;
    this.#graphs = new AbortController();
    const { signal } = this.#graphs;
    void this.#loadOverlay().then((overlay) => {
      if (!signal.aborted) signal.onabort = overlay.showOverlay(client, { parent: this.#view?.graphs, world });
    });
  }

  #apply(): void {
    const { rttMs, jitterMs, lossPercent, recording, fec, prediction, interpolation } = this.#choices;
    for (const [client, world] of this.#clients) {
      const request: LinkRequest = { peerId: client.id, rttMs, jitterMs, loss: lossPercent / 100, recording, fec };
      this.#hot.send(LINK_EVENT, request);
      if (fec !== undefined) client.setFec(fec ? "adaptive" : "off");
      if (world && prediction !== undefined) world.prediction = prediction;
      if (world && interpolation !== undefined) world.interpolation = interpolation;
    }
    this.#show();
  }

  /** It stays when the last client has closed, so that a link that was too bad to play on can be set right. */
  #show(): void {
    this.#view ??= new PanelView((changes) => this.#change(changes));
    this.#view.show(this.#choices, this.#newest?.[1] !== undefined, this.#report);
  }
}

let panel: Panel | undefined;

export function addClient(client: Client, hot: ViteHotContext | undefined, loadOverlay: LoadOverlay): void {
  // A game may connect from a Worker of its own.
  if (!hot || typeof document !== "object") return;
  panel ??= new Panel(hot, loadOverlay);
  panel.addClient(client);
}

export function addWorld(client: Client, world: World): void {
  panel?.addWorld(client, world);
}
