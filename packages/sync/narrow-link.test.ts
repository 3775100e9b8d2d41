import { describe, expect, test } from "vitest";
import { seededRandom } from "../netsim/index.ts";
import type { HostOptions } from "./index.ts";
import { arena, HERTZ, type Pellet, positionOf, type Ship, type Thing } from "./testing/arena.ts";
import { RTT_MS, Stage } from "./testing/stage.ts";

const INTEREST = { position: positionOf, radius: 1000 };
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const p95 = (values: number[]): number => values.sort((a, b) => a - b)[Math.floor(0.95 * values.length)];

/** Static pellets within range of the origin, in no order of distance. */
function scatter(
  world: ReturnType<Stage<Thing, object, void, object, object>["host"]>,
  count: number,
  tag = "",
): number[] {
  const random = seededRandom(1);
  return Array.from({ length: count }, () =>
    world.spawn({ kind: "pellet", tag, x: 1400 * random() - 700, y: 1400 * random() - 700 }, undefined, {
      static: true,
    }),
  );
}

describe("a player who joins a large world", () => {
  test("at 10% loss has the nearest in 3 round trips, and 2,000 in 1.5 s", async () => {
    const stage = new Stage(arena);
    const world = stage.host({ interest: INTEREST });
    const distanceOf = (id: number): number => {
      const { x, y } = world.entities.get(id) as Pellet;
      return Math.hypot(x, y);
    };
    const nearest = scatter(world, 2000)
      .sort((a, b) => distanceOf(a) - distanceOf(b))
      .slice(0, 20);
    const { view, peer } = await stage.join({ loss: 0.1, rateKbps: 4000 });
    world.spawn({ kind: "ship" }, peer);
    const nearestMs = await stage.timeUntil(() => nearest.every((id) => view.latest.has(id)));
    const restMs = await stage.timeUntil(() => view.entities.size === 2001);
    expect(nearestMs).toBeLessThanOrEqual(3 * RTT_MS);
    expect(nearestMs + restMs).toBeLessThanOrEqual(1500);
  });

  test("gets chat, its own entity and `shared` promptly while 300 kB stream in, and in the end all", async () => {
    const stage = new Stage(arena);
    const now = (): number => Math.round(stage.sim.nowMs);
    const world = stage.host({ interest: INTEREST, onTick: () => (ship.hp = world.shared.phase = now()) });
    const shipId = world.spawn({ kind: "ship" });
    const ship = world.entities.get(shipId) as Ship;
    scatter(world, 3000, "x".repeat(100));
    const guest = await stage.join({ rateKbps: 500, loss: 0.1 });
    const { view, peer, client } = guest;
    world.control(shipId, peer);
    const ages = { chat: [] as number[], own: [] as number[], shared: [] as number[] };
    client.handle("chat", (message) => ages.chat.push(now() - Number(Buffer.from(message as Uint8Array).toString())));
    stage.sim.every(HERTZ, () => peer.send("chat", Buffer.from(`${now()}`)));
    guest.onFrame = () => {
      if (!view.shared.phase) return;
      ages.own.push(now() - (view.latest.get(shipId) as Ship).hp);
      ages.shared.push(now() - view.shared.phase);
    };
    // Until the connection has measured the link it sends too much, and fills the link's 200 ms queue.
    await stage.run(1500);
    for (const [name, values] of Object.entries(ages)) expect(Math.max(...values.splice(0)), name).toBeLessThan(1000);
    expect(await stage.timeUntil(() => view.entities.size === 3001)).toBeGreaterThan(5000);
    for (const [name, values] of Object.entries(ages)) expect(p95(values), name).toBeLessThan(250);
  });
});

