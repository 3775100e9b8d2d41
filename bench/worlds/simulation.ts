import type { Protocol } from "tautline";
import { type Simulation, simulate } from "tautline/testing";

/** Runs `play` in a simulation, and fails if the server reported an error, which it would otherwise only log. */
export async function inSimulation<P extends Protocol, Result>(
  protocol: P,
  seed: number,
  play: (sim: Simulation<P>) => Promise<Result>,
): Promise<Result> {
  const sim = simulate({ protocol, seed });
  const errors: unknown[] = [];
  sim.server.on("error", (error) => errors.push(error));
  try {
    const result = await play(sim);
    if (errors.length > 0) throw errors[0];
    return result;
  } finally {
    await sim.close();
  }
}
