import { describe, expect, test, vi } from "vitest";
import { defineSync } from "./index.ts";
import { openRink, REACH, recordSteps, rink, rinkScene, STEP, STRIDE, slide } from "./testing/rink.ts";

const SEEDS = [1, 2, 3, 4, 5];
const LOSSY = { rttMs: 150, loss: 0.1, jitterMs: 10 };

function corrections({ view }) {
  const seen = [];
  view.on("correction", (correction) => seen.push(correction));
  return seen;
}

test.each(SEEDS)("a puck moves in the frame of the touch, long before the server's does (seed %i)", async (seed) => {
  const { stage, enter, addPuck } = openRink(rink, seed);
  const { id, puck } = addPuck({ x: 5 });
  const { guest } = await enter(LOSSY);
  const drawn = guest.view.entities.get(id);
  guest.controls = { dx: 1 };
  await stage.timeUntil(() => drawn.x > 5);
  expect(drawn.x - guest.view.self.x).toBeGreaterThan(REACH - 2 * STRIDE.skater);
  expect(await stage.timeUntil(() => puck.x > 5)).toBeGreaterThan(LOSSY.rttMs / 3);
});

describe("a rollback", () => {
  test("does not happen while the server agrees, or is one step of precision out", async () => {
    const { stage, enter, addPuck } = openRink();
    const { puck } = addPuck({ x: 50, vx: 6 });
    const { guest } = await enter();
    const { rollbacks } = guest.view.stats;
    guest.controls = { dx: 1 };
    await stage.run(1000);
    puck.x += STEP;
    await stage.run(1000);
    expect(guest.view.stats).toMatchObject({ rollbacks, predicted: 2, corrections: 0 });
    puck.x += 2 * STEP;
    await stage.run(1000);
    expect(guest.view.stats).toMatchObject({ rollbacks: rollbacks + 1, corrections: 1 });
  });

  test("is not needed for an entity at rest to become exact", async () => {
    const { stage, enter, addPuck } = openRink();
    const { id, puck } = addPuck({ x: 50 });
    const { guest } = await enter();
    const { rollbacks } = guest.view.stats;
    puck.x += STEP;
    await stage.run(1000);
    expect(guest.view.entities.get(id).x).toBeCloseTo(50 + STEP, 4);
    expect(guest.view.stats.rollbacks).toBe(rollbacks);
  });

  test("names its cause, and eases position and rotation to the server's", async () => {
    const { stage, world, enter, addPuck } = openRink();
    const { id, puck } = addPuck({ x: 50 });
    const { guest } = await enter();
    const [seen, moves, turns] = [corrections(guest), recordSteps(guest, id), recordSteps(guest, id, "angle")];
    Object.assign(puck, { x: 52, angle: 1 });
    const tick = world.tick + 1;
    await stage.run(1500);
    const near = (value: number) => expect.closeTo(value, 3);
    expect(seen).toEqual([{ tick, id, field: "x", predicted: 50, actual: 52, size: near(2), angle: near(1) }]);
    expect(Math.max(...moves)).toBeLessThan(2 / 5);
    expect(Math.max(...turns)).toBeLessThan(1 / 5);
    expect(guest.view.entities.get(id)).toMatchObject({ x: near(52), angle: near(1) });
  });

  test("names a field that is not motion before one that is, as the likelier cause", async () => {
    const { stage, enter, addPuck } = openRink();
    const { puck } = addPuck({ x: 50 });
    const seen = corrections((await enter()).guest);
    Object.assign(puck, { x: 51, vx: 1, label: "hit" });
    await stage.run(500);
    expect(seen).toMatchObject([{ field: "label", predicted: "", actual: "hit" }]);
  });

  test("takes the scene's own state back with it", async () => {
    // A puck's place is the scene's count of steps, which is in no message.
    const scene = () => {
      let steps = 0;
      const step = (pieces, seconds) => {
        slide(pieces, seconds);
        for (const piece of pieces.values()) if (piece.kind === "puck") steps ||= 1 + piece.angle;
        for (const piece of pieces.values()) if (piece.kind === "puck") piece.angle = steps++;
      };
      return { includes: () => true, step, save: () => steps, restore: (saved) => (steps = saved) };
    };
    const { stage, enter, addPuck } = openRink(defineSync({ ...rink, scene }));
    const { puck } = addPuck({ x: 50 });
    const { guest } = await enter();
    const { rollbacks } = guest.view.stats;
    puck.x++;
    await stage.run(1000);
    expect(guest.view.stats.rollbacks).toBe(rollbacks + 1);
  });

  test("never repeats an effect", async () => {
    const effects = { server: 0, client: 0 };
    const sync = defineSync({ ...rink, spawns: undefined });
    const { stage, enter, addPuck } = openRink(sync, 1, { onEffect: () => effects.server++ });
    const { puck } = addPuck({ x: 50 });
    const { guest } = await enter(LOSSY, { onEffect: () => effects.client++ });
    stage.sim.every(60, () => puck.x++);
    guest.controls = { fire: true };
    await stage.run(2000);
    guest.controls = {};
    await stage.run(1000);
    expect(guest.view.stats.rollbacks).toBeGreaterThan(100);
    expect(effects.client).toBeGreaterThan(100);
    expect(effects.client).toBe(effects.server);
  });

  test.each(SEEDS)("starts from one whole tick, though a scene takes several packets (seed %i)", async (seed) => {
    const { stage, world, enter, addPuck } = openRink(rink, seed);
    const pucks = Array.from({ length: 8 }, () => addPuck({ x: 50 }).puck);
    const ticksSeen = new Set<number>();
    // Every puck changes at once. A replay that mixed two ticks would see them apart.
    const step = (pieces, seconds) => {
      ticksSeen.add(new Set([...pieces.values()].flatMap(({ label }) => label ?? [])).size);
      slide(pieces, seconds);
    };
    const spy = defineSync({ ...rink, scene: () => ({ ...rinkScene(), step }) });
    stage.sim.every(20, () => {
      for (const puck of pucks) puck.label = String(world.tick).repeat(120);
    });
    const { guest } = await enter(LOSSY, {}, spy);
    expect(ticksSeen).toEqual(new Set([1]));
    expect(guest.view.stats.rollbacks).toBeGreaterThan(10);
  });
});

