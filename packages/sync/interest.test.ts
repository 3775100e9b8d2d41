import { describe, expect, test, vi } from "vitest";
import type { HostOptions } from "./index.ts";
import { arena, type Pellet, positionOf, type Ship, type Thing } from "./testing/arena.ts";
import { errorLike, idsIn, Stage } from "./testing/stage.ts";

/** A player whose ship is at the origin, and who sees 100 units far. */
async function play(options: HostOptions<Thing, void> = {}) {
  const stage = new Stage(arena);
  const world = stage.host({ interest: { position: positionOf, radius: 100 }, ...options });
  const guest = await stage.join();
  const own = world.spawn({ kind: "ship" }, guest.peer);
  const pelletAt = (x: number, y = 0, z = 0): number => world.spawn({ kind: "pellet", x, y, z });
  return { stage, world, guest, ...guest, own, pelletAt, ship: world.entities.get(own) as Ship };
}

describe("interest", () => {
  test("is a circle or a sphere, and lets through whatever has no position", async () => {
    const { stage, world, view, own, pelletAt } = await play();
    const inside = [pelletAt(100), pelletAt(-70, -70), pelletAt(57, -57, 57), pelletAt(0, 0, -99)];
    for (const [x, y, z] of [[101], [71, 71], [58, 58, -58], [0, 0, 101], [1e7]]) pelletAt(x, y, z);
    const flag = world.spawn({ kind: "flag" });
    await stage.run(400);
    expect(idsIn(view)).toEqual([own, ...inside, flag]);
  });

  test.each(["the entity", "the player"])("does not flicker while %s trembles at its edge", async (who) => {
    const { stage, world, events, ship, pelletAt } = await play();
    const id = pelletAt(120);
    const pellet = world.entities.get(id) as Pellet;
    const eventsAt = async (...distances: number[]): Promise<string[]> => {
      for (const distance of distances) {
        if (who === "the player") ship.x = 120 - distance;
        else pellet.x = distance;
        await stage.run(250);
      }
      return events.splice(0).filter((event) => event.includes(` ${id}`));
    };
    expect(await eventsAt(111, 101, 109, 101)).toEqual([]);
    expect(await eventsAt(99, 109, 99, 109, 101, 109)).toEqual([`add ${id}`]);
    expect(await eventsAt(111, 101, 111, 101)).toEqual([`remove ${id} hidden`]);
  });

  test("tells apart places that are any number of radii from each other", async () => {
    const { stage, view, own, ship, pelletAt } = await play();
    // A grid that wraps would put some of these in one cell.
    const far = [1024 * 200, 1024 * 200 * 3, -1024 * 200].map((x) => pelletAt(x));
    await stage.run(300);
    expect(idsIn(view)).toEqual([own]);
    ship.x = -1024 * 200;
    await stage.run(300);
    expect(idsIn(view)).toEqual([own, far[2]]);
  });

  test("keeps a player whose entity has gone looking from where it was", async () => {
    const { stage, world, view, own, pelletAt } = await play();
    await stage.run(200);
    world.despawn(own);
    const [near] = [pelletAt(50), pelletAt(500)];
    await stage.run(400);
    expect(idsIn(view)).toEqual([near]);
  });

  test.each([false, true])("loses an entity that its own `position` despawns (static: %s)", async (isStatic) => {
    const position = (thing: Thing) => {
      if (thing.team === 1) world.despawn(doomed);
      return positionOf(thing);
    };
    const { stage, world, view, own } = await play({ interest: { position, radius: 100 } });
    const doomed = world.spawn({ kind: "pellet", x: 1 }, undefined, { static: isStatic });
    await stage.run(400);
    world.change(doomed, { team: 1 });
    await stage.run(400);
    expect(idsIn(view)).toEqual([own]);
  });

  test("names a position that is no point, once, and goes on for the others", async () => {
    const { stage, world, view, own, pelletAt } = await play();
    const [bad, good] = [pelletAt(Number.NaN), pelletAt(1)];
    await stage.run(400);
    expect(stage.takeErrors()).toEqual([errorLike("bad-option", /Entity 2 \(pellet\).*interest\.position.*x NaN/)]);
    expect(idsIn(view)).toEqual([own, good]);
    world.change(bad, { x: 2 });
    await stage.run(400);
    expect(idsIn(view)).toEqual([own, bad, good]);
  });

  test.each([
    [{ interest: 900 }, /^interest must/],
    [{ interest: { radius: 900 } }, /interest\.position/],
    [{ interest: { position: positionOf } }, /interest\.radius/],
    [{ interest: { position: positionOf, radius: 0 } }, /interest\.radius/],
    [{ priority: 1 }, /priority/],
  ])("and priority are refused by name when they are %j", (options, name) => {
    const stage = new Stage(arena);
    expect(() => stage.host(options as never)).toThrow(errorLike("bad-option", name));
    expect(stage.host().entities.size).toBe(0);
  });
});

