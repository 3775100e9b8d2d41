import type { ConnectionPlan, Direction, EndLog, Open, Timing } from "../types.ts";
import { Traffic } from "./traffic.ts";

/** What the harness asks of the page, and of each server process. */
export interface Ends {
  open(plans: ConnectionPlan[]): Promise<void>;
  /** Resolves with one log for each plan, in order. */
  run(timing: Timing): Promise<EndLog[]>;
}

export function createEnds(sends: Direction, now: () => number, load: (plan: ConnectionPlan) => Promise<Open>): Ends {
  let all: Traffic[] = [];
  return {
    async open(plans) {
      all = plans.map((plan) => new Traffic(plan, sends, now));
      await Promise.all(all.map(async (traffic, index) => traffic.open(await load(plans[index]))));
    },
    run: (timing) => Promise.all(all.map((traffic) => traffic.run(timing))),
  };
}
