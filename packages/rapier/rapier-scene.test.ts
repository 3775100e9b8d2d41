import RAPIER2D from "@dimforge/rapier2d-compat";
import RAPIER from "@dimforge/rapier3d-compat";
import { describe, expect, onTestFinished, test } from "vitest";
import { defineSync } from "../sync/index.ts";
import { messagesOf } from "../sync/testing/arena.ts";
import { errorLike, Stage } from "../sync/testing/stage.ts";
import { checkDeterminism } from "../testing/index.ts";
import { rapierScene } from "./index.ts";
import { bodyAt, pitch } from "./testing/pitch.ts";

await RAPIER2D.init();

const SECONDS = 1 / 60;
const STACK = [0.5, 1.5, 2.5].map((y) => ({ kind: "crate", ...bodyAt(3 + y / 10, y, 0) }));

/** A scene of cubes on a floor. `seen` has the world and the bodies of its last step. */
function cubes(options = {}) {
  const world = new RAPIER.World({ x: 0, y: -10, z: 0 });
  world.createCollider(RAPIER.ColliderDesc.cuboid(50, 1, 50).setTranslation(0, -1, 0));
  const seen = {};
  const scene = rapierScene({
    world,
    body(_, world) {
      const body = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic());
      world.createCollider(RAPIER.ColliderDesc.cuboid(0.5, 0.5, 0.5), body);
      return body;
    },
    step: (world, bodies) => Object.assign(seen, { world, bodies }).world.step(),
    ...options,
  });
  onTestFinished(() => scene.dispose());
  const run = (entities, ticks: number): void => {
    for (let tick = 0; tick < ticks; tick++) scene.step(entities, SECONDS);
  };
  return { scene, seen, run };
}

test("bodies come and go with their entities, also across a restore", () => {
  const { scene, seen, run } = cubes();
  const entities = new Map([[1, bodyAt(0, 5, 0)]]);
  run(entities, 1);
  const saved = scene.save();
  entities
    .set(2, bodyAt(5, 5, 0))
    .set(3, bodyAt(10, 5, 0))
    .delete(1);
  run(entities, 1);
  expect([seen.world.bodies.len(), seen.world.colliders.len(), [...seen.bodies.keys()]]).toEqual([2, 3, [2, 3]]);
  scene.restore(saved);
  entities.delete(3);
  run(entities, 90);
  expect([seen.world.bodies.len(), seen.world.colliders.len()]).toEqual([1, 2]);
  expect(entities.get(2).pos).toMatchObject({ x: expect.closeTo(5, 1), y: expect.closeTo(0.5, 1) });
});

test("a body at rest falls asleep, sleeps again after a restore, and wakes when its entity is changed", () => {
  const { scene, seen, run } = cubes();
  const entities = new Map([[1, bodyAt(0, 0.5, 0)]]);
  run(entities, 240);
  expect(seen.bodies.get(1).isSleeping()).toBe(true);
  const [saved, before] = [scene.save(), structuredClone(entities)];
  entities.get(1).vel.x = 5;
  run(entities, 10);
  expect([seen.bodies.get(1).isSleeping(), entities.get(1).pos.x > 0.3]).toEqual([false, true]);
  scene.restore(saved);
  run(before, 1);
  expect(seen.bodies.get(1).isSleeping()).toBe(true);
});

test("a slow ball stops, though each tick slows it by less than a step of precision", async () => {
  const stage = new Stage(pitch);
  const world = stage.host();
  const ball = world.entities.get(world.spawn({ kind: "ball", ...bodyAt(0, 1, 0), vel: { x: 0.05, y: 0, z: 0 } }));
  await stage.timeUntil(() => ball.vel.x === 0);
  expect(ball.pos.x).toBeGreaterThan(0.01);
});

test("fields may have other names, and a rotation is optional", () => {
  const entities = new Map([[1, { at: { x: 0, y: 5, z: 0 }, vel: null }]]);
  cubes({ fields: { pos: "at" } }).run(entities, 90);
  expect([Object.keys(entities.get(1)), entities.get(1).at.y]).toEqual([["at", "vel"], expect.closeTo(0.5, 1)]);
});

test("a replay through a falling stack is exact with snapshots, and not without", () => {
  const options = {
    entities: [{ kind: "car", ...bodyAt(0, 1, 0) }, ...STACK],
    input: ({ kind }, _, tick) => (kind === "car" ? { x: 1, fire: tick === 9 } : undefined),
    ticks: 90,
  };
  expect(() => checkDeterminism(pitch, options)).not.toThrow();
  const resetting = defineSync({ ...pitch, scene: () => ({ ...pitch.scene(), save: undefined, restore: undefined }) });
  expect(() => checkDeterminism(resetting, options)).toThrow(errorLike("not-deterministic", /with rollbacks/));
});

