import { describe, expect, test } from "vitest";
import { defineSync } from "./index.ts";
import { HERTZ, messagesOf, type Rotation, type Vector } from "./testing/arena.ts";
import { Stage } from "./testing/stage.ts";

interface Tank {
  pos: Vector;
  rot: Rotation;
  turret: { yaw: number; ammo: number };
  plates: { hp: number }[];
  marks: Record<string, number>;
}
interface Orders {
  push: Vector;
  path: Vector[];
  weights: number[];
}

const { Tank, Orders } = messagesOf<{ Tank: Tank; Orders: Orders }>(`
  message Vector { float x = 1; float y = 2; float z = 3; }
  message Rotation { float x = 1; float y = 2; float z = 3; float w = 4; }
  message Turret { float yaw = 1; uint32 ammo = 2; }
  message Plate { uint32 hp = 1; }
  message Tank {
    Vector pos = 1; Rotation rot = 2; Turret turret = 3; repeated Plate plates = 4; map<string, uint32> marks = 5;
  }
  message Orders { Vector push = 1; repeated Vector path = 2; repeated float weights = 3; }`);

const tanks = defineSync({
  entity: Tank,
  input: Orders,
  hertz: HERTZ,
  blend: { pos: "vector", rot: "quaternion", "turret.yaw": "angle" },
  precision: { rot: 0.01 },
  move(tank, { push }) {
    tank.pos.x += push?.x ?? 0;
  },
});

const aboutZ = (angle: number): Rotation => ({ x: 0, y: 0, z: Math.sin(angle / 2), w: Math.cos(angle / 2) });
const angleOf = ({ z, w }: Rotation): number => 2 * Math.atan2(z * Math.sign(w), Math.abs(w));
const tankAt = (x: number) => ({ pos: { x, y: 0, z: 0 }, rot: aboutZ(0), turret: { yaw: 0, ammo: 9 } });

describe("blend", () => {
  /** Every frame's picture of a tank that changes once. */
  async function film(from: Partial<Tank>, to: Partial<Tank>) {
    const stage = new Stage(tanks);
    const world = stage.host({ ticksPerSnapshot: 4 });
    const guest = await stage.join();
    const id = world.spawn(from);
    await stage.run(1000);
    const frames: ReturnType<typeof stillOf>[] = [];
    guest.onFrame = () => frames.push(stillOf(guest.view.entities.get(id) as Tank));
    world.change(id, to);
    await stage.run(1000);
    return { frames, latest: guest.view.latest.get(id) as Tank };
  }

  /** A copy with every field, also those that a nested message leaves to its prototype. */
  function stillOf({ pos, rot, turret }: Tank) {
    return {
      pos: pos && { x: pos.x, y: pos.y, z: pos.z },
      rot: rot && { x: rot.x, y: rot.y, z: rot.z, w: rot.w },
      turret: turret && { yaw: turret.yaw, ammo: turret.ammo },
    };
  }

  test("draws a vector along a line, and leaves the states that it lies between alone", async () => {
    const { frames, latest } = await film({ pos: { x: 0, y: 8, z: 0 } }, { pos: { x: 8, y: 0, z: -16 } });
    const between = frames.map(({ pos }) => pos).filter(({ x }) => x > 0 && x < 8);
    expect(between.length).toBeGreaterThan(8);
    for (const { x, y, z } of between) expect([y, z]).toEqual([expect.closeTo(8 - x), expect.closeTo(-2 * x)]);
    expect([frames.at(-1)?.pos, latest.pos]).toMatchObject([1, 2].map(() => ({ x: 8, y: 0, z: -16 })));
  });

  test("turns a quaternion the shortest way, at unit length", async () => {
    // The same rotation as one of 1 radian, written with every sign changed.
    const { frames } = await film({ rot: aboutZ(0.2) }, { rot: aboutZ(1 + 2 * Math.PI) });
    const angles = frames.map(({ rot }) => angleOf(rot));
    expect(angles.filter((angle) => angle > 0.25 && angle < 0.95).length).toBeGreaterThan(8);
    expect(angles.filter((angle) => angle < 0.18 || angle > 1.02)).toEqual([]);
    for (const { rot } of frames) expect(Math.hypot(rot.x, rot.y, rot.z, rot.w)).toBeCloseTo(1, 9);
  });

  test("follows a path to an angle, the short way round, while its neighbour changes in one step", async () => {
    const { frames } = await film({ turret: { yaw: 3, ammo: 9 } }, { turret: { yaw: -3, ammo: 1 } });
    const yaws = new Set(frames.map(({ turret }) => turret.yaw));
    expect(yaws.size).toBeGreaterThan(8);
    expect([...yaws].filter((yaw) => Math.cos(yaw) > Math.cos(3) + 1e-6)).toEqual([]);
    expect(new Set(frames.map(({ turret }) => turret.ammo))).toEqual(new Set([9, 1]));
  });

  test("shows a message that is set or unset in one step", async () => {
    const pos = { x: 5, y: 5, z: 5 };
    const { frames } = await film({ pos }, { pos: null as never, turret: { yaw: 1, ammo: 0 } });
    expect(new Set(frames.map((tank) => JSON.stringify([tank.pos, tank.turret])))).toEqual(
      new Set([JSON.stringify([pos, null]), JSON.stringify([null, { yaw: 1, ammo: 0 }])]),
    );
  });

  test("smooths a correction to the player's own vector and quaternion", async () => {
    const stage = new Stage(tanks);
    const world = stage.host();
    const guest = await stage.join();
    const id = world.spawn(tankAt(0), guest.peer);
    await stage.run(500);
    const poses: number[][] = [];
    guest.onFrame = () =>
      poses.push([guest.view.self?.pos.x as number, 100 * angleOf(guest.view.self?.rot as Rotation)]);
    world.change(id, { pos: { x: 100, y: 0, z: 0 }, rot: aboutZ(1) });
    await stage.run(1500);
    const steps = poses.slice(1).flatMap((pose, at) => pose.map((value, axis) => value - poses[at][axis]));
    expect(Math.max(...steps.map(Math.abs))).toBeLessThan(30);
    expect(poses.at(-1)).toEqual([expect.closeTo(100, 1), expect.closeTo(100, -0.5)]);
  });
});

