import { HERTZ } from "../../../examples/physics/shared/rules.ts";
import { overSeeds } from "../seeds.ts";
import type { Settings } from "../settings.ts";
import { inSimulation } from "../simulation.ts";
import { Driver } from "./driver.ts";
import { CONDITIONS, LINK, protocol } from "./football.ts";
import { ALONE, BARRAGE, DUEL, hostPlay, type Play, type Result, SCRUM } from "./plays.ts";

const MAX_PLAY_MS = 300_000;

export function simulatePlay(play: Play, seed: number): Promise<Result> {
  return inSimulation(protocol, seed, async (sim) => {
    const room = sim.server.rooms.create({ name: "pitch" });
    const over = hostPlay(room, play, seed);
    const errors: unknown[] = [];
    const drivers: Driver[] = [];
    for (const role of play.roles) {
      const client = await sim.connect({ conditions: CONDITIONS });
      const driver = new Driver(
        client.on("error", (error) => errors.push(error)),
        role,
      );
      drivers.push(driver);
      sim.every(HERTZ, (nowMs) => driver.frame(nowMs));
      await sim.until(client.rooms.join(room.id));
    }
    const result = {
      ...(await sim.until(over, { timeoutMs: MAX_PLAY_MS })),
      reports: drivers.map((each) => each.report()),
    };
    for (const driver of drivers) driver.dispose();
    if (errors.length > 0) throw errors[0];
    return result;
  });
}

/** What players of the physics example see of the ball and of rockets, in virtual time. */
export async function simulated(settings: Settings): Promise<void> {
  for (const play of [ALONE, DUEL, SCRUM, BARRAGE]) {
    await overSeeds(
      `worlds-football: ${play.title}; ${LINK}`,
      settings,
      (seed) => simulatePlay(play, seed),
      play.figures,
    );
  }
}
