import { CONTENDERS } from "../contenders/catalog.ts";
import type { Case, CaseResult, ContenderId, ContenderResult } from "../types.ts";
import { floorMs } from "./floor.ts";
import { whole } from "./format.ts";
import { addedMs, deliveredShare } from "./measure.ts";

interface Panel {
  of: Case;
  result: CaseResult;
}

// In pixels.
const MARGIN = 20;
const LABEL_WIDTH = 170;
const PANEL_WIDTH = 175;
const MIN_WIDTH = 760;
const LONGEST_BAR = 115;
const FIRST_ROW = 104;
const ROW_HEIGHT = 28;
const BAR_HEIGHT = 16;

const INK = "#1f2328";
const FAINT = "#59636e";
const RIVAL = "#9aa4af";
const COLOURS: Partial<Record<ContenderId, string>> = {
  "tautline-kcp": "#9cc3f0",
  "tautline-block": "#9cc3f0",
  tautline: "#0b62d6",
};

function text(x: number, y: number, content: string, attributes: string = ""): string {
  return `<text x="${x}" y="${y}" ${attributes}>${content}</text>`;
}

const worseWayMs = ({ streams }: ContenderResult, of: Case): number =>
  Math.max(...streams.map((stream) => addedMs(stream, of)));
const weight = (contender: ContenderId): string => (contender === "tautline" ? 'font-weight="700"' : "");
const baseline = (row: number): number => FIRST_ROW + row * ROW_HEIGHT + BAR_HEIGHT - 3;

function drawBar(x: number, row: number, result: ContenderResult, of: Case, scaleMs: number): string {
  const { contender, streams } = result;
  // Its delay is only that of the survivors, so a bar would not compare.
  if (!CONTENDERS[contender].reliable) {
    const lost = 1 - Math.min(...streams.map(deliveredShare));
    return text(x + 6, baseline(row), `${whole(lost * 100)}% never arrive`, `fill="${FAINT}" font-style="italic"`);
  }
  const valueMs = worseWayMs(result, of);
  const width = Math.round(Math.max(1, Math.min(1, valueMs / scaleMs) * LONGEST_BAR)) || 0;
  const y = FIRST_ROW + row * ROW_HEIGHT;
  const atLeast = streams.some(({ overdue, sent }) => overdue > sent / 100) ? "&gt;" : "";
  const cut = `<path d="M${x + width - 14} ${y + BAR_HEIGHT + 1}l6 -${BAR_HEIGHT + 2}" stroke="#fff" stroke-width="3"/>`;
  return [
    `<rect x="${x}" y="${y}" width="${width}" height="${BAR_HEIGHT}" fill="${COLOURS[contender] ?? RIVAL}"/>`,
    valueMs > scaleMs ? cut : "",
    text(x + width + 6, baseline(row), `${atLeast}${whole(valueMs)}`, weight(contender)),
  ].join("");
}

/** The README's chart: one panel of bars for each loss rate, all on one linear scale. */
export function drawChart(panels: Panel[]): string {
  const { contenders } = panels[0].result;
  const longestMs = (counts: (contender: ContenderId) => boolean): number =>
    Math.max(
      ...panels.flatMap(({ of, result }) =>
        result.contenders.map((each) => (counts(each.contender) && worseWayMs(each, of)) || 0),
      ),
    );
  // One rival's collapse of many seconds would flatten the rest, so bars are cut at twice WebSocket's longest.
  const cutMs = 2 * longestMs((id) => id === "websocket") || Number.POSITIVE_INFINITY;
  const scaleMs = Math.min(
    cutMs,
    longestMs((id) => CONTENDERS[id].reliable),
  );
  const width = Math.max(MIN_WIDTH, MARGIN * 2 + LABEL_WIDTH + panels.length * PANEL_WIDTH);
  const height = baseline(contenders.length) + MARGIN;
  const title = "Delay that packet loss adds, in milliseconds at p99 (lower is better)";
  const method = "Chromium, 100 ms round trip, 60 reliable ordered messages a second each way; the worse direction";
  const parts = [
    `<title>${title}</title>`,
    `<rect width="${width}" height="${height}" rx="8" fill="#fff"/>`,
    text(MARGIN, 34, title, 'font-size="18" font-weight="700"'),
    text(MARGIN, 56, method, `fill="${FAINT}"`),
    ...contenders.map(({ contender }, row) =>
      text(MARGIN, baseline(row), CONTENDERS[contender].label, weight(contender)),
    ),
    text(MARGIN, baseline(contenders.length), "Floor, one packet a tick", `fill="${FAINT}"`),
    ...panels.flatMap(({ of, result }, column) => {
      const x = MARGIN + LABEL_WIDTH + column * PANEL_WIDTH;
      return [
        text(x, FIRST_ROW - 14, of.title, 'font-weight="700"'),
        `<path d="M${x} ${FIRST_ROW - 6}V${height - MARGIN + 6}" stroke="#d1d9e0"/>`,
        ...result.contenders.map((contender, row) => drawBar(x, row, contender, of, scaleMs)),
        text(x + 6, baseline(contenders.length), whole(floorMs(of) ?? Number.NaN), `fill="${FAINT}"`),
      ];
    }),
  ];
  const font = `font-family="system-ui, Helvetica, Arial, sans-serif" font-size="13" fill="${INK}"`;
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" role="img" ${size} ${font}>\n${parts.join("\n")}\n</svg>\n`;
}
