import { SATURATED_SHARE } from "../../packages/cli/loadtest/report.ts";
import { ms, percent, table, verdict, whole } from "../report/format.ts";
import { percentile } from "../report/measure.ts";
import { delay } from "./delay.ts";
import { flood } from "./flood.ts";
import { HERTZ, INPUT_BYTES, SNAPSHOT_BYTES, TARGET_PLAYERS } from "./game.ts";
import { memory, storm } from "./handshakes.ts";
import { lobby, queue } from "./lobby.ts";
import { runTrial, type Trial, type TrialPlan } from "./trial.ts";

const MAX_CPU_RATIO = 1.3;
/** The two servers take turns, so that a slow spell of the machine does not fall on one of them. */
const ROUNDS = 7;
const [FEW, MANY] = [30, 300];
const CLIFF_STEP = 30;
/** Half of every tick. Without it the load tester, whose players cost more than the server's, would give out first. */
const CLIFF_WORK_MS = 500 / HERTZ;
const MAX_PLAYERS = 1500;
const IDLE_PLAYERS = 1000;
/** So that it covers several keep-alives of each. */
const IDLE_TIMES_AS_LONG = 3;
const MAX_IDLE_CORES = 0.05;
/** A server keeps up while this share of messages arrives, and 99% of snapshots do within three ticks. */
const MIN_DELIVERED = 0.98;
const MAX_AGE_MS = 50;

const PARTS = { cpu, delay, scale, cliff, idle, storm, memory, flood, lobby, queue };
export const LOAD_CASES = Object.keys(PARTS).map((name) => `load-${name}`);

const microsEach = ({ cores, players }: Trial): number => (1e6 * cores) / players;
const keepsUp = ({ inputs, snapshots, ageP99Ms }: Trial): boolean =>
  Math.min(inputs, snapshots) >= MIN_DELIVERED && ageP99Ms <= MAX_AGE_MS;

function print(title: string, trials: Trial[]): void {
  const head = ["server", "players", "CPU", "us/player/s", "inputs", "snapshots", "age p99", "RSS MB", "tester busy"];
  const rows = trials.map((trial) => [
    trial.kind,
    whole(trial.connected),
    percent(trial.cores),
    whole(microsEach(trial)),
    ...[trial.inputs, trial.snapshots].map((share) => (trial.idle ? "-" : percent(Math.min(1, share)))),
    trial.idle ? "-" : ms(trial.ageP99Ms),
    whole(trial.memory.rss / 1e6),
    percent(trial.testerBusy),
  ]);
  console.log(`\n${title}\n${table([head, ...rows], 1)}`);
}

function printMemory(small: Trial, large: Trial): void {
  const each = (part: "heap" | "rss"): string =>
    whole((large.memory[part] - small.memory[part]) / (large.players - small.players) / 1000);
  const range = `From ${small.players} to ${whole(large.players)} players`;
  console.log(`  ${range}, each adds ${each("heap")} kB of heap and buffers, and ${each("rss")} kB of RSS.`);
}

async function inTurn(plans: TrialPlan[]): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const plan of plans) trials.push(await runTrial(plan));
  return trials;
}

async function cpu(seconds: number): Promise<void> {
  const pair = (["ws", "tautline"] as const).map((kind) => ({ kind, players: TARGET_PLAYERS, seconds }));
  const trials = await inTurn(Array.from({ length: ROUNDS }, () => pair).flat());
  const ratios = Float64Array.from(
    { length: ROUNDS },
    (_, at) => trials[2 * at + 1].cores / trials[2 * at].cores,
  ).sort();
  const median = percentile(ratios, 0.5);
  print(`load-cpu: ${HERTZ} Hz, ${SNAPSHOT_BYTES} B latest down, ${INPUT_BYTES} B unreliable up`, trials);
  const rounds = [...ratios].map((ratio) => ratio.toFixed(2)).join(", ");
  verdict(median <= MAX_CPU_RATIO, `CPU at most ${MAX_CPU_RATIO} times ws's: ${median.toFixed(2)} (of ${rounds})`);
  verdict(trials.every(keepsUp), "both servers kept up in every round");
}

async function scale(seconds: number): Promise<void> {
  const trials = await inTurn([FEW, TARGET_PLAYERS, MANY].map((players) => ({ kind: "tautline", players, seconds })));
  const [few, , many] = trials;
  print("load-scale: the same game, with more and more players", trials);
  // Work that a trial failed to do must not make its players look cheap.
  const growth = microsEach(many) / Math.min(1, many.inputs, many.snapshots) / microsEach(few);
  const text = `cost per player, scaled up for undelivered messages, does not grow from ${FEW} to ${MANY}`;
  verdict(growth <= 1, `${text}: ${growth.toFixed(2)} times`);
  printMemory(few, many);
  const best = trials.findLast(keepsUp);
  if (!best) return;
  const perCore = whole(best.players / best.cores);
  console.log(`  ${best.players} players took ${percent(best.cores)} of a core: ${perCore} a core, at that cost.`);
}

async function cliff(seconds: number): Promise<void> {
  const trials: Trial[] = [];
  // It goes one step past the first failure, to show how the server gives way.
  for (let players = TARGET_PLAYERS; players <= MAX_PLAYERS; players += CLIFF_STEP) {
    trials.push(await runTrial({ kind: "tautline", players, seconds, workMs: CLIFF_WORK_MS }));
    if (!trials.slice(0, -1).every(keepsUp)) break;
  }
  print(`load-cliff: the game's own logic takes ${ms(CLIFF_WORK_MS)} of each tick`, trials);
  const last = trials.find((trial) => !keepsUp(trial));
  if (!last) return;
  const serverFull = last.busy > SATURATED_SHARE;
  const culprit = last.testerBusy > last.busy ? "the load tester" : "the server";
  const detail = `the server's loop was ${percent(last.busy)} busy${serverFull ? "" : ", so its own cliff is higher"}`;
  console.log(`  At ${last.players} players ${culprit} gave out first: ${detail}.`);
}

async function idle(seconds: number): Promise<void> {
  const plan = { kind: "tautline" as const, seconds: IDLE_TIMES_AS_LONG * seconds, idle: true };
  const plans = [FEW, IDLE_PLAYERS].map((players) => ({ ...plan, players }));
  const trials = await inTurn([...plans, { ...plans[1], kind: "ws" }]);
  print("load-idle: connected players that send nothing", trials);
  printMemory(trials[0], trials[1]);
  const { connected, cores } = trials[1];
  const text = `${whole(connected)} take at most ${percent(MAX_IDLE_CORES)} of a core: ${percent(cores)}`;
  verdict(connected === IDLE_PLAYERS && cores <= MAX_IDLE_CORES, text);
}

/** Runs those of `LOAD_CASES` that are named. */
export async function runLoad(ids: string[], seconds = 5): Promise<void> {
  for (const [name, part] of Object.entries(PARTS)) if (ids.includes(`load-${name}`)) await part(seconds);
}
