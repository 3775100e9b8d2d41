import { joinWorld } from "tautline/sync";
import { simulate } from "tautline/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { type Controls, Gift } from "../generated/io.js";
import { distance, protocol, SIGHT, sync } from "../shared/rules.ts";
import { BREAK_SECONDS, type Fighter, openArena, PELLETS, PLAYERS, ROUND_SECONDS } from "./arena.ts";

// Simulated play takes real CPU time, which on a busy machine can pass Vitest's five seconds.
vi.setConfig({ testTimeout: 120_000 });

function start() {
  let seed = 1;
  const random = vi.spyOn(Math, "random").mockImplementation(() => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  });
  const sim = simulate({ protocol });
  const arena = openArena(sim.server);
  onTestFinished(() => sim.close().then(() => random.mockRestore()));

  async function watch() {
    const client = await sim.connect({ conditions: { rttMs: 60 } });
    const taps: Partial<Controls>[] = [];
    const view = joinWorld(client, sync, { input: () => taps.shift() ?? {} });
    sim.every(30, (nowMs) => view.update(nowMs));
    await sim.until(client.rooms.quickJoin());
    return { client, view, taps };
  }
  /** Stands beyond the top edge, where there are no pellets or bots. */
  async function play(name: string, x: number) {
    const player = await watch();
    await sim.until(player.client.request("play", { name }));
    const fighter = [...arena.fighters.values()].at(-1) as Fighter;
    Object.assign(fighter.body, { x, y: -600, mass: 10 });
    // `self` glides to a corrected place for seconds, and the shield would run out meanwhile.
    await until(() => player.view.self && player.view.latest.get(fighter.id)?.y === -600);
    return { ...player, fighter, body: fighter.body };
  }
  const until = (goal: () => unknown) => sim.until(goal, { timeoutMs: 10_000 });
  const count = (kind: string) => [...arena.world.entities.values()].filter((entity) => entity.kind === kind).length;
  return { sim, arena, watch, play, until, count };
}

test("a bot gives way to a person, and another comes when the person leaves", async () => {
  const { sim, arena, play, until, count } = start();
  const { client, body } = await play("  A name that is far too long", 0);
  expect(body.name).toBe("A name that is");
  await sim.until(client.request("play", { name: "Renamed" }));
  expect([count("player"), count("pellet"), body.name]).toEqual([PLAYERS, PELLETS, "Renamed"]);
  await sim.until(client.close());
  await until(() => arena.fighters.size === PLAYERS && [...arena.fighters.values()].every(({ peer }) => !peer));
  expect([count("player"), count("pellet")]).toEqual([PLAYERS, PELLETS]);
});

test("a spectator takes no place, and sees the leader and only what is near", async () => {
  const { arena, watch, until } = start();
  const leader = [...arena.fighters.values()][40];
  leader.body.mass = 500;
  const { view } = await watch();
  await until(
    () => view.entities.has(leader.id) && view.entities.size > 30 && view.shared.leaders[0]?.id === leader.id,
  );
  expect([view.self, view.personal.watching, view.shared.leaders.length]).toEqual([undefined, leader.id, 10]);
  expect([...view.entities.values()].filter((entity) => distance(entity, leader.body) > 1.3 * SIGHT)).toEqual([]);
});

test("pellets feed a player and fill their own inventory, which shots and boosts empty", async () => {
  const { sim, arena, play, until } = start();
  const [eater, other] = [await play("Eater", 0), await play("Other", 3000)];
  for (const gift of [Gift.FOOD, Gift.AMMO, Gift.BOOST]) arena.addPellet(gift, { x: 0, y: -600 });
  await until(() => eater.view.personal.ammo === 8 && eater.view.personal.boosts === 2);
  expect([eater.body.mass, other.view.personal.ammo]).toEqual([11, 5]);

  eater.taps.push({ boost: true });
  await until(() => eater.body.boostTicks > 0 && eater.view.personal.boosts === 1);
  eater.fighter.bag.ammo = 2;
  const shots = new Set<number>();
  eater.view.on("add", (id, { kind, y }) => kind === "shot" && y === -600 && shots.add(id));
  eater.taps.push(...Array(60).fill({ shoot: true }));
  await sim.runFor(2000);
  expect([shots.size, eater.view.personal.ammo]).toEqual([2, 0]);
});

test("a player who is shot dead follows the killer, and can play again", async () => {
  const { sim, play, until } = start();
  const [killer, victim] = [await play("Killer", 0), await play("Victim", 300)];
  victim.fighter.shieldUntilTick = 0;
  killer.taps.push(...Array(20).fill({ shoot: true }));
  await until(() => !victim.view.self && victim.view.personal.killer === "Killer");
  expect([killer.body.mass, victim.view.personal.watching]).toEqual([20, killer.fighter.id]);

  Object.assign(killer.body, { x: 5000 });
  await until(() => victim.view.entities.get(killer.fighter.id)?.x === 5000);
  await sim.until(victim.client.request("play", { name: "Again" }));
  await until(() => victim.view.self && victim.view.personal.killer === "");
});

test("the bigger swallows the smaller, but not through a shield", async () => {
  const { sim, play, until } = start();
  const [big, small] = [await play("Big", 0), await play("Small", 5)];
  big.body.mass = 100;
  big.fighter.shieldUntilTick = 0;
  await sim.runFor(500);
  expect(small.view.self).toBeDefined();
  await until(() => small.view.personal.killer === "Big");
  expect(big.body.mass).toBe(105);
});

test("a person's shield lasts until three seconds after their first move", async () => {
  const { sim, arena, watch } = start();
  const { client, taps } = await watch();
  await sim.until(client.request("play", { name: "Idle" }));
  const { body } = [...arena.fighters.values()].at(-1) as Fighter;
  await sim.runFor(4000);
  expect(body.shielded).toBe(true);
  taps.push({ x: 1, y: 1 });
  await sim.runFor(3500);
  expect(body.shielded).toBe(false);
});

test("the biggest wins when time is up, and after a break all start afresh", async () => {
  const { arena, play, until } = start();
  const { view, body } = await play("Champion", 0);
  body.mass = 900;
  arena.world.shared.secondsLeft = 1;
  await until(() => view.shared.winner && view.personal.rank === 1);
  expect(view.shared).toMatchObject({ winner: "Champion", secondsLeft: BREAK_SECONDS });
  await until(() => !view.shared.winner);
  expect([view.shared.secondsLeft, body.mass]).toEqual([ROUND_SECONDS, 10]);
});
