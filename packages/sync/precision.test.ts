import { expect, test } from "vitest";
import { defineSync } from "./index.ts";
import { arena, json, Keys, messagesOf, type Rotation, type Ship, type Vector } from "./testing/arena.ts";
import { Stage } from "./testing/stage.ts";

test("a field travels rounded to its step, and one that has no step does not", async () => {
  const stage = new Stage(defineSync({ entity: json, input: json, move() {}, precision: { x: 0.1, "at.y": 50 } }));
  const world = stage.host();
  const { view } = await stage.join();
  const id = world.spawn({ x: 0.26, at: { y: -130 }, z: 0.26 });
  await stage.run(300);
  expect(view.entities.get(id)).toEqual({ x: 0.3, at: { y: -150 }, z: 0.26 });
});

test("both ends round after each move, so a player is never corrected", async () => {
  const stage = new Stage(arena);
  const world = stage.host();
  const guest = await stage.join({ loss: 0.1 });
  const ship = world.entities.get(world.spawn({ kind: "ship" }, guest.peer)) as Ship;
  const places = new Set<number>();
  guest.controls = { dx: 0.3 };
  guest.onFrame = () => places.add(ship.x);
  await stage.run(3000);
  expect(places.size).toBeGreaterThan(30);
  expect([...places].filter((x) => x % 0.25 !== 0)).toEqual([]);
  expect(guest.view.stats.corrections).toBe(0);
});

test("changes of less than a step cost nothing, and add up on the server", async () => {
  const stage = new Stage(arena);
  const world = stage.host({ onTick: () => (ship.x += 0.001) });
  const ship = world.entities.get(world.spawn({ kind: "ship" })) as Ship;
  const { view } = await stage.join();
  await stage.run(1000);
  const { bytesByKind } = world.stats;
  await stage.run(1500);
  expect(world.stats.bytesByKind).toEqual(bytesByKind);
  await stage.run(1500);
  expect(view.entities.get(1)).toMatchObject({ x: 0.125 });
});

test("a value that no number of steps can hold travels as it is, and comes back", async () => {
  const stage = new Stage(arena);
  const world = stage.host();
  const { view } = await stage.join();
  const ship = world.entities.get(world.spawn({ kind: "ship" })) as Ship;
  for (const x of [2 ** 25, -(2 ** 25), 2 ** 40, 1, Infinity, Number.NaN, -2]) {
    ship.x = x;
    await stage.run(400);
    expect([view.latest.get(1), view.entities.get(1)]).toMatchObject([{ x }, { x }]);
  }
});

test("a tumbling body takes at most 10 B an update, to 2 mm and 0.2 degrees", async () => {
  const { Body } = messagesOf<{ Body: { pos: Vector; rot: Rotation } }>(`
    message Vector { float x = 1; float y = 2; float z = 3; }
    message Rotation { float x = 1; float y = 2; float z = 3; float w = 4; }
    message Body { Vector pos = 1; Rotation rot = 2; }`);
  const blend = { pos: "vector", rot: "quaternion" } as const;
  const stage = new Stage(
    defineSync({ entity: Body, input: Keys, move() {}, blend, precision: { pos: 0.002, rot: 0.001 } }),
  );
  const poseAt = (seconds: number) => {
    const [sine, w] = [Math.sin(2 * seconds), Math.cos(2 * seconds)];
    const rot = { x: sine * Math.cos(seconds), y: sine * Math.sin(seconds), z: 0, w };
    return { pos: { x: 5 * seconds, y: 20 - 4.9 * seconds ** 2, z: -3 * seconds }, rot };
  };
  const world = stage.host({ onTick: (tick) => tick <= 240 && world.change(id, poseAt(tick / 60)) });
  const id = world.spawn(poseAt(0));
  const { view } = await stage.join();
  // Until the first answer there is no baseline, and it is sent whole.
  await stage.timeUntil(() => world.tick === 60);
  const firstBytes = world.stats.bytesByKind.entity;
  await stage.timeUntil(() => world.tick === 240);
  expect((world.stats.bytesByKind.entity - firstBytes) / 180).toBeLessThanOrEqual(10);
  await stage.run(300);
  const [{ pos, rot }, truth] = [view.entities.get(id) as ReturnType<typeof poseAt>, poseAt(4)];
  const dot = rot.x * truth.rot.x + rot.y * truth.rot.y + rot.z * truth.rot.z + rot.w * truth.rot.w;
  expect(Math.hypot(pos.x - truth.pos.x, pos.y - truth.pos.y, pos.z - truth.pos.z)).toBeLessThan(0.002);
  expect((2 * Math.acos(Math.min(1, Math.abs(dot))) * 180) / Math.PI).toBeLessThan(0.2);
});
