import { availableParallelism } from "node:os";
import { Command, InvalidArgumentError } from "commander";
import { CASES } from "./cases.ts";
import { CONTENDER_IDS, CONTENDERS } from "./contenders/catalog.ts";
import { LOAD_CASES } from "./load/main.ts";
import type { Case, ContenderId } from "./types.ts";

export interface Options {
  suites?: string[];
  cases?: string[];
  contenders?: ContenderId[];
  seconds?: number;
  seeds?: number;
  firstSeed: number;
  load: number;
  tcp?: string;
  json: string;
  chart: string;
  from?: string;
  list?: boolean;
}

const SUITES = [...new Set(CASES.map(({ suite }) => suite)), "micro", "load"];
/** Connections per core that leave the delays of a clean link undisturbed. */
const LOAD_PER_CORE = 10;
/** The page has one main thread, however many cores there are. */
const MAX_DEFAULT_LOAD = 40;

const matches = (id: string, name: string): boolean => id === name || id.startsWith(`${name}-`);

function listOf(
  known: string[],
  isKnown = (name: string): boolean => known.includes(name),
): (text: string) => string[] {
  return (text) => {
    const names = [...new Set(text.split(","))];
    if (!names.every(isKnown)) throw new InvalidArgumentError(`Choose from ${known.join(", ")}.`);
    return names;
  };
}

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function parseOptions(): Options {
  const ids = [...CASES.map(({ id }) => id), ...LOAD_CASES];
  const caseList = listOf(ids, (name) => ids.some((id) => matches(id, name)));
  const load = Math.min(LOAD_PER_CORE * availableParallelism(), MAX_DEFAULT_LOAD);
  return new Command("npm run bench --")
    .description("Compares browser transports over a lossy IP link. Lists are separated by commas.")
    .option("--suites <list>", `${SUITES.join(", ")} (default: all)`, listOf(SUITES))
    .option("--cases <list>", "case names, or their beginnings up to a dash", caseList)
    .option("--contenders <list>", `${CONTENDER_IDS.join(", ")} (default: each case's own)`, listOf(CONTENDER_IDS))
    .option("--seconds <n>", "length of each measurement (default: each case's own)", wholeNumber(5, 150))
    .option("--seeds <n>", "seeds to pool (default: each case's own)", wholeNumber(1, 100))
    .option("--first-seed <n>", "the first seed", wholeNumber(0, 2 ** 30), 1)
    .option("--load <n>", "how many 60 Hz connections, or their like, run at once", wholeNumber(1, 200), load)
    .option("--tcp <name>", "TCP congestion control, such as cubic or bbr (default: the system's)")
    .option("--json <file>", "where the results go", "bench/results/latest.json")
    .option("--chart <file>", "where the chart goes", "bench/results/latency.svg")
    .option("--from <file>", "print and draw saved results instead of measuring")
    .option("--list", "list the chosen cases and stop")
    .parse()
    .opts<Options>();
}

/** The chosen cases, with the flags applied. */
export function chooseCases({ suites, cases, contenders, seconds, seeds }: Options): Case[] {
  return CASES.filter(({ suite }) => suites?.includes(suite) ?? true)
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

/** The chosen cases of the load suite, which has no contenders to choose. */
export function chooseLoadCases({ suites, cases, contenders }: Options): string[] {
  if (!(suites?.includes("load") ?? !contenders)) return [];
  return LOAD_CASES.filter((id) => cases?.some((name) => matches(id, name)) ?? true);
}
