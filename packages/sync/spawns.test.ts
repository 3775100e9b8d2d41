import { expect, test } from "vitest";
import { defineSync } from "./index.ts";
import { BLOCK_IDS, SpawnIdLoan } from "./prediction/spawn-ids.ts";
import { openRink, recordSteps, rink, STRIDE } from "./testing/rink.ts";
import { idsIn } from "./testing/stage.ts";

const SEEDS = [1, 2, 3, 4, 5];
const LOSSY = { rttMs: 150, loss: 0.1, jitterMs: 10 };

/** Fires in one tick. Gives what the view holds at the end of that frame. */
async function fireOnce(stage, guest) {
  const before = new Set(guest.view.entities.keys());
  let read = false;
  guest.controls = {
    get fire() {
      [read, guest.controls] = [true, {}];
      return true;
    },
  };
  await stage.timeUntil(() => read);
  const [id, shot] = [...guest.view.entities].find(([each]) => !before.has(each)) ?? [];
  return { id, shot };
}

test.each(SEEDS)("a spawn shows in its input's frame, and the server's copy takes it over (seed %i)", async (seed) => {
  const made = [];
  const { stage, world, enter } = openRink(rink, seed, { onEffect: (_, __, by, id) => made.push([by, id]) });
  const [{ guest, id: by }, other] = [await enter(LOSSY), await enter(LOSSY)];
  guest.events.length = other.guest.events.length = 0;
  const { id, shot } = await fireOnce(stage, guest);
  expect([shot.kind, world.entities.has(id)]).toEqual(["shot", false]);
  const steps = [recordSteps(guest, id), recordSteps(other.guest, id)];
  await stage.run(1000);

  expect(made).toEqual([[by, id]]);
  expect(guest.view.entities.get(id)).toBe(shot);
  expect(Math.min(...steps.flat())).toBeGreaterThan(STRIDE.shot / 2);
  // Both draw it at their own predicted tick, and those are about the same.
  expect(Math.abs(other.guest.view.entities.get(id).x - shot.x)).toBeLessThan(3 * STRIDE.shot);
  world.despawn(id);
  await stage.run(500);
  for (const { events } of [guest, other.guest]) expect(events).toEqual([`add ${id}`, `remove ${id} despawned`]);
});

test.each(SEEDS)("two players who fire in every tick see each shot once (seed %i)", async (seed) => {
  const made: number[] = [];
  const { stage, world, enter } = openRink(rink, seed, {
    onEffect: (_, __, ___, id) => made.push(id),
    onTick() {
      for (const [id, { kind, x }] of world.entities) if (kind === "shot" && x > 15) world.despawn(id);
    },
  });
  const guests = [(await enter(LOSSY)).guest, (await enter(LOSSY)).guest];
  for (const guest of guests) Object.assign(guest, { controls: { fire: true } }).events.length = 0;
  await stage.run(4000);
  for (const guest of guests) guest.controls = {};
  await stage.run(1500);
  expect(made.length).toBeGreaterThan(6 * BLOCK_IDS);
  const expected = made.flatMap((id) => [`add ${id}`, `remove ${id} despawned`]).sort();
  for (const { events } of guests) expect(events.sort()).toEqual(expected);
});

test.each(SEEDS)("a spawn that the server's move did not make is removed (seed %i)", async (seed) => {
  const { stage, world, enter } = openRink(rink, seed);
  const { guest, skater } = await enter(LOSSY);
  guest.events.length = 0;
  skater.stunned = true;
  const { id } = await fireOnce(stage, guest);
  expect(await stage.timeUntil(() => !guest.view.entities.has(id))).toBeLessThan(2 * LOSSY.rttMs);
  expect([guest.events, world.entities.size]).toEqual([[`add ${id}`, `remove ${id} despawned`], 1]);
});

test("a spawn that only the server made arrives as any entity does", async () => {
  const { stage, world, enter } = openRink();
  const { guest, skater } = await enter();
  skater.stunned = true;
  await stage.run(500);
  skater.stunned = false;
  expect((await fireOnce(stage, guest)).shot).toBeUndefined();
  await stage.run(500);
  expect([world.entities.size, idsIn(guest.view)]).toEqual([2, idsIn(world)]);
});

test("a page with rules of its own decides neither whether nor what the server spawns", async () => {
  const cheat = defineSync({ ...rink, move: () => "fire", spawns: () => ({ kind: "puck", x: 99 }) });
  const { stage, world, enter } = openRink();
  const { guest } = await enter({}, {}, cheat);
  expect(world.entities.size).toBe(1);
  await fireOnce(stage, guest);
  await stage.run(100);
  expect([...world.entities.values()]).toMatchObject([{ kind: "skater" }, { kind: "shot", vx: 30 }]);
});

test("a player can claim only the ids that it was lent, each once and in order", () => {
  let blocks = 0;
  const loan = new SpawnIdLoan(() => 10 * BLOCK_IDS * ++blocks);
  const [first, second, third] = [1, 2, 3].map((count) => 10 * BLOCK_IDS * count);
  for (const id of [0, 1, first - 1, first + BLOCK_IDS, third]) expect(loan.take(id)).toBeUndefined();
  const claims = [first + 1, first + 1, first, second + 5, first + 2, third];
  expect(claims.map((id) => loan.take(id))).toEqual([first + 1, undefined, undefined, second + 5, undefined, third]);
});

test("a bot's input spawns too", () => {
  const { world } = openRink();
  world.apply(world.spawn({ kind: "skater", x: 3 }), { fire: true });
  expect([...world.entities.values()][1]).toMatchObject({ kind: "shot", x: 3 });
});

test.each(SEEDS)("with no scene a spawn waits where it was made, and never goes back (seed %i)", async (seed) => {
  const { stage, world, enter } = openRink(defineSync({ ...rink, scene: undefined }), seed, {
    onTick() {
      for (const piece of world.entities.values()) if (piece.kind === "shot") piece.x += STRIDE.shot;
    },
  });
  const { guest } = await enter(LOSSY);
  guest.events.length = 0;
  const { id, shot } = await fireOnce(stage, guest);
  const steps = recordSteps(guest, id);
  await stage.run(1500);
  expect(guest.view.entities.get(id)).toBe(shot);
  expect([guest.events, Math.min(...steps)]).toEqual([[`add ${id}`], 0]);
  expect(Math.max(...steps)).toBeLessThan(2 * STRIDE.shot);
  expect(shot.x).toBeGreaterThan(30);
});

test("a spawn goes when its player loses its entity before the server has the input", async () => {
  const { stage, world, enter } = openRink();
  const { guest, id } = await enter();
  await fireOnce(stage, guest);
  world.despawn(id);
  await stage.run(500);
  expect([world.entities.size, guest.view.entities.size]).toEqual([0, 0]);
});

test("spawns that throws or gives a bad entity harms nobody else", async () => {
  const { stage, enter } = openRink(defineSync({ ...rink, spawns: () => ({ kind: "unknown" }) }));
  const [{ guest }, other] = [await enter(), await enter()];
  other.guest.controls = { dx: 1 };
  await fireOnce(stage, guest);
  await stage.run(2000);
  const errors = stage.takeErrors();
  expect(errors.map(({ message }) => /unknown/.test(message))).toEqual([true, true]);
  expect([other.skater.x > 10, guest.view.stats.degraded]).toEqual([true, false]);
});
