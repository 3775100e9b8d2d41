import { badOption, checkInteger, TautlineError } from "../bytes/index.ts";
import type { Stats, Transport } from "../core/index.ts";
import { append, Chart } from "./chart.ts";
import { CorrectionChart, type CorrectionSource } from "./corrections.ts";
import { GRAPHS, type Total } from "./graphs.ts";
import { Ranking } from "./ranking.ts";
import type { Totals } from "./rates.ts";

/** What the overlay reads. A Tautline client fits. */
export interface OverlaySource {
  /** Without `bytesByMessage`, no messages are listed. */
  readonly stats: Omit<Stats, "bytesByMessage"> & Partial<Pick<Stats, "bytesByMessage">>;
  readonly transport: Transport;
  readonly state: string;
}

export interface OverlayOptions {
  /** The overlay fills this element's width. Default: it floats in the page's top right corner, and lets clicks through. */
  readonly parent?: Element;
  /** Time between samples. Each graph shows the last 80. Default: 250. */
  readonly intervalMs?: number;
  /** What `joinWorld` returns, or anything with running totals of bytes by kind. It adds the largest kinds, and a graph of corrections. Default: none. */
  readonly world?: Partial<CorrectionSource> & {
    readonly stats: { readonly bytesByKind: Readonly<Record<string, number>> };
  };
}

const TRANSPORT_NAMES: Record<Transport, string> = { webrtc: "WebRTC (UDP)", websocket: "WebSocket (TCP)" };

const STYLE = `
  .overlay { font: 11px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; color: #9aa8c0; text-align: left;
    background: #0b1019e6; padding: 8px 10px; border-radius: 8px; }
  .floating { position: fixed; top: 8px; right: 8px; width: 250px; z-index: 2147483647; pointer-events: none; }
  header, figcaption { display: flex; gap: 7px; white-space: nowrap; }
  b { margin-right: auto; color: #e6edf7; font-weight: 600; }
  .cause { white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
  figure { margin: 5px 0 0; }
  .frame { overflow: hidden; background: #ffffff0a; border-radius: 3px; }
  table { width: 100%; margin-top: 5px; border-spacing: 0; table-layout: fixed; font: inherit; color: inherit; }
  th, td { height: 1.5em; padding: 0; font-weight: inherit; text-align: left; white-space: nowrap; overflow: hidden;
    text-overflow: ellipsis; }
  :is(th, td) + * { width: 5em; text-align: right; }
  .u-wrap { position: relative; }
  .u-under, .u-over { display: none; }
  canvas { display: block; width: 100%; height: 100%; }`;

/** Adds live graphs of a connection to the page. Returns a function that removes them. */
export function showOverlay(
  client: OverlaySource,
  { parent, intervalMs = 250, world }: OverlayOptions = {},
): () => void {
  if (typeof document !== "object")
    throw new TautlineError("no-page", "The overlay needs a page: show it in a browser");
  let before = client?.stats;
  if (!before) throw badOption("The client given to showOverlay()", "what connect() resolves to", client);
  checkInteger("intervalMs", intervalMs, 16, 60_000);
  if (world !== undefined && !world?.stats?.bytesByKind) throw badOption("world", "what joinWorld() returns", world);

  // A shadow root keeps the page's styles out, and a constructed sheet passes a strict content security policy.
  const host = append(parent ?? document.body, "div", "tautline-overlay");
  const root = host.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  root.adoptedStyleSheets = [sheet];
  const box = append(root, "div", parent ? "overlay" : "overlay floating");
  const header = append(box, "header", "");
  const transport = append(header, "b", "");
  const state = append(header, "span", "");
  const charts = GRAPHS.map((graph) => new Chart(box, graph));
  const corrections = world?.on && new CorrectionChart(box, world as CorrectionSource);
  const messages = before.bytesByMessage && new Ranking(box, "Largest", ["in", "out"]);
  const kinds = world && new Ranking(box, "Largest kinds", ["in"]);

  let beforeMs = performance.now();
  const sample = (): void => {
    const { stats } = client;
    const nowMs = performance.now();
    const seconds = Math.max(1, nowMs - beforeMs) / 1000;
    transport.textContent = TRANSPORT_NAMES[client.transport];
    state.textContent = client.state;
    const rate = (total: Total): number => (stats[total] - before[total]) / seconds;
    for (const [index, { lines }] of GRAPHS.entries()) charts[index].add(lines.map((line) => line.read(stats, rate)));
    corrections?.sample();
    messages?.add(totalsByMessage(stats), seconds);
    if (world) kinds?.add(totalsByKind(world.stats.bytesByKind), seconds);
    before = stats;
    beforeMs = nowMs;
  };
  const timer = setInterval(sample, intervalMs);
  sample();
  const toDestroy = [...charts, corrections];
  return () => {
    clearInterval(timer);
    for (const chart of toDestroy.splice(0)) chart?.destroy();
    host.remove();
  };
}

function totalsByMessage({ bytesByMessage = {} }: OverlaySource["stats"]): Totals {
  return new Map(Object.entries(bytesByMessage).map(([name, { received, sent }]) => [name, [received, sent]]));
}

function totalsByKind(bytesByKind: Readonly<Record<string, number>>): Totals {
  return new Map(Object.entries(bytesByKind).map(([kind, received]) => [kind, [received]]));
}
