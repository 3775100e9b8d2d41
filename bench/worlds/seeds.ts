import { table, verdict, whole } from "../report/format.ts";
import { median, type Settings } from "./settings.ts";

const DEFAULT_SEEDS = 20;

/** One figure of a simulated run. Lower is better, and `Infinity` means that it never happened. */
export interface Figure<Result> {
  readonly what: string;
  readonly of: (result: Result) => number;
  /** The target, which every seed must meet. */
  readonly most?: number;
  readonly decimals?: number;
}

/** Plays every seed, and prints the median and the worst of each figure, with its target. */
export async function overSeeds<Result>(
  title: string,
  { firstSeed, seeds = DEFAULT_SEEDS }: Settings,
  play: (seed: number) => Promise<Result>,
  figures: Figure<Result>[],
): Promise<void> {
  const results: Result[] = [];
  for (let count = 0; count < seeds; count++) results.push(await play(firstSeed + count));
  const summaries = figures.map(({ what, of, most, decimals }) => {
    const values = results.map(of);
    const worst = Math.max(...values);
    const show = (value: number): string => {
      if (value === Infinity) return "never";
      return decimals ? value.toFixed(decimals) : whole(value);
    };
    return {
      what,
      most,
      values,
      show,
      row: [what, show(median(values)), show(worst), `${firstSeed + values.indexOf(worst)}`],
    };
  });
  console.log(`\n${title}\n${table([["", "median", "worst", "seed"], ...summaries.map(({ row }) => row)], 1)}`);
  for (const { what, most, values, show } of summaries) {
    if (most === undefined) continue;
    const met = values.filter((value) => value <= most).length;
    verdict(met === seeds, `${what}: at most ${show(most)}, in ${met} of ${seeds} seeds`);
  }
}
