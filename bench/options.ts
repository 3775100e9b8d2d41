import { availableParallelism } from "node:os";
import { Command, InvalidArgumentError } from "commander";
import { CASES, recorded } from "./cases.ts";
import { CONTENDER_IDS, CONTENDERS } from "./contenders/catalog.ts";
import { LOAD_CASES } from "./load/main.ts";
import type { Scenario } from "./matrix/scenario.ts";
import { recordedScenarios, SCENARIOS } from "./matrix/scenarios.ts";
import { readTraces } from "./traces.ts";
import type { Case, ContenderId, Traces } from "./types.ts";
import { WORLD_CASES } from "./worlds/main.ts";

export interface Options {
  suites?: string[];
  cases?: string[];
  contenders?: ContenderId[];
  seconds?: number;
  seeds?: number;
  firstSeed: number;
  load: number;
  tcp?: string;
  traces?: Map<string, Traces>;
  json: string;
  chart: string;
  from?: string;
  list?: boolean;
}

const SUITES = [...new Set(CASES.map(({ suite }) => suite)), "recorded", "matrix", "micro", "load", "worlds", "direct"];
const DIRECT_CASES = ["direct-connect"];
/** Connections per core that leave the delays of a clean link undisturbed. */
const LOAD_PER_CORE = 10;
/** The page has one main thread, however many cores there are. */
const MAX_DEFAULT_LOAD = 40;

const matches = (id: string, name: string): boolean => id === name || id.startsWith(`${name}-`);

const split = (text: string): string[] => [...new Set(text.split(","))];

function listOf(known: string[]): (text: string) => string[] {
  return (text) => {
    if (split(text).every((name) => known.includes(name))) return split(text);
    throw new InvalidArgumentError(`Choose from ${known.join(", ")}.`);
  };
}

function traceFolder(path: string): Map<string, Traces> {
  try {
    return readTraces(path);
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

const allCases = ({ traces }: Options): Case[] => [
  ...CASES,
  ...[...(traces ?? [])].flatMap((each) => recorded(...each)),
];
const allScenarios = ({ traces }: Options): Scenario[] => [
  ...SCENARIOS,
  ...[...(traces ?? [])].flatMap((each) => recordedScenarios(...each)),
];
/** The matrix's names begin with "matrix-" on the command line, because some are those of browser cases too. */
export const flagName = ({ id }: Scenario): string => `matrix-${id}`;

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function parseOptions(): Options {
  const load = Math.min(LOAD_PER_CORE * availableParallelism(), MAX_DEFAULT_LOAD);
  const command = new Command("npm run bench --")
    .description("Compares browser transports over a lossy IP link. Lists are separated by commas.")
    .option("--suites <list>", `${SUITES.join(", ")} (default: all)`, listOf(SUITES))
    .option("--cases <list>", "case names, or their beginnings up to a dash", split)
    .option("--contenders <list>", `${CONTENDER_IDS.join(", ")} (default: each case's own)`, listOf(CONTENDER_IDS))
    .option("--seconds <n>", "length of each measurement (default: each case's own)", wholeNumber(5, 150))
    .option("--seeds <n>", "seeds to pool (default: each case's own)", wholeNumber(1, 1000))
    .option("--first-seed <n>", "the first seed", wholeNumber(0, 2 ** 30), 1)
    .option("--load <n>", "how many 60 Hz connections, or their like, run at once", wholeNumber(1, 200), load)
    .option("--tcp <name>", "TCP congestion control, such as cubic or bbr (default: the system's)")
    .option("--traces <folder>", "recorded links, as NAME.down and NAME.up in Mahimahi's format", traceFolder)
    .option("--json <file>", "where the results go", "bench/results/latest.json")
    .option("--chart <file>", "where the chart goes", "bench/results/latency.svg")
    .option("--from <file>", "print and draw saved results instead of measuring")
    .option("--list", "list the chosen cases and stop")
    .parse();
  const options = command.opts<Options>();
  const ids = [
    ...allCases(options).map(({ id }) => id),
    ...allScenarios(options).map(flagName),
    ...LOAD_CASES,
    ...WORLD_CASES,
    ...DIRECT_CASES,
  ];
  const unknown = options.cases?.find((name) => !ids.some((id) => matches(id, name)));
  const hint = options.traces ? "" : ", and give --traces for the recorded ones";
  if (unknown !== undefined) command.error(`error: no case is called "${unknown}". See --list${hint}.`);
  if (options.suites?.includes("recorded") && !options.traces)
    command.error("error: the recorded suite needs --traces.");
  return options;
}

/** The chosen cases, with the flags applied. */
export function chooseCases(options: Options): Case[] {
  const { suites, cases, contenders, seconds, seeds } = options;
  return allCases(options)
    .filter(({ suite }) => suites?.includes(suite) ?? true)
    .filter(({ id }) => cases?.some((name) => matches(id, name)) ?? true)
    .map((of) => ({
      ...of,
      seconds: seconds ?? of.seconds,
      seeds: seeds ?? of.seeds,
      contenders: (contenders ?? of.contenders).filter(
        (id) => CONTENDERS[id].bulk || of.streams.every(({ lane }) => lane !== "bulk"),
      ),
    }))
    .filter((of) => of.contenders.length > 0);
}

/** The chosen cases of a suite that has no contenders to choose. */
function chooseFrom(suite: string, ids: string[], { suites, cases, contenders }: Options): string[] {
  if (!(suites?.includes(suite) ?? !contenders)) return [];
  return ids.filter((id) => cases?.some((name) => matches(id, name)) ?? true);
}

export const chooseLoadCases = (options: Options): string[] => chooseFrom("load", LOAD_CASES, options);
export const chooseDirectCases = (options: Options): string[] => chooseFrom("direct", DIRECT_CASES, options);
export const chooseWorldCases = (options: Options): string[] => chooseFrom("worlds", WORLD_CASES, options);

/** The chosen scenarios of the matrix, which has its own contenders and lengths. */
export function chooseScenarios(options: Options): Scenario[] {
  const { suites, cases, contenders } = options;
  if (!(suites?.includes("matrix") ?? !contenders)) return [];
  return allScenarios(options).filter((each) => cases?.some((name) => matches(flagName(each), name)) ?? true);
}
