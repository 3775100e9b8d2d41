import { seededRandom } from "tautline/netsim";
import { joinWorld } from "tautline/sync";
import { simulate } from "tautline/testing";
import { expect, onTestFinished, test } from "vitest";
import { hostArena } from "./arena.ts";
import { protocol, SIZE, sync } from "./game.ts";

test("on a bad link, a click lands where the player saw a moving dot", { timeout: 60_000 }, async () => {
  const sim = simulate({ protocol });
  onTestFinished(() => sim.close());
  hostArena(sim.server, seededRandom(1));

  async function join() {
    const client = await sim.connect({ conditions: { rttMs: 200, loss: 0.05 } });
    const pointer = { x: 0, y: 0 };
    const clicks: { x: number; y: number; zap: true }[] = [];
    const view = joinWorld(client, sync, { input: () => clicks.shift() ?? pointer });
    sim.every(60, (nowMs) => view.update(nowMs));
    await sim.until(client.rooms.quickJoin());
    return { view, pointer, clicks };
  }
  const [ann, bob] = [await join(), await join()];
  await sim.runFor(6000);

  // Bob leaves his corner. When Ann sees him half way across, the server has him well past there.
  bob.pointer.x = SIZE;
  const seen = await sim.until(() => {
    const dot = ann.view.entities.get(bob.view.selfId ?? 0);
    return dot && dot.x > SIZE / 2 ? dot : undefined;
  });
  ann.clicks.push({ x: seen.x, y: seen.y, zap: true });
  await sim.runFor(1000);

  expect(ann.view.self?.score).toBeGreaterThan(0);
  expect(bob.view.self?.life).toBe(1);
});