test.each(SEEDS)("two players who hit one puck both end with the server's state (seed %i)", async (seed) => {
  const { stage, world, enter, addPuck } = openRink(rink, seed);
  const { puck } = addPuck({ x: 4 });
  const guests = [(await enter(LOSSY)).guest, (await enter(LOSSY)).guest];
  for (let turn = 0; turn < 10; turn++) {
    guests[turn % 2].controls = { dx: 1 };
    guests[1 - (turn % 2)].controls = {};
    await stage.run(400);
    puck.vx = 0;
  }
  for (const guest of guests) guest.controls = {};
  await stage.run(500);
  puck.vx = 0;
  await stage.run(1500);
  expect(puck.x).toBeGreaterThan(10);
  for (const { view } of guests) {
    for (const [id, { x }] of world.entities) expect(view.entities.get(id).x).toBeCloseTo(x, 3);
  }
});

test.each(SEEDS)("an entity enters and leaves the scene as one object, with no jump (seed %i)", async (seed) => {
  function onTick(): void {
    if (puck.parked) puck.x += STRIDE.puck;
  }
  const { stage, enter, addPuck } = openRink(rink, seed, { onTick });
  const added = addPuck({ x: 50, vx: 60 * STRIDE.puck, parked: true });
  const { puck } = added;
  const { guest } = await enter(LOSSY);
  const steps = recordSteps(guest, added.id);
  guest.events.length = 0;
  for (const parked of [false, true, false, true]) {
    puck.parked = parked;
    steps.length = 0;
    await stage.run(1500);
    expect(Math.min(...steps)).toBeGreaterThanOrEqual(parked ? 0 : STRIDE.puck / 2);
    expect(Math.max(...steps)).toBeLessThan(2 * STRIDE.puck);
    expect(guest.view.stats.predicted).toBe(parked ? 1 : 2);
    // A predicted entity is drawn ahead of the server, and an interpolated one behind it.
    expect(guest.view.entities.get(added.id).x < puck.x).toBe(parked);
  }
  expect(guest.events).toEqual([]);
});

test("on a link too small for the world, the scene goes first and stays predicted", async () => {
  const { stage, enter, addPuck } = openRink();
  const crowd = Array.from({ length: 400 }, () => addPuck({ parked: true }).puck);
  const { id } = addPuck({ x: 50, vx: 6 });
  stage.sim.every(60, (nowMs) => {
    for (const [index, puck] of crowd.entries()) puck.x = 100 * Math.sin(index * nowMs);
  });
  const { guest } = await enter({ rttMs: 100, rateKbps: 300 });
  await stage.run(2000);
  const steps = recordSteps(guest, id);
  const modes = new Set();
  stage.sim.every(60, () => modes.add(guest.view.stats.predicted));
  await stage.run(2000);
  expect(modes).toEqual(new Set([2]));
  expect(Math.min(...steps)).toBeGreaterThan(0);
});

