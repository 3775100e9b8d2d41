import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Child, nodeCommand } from "../../harness/child.ts";
import type { Plan, Rehearsal } from "./plan.ts";
import type { CrowdCalls } from "./server-process.ts";
import type { Cost } from "./timed-run.ts";

/** Each round has new processes, since the compiler does not do equally well every time. */
const ROUNDS = 3;

export interface Outcome {
  readonly plan: Plan;
  readonly rehearsal: Rehearsal;
  /** One for each round. */
  readonly costs: Cost[];
}

async function withProcesses<Result>(
  count: number,
  use: (children: Child<CrowdCalls>[]) => Promise<Result>,
): Promise<Result> {
  const [node, ...rest] = nodeCommand(new URL("server-process.ts", import.meta.url));
  const children = Array.from({ length: count }, () => new Child<CrowdCalls>([node, "--expose-gc", ...rest]));
  try {
    await Promise.all(children.map(({ ready }) => ready));
    return await use(children);
  } finally {
    for (const child of children) child.kill();
  }
}

/** Checks each plan and then times it. They take turns, a second of play each, so a busy moment hits them all. */
export async function contest(plans: Plan[]): Promise<Outcome[]> {
  const folder = mkdtempSync(join(tmpdir(), "tautline-worlds-"));
  const jobs = plans.map((plan, index) => ({ plan, tapePath: join(folder, `${index}.tape`) }));
  const outcomes: Outcome[] = [];
  try {
    for (const job of jobs) {
      const rehearsal = await withProcesses(1, ([child]) => child.call("rehearse", job));
      outcomes.push({ plan: job.plan, rehearsal, costs: [] });
    }
    for (let round = 0; round < ROUNDS; round++) {
      await withProcesses(jobs.length, async (children) => {
        for (const [index, child] of children.entries()) await child.call("warmUp", jobs[index]);
        for (let second = 0; second < plans[0].seconds; second++) {
          for (const child of children) await child.call("playSecond", undefined);
        }
        for (const [index, child] of children.entries()) {
          outcomes[index].costs.push(await child.call("finish", undefined));
        }
      });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return outcomes;
}
