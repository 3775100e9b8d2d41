import { expect, test } from "vitest";
import { fuzzRounds } from "../bytes/testing/fuzz.ts";
import { seededRandom } from "../netsim/index.ts";
import { hostWorld, joinWorld } from "./index.ts";
import { arena } from "./testing/arena.ts";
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

test("entities that blink faster than a round trip, on a lossy link, end as they are", async () => {
  const random = seededRandom(1);
  const ground = plainGround(1);
  let blinking = false;
  const world = hostWorld(ground.rooms[0], arena, {
    visible: ({ team }) => team === 0,
    onTick() {
      if (!blinking) return;
      for (const thing of world.entities.values()) if (random() < 0.6) thing.team ^= 1;
    },
  });
  for (let count = 0; count < 20; count++) world.spawn({ kind: "flag" });
  const line = await ground.connect({ onPacket() {}, onFrame: (nowMs) => view.update(nowMs) });
  const view = joinWorld(line.client, arena, { input: () => ({}) });
  line.setLink({ rttMs: 150, loss: 0.33 });
  line.enter(0);
  for (let round = fuzzRounds(40); round > 0; round--) {
    blinking = true;
    await ground.runFor(100 + 400 * random());
    blinking = false;
    await ground.runFor(2500);
    expect(view.entities).toEqual(new Map([...world.entities].filter(([, { team }]) => team === 0)));
  }
  expect(ground.errors).toEqual([]);
});