test("in 2D a player who knocks a box over is predicted without a correction", async () => {
  const { Box, Push } = messagesOf(`
    message Vector { float x = 1; float y = 2; }
    message Box { Vector pos = 1; float rot = 2; Vector vel = 3; float spin = 4; }
    message Push { float speed = 1; }`);
  const { World, ColliderDesc, RigidBodyDesc } = RAPIER2D;
  const sync = defineSync({
    entity: Box,
    input: Push,
    blend: { pos: "vector", rot: "angle" },
    precision: { pos: 0.001, rot: 0.001, vel: 0.001, spin: 0.001 },
    move(box, { speed }) {
      box.vel.x = speed;
    },
    scene() {
      const world = new World({ x: 0, y: -10 });
      world.createCollider(ColliderDesc.cuboid(50, 1).setTranslation(0, -1));
      const body = (_, world) =>
        world.createCollider(ColliderDesc.cuboid(0.5, 0.5), world.createRigidBody(RigidBodyDesc.dynamic())).parent();
      return rapierScene({ world, body });
    },
  });
  const stage = new Stage(sync);
  const world = stage.host();
  const [, top] = [0.5, 1.5].map((y) => world.spawn({ pos: { x: 3, y }, vel: {} }));
  const guest = await stage.join({ rttMs: 150 });
  world.spawn({ pos: { x: 0, y: 0.5 }, vel: {} }, guest.peer);
  await stage.run(1500);
  let largest = 0;
  guest.view.on("correction", ({ size }) => (largest = Math.max(largest, size)));
  guest.controls = { speed: 8 };
  await stage.run(1500);
  guest.controls = {};
  await stage.run(3000);
  const { pos, rot } = world.entities.get(top);
  expect([pos.y < 1, Math.abs(rot) > 1, largest < 0.05]).toEqual([true, true, true]);
  expect(guest.view.entities.get(top)).toMatchObject({
    pos: { x: expect.closeTo(pos.x, 2) },
    rot: expect.closeTo(rot, 2),
  });
});

describe("a mistake is named", () => {
  test("in the options", () => {
    expect(() => rapierScene({ body() {} })).toThrow(errorLike("bad-option", /RAPIER\.init/));
    expect(() => cubes({ body: undefined })).toThrow(errorLike("bad-option", /body/));
  });

  test("in the use of a World", () => {
    const world = new RAPIER.World({ x: 0, y: 0, z: 0 });
    const { scene, run } = cubes({ world, step: () => world.step() });
    expect(() => cubes({ world })).toThrow(errorLike("bad-option", /another scene's/));
    scene.restore(scene.save());
    expect(() => run(new Map(), 1)).toThrow(errorLike("closed", /use the one that `step` is given/));
  });

  test("in what body returns", () => {
    const entities = new Map([[1, bodyAt(0, 0, 0)]]);
    expect(() => cubes({ body() {} }).run(entities, 1)).toThrow(errorLike("bad-option", /RigidBody/));
  });

  test.each([
    [/Entity 7 has no field "pos"/, { x: 1 }],
    [/Entity 7 has no field "vel"/, { pos: { x: 0, y: 9, z: 0 } }],
    [/Entity 7 is static/, Object.freeze(bodyAt(0, 9, 0))],
  ])("once in an entity, and the others go on: %s", (message, entity) => {
    const { seen, run } = cubes();
    const entities = new Map([[7, entity]]).set(8, bodyAt(0, 5, 0));
    expect(() => run(entities, 1)).toThrow(errorLike("bad-option", message));
    run(entities, 90);
    expect([entities.get(8).pos.y < 1, seen.world.bodies.len()]).toEqual([true, 1]);
    entities.delete(7);
    run(entities, 1);
    expect([...seen.bodies.keys()]).toEqual([8]);
  });
});

test.each([Number.NaN, Number.POSITIVE_INFINITY, 1e30])("a position or velocity of %d harms no other body", (value) => {
  const { scene, run } = cubes();
  const entities = new Map([0, 5, 10].map((x) => [x, bodyAt(x, 0.5, 0)]));
  run(entities, 5);
  entities.get(0).pos.x = entities.get(5).vel.y = value;
  entities.get(10).vel.x = 5;
  run(entities, 30);
  scene.restore(scene.save());
  run(entities, 30);
  expect(entities.get(10).pos).toMatchObject({ x: expect.closeTo(12.5, 0), y: expect.closeTo(0.5, 1) });
});
