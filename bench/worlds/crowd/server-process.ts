import { answerCalls } from "../../harness/child.ts";
import { rehearseColyseus } from "./colyseus-rehearsal.ts";
import type { Plan } from "./plan.ts";
import { rehearseTautline } from "./tautline-rehearsal.ts";
import { TimedRun } from "./timed-run.ts";

interface Job {
  readonly plan: Plan;
  readonly tapePath: string;
}

let run: TimedRun;

const calls = {
  rehearse: ({ plan, tapePath }: Job) =>
    plan.library === "tautline" ? rehearseTautline(plan, tapePath) : rehearseColyseus(plan),
  warmUp({ plan, tapePath }: Job): void {
    run = new TimedRun(plan, tapePath);
  },
  playSecond: (_: undefined) => run.playSecond(),
  finish: (_: undefined) => run.finish(),
};

export type CrowdCalls = typeof calls;

answerCalls(calls);
