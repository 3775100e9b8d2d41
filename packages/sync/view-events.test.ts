import { describe, expect, test } from "vitest";
import { type Correction, defineSync } from "./index.ts";
import { arena, json, type Pellet } from "./testing/arena.ts";
import { idsIn, Stage } from "./testing/stage.ts";

/** Three pellets, which are about to reach a player in one frame. */
async function play() {
  const stage = new Stage(arena);
  const world = stage.host();
  const guest = await stage.join();
  const ids = [1, 2, 3].map((x) => world.spawn({ kind: "pellet", x }));
  const changes = (): string[] => guest.events.filter((event) => /^(add|remove)/.test(event));
  return { stage, world, guest, ...guest, ids, changes };
}

describe("add and remove", () => {
  test("come once the picture is complete", async () => {
    const { stage, world, view } = await play();
    const seen: unknown[] = [];
    world.shared.phase = 4;
    view.on("add", () => seen.push([view.entities.size, view.shared.phase]));
    await stage.run(400);
    expect(seen).toEqual([1, 2, 3].map(() => [3, 4]));
  });

  test("give one object, which stays current in between", async () => {
    const { stage, world, view, ids } = await play();
    const given: unknown[] = [];
    view.on("add", (id, pellet) => id === ids[0] && given.push(pellet));
    view.on("remove", (_, pellet) => given.push(pellet));
    await stage.run(400);
    world.change(ids[0], { x: 50, team: 2 });
    await stage.run(400);
    expect(given).toMatchObject([{ x: 50, team: 2 }]);
    world.despawn(ids[0]);
    await stage.run(400);
    expect(given[1]).toBe(given[0]);
  });

  test("do not come while a tab is hidden, and then tell only of the difference", async () => {
    const { stage, world, guest, view, ids, changes } = await play();
    await stage.run(400);
    guest.drawing = false;
    const brief = world.spawn({ kind: "flag" });
    world.despawn(ids[0]);
    await stage.run(400);
    world.despawn(brief);
    const lasting = world.spawn({ kind: "flag" });
    await stage.run(5000);
    expect(changes()).toHaveLength(3);
    guest.drawing = true;
    await stage.run(100);
    expect(changes().slice(3).sort()).toEqual([`add ${lasting}`, `remove ${ids[0]} despawned`]);
    expect(idsIn(view)).toEqual(idsIn(world));
  });

  test("go on to the other listeners and entities when a listener throws, which is reported", async () => {
    const { stage, view, ids } = await play();
    const added: number[] = [];
    view.on("add", (id) => {
      throw new Error(`no sprite for ${id}`);
    });
    view.on("add", (id) => added.push(id));
    await stage.run(400);
    expect(added).toEqual(ids);
    expect(stage.takeErrors()).toEqual(ids.map((id) => new Error(`no sprite for ${id}`)));
  });

  test("still alternate when a listener disposes of the view", async () => {
    const { stage, view, ids, changes } = await play();
    view.once("add", () => view.dispose());
    await stage.run(400);
    expect(changes()).toEqual([...ids.map((id) => `add ${id}`), ...ids.map((id) => `remove ${id} hidden`)]);
    expect(view.entities.size).toBe(0);
  });

  test("come once each when a listener calls `update`", async () => {
    const { stage, view, ids, changes } = await play();
    view.on("add", () => view.update(stage.sim.nowMs));
    await stage.run(400);
    expect(changes()).toEqual(ids.map((id) => `add ${id}`));
  });

  test("follow the picture, so that an entity is drawn to the end of its way", async () => {
    const { stage, world, view, ids } = await play();
    const pellet = world.entities.get(ids[0]) as Pellet;
    const lastX: number[] = [];
    view.on("remove", (_, entity) => lastX.push((entity as Pellet).x));
    stage.room.tick(20, (tick) => (tick <= 20 ? world.change(ids[0], { x: pellet.x + 10 }) : world.despawn(ids[0])));
    await stage.run(1500);
    expect(lastX).toEqual([201]);
  });
});

describe("correction", () => {
  test("says once at which tick and field the server differed from the prediction", async () => {
    const stage = new Stage(arena);
    const world = stage.host({ onTick: (tick) => tick === 30 && world.change(id, { y: 42 }) });
    const guest = await stage.join();
    const id = world.spawn({ kind: "ship", y: 2 }, guest.peer);
    const corrections: Correction[] = [];
    guest.view.on("correction", (correction) => corrections.push(correction));
    guest.controls = { dx: 1 };
    await stage.run(2500);
    expect(corrections).toEqual([{ tick: 30, id, field: "y", predicted: 2, actual: 42, size: 40, angle: 0 }]);
    expect(guest.view.stats.corrections).toBe(1);
  });

  test("names a nested field by its path, and is silent about a teleport or a field that is not blended", async () => {
    const teleported = (from: { life?: unknown }, to: { life?: unknown }): boolean => from.life !== to.life;
    const stage = new Stage(defineSync({ entity: json, input: json, move() {}, blend: { pos: "vector" }, teleported }));
    const world = stage.host();
    const { view, peer } = await stage.join();
    const id = world.spawn({ pos: { x: 0, y: 0 }, life: 1, score: 0 }, peer);
    const fields: string[] = [];
    view.on("correction", ({ field }) => fields.push(field));
    for (const change of [{}, { score: 1 }, { life: 2, pos: { x: 90, y: 0 } }, { pos: { x: 90, y: 5 } }]) {
      world.change(id, change);
      await stage.run(300);
    }
    expect(fields).toEqual(["pos.y"]);
  });
});
