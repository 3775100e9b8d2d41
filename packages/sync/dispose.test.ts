import { describe, expect, test, vi } from "vitest";
import { defineSync, hostWorld, joinWorld } from "./index.ts";
import { arena, json, type Ship } from "./testing/arena.ts";
import { errorLike, idsIn, RTT_MS, Stage } from "./testing/stage.ts";

/** A player who steers right, and a pellet. */
async function play(loss = 0) {
  const stage = new Stage(arena);
  const onTick = vi.fn();
  const world = stage.host({ onTick });
  const guest = await stage.join({ loss });
  const ids = [world.spawn({ kind: "ship" }, guest.peer), world.spawn({ kind: "pellet" })];
  guest.controls = { dx: 1 };
  world.shared.phase = 1;
  await stage.timeUntil(() => guest.view.entities.size === 2);
  await stage.run(300);
  guest.events.length = 0;
  return { stage, world, guest, ids, onTick, ship: world.entities.get(ids[0]) as Ship };
}

describe("a view that is disposed of", () => {
  test("removes every entity at once, and then neither steers nor is sent any", async () => {
    const { stage, world, guest, ids, ship } = await play();
    guest.view.dispose();
    guest.view.dispose();
    expect(guest.events.filter((event) => event.startsWith("remove")).sort()).toEqual(
      ids.map((id) => `remove ${id} hidden`),
    );
    await stage.run(300);
    const [{ x }, { stats }] = [ship, world];
    world.spawn({ kind: "flag" });
    await stage.run(1000);
    expect([ship.x, world.stats, guest.view.entities.size]).toEqual([x, stats, 0]);
    expect(guest.client.room?.id).toBe(stage.room.id);
  });

  test("emits nothing more, even if a frame loop goes on calling `update`", async () => {
    const { stage, guest } = await play();
    guest.view.dispose();
    guest.events.length = 0;
    await stage.run(500);
    expect(guest.events).toEqual([]);
  });

  test.each([0, 20, 8000])("can be followed by another %i ms later, which gets everything and steers", async (ms) => {
    const { stage, guest, ids, ship } = await play();
    guest.view.dispose();
    await stage.run(ms);
    guest.rejoin();
    expect(await stage.timeUntil(() => guest.view.entities.size === 2)).toBeLessThan(3 * RTT_MS);
    const { x } = ship;
    await stage.run(1000);
    expect([idsIn(guest.view), guest.view.selfId, guest.view.shared.phase]).toEqual([ids, ids[0], 1]);
    expect(ship.x - x).toBeGreaterThan(15);
  });

  test("from inside `input` draws nothing more", async () => {
    const stage = new Stage(arena);
    const world = stage.host();
    const input = vi.fn(() => guest.view.dispose() ?? {});
    const guest = await stage.join({}, { input });
    world.spawn({ kind: "ship" }, guest.peer);
    await stage.run(1000);
    expect([input.mock.calls.length, guest.view.entities.size]).toEqual([1, 0]);
  });
});

describe("a world that is disposed of", () => {
  test("stops, and empties every view although the link loses packets", async () => {
    const { stage, world, guest, onTick } = await play(0.3);
    world.dispose();
    world.dispose();
    onTick.mockClear();
    await stage.timeUntil(() => guest.view.entities.size === 0, 2000);
    await stage.run(500);
    expect([guest.view.entities.size, guest.view.selfId, guest.view.shared.phase]).toEqual([0, undefined, 0]);
    expect([onTick.mock.calls.length, world.entities.size, stage.room.peers.size]).toEqual([0, 0, 1]);
    expect(() => world.spawn({ kind: "flag" })).toThrow(errorLike("closed"));
  });

  test("makes way for another in the same room, whose ids are not taken for the last one's", async () => {
    const { stage, world, guest } = await play();
    world.dispose();
    const next = stage.host();
    next.spawn({ kind: "flag", tag: "round two" });
    await stage.run(500);
    expect([...guest.view.entities]).toEqual([...next.entities]);
    expect(guest.events.filter((event) => / 1\b/.test(event))).toEqual(["remove 1 hidden", "add 1"]);
  });

  test.each(["onTick", "visible", "position"])("from inside `%s` sends nothing after its end", async (where) => {
    const stage = new Stage(arena);
    let over = false;
    const during = (name: string): void => void (over && name === where && world.dispose());
    const world = stage.host({
      onTick: () => during("onTick"),
      visible: () => during("visible") ?? true,
      interest: { position: () => during("position") as undefined, radius: 1 },
    });
    const { view } = await stage.join();
    for (let count = 0; count < 3; count++) world.spawn({ kind: "flag" });
    await stage.run(400);
    expect(view.entities.size).toBe(3);
    over = true;
    await stage.run(400);
    expect(view.entities.size).toBe(0);
  });
});

describe("a second sync", () => {
  test("with the same name is refused at both ends, with the cure", async () => {
    const { stage, guest } = await play();
    expect(() => stage.host()).toThrow(errorLike("duplicate-handler", /hostWorld.*dispose\(\).*`name`/));
    expect(() => guest.rejoin()).toThrow(errorLike("duplicate-handler", /joinWorld.*dispose\(\).*`name`/));
  });

  test("with a `name` runs beside the first in one protocol and room, and ends apart from it", async () => {
    const map = defineSync({ name: "map", entity: json, input: json, move: Object.assign });
    const stage = new Stage(arena, 1, map.messages);
    const [world, mapWorld] = [stage.host(), hostWorld(stage.room as never, map)];
    const { client, peer, view } = await stage.join({ loss: 0.1 });
    const mapView = joinWorld(client as never, map, { input: () => ({ pinged: true }) });
    stage.sim.every(60, (nowMs) => mapView.update(nowMs));
    world.spawn({ kind: "flag" }, peer);
    mapWorld.spawn({ marker: "here" }, peer as never);
    await stage.run(1000);
    expect([view.self, mapView.latest.get(1)]).toEqual([world.entities.get(1), { marker: "here", pinged: true }]);
    mapWorld.dispose();
    await stage.run(1000);
    expect([view.entities.size, mapView.entities.size]).toEqual([1, 0]);
    expect(Object.keys(map.messages)).toEqual(["map.input", "map.snapshot"]);
  });
});