describe("lookAt", () => {
  test("gives a spectator a view, which until then has only what is everywhere", async () => {
    const { stage, world, pelletAt } = await play();
    const { view, peer } = await stage.join();
    const [flag, pellet] = [world.spawn({ kind: "flag" }), pelletAt(1000, 0, 500)];
    await stage.run(400);
    expect(idsIn(view)).toEqual([flag]);
    world.lookAt(peer, { x: 1000, y: 0, z: 450 });
    await stage.run(400);
    expect(idsIn(view)).toEqual([flag, pellet]);
  });

  test.each(["undefined", "a new entity"])("leaves a player its own entity, and ends with %s", async (end) => {
    const { stage, world, view, peer, own, pelletAt } = await play();
    const [near, far] = [pelletAt(10), pelletAt(1000)];
    world.lookAt(peer, { x: 1000, y: 0 });
    await stage.run(400);
    expect(idsIn(view)).toEqual([own, far]);
    if (end === "undefined") world.lookAt(peer, undefined);
    else world.control(near, peer);
    await stage.run(400);
    expect(idsIn(view)).toEqual([own, near]);
  });

  test("refuses a point that is none, and a player who is not in the room", async () => {
    const { stage, world, peer } = await play();
    expect(() => world.lookAt(peer, { lat: 1, lon: 1 } as never)).toThrow(errorLike("bad-option", /point to look at/));
    stage.room.remove(peer);
    expect(() => world.lookAt(peer, { x: 1, y: 1 })).toThrow(errorLike("not-in-room", /lookAt/));
  });
});

describe("visible", () => {
  test("is asked with the viewer and the peer, of what is in range and is not the player's own", async () => {
    const visible = vi.fn((..._: unknown[]) => true);
    const { stage, world, peer, ship, pelletAt } = await play({ visible });
    const [near] = [pelletAt(10), pelletAt(1000)];
    await stage.run(200);
    const known: unknown[] = [world.entities.get(near), ship, peer];
    const calls = visible.mock.calls.map((values) => values.map((value) => known.indexOf(value)).join());
    expect(new Set(calls)).toEqual(new Set(["0,1,2"]));
  });

  test("gives each peer its own answer, and nothing of a hidden entity is sent, not even its end", async () => {
    const friends = new Set<unknown>();
    const { stage, world, guest: friend } = await play({ visible: (_, __, peer) => friends.has(peer) });
    const foe = await stage.join();
    friends.add(friend.peer).add(foe.peer);
    world.lookAt(foe.peer, { x: 0, y: 0 });
    const spy = world.spawn({ kind: "ship", tag: "in the open" });
    await stage.run(400);
    friends.delete(foe.peer);
    world.change(spy, { tag: "in hiding" });
    await stage.run(50);
    world.despawn(spy);
    await stage.run(400);
    expect([friend, foe].map(({ heard }) => heard.includes("in the open"))).toEqual([true, true]);
    expect([friend, foe].map(({ heard }) => heard.includes("in hiding"))).toEqual([true, false]);
    expect([friend, foe].map(({ events }) => events.filter((event) => event.includes(` ${spy}`)))).toEqual([
      [`add ${spy}`, `remove ${spy} despawned`],
      [`add ${spy}`, `remove ${spy} hidden`],
    ]);
  });

  test("is not asked about an entity that it has despawned", async () => {
    const asked: number[] = [];
    const { stage, world, view, own, pelletAt } = await play({
      visible(thing) {
        asked.push((thing as Pellet).x);
        for (const id of pellets) world.despawn(id);
        return true;
      },
    });
    const pellets = [pelletAt(1), pelletAt(2), pelletAt(3)];
    await stage.run(600);
    expect(asked).toHaveLength(1);
    expect(idsIn(view)).toEqual([own]);
  });

  test("hides an entity that it throws for, and no other", async () => {
    const { stage, world, view, own, pelletAt } = await play({
      visible(thing) {
        if (thing.team === 1) throw new Error("no such team");
        return true;
      },
    });
    const [bad, good] = [pelletAt(1), pelletAt(2)];
    await stage.run(300);
    world.change(bad, { team: 1 });
    await stage.run(300);
    expect(idsIn(view)).toEqual([own, good]);
    expect(new Set(stage.takeErrors().map(String))).toEqual(new Set(["Error: no such team"]));
  });
});
