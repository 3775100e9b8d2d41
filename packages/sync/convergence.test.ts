import { expect, test } from "vitest";
import { fuzzRounds } from "../bytes/testing/fuzz.ts";
import { Chaos } from "./testing/chaos.ts";
import { plainGround, serverGround } from "./testing/grounds.ts";

test.each([
  ["a real server", serverGround, fuzzRounds(4)],
  ["a plain room", plainGround, fuzzRounds(4)],
])(
  "on %s, whatever happens, a player is told no secret and ends with just what it may see",
  async (_, groundOf, seeds) => {
    const totals = { tags: 0, states: 0, despawned: 0, hidden: 0 };
    for (let seed = 1; seed <= seeds; seed++) {
      const ground = groundOf(seed);
      const chaos = new Chaos(ground, seed);
      await chaos.play().catch((error) => {
        error.message = `Seed ${seed}: ${error.message}`;
        throw error;
      });
      await ground.close();
      for (const { counts } of chaos.watchers) for (const name in totals) totals[name] += counts[name];
    }
    // The checks have had something to check.
    expect(Math.min(...Object.values(totals))).toBeGreaterThan(10 * seeds);
  },
  fuzzRounds(60_000),
);
