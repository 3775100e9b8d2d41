import { seededRandom } from "tautline/netsim";
import { checkDeterminism } from "tautline/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { Ball, Car, Controls, Rocket, Team } from "../generated/physics.js";
import { ballAtKickoff, carAtKickoff } from "../server/kickoff.ts";
import { SPEED } from "./car.ts";
import { axesOf, lengthOf, posOf, rotOf, velOf } from "./geometry.ts";
import { isOnPitch, PITCH } from "./pitch.ts";
import { launch } from "./rocket.ts";
import { BALL_RADIUS, CAR_HALF_EXTENTS, depthInBall, type Entity, HERTZ, sync } from "./rules.ts";
import { MAX_BALL_SPEED, makeScene } from "./scene.ts";

// Simulated play takes real CPU time, which on a busy machine can pass Vitest's five seconds.
vi.setConfig({ testTimeout: 120_000 });

/** A third of what may be drawn. The rest is left for smoothing. */
const MAX_DEPTH = 0.05;
const at = (x: number, z: number, y = CAR_HALF_EXTENTS.y) => ({ x, y, z });
const facing = (angle: number) => ({ x: 0, y: Math.sin(angle / 2), z: 0, w: Math.cos(angle / 2) });

/** The scene alone, with no network. */
function start(ballFields: Partial<Ball>, ...carFields: Partial<Car>[]) {
  const scene = makeScene();
  onTestFinished(() => scene.dispose?.());
  const ball = Object.assign(new Ball(), ballAtKickoff(), ballFields, { kind: "ball" as const });
  const cars = carFields.map((fields, seat) =>
    Object.assign(new Car(), carAtKickoff(seat), fields, { kind: "car" as const }),
  );
  const entities = new Map<number, Entity>([ball, ...cars].entries());
  /** Returns the deepest that a car came into the ball. */
  function run(ticks: number): number {
    let deepest = Number.NEGATIVE_INFINITY;
    for (let tick = 0; tick < ticks; tick++) {
      scene.step(entities, 1 / HERTZ);
      deepest = Math.max(deepest, ...cars.map((car) => depthInBall(car, ball)));
      if (![ball, ...cars].every((each) => isOnPitch(posOf(each)))) expect.fail("Something has left the pitch");
    }
    return deepest;
  }
  return { ball, cars, entities, run };
}

test("the depth of a car in the ball follows the car's box as it turns", () => {
  const ball = { pos: at(2, 0) };
  expect(depthInBall({ pos: at(0, 0), rot: facing(0) }, ball)).toBeCloseTo(BALL_RADIUS + CAR_HALF_EXTENTS.x - 2);
  expect(depthInBall({ pos: at(0, 0), rot: facing(Math.PI / 2) }, ball)).toBeCloseTo(
    BALL_RADIUS + CAR_HALF_EXTENTS.z - 2,
  );
});

test("the rules give the same match again, and after every rollback", () => {
  const random = seededRandom(1);
  const cars = [0, 1].map((seat) => ({ ...carAtKickoff(seat), kind: "car" as const }));
  const input = (entity: Pick<Entity, "kind">) =>
    entity.kind === "car" ? { throttle: 1, steer: Math.round(2 * random() - 1), fire: true } : undefined;
  const entities = [{ ...ballAtKickoff(), kind: "ball" as const }, ...cars];
  expect(() => checkDeterminism(sync, { entities, input, ticks: 150 })).not.toThrow();
});

test("move clamps the controls, and fires only when the car is loaded and free to go", () => {
  const [car] = start({}, { waitTicks: 1 }).cars;
  const move = () => sync.move(car, new Controls({ throttle: 99, steer: -99, fire: true }), 1 / HERTZ);
  expect([move(), car.throttle, car.steer]).toEqual([undefined, 1, -8]);
  car.waitTicks = 0;
  expect([move(), move()]).toEqual(["fire", undefined]);
});

