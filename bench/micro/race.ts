import { table } from "../report/format.ts";

const ROUNDS = 9;
const ROUND_MS = 30;

/** The median microseconds that one call of each job takes. They take turns, so a busy moment hits them all. */
export function race(jobs: (() => void)[]): number[] {
  const batches = jobs.map(batchSize);
  const samples: number[][] = jobs.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, job] of jobs.entries()) samples[index].push(timeMs(job, batches[index]) / batches[index]);
  }
  return samples.map((times) => 1000 * times.sort((a, b) => a - b)[ROUNDS >> 1]);
}

/** Prints rows with the first column to the left and the others to the right. */
export function printRows(title: string, rows: string[][]): void {
  console.log(`\n${title}\n${table(rows, 1)}`);
}

/** How many calls fill a round. Finding out also warms the job up. */
function batchSize(job: () => void): number {
  let calls = 1;
  while (timeMs(job, calls) < ROUND_MS) calls *= 2;
  return calls;
}

function timeMs(job: () => void, calls: number): number {
  const startMs = performance.now();
  for (let call = 0; call < calls; call++) job();
  return performance.now() - startMs;
}
