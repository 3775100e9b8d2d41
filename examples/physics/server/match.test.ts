import { seededRandom } from "tautline/netsim";
import { joinWorld } from "tautline/sync";
import { simulate } from "tautline/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { type Controls, Phase, Team } from "../generated/physics.js";
import { posOf } from "../shared/geometry.ts";
import { isOnPitch, PITCH } from "../shared/pitch.ts";
import { BALL_RADIUS, depthInBall, HERTZ, protocol, sync } from "../shared/rules.ts";
import { SEATS } from "./kickoff.ts";
import { MATCH_SECONDS, Match, type MatchOptions } from "./match.ts";

// Simulated play takes real CPU time, which on a busy machine can pass Vitest's five seconds.
vi.setConfig({ testTimeout: 120_000 });

function start(options?: MatchOptions) {
  const random = vi.spyOn(Math, "random").mockImplementation(seededRandom(1));
  const sim = simulate({ protocol });
  const errors: unknown[] = [];
  sim.server.on("error", (error) => errors.push(error));
  const match = new Match(sim.server.rooms.create({ name: "Match", maxPlayers: SEATS + 1, persistent: true }), options);
  onTestFinished(async () => {
    await sim.close();
    random.mockRestore();
    expect(errors).toEqual([]);
  });

  async function join(name: string) {
    const client = await sim.connect({ conditions: { rttMs: 100 } });
    client.on("error", (error) => errors.push(error));
    await sim.until(client.rooms.quickJoin());
    const controls: Partial<Controls> = {};
    const view = joinWorld(client, sync, { input: () => controls });
    await sim.until(client.request("play", { name }));
    return { client, view, controls };
  }
  /** Joins, and draws frames. */
  async function play(name: string) {
    const player = await join(name);
    sim.every(HERTZ, (nowMs) => player.view.update(nowMs));
    await sim.until(() => player.view.self);
    return player;
  }
  const cars = () => [...match.drivers.values()].map(({ car }) => car);
  const reach = (phase: Phase) => sim.until(() => match.world.shared.phase === phase, { timeoutMs: 10_000 });
  const shootAt = (side: number): void => {
    match.ball.pos = { x: side * (PITCH.halfLength - 2), y: BALL_RADIUS, z: 0 };
    match.ball.vel = { x: side * 20, y: 0, z: 0 };
  };
  return { sim, match, shared: match.world.shared, join, play, cars, reach, shootAt };
}

test("people take bots' seats in even teams, and a bot takes over from one who leaves", async () => {
  const { sim, match, join, cars } = start();
  const people = () => cars().filter(({ name }) => !name.endsWith("(bot)"));
  const [ann] = [await join("  A name that is far too long"), await join("")];
  expect(people()).toMatchObject([
    { name: "A name that is", team: Team.BLUE },
    { name: "Guest", team: Team.ORANGE },
  ]);
  await sim.until(ann.client.request("play", { name: "Renamed" }));
  expect(people().map(({ name }) => name)).toEqual(["Renamed", "Guest"]);
  await sim.until(ann.client.close());
  await sim.until(() => people().length === 1);
  expect(match.world.entities.size).toBe(SEATS + 1);
  for (let count = 1; count < SEATS; count++) await join("More");
  await expect(join("Seventh")).rejects.toMatchObject({ code: "full" });
});

test("cars wait for the kick-off, a goal counts once, and everything goes back to its spot", async () => {
  const { sim, match, shared, play, cars, reach } = start({ bots: false });
  const { view, controls } = await play("Ann");
  const spot = { ...posOf(cars()[0]) };
  Object.assign(controls, { throttle: 1, boost: true });
  await reach(Phase.PLAY);
  expect(posOf(cars()[0]).x).toBeCloseTo(spot.x);

  let deepest = Number.NEGATIVE_INFINITY;
  sim.every(HERTZ, () => {
    const ball = [...view.entities.values()].find(({ kind }) => kind === "ball");
    if (ball && view.self?.kind === "car") deepest = Math.max(deepest, depthInBall(view.self, ball));
  });
  await sim.until(() => view.shared.phase === Phase.GOAL, { timeoutMs: 10_000 });
  await reach(Phase.KICKOFF);
  expect(shared).toMatchObject({ blue: 1, orange: 0, scorer: Team.BLUE });
  expect([posOf(match.ball).x, posOf(cars()[0]).x]).toEqual([0, spot.x]);
  expect(deepest).toBeGreaterThan(-0.3);
  expect(deepest).toBeLessThan(0.15);
});

test("a rocket shows before the server knows of it, knocks the ball, and goes", async () => {
  const { sim, match, play, reach } = start({ bots: false });
  const { view, controls } = await play("Ann");
  const seen: string[] = [];
  view.on("add", (_, { kind }) => seen.push(`add ${kind} while the server has ${match.world.entities.size}`));
  view.on("remove", (_, entity) => seen.push(`remove ${entity.kind === "rocket" && entity.spent ? "spent" : "other"}`));
  await reach(Phase.PLAY);
  seen.length = 0;
  controls.fire = true;
  await sim.runFor(1500);
  expect(seen).toEqual(["add rocket while the server has 2", "remove spent"]);
  expect(posOf(match.ball).x).toBeGreaterThan(5);
});

test("level scores at full time wait for a goal, and after the result a new match starts", async () => {
  const { sim, shared, reach, shootAt } = start({ bots: false });
  shared.secondsLeft = 1;
  await sim.runFor(6000);
  expect(shared).toMatchObject({ phase: Phase.PLAY, secondsLeft: 0 });
  shootAt(-1);
  await reach(Phase.OVER);
  expect(shared).toMatchObject({ blue: 0, orange: 1 });
  await reach(Phase.KICKOFF);
  expect(shared).toMatchObject({ blue: 0, orange: 0, secondsLeft: MATCH_SECONDS });
});

test("bots play a whole match, in which both teams score and nothing leaves the pitch", async () => {
  const { sim, match, shared, cars } = start();
  let [deepest, strays] = [0, 0];
  sim.every(HERTZ, () => {
    deepest = Math.max(deepest, ...cars().map((car) => depthInBall(car, match.ball)));
    strays += [match.ball, ...cars()].filter((each) => !isOnPitch(posOf(each))).length;
  });
  await sim.until(() => shared.phase === Phase.OVER, { timeoutMs: 600_000 });
  expect(Math.min(shared.blue, shared.orange)).toBeGreaterThan(0);
  expect(strays).toBe(0);
  expect(deepest).toBeLessThan(0.05);
});