const flatOut = (x: number, z: number, way = 1): Partial<Car> => ({
  pos: at(x, z),
  vel: at(way * SPEED.boost, 0, 0),
  throttle: 1,
  boost: true,
});
const resting = (x: number, z: number): Partial<Ball> => ({ pos: at(x, z, BALL_RADIUS) });
const CRASHES: Record<string, (x: number, z: number) => Parameters<typeof start>> = {
  "a resting ball": (x, z) => [{}, flatOut(x - 6, z)],
  "a ball that comes at top speed": (x, z) => [{ vel: at(-MAX_BALL_SPEED, 0, 0) }, flatOut(x - 9, z)],
  "a ball that lies against a wall": (x, z) => [resting(PITCH.halfLength - BALL_RADIUS, 11), flatOut(x + 28, z + 11)],
  "a ball that another hits from the far side": (x, z) => [{}, flatOut(x - 6, z), flatOut(6, -z / 2, -1)],
};
test.each(Object.keys(CRASHES))("a car at top speed stays out of %s", (name) => {
  const depths = Array.from({ length: 20 }, (_, trial) =>
    start(...CRASHES[name](trial * 0.05, (trial % 5) * 0.35)).run(45),
  );
  expect(Math.min(...depths)).toBeGreaterThan(-0.6);
  expect(Math.max(...depths)).toBeLessThan(MAX_DEPTH);
});

test("a hit sends the ball up and away, faster than the car", () => {
  for (let trial = 0; trial < 8; trial++) {
    const { ball, run } = start({}, flatOut(trial * 0.05 - 6, 0));
    run(15);
    expect(velOf(ball).x).toBeGreaterThan(SPEED.boost);
    expect(velOf(ball).y).toBeGreaterThan(2);
  }
});

test("the ball stays on the pitch, wherever it is shot", () => {
  const random = seededRandom(1);
  const { ball, run } = start({});
  const anyWay = (): number => 200 * (random() - 0.5);
  for (let shot = 0; shot < 60; shot++) {
    ball.vel = { x: anyWay(), y: anyWay() / 2, z: anyWay() };
    run(HERTZ);
    expect(lengthOf(velOf(ball))).toBeLessThan(MAX_BALL_SPEED + 0.01);
  }
});

test.each([
  ["roof", { x: 1, y: 0, z: 0, w: 0 }, CAR_HALF_EXTENTS.y],
  ["side", { x: Math.SQRT1_2, y: 0, z: 0, w: Math.SQRT1_2 }, CAR_HALF_EXTENTS.z],
  ["tail", { x: 0, y: 0, z: Math.SQRT1_2, w: Math.SQRT1_2 }, CAR_HALF_EXTENTS.x],
])("a car on its %s gets back on its wheels, even beside a wall", (_, rot, y) => {
  const beside = PITCH.halfWidth - CAR_HALF_EXTENTS.z;
  const { cars, run } = start({}, ...[10, beside, -beside].map((z) => ({ rot, pos: at(0, z, y) })));
  run(2 * HERTZ);
  for (const car of cars) expect(axesOf(rotOf(car)).roof.y).toBeGreaterThan(0.99);
});

test("a car with its nose against a wall can steer away", () => {
  const { cars, run } = start({}, { pos: at(PITCH.halfLength - CAR_HALF_EXTENTS.x, 11), throttle: 1, steer: -8 });
  run(1.5 * HERTZ);
  expect(lengthOf(velOf(cars[0]))).toBeGreaterThan(5);
});

test("a rocket passes its own team, and throws a rival", () => {
  const { cars, entities, run } = start({}, { pos: at(-10, 9) }, { pos: at(10, 9) }, { pos: at(0, 9) });
  const [shooter, rival, friend] = cars;
  const rocket = Object.assign(new Rocket(), launch(shooter));
  entities.set(entities.size, rocket);
  run(45);
  expect([rocket.spent, rival.team, friend.team]).toEqual([true, Team.ORANGE, Team.BLUE]);
  expect(posOf(rival).x).toBeGreaterThan(12);
  expect(posOf(friend).x).toBeCloseTo(0);
});