describe("beyond maxReplayMs", () => {
  test("a client says so and interpolates, and predicts again once the link is better", async () => {
    const { stage, enter, addPuck } = openRink();
    const { id, puck } = addPuck({ x: 50, vx: 6 });
    const { guest, skater } = await enter({ rttMs: 100 }, { maxReplayMs: 250 });
    const { view } = guest;
    let [deepest, replayed] = [0, view.stats.replayedTicks];
    guest.onFrame = () => {
      deepest = Math.max(deepest, view.stats.replayedTicks - replayed);
      replayed = view.stats.replayedTicks;
    };
    stage.sim.every(10, () => (puck.x += 0.01));
    const steps = recordSteps(guest, id);
    guest.events.length = 0;
    expect(view.stats).toMatchObject({ degraded: false, predicted: 2 });

    stage.sim.linkOf(guest.client).set({ rttMs: 400 });
    await stage.timeUntil(() => view.stats.degraded);
    guest.controls = { dx: -1 };
    await stage.run(3000);
    expect(view.stats).toMatchObject({ degraded: true, predicted: 0 });
    expect(view.entities.get(id).x).toBeLessThan(puck.x);
    expect(skater.x).toBeLessThan(-10);

    stage.sim.linkOf(guest.client).set({ rttMs: 100 });
    await stage.timeUntil(() => !view.stats.degraded);
    await stage.run(1000);
    expect(view.entities.get(id).x).toBeGreaterThan(puck.x);
    expect(deepest).toBeLessThanOrEqual(15);
    expect(Math.max(...steps.map(Math.abs))).toBeLessThan(0.3);
    expect(guest.events).toEqual([]);
  });

  test("an own entity that the scene leaves out is still predicted", async () => {
    const sync = defineSync({
      ...rink,
      move(skater, { dx }) {
        skater.x += dx;
      },
      scene: () => ({ includes: ({ kind }) => kind === "puck", step: slide }),
    });
    const { stage, enter } = openRink(sync);
    const { guest, skater } = await enter({ rttMs: 400 }, { maxReplayMs: 100 });
    guest.controls = { dx: 1 };
    await stage.run(100);
    expect(guest.view.stats).toMatchObject({ degraded: true, predicted: 1 });
    expect([guest.view.self.x > 0, skater.x]).toEqual([true, 0]);
  });
});

test("with prediction off there are no corrections, effects or early spawns", async () => {
  const { stage, enter, addPuck } = openRink();
  const { puck } = addPuck({ x: 50 });
  let effects = 0;
  const { guest, skater } = await enter(LOSSY, { onEffect: () => effects++ });
  guest.view.prediction = false;
  const before = guest.view.stats;
  stage.sim.every(10, () => puck.x++);
  guest.controls = { dx: 1, fire: true };
  await stage.run(LOSSY.rttMs);
  expect(guest.view.entities.size).toBe(2);
  await stage.run(1000);
  expect(skater.x).toBeGreaterThan(guest.view.self.x);
  expect(guest.view.stats).toMatchObject({
    corrections: before.corrections,
    rollbacks: before.rollbacks,
    predicted: 0,
  });
  expect(effects).toBe(0);
});

test("a spectator makes no scene, and interpolates", async () => {
  const scene = vi.fn(rinkScene);
  const { stage, addPuck } = openRink(defineSync({ ...rink, scene }));
  const { id, puck } = addPuck({ vx: 6 });
  const { view } = await stage.join();
  await stage.run(1000);
  expect([scene.mock.calls.length, view.stats.predicted, view.stats.degraded]).toEqual([1, 0, false]);
  expect(puck.x - view.entities.get(id).x).toBeCloseTo(0.5, 0);
});

test.each([
  { name: "a LAN", hertz: 60, conditions: { rttMs: 0 }, ticksPerSnapshot: 1 },
  { name: "10 Hz", hertz: 10, conditions: LOSSY, ticksPerSnapshot: 1 },
  { name: "120 Hz", hertz: 120, conditions: { rttMs: 100 }, ticksPerSnapshot: 1 },
  { name: "20 snapshots a second", hertz: 60, conditions: LOSSY, ticksPerSnapshot: 3 },
])("a player alone is hardly ever corrected with $name", async ({ hertz, conditions, ticksPerSnapshot }) => {
  const { stage, enter } = openRink(defineSync({ ...rink, hertz }), 1, { ticksPerSnapshot });
  const { guest, skater } = await enter(conditions);
  await stage.run(4000);
  const seen = corrections(guest);
  for (let turn = 0; turn < 40; turn++) {
    guest.controls = { dx: turn % 3 ? 1 : -1 };
    await stage.run(200);
  }
  expect(skater.x).toBeGreaterThan(10);
  expect(seen.length).toBeLessThanOrEqual(3);
  expect(guest.view.stats.degraded).toBe(false);
});

test.each(["blackout", "hidden tab"])("prediction goes on as before after a %s of 3 s", async (outage) => {
  const { stage, enter, addPuck } = openRink();
  const { id, puck } = addPuck({ x: 500, vx: 6 });
  const { guest, skater } = await enter();
  const setOutage = (on: boolean) => {
    if (outage === "blackout") stage.sim.linkOf(guest.client).set({ blackout: on });
    else guest.drawing = !on;
  };
  guest.controls = { dx: 1 };
  setOutage(true);
  await stage.run(3000);
  setOutage(false);
  await stage.run(1500);
  expect(guest.view.entities.get(id).x).toBeGreaterThan(puck.x);
  await stage.run(1500);
  const seen = corrections(guest);
  guest.controls = { dx: -1 };
  await stage.run(1000);
  expect([seen, skater.vx, guest.view.stats.degraded]).toEqual([[], -6, false]);
  expect(guest.view.entities.get(id).x - puck.x).toBeCloseTo(0.4, 0);
});
