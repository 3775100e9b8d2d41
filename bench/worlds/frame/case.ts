import type { Browser } from "puppeteer-core";
import { RELEASES } from "../../../scripts/checks/release.ts";
import { launch } from "../../harness/browser.ts";
import { Child, nodeCommand } from "../../harness/child.ts";
import { percent, table, times, verdict } from "../../report/format.ts";
import { HERTZ } from "../rules.ts";
import { median, quantile, type Settings } from "../settings.ts";
import { callPage } from "../site.ts";
import { CONDITIONS } from "./game.ts";
import type { FramePlan, FrameTimes } from "./page.ts";
import { CHECKOUT, type Version } from "./sdk.ts";
import type { FrameCalls } from "./server-process.ts";

const [FEW, MANY] = [16, 300];
const WARM_UP_FRAMES = 300;
const DEFAULT_SECONDS = 10;
/** The pages take turns, so that a slow spell of the machine does not fall on one of them. */
const MAX_ROUNDS = 3;
const RELEASED = Object.keys(RELEASES).at(-1) as Version;

interface Entrant {
  readonly version: Version;
  readonly entities: number;
  readonly worker: boolean;
}

const ENTRANTS: Entrant[] = [
  { version: RELEASED, entities: FEW, worker: false },
  { version: CHECKOUT, entities: FEW, worker: false },
  { version: CHECKOUT, entities: MANY, worker: false },
  { version: CHECKOUT, entities: FEW, worker: true },
  { version: CHECKOUT, entities: MANY, worker: true },
];

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

async function visit(
  browser: Browser,
  { version, ...rest }: Entrant,
  seed: number,
  seconds: number,
): Promise<FrameTimes> {
  const server = new Child<FrameCalls>(nodeCommand(new URL("server-process.ts", import.meta.url)));
  const page = await browser.newPage();
  try {
    await page.goto(await server.call("serve", { version, entities: rest.entities, seed }));
    const plan: FramePlan = { ...rest, warmUpFrames: WARM_UP_FRAMES, frames: seconds * HERTZ };
    return await callPage<FrameTimes>(page, "measure", plan);
  } finally {
    server.kill();
    await page.close();
  }
}

function rowsOf({ version, entities, worker }: Entrant, rounds: FrameTimes[]): string[][] {
  const all = (field: keyof FrameTimes): number[] => rounds.flatMap((round) => round[field]);
  const cells = (values: number[]): string[] =>
    [mean(values), ...[0.5, 0.9, 0.99, 1].map((share) => quantile(values, share))].map((ms) => ms.toFixed(2));
  return [
    [`${entities} in view, ${version}${worker ? ", worker" : ""}`, ...cells(all("total")), percent(mean(all("moved")))],
    ...(worker ? [] : [["  less the browser's send()", ...cells(all("withoutSend")), ""]]),
    ["  in the frame's callbacks", ...cells(all("inFrame")), ""],
  ];
}

/** Main-thread time in the SDK for each frame, in Chromium, beside the last release's. */
export async function frame({ firstSeed, seeds = MAX_ROUNDS, seconds = DEFAULT_SECONDS }: Settings): Promise<void> {
  const results = ENTRANTS.map((): FrameTimes[] => []);
  const browser = await launch("chromium");
  try {
    for (let round = 0; round < Math.min(seeds, MAX_ROUNDS); round++) {
      for (const [index, entrant] of ENTRANTS.entries()) {
        results[index].push(await visit(browser, entrant, firstSeed + round, seconds));
      }
    }
  } finally {
    await browser.close();
  }
  const rows = ENTRANTS.flatMap((entrant, index) => rowsOf(entrant, results[index]));
  const link = `${CONDITIONS.rttMs} ms, ${percent(CONDITIONS.loss)} loss`;
  console.log(`\nworlds-frame: main-thread ms in the SDK for each frame, all entities moving at ${HERTZ} Hz; ${link}`);
  console.log(table([["", "mean", "p50", "p90", "p99", "max", "moved"], ...rows], 1));
  const [released, checkout] = results;
  const ratios = checkout.map(({ total }, round) => mean(total) / mean(released[round].total));
  const rounds = ratios.map((ratio) => ratio.toFixed(2)).join(", ");
  verdict(
    median(ratios) <= 1,
    `with ${FEW} in view, a mean no more than ${RELEASED}'s: ${times(median(ratios))} (of ${rounds})`,
  );
}
