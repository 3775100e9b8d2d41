import { ms, whole } from "../../report/format.ts";
import { RTT_MS } from "../rules.ts";
import { type Figure, overSeeds } from "../seeds.ts";
import { quantile, type Settings } from "../settings.ts";
import { ENTITIES, MOVERS, play, type Run, SETTLE_MS } from "./play.ts";

const MAX_AGE_MS = 250;
/** A usual buffer, and a deep one. */
const QUEUES_MS = [200, 2000];

function ageFigures(name: string, field: "own" | "chat"): Figure<Run>[] {
  const p95 = (run: Run, untilMs: number): number =>
    quantile(
      run[field].filter(({ atMs }) => atMs <= untilMs).map(({ ageMs }) => ageMs),
      0.95,
    );
  return [
    { what: `ms of age at p95, ${name}`, of: (run) => p95(run, Infinity), most: MAX_AGE_MS },
    {
      what: `ms of age at p95, ${name}, while the world streams in`,
      of: (run) => p95(run, run.allMs),
      most: MAX_AGE_MS,
    },
  ];
}

/** Whether what matters most stays fresh on a link that is too narrow for the world. */
export async function narrow(settings: Settings): Promise<void> {
  for (const queueMs of QUEUES_MS) {
    const world = `${whole(ENTITIES)} in view, ${MOVERS} moving`;
    const title = `worlds-narrow: ${world}; ${RTT_MS} ms, 10% loss, 500 kbit/s with a buffer of ${ms(queueMs)}`;
    await overSeeds(title, settings, (seed) => play(seed, { rttMs: RTT_MS, loss: 0.1, rateKbps: 500, queueMs }), [
      ...ageFigures("own entity", "own"),
      ...ageFigures("chat", "chat"),
      { what: "ms until all are drawn", of: ({ allMs }) => allMs },
      { what: "ms that a mover went without an update, at most", of: ({ longestGapMs }) => longestGapMs },
      { what: "ms until exact, once movement stops", of: ({ exactMs }) => exactMs, most: SETTLE_MS },
    ]);
  }
}
