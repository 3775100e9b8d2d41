import { table, times, verdict, whole } from "../../report/format.ts";
import { HERTZ, RTT_MS, TICKS_PER_SNAPSHOT } from "../rules.ts";
import { median, type Settings } from "../settings.ts";
import { contest, type Outcome } from "./contest.ts";
import type { Plan } from "./plan.ts";
import { PELLETS, PLAYERS, REPLACED_A_SECOND } from "./script.ts";
import type { Cost } from "./timed-run.ts";

const DEFAULT_SECONDS = 8;
const SNAPSHOT_HERTZ = HERTZ / TICKS_PER_SNAPSHOT;
const MAX_CPU_RATIO = 0.75;
const LARGE_SCALE = 10;
const MAX_GROWTH = 1.5;
const UNSEEN = 20_000;
/** Two runs of the same plan differ by about this much. */
const MEASURABLE_RATIO = 1.05;

const COLYSEUS = { library: "colyseus" } as const;
const ORDINARY = { staticPellets: false };
const FLOATS = { rounded: false };

function run({ firstSeed: seed, seconds = DEFAULT_SECONDS }: Settings, changes: Partial<Plan>[]): Promise<Outcome[]> {
  const usual: Plan = { library: "tautline", rounded: true, staticPellets: true, scale: 1, unseen: 0, seed, seconds };
  return contest(changes.map((change) => ({ ...usual, ...change })));
}

function nameOf({ plan: { library, rounded, staticPellets } }: Outcome): string {
  if (library === "colyseus") return `Colyseus, ${rounded ? "quantized" : "floats"}`;
  return `Tautline, ${rounded ? "precision" : "floats"}, ${staticPellets ? "static" : "ordinary"} pellets`;
}

/** The median of the rounds' ratios, and a text that has them all. */
function compare(a: Outcome, b: Outcome, field: keyof Cost): { ratio: number; text: string } {
  const ratios = a.costs.map((cost, round) => cost[field] / a.plan.scale / (b.costs[round][field] / b.plan.scale));
  const rounds = new Set(ratios.map((ratio) => ratio.toFixed(2)));
  const spread = rounds.size > 1 ? ` (of ${[...rounds].sort().join(", ")})` : "";
  return { ratio: median(ratios), text: `${times(median(ratios))}${spread}` };
}

function rowOf(outcome: Outcome): string[] {
  const { plan, rehearsal, costs } = outcome;
  const players = PLAYERS * plan.scale;
  const typical = (field: keyof Cost): number => median(costs.map((cost) => cost[field]));
  const aSnapshot = (field: keyof Cost): number => typical(field) / (plan.seconds * SNAPSHOT_HERTZ);
  return [
    nameOf(outcome),
    ...[players, plan.unseen, rehearsal.seen / rehearsal.checked].map(whole),
    ...(["addedMs", "receiveMs", "cpuMs"] as const).map((field) => aSnapshot(field).toFixed(2)),
    (aSnapshot("bytes") / players).toFixed(1),
    (typical("memoryBytes") / players / 1000).toFixed(1),
  ];
}

function print(title: string, outcomes: Outcome[]): void {
  const head = [
    ["", "", "", "", "ms that a snapshot", "in inputs", "all CPU", "B a player", "kB of memory"],
    ["", "players", "unseen", "in view", "adds to its tick", "and acks", "of 3 ticks", "a snapshot", "a player"],
  ];
  console.log(`\n${title}\n${table([...head, ...outcomes.map(rowOf)], 1)}`);
  const faults = outcomes.flatMap((outcome) => {
    const { checked, wrong, sentBytes } = outcome.rehearsal;
    if (wrong > 0) return `${nameOf(outcome)} was wrong in ${wrong} of ${checked}`;
    const repeated = outcome.costs.every((cost) => cost.sentBytes === sentBytes);
    return repeated ? [] : `${nameOf(outcome)} sent other bytes when it was timed`;
  });
  verdict(faults.length === 0, ["every checked snapshot decoded to what its player should see", ...faults].join("; "));
}

/** CPU and bytes beside Colyseus's, at the same precision. */
export async function crowd(settings: Settings): Promise<void> {
  const ways = [COLYSEUS, {}, ORDINARY];
  const outcomes = await run(settings, [...ways, ...ways.map((way) => ({ ...way, ...FLOATS }))]);
  const world = `${whole(PELLETS)} pellets, ${REPLACED_A_SECOND} replaced a second`;
  print(`worlds-crowd: ${world}, ${SNAPSHOT_HERTZ} snapshots a second, ${RTT_MS} ms`, outcomes);
  const pairs = outcomes.flatMap((ours, index) =>
    index % ways.length > 0 ? [[ours, outcomes[index - (index % ways.length)]]] : [],
  );
  for (const [field, what, most] of [
    ["addedMs", "a snapshot adds to its tick", MAX_CPU_RATIO],
    ["bytes", "bytes", 1],
  ] as const) {
    for (const [ours, theirs] of pairs) {
      const { ratio, text } = compare(ours, theirs, field);
      verdict(ratio <= most, `${what} at most ${times(most)} Colyseus's: ${text} for ${nameOf(ours)}`);
    }
  }
  for (const [ours, theirs] of pairs) {
    console.log(
      `  all CPU, with inputs that Colyseus is spared: ${compare(ours, theirs, "cpuMs").text} for ${nameOf(ours)}`,
    );
  }
}

/** The cost of a player in a world ten times the size. */
export async function scale(settings: Settings): Promise<void> {
  const ways = [{}, ORDINARY, COLYSEUS];
  const outcomes = await run(
    settings,
    ways.flatMap((way) => [way, { ...way, scale: LARGE_SCALE }]),
  );
  print(`worlds-scale: ${LARGE_SCALE} times the players, pellets and area`, outcomes);
  for (const [field, what] of [
    ["cpuMs", "CPU"],
    ["memoryBytes", "memory"],
  ] as const) {
    for (let small = 0; outcomes[small].plan.library === "tautline"; small += 2) {
      const { ratio, text } = compare(outcomes[small + 1], outcomes[small], field);
      const target = `${what} for each player grows at most ${times(MAX_GROWTH)}`;
      verdict(ratio <= MAX_GROWTH, `${target}: ${text} for ${nameOf(outcomes[small])}`);
    }
  }
}

/** The cost of entities that are in nobody's view. */
export async function unseen(settings: Settings): Promise<void> {
  const ways = [{}, ORDINARY, COLYSEUS];
  const outcomes = await run(
    settings,
    ways.flatMap((way) => [way, { ...way, unseen: UNSEEN }]),
  );
  print(`worlds-unseen: ${whole(UNSEEN)} more pellets, which nobody sees`, outcomes);
  const { ratio, text } = compare(outcomes[1], outcomes[0], "cpuMs");
  verdict(ratio <= MEASURABLE_RATIO, `static ones add no measurable CPU, at most ${times(MEASURABLE_RATIO)}: ${text}`);
}
