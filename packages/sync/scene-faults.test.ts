import { expect, test } from "vitest";
import { defineSync } from "./index.ts";
import { openRink, rink, rinkScene } from "./testing/rink.ts";
import { errorLike, Stage } from "./testing/stage.ts";

/** The rink, with a scene whose `part` throws while `fault.on` is true. */
function withFault(part: string) {
  const fault = { on: false, error: new Error(`${part} is broken`) };
  const scene = () => {
    const sound = { ...rinkScene(), save() {}, restore() {}, dispose() {} };
    const faulty = (...values) => {
      if (fault.on) throw fault.error;
      return sound[part](...values);
    };
    return { ...sound, [part]: faulty };
  };
  return { fault, sync: defineSync({ ...rink, scene }) };
}

test.each(["step", "includes"])("when the server's %s throws, that is reported and the room goes on", async (part) => {
  const { fault, sync } = withFault(part);
  const { stage, world, enter } = openRink(sync);
  const { guest, skater } = await enter({}, {}, rink);
  fault.on = true;
  guest.controls = { dx: 1 };
  const id = world.spawn({ kind: "puck", x: 50, parked: true });
  await stage.run(500);
  expect([skater.vx, skater.x, guest.view.entities.has(id)]).toEqual([6, 0, true]);
  expect(new Set(stage.takeErrors())).toEqual(new Set([fault.error]));
  fault.on = false;
  await stage.run(500);
  expect(skater.x).toBeGreaterThan(2);
});

test.each(["step", "includes", "save", "restore"])(
  "when a client's %s throws, that is reported once a second, and it plays on by interpolation",
  async (part) => {
    const { fault, sync } = withFault(part);
    const { stage, enter, addPuck } = openRink();
    const { puck } = addPuck({ x: 50 });
    stage.sim.every(30, () => puck.x++);
    const { guest } = await enter({}, {}, sync);
    fault.on = true;
    guest.controls = { dx: 1 };
    await stage.run(2600);
    expect(guest.view.stats.degraded).toBe(true);
    expect(guest.view.self.x).toBeGreaterThan(12);
    expect(stage.takeErrors()).toEqual([fault.error, fault.error, fault.error]);
    fault.on = false;
    await stage.run(1000);
    expect(guest.view.stats).toMatchObject({ degraded: false, predicted: 2 });
  },
);

test.each([100, 800])("a client that cannot make its scene plays on by interpolation, at %i ms", async (rttMs) => {
  const error = new Error("No WebAssembly");
  const scene = () => {
    throw error;
  };
  const { stage, enter } = openRink();
  let effects = 0;
  const { guest } = await enter({ rttMs }, { onEffect: () => effects++ }, defineSync({ ...rink, scene }));
  guest.controls = { dx: 1, fire: true };
  await stage.run(2000);
  expect([guest.view.stats.degraded, guest.view.self.x > 5, effects]).toEqual([true, true, 120]);
  expect(new Set(stage.takeErrors())).toEqual(new Set([error]));
});

test("a dispose that throws is reported, and the view still ends", async () => {
  const { fault, sync } = withFault("dispose");
  const { stage, enter } = openRink();
  const { guest } = await enter({}, {}, sync);
  fault.on = true;
  guest.view.dispose();
  expect([stage.takeErrors(), guest.view.entities.size]).toEqual([[fault.error], 0]);
});

test("every scene is disposed of once: with its view, its stay in a room, its world or its room", async () => {
  const counts: number[] = [];
  const scene = () => {
    const index = counts.push(0) - 1;
    return { ...rinkScene(), dispose: () => counts[index]++ };
  };
  const { stage, world, enter } = openRink(defineSync({ ...rink, scene }));
  const [first, second] = [await enter(), await enter(), await enter()];
  first.guest.view.dispose();
  stage.room.remove(second.guest.peer);
  await stage.run(500);
  expect(counts).toEqual([0, 1, 1, 0]);
  world.dispose();
  await stage.run(500);
  expect(counts).toEqual([1, 1, 1, 1]);
  const next = stage.host();
  stage.room.dispose();
  expect(counts).toEqual([1, 1, 1, 1, 1]);
  next.dispose();
  expect(counts).toEqual([1, 1, 1, 1, 1]);
});

test.each([
  [/scene\(\) must be/, () => undefined],
  [/scene\(\)\.step/, () => ({ includes: () => true })],
  [/restore, beside save/, () => ({ ...rinkScene(), save() {} })],
])("hostWorld refuses what is no scene, and leaves the room free: %s", (message, scene) => {
  const scenes = [scene, rinkScene];
  const stage = new Stage(defineSync({ ...rink, scene: () => scenes.shift()() }));
  expect(() => stage.host()).toThrow(errorLike("bad-option", message));
  expect(stage.host().entities.size).toBe(0);
});

test("a page with no scene is told to reload when its server has one", async () => {
  const { stage, enter } = openRink();
  await enter({}, {}, defineSync({ ...rink, scene: undefined }));
  expect(stage.takeErrors()).toEqual([errorLike("world-unreadable", /scene/)]);
});
