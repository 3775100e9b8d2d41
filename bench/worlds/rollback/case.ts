import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "puppeteer-core";
import { launch } from "../../harness/browser.ts";
import { table, verdict, whole } from "../../report/format.ts";
import { bundlePage, CHECKOUT } from "../frame/sdk.ts";
import { HERTZ } from "../rules.ts";
import { quantile, type Settings } from "../settings.ts";
import { inSimulation } from "../simulation.ts";
import { callPage, type Scripts, withSite } from "../site.ts";
import { hostCrates, type Layout, STACKED, TUMBLING } from "./crates.ts";
import { BODIES, protocol, RollbackMeter, TICKS, type Timings, WAYS, type Way } from "./meter.ts";

/** The round trips at which a rollback is that deep. A real link adds a little of its own. */
const RTT_MS = { simulated: 195, real: 175 };
const MAX_P99_MS = 4;
const WARM_UP_MS = 3000;
const DEFAULT_SECONDS = 10;
const MAX_ROUNDS = 3;

interface Trial {
  readonly layout: Layout;
  readonly way: Way;
  readonly seed: number;
  readonly seconds: number;
}

function inNode({ layout, way, seed, seconds }: Trial): Promise<Timings> {
  return inSimulation(protocol, seed, async (sim) => {
    const room = sim.server.rooms.create({ name: "pitch" });
    hostCrates(room, layout, seed);
    const client = await sim.connect({ conditions: { rttMs: RTT_MS.simulated } });
    const meter = new RollbackMeter(client, way);
    sim.every(HERTZ, (nowMs) => meter.frame(nowMs));
    await sim.until(client.rooms.join(room.id));
    await sim.runFor(WARM_UP_MS);
    meter.take();
    await sim.runFor(1000 * seconds);
    meter.dispose();
    return meter.take();
  });
}

function inBrowser(browser: Browser, scripts: Scripts, { layout, way, seed, seconds }: Trial): Promise<Timings> {
  return withSite({ protocol, scripts, conditions: { rttMs: RTT_MS.real }, seed }, async (room, url) => {
    hostCrates(room, layout, seed);
    const page = await browser.newPage();
    await page.goto(url);
    await callPage(page, "join", room.id, way);
    await sleep(WARM_UP_MS);
    await callPage(page, "take");
    await sleep(1000 * seconds);
    return callPage<Timings>(page, "take").finally(() => page.close());
  });
}

/** A client's time for a frame with a rollback, and how often it needs one, with each way to put Rapier back. */
export async function rollback({ firstSeed, seeds = MAX_ROUNDS, seconds = DEFAULT_SECONDS }: Settings): Promise<void> {
  const rounds = Math.min(seeds, MAX_ROUNDS);
  async function measure(runtime: string, play: (trial: Trial) => Promise<Timings>): Promise<void> {
    const entrants = [TUMBLING, STACKED].flatMap((layout) =>
      WAYS.map((way) => ({ layout, way, runs: [] as Timings[] })),
    );
    for (let seed = firstSeed; seed < firstSeed + rounds; seed++) {
      for (const { layout, way, runs } of entrants) runs.push(await play({ layout, way, seed, seconds }));
    }
    const rows = entrants.map(({ layout, way, runs }) => {
      const [ms, kitMs] = [runs.flatMap((run) => run.ms), runs.flatMap((run) => run.kitMs)];
      const rate = runs.reduce((sum, run) => sum + run.rollbacks, 0) / rounds / seconds;
      const times = [quantile(ms, 0.5), quantile(ms, 0.99), quantile(kitMs, 0.5)].map((each) => each.toFixed(2));
      return [`${layout.name}, ${way}`, whole(ms.length), ...times, rate.toFixed(1)];
    });
    console.log(
      `\nworlds-rollback: ms for an update() that replays ${TICKS} ticks of ${BODIES} Rapier bodies; ${runtime}`,
    );
    console.log(table([["", "frames", "p50", "p99", "p50 outside the scene", "rollbacks a second"], ...rows], 1));
    const [name, , , p99] = rows[0];
    verdict(Number(p99) <= MAX_P99_MS, `${name}: at most ${MAX_P99_MS} ms at p99: ${p99}`);
  }

  await measure("Node, in the server's process", inNode);
  const scripts = await bundlePage(new URL("page.ts", import.meta.url), CHECKOUT);
  const browser = await launch("chromium");
  await measure("Chromium", (trial) => inBrowser(browser, scripts, trial)).finally(() => browser.close());
}