describe("rewind", () => {
  /** A player who watches a tank, which `act` changes in place in each tick. */
  async function watch(start: Partial<Tank>, act: (tank: Tank, tick: number) => void) {
    const stage = new Stage(tanks);
    const world = stage.host({ onTick: (tick) => act(world.entities.get(id) as Tank, tick) });
    const id = world.spawn(start);
    const guest = await stage.join();
    const ownId = world.spawn(tankAt(0), guest.peer);
    await stage.run(1500);
    return { now: world.entities.get(id) as Tank, past: world.rewind(ownId).get(id) as Tank };
  }

  test("takes nested fields back, blended as the player saw them, and leaves the present alone", async () => {
    const { now, past } = await watch(tankAt(0), (tank, tick) => {
      tank.pos.x = tank.turret.ammo = tick;
      tank.turret.yaw = tick / 64;
      Object.assign(tank.rot, aboutZ(tick / 16));
    });
    const tick = past.pos.x;
    expect(now.pos.x - tick).toBeGreaterThan(2);
    expect([now.pos.x % 1, tick % 1 > 0]).toEqual([0, true]);
    expect(past.turret).toMatchObject({ yaw: expect.closeTo(tick / 64, 5), ammo: Math.floor(tick) });
    expect(angleOf(past.rot)).toBeCloseTo(tick / 16, 1);
  });

  test("does not show what has since been added to a list or a map", async () => {
    const { past } = await watch(tankAt(0), (tank, tick) => {
      tank.turret.ammo = tick;
      tank.plates.push({ hp: tick });
      tank.marks[`tick ${tick}`] = 1;
    });
    expect([past.plates.length, Object.keys(past.marks).length]).toEqual([past.turret.ammo, past.turret.ammo]);
  });

  test("keeps the properties that are not in the message", async () => {
    const start = { ...tankAt(0), brain: "bot", turret: { yaw: 0, ammo: 0, reach: 7 } };
    const { past } = await watch(start, (tank) => tank.pos.x++);
    expect(past).toMatchObject({ brain: "bot", turret: { reach: 7 } });
  });
});

describe("a number in an input that is not finite", () => {
  const DIRTY = {
    push: { x: Number.NaN, y: 1, z: Infinity },
    path: [{ x: 2, y: -Infinity, z: 3 }],
    weights: [4, Number.NaN],
  };
  const CLEAN = { push: { x: 0, y: 1, z: 0 }, path: [{ x: 2, y: 0, z: 3 }], weights: [4, 0] };
  const echo = defineSync({ entity: Tank, input: Orders, move: (_, orders) => orders });

  test("is 0 at any depth, at both ends", async () => {
    const stage = new Stage(echo);
    const seen: Record<string, Orders> = {};
    const world = stage.host({ onEffect: (orders) => (seen.server = orders) });
    const { peer } = await stage.join({}, { input: () => DIRTY, onEffect: (orders) => (seen.page = orders) });
    world.spawn({}, peer);
    await stage.run(400);
    expect(seen).toMatchObject({ server: CLEAN, page: CLEAN });
  });

  test("is 0 for a bot too", () => {
    const seen: Orders[] = [];
    const world = new Stage(echo).host({ onEffect: (orders) => seen.push(orders) });
    world.apply(world.spawn({}), DIRTY);
    expect(seen).toMatchObject([CLEAN]);
  });
});