describe("when not every change fits the link", () => {
  const COUNT = 300;
  const SPEED = 2;

  /** Ships in a row from the player outward, which all fly along y and change in every tick. */
  async function crowd(options: HostOptions<Thing, void> = {}) {
    const stage = new Stage(arena);
    const ships: Ship[] = [];
    const flight = { on: true };
    const world = stage.host({
      ...options,
      onTick(tick) {
        if (flight.on) for (const ship of ships) Object.assign(ship, { y: ship.y + SPEED, hp: tick });
      },
    });
    const guest = await stage.join({ rateKbps: 100 });
    const ids = Array.from({ length: COUNT }, (_, at) => world.spawn({ kind: "ship", x: 3 * at, team: at % 2 }));
    for (const id of ids) ships.push(world.entities.get(id) as Ship);
    world.lookAt(guest.peer, { x: 0, y: 200 });
    // The connection first overshoots so small a link, and then holds back until the queue has drained.
    await stage.run(3000);
    await stage.timeUntil(() => guest.peer.stats.rttMs < 1.7 * RTT_MS, 3000);
    /** How many updates each ship gets in this time. */
    const countUpdates = async (ms: number): Promise<number[]> => {
      const states = ids.map(() => new Set());
      const stop = stage.sim.every(HERTZ, () => ids.map((id, at) => states[at].add(guest.view.latest.get(id))));
      await stage.run(ms);
      stop();
      return states.map(({ size }) => size - 1);
    };
    return { stage, world, guest, ids, flight, countUpdates };
  }

  test("the near are sent more often than the far, and all is exact once they stop", async () => {
    const { stage, world, guest, flight, countUpdates } = await crowd({ interest: INTEREST });
    const updates = await countUpdates(3000);
    expect(mean(updates.slice(0, 25))).toBeGreaterThan(2 * mean(updates.slice(-25)));
    expect(Math.min(...updates)).toBeGreaterThan(0);
    flight.on = false;
    await stage.run(3000);
    expect(new Map(guest.view.entities)).toEqual(world.entities);
  });

  test("an entity of priority 0 or NaN does not starve beside infinite ones", async () => {
    const { countUpdates } = await crowd({ priority: (ship) => [0, Number.NaN, Infinity][((ship as Ship).x / 3) % 3] });
    expect(Math.min(...(await countUpdates(6000)))).toBeGreaterThan(0);
  });

  test("a `priority` that disposes of the world, whichever call does it, empties the view with no error", async () => {
    for (const count of [1, 30, 150, 400]) {
      let calls = -Infinity;
      const { stage, world, guest } = await crowd({ priority: () => (++calls === count ? (world.dispose() ?? 1) : 1) });
      calls = 0;
      await stage.timeUntil(() => guest.view.entities.size === 0);
      expect(stage.takeErrors()).toEqual([]);
    }
  });

  test("an entity is sent about in proportion to its `priority`, and one that comes seldom moves evenly", async () => {
    const { stage, guest, ids, countUpdates } = await crowd({ priority: ({ team }) => (team === 1 ? 4 : 1) });
    const updates = await countUpdates(3000);
    const [low, high] = [0, 1].map((team) => mean(updates.filter((_, at) => at % 2 === team)));
    expect(high / low).toBeGreaterThan(2.5);
    expect(high / low).toBeLessThan(5);
    expect(low / 3).toBeLessThan(HERTZ / 8);

    const paths = ids.map((): number[] => []);
    guest.onFrame = () => ids.map((id, at) => paths[at].push((guest.view.entities.get(id) as Ship).y));
    await stage.run(2000);
    const paces = paths.flatMap((path) => path.slice(1).map((y, at) => (y - path[at]) / ((SPEED * HERTZ) / 60)));
    expect(paces.filter((pace) => pace < 0 || pace > 2)).toEqual([]);
    expect(paces.filter((pace) => pace < 0.5).length / paces.length).toBeLessThan(0.02);
  });

  test("a new entity arrives, and a despawned one goes, without waiting for the rest", async () => {
    const { stage, world, guest, ids } = await crowd();
    const { latest } = guest.view;
    for (const gone of ids.slice(0, 6)) {
      const id = world.spawn({ kind: "flag" });
      world.despawn(gone);
      expect(await stage.timeUntil(() => latest.has(id))).toBeLessThan(3 * RTT_MS);
      expect(latest.has(gone)).toBe(false);
    }
  });

  test("a `shared` that fills the link by itself leaves the entities their turn", async () => {
    const stage = new Stage(arena);
    const world = stage.host({ onTick: (tick) => (world.shared.tag = `${tick}`.padEnd(3000)) });
    const { view } = await stage.join({ rateKbps: 200 });
    await stage.run(2000);
    const id = world.spawn({ kind: "flag", tag: "large".repeat(700) });
    await stage.timeUntil(() => view.entities.has(id), 3000);
    expect(world.tick - Number(view.shared.tag)).toBeLessThan(HERTZ);
  });
});
