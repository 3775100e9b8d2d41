import { expect, test } from "vitest";
import { defineProtocol } from "../core/index.ts";
import { range } from "../core/testing/payload.ts";
import { simulate } from "../testing/index.ts";
import { hostWorld, joinWorld } from "./index.ts";
import { rink } from "./testing/rink.ts";

test.for(range(10))(
  "after a reload a player has its entity and all the world, and plays on (seed %i)",
  async (seed) => {
    const sim = simulate({ protocol: defineProtocol(rink.messages), seed, holdSeatMs: 60_000 });
    const room = sim.server.rooms.create({ name: "rink" });
    const world = hostWorld(room, rink);
    room.on("join", (peer) => world.spawn({ kind: "skater" }, peer));
    const pucks = range(50).map((index) => world.spawn({ kind: "puck", x: -10 - index, parked: true }));
    const play = async (client, controls) => {
      const view = joinWorld(client, rink, { input: () => controls });
      const stop = sim.every(60, (nowMs) => view.update(nowMs));
      await sim.runFor(1500);
      stop();
      return view;
    };
    const first = await sim.connect({ rejoin: true, conditions: { rttMs: 100, loss: 0.1 } });
    await sim.until(first.rooms.join(room.id));
    const before = await play(first, { dx: 1 });
    const id = before.selfId;
    // A page that tidies up asks the server to send it no more.
    if (seed % 2) before.dispose();
    await sim.runFor(200);
    sim.closePage(first);
    await sim.runFor(seed * 5000);
    const heldAt = world.entities.get(id).x;

    const after = await play(await sim.reload(first), { dx: -1, fire: seed < 5 });
    expect([after.selfId, pucks.every((puck) => after.entities.has(puck))]).toEqual([id, true]);
    expect(world.entities.get(id).x).toBeLessThan(heldAt - 4);
    expect([...world.entities.values()].some(({ kind }) => kind === "shot")).toBe(seed < 5);
    await sim.close();
  },
);

test("the next page is sent the world at once, and need not ask for it", async () => {
  const sim = simulate({ protocol: defineProtocol(rink.messages), holdSeatMs: 60_000 });
  const room = sim.server.rooms.create({ name: "rink" });
  const world = hostWorld(room, rink);
  room.on("join", (peer) => world.spawn({ kind: "skater" }, peer));
  const first = await sim.connect({ rejoin: true, conditions: { rttMs: 400 } });
  let view = joinWorld(first, rink, { input: () => ({}) });
  sim.every(60, (nowMs) => view.update(nowMs));
  await sim.until(first.rooms.join(room.id));
  await sim.runFor(2000);
  view = joinWorld(await sim.reload(first), rink, { input: () => ({}) });
  expect(await sim.until(() => view.selfId, { timeoutMs: 300 })).toBe([...world.entities.keys()][0]);
  await sim.close();
});
