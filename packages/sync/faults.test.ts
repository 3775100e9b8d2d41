import { describe, expect, test } from "vitest";
import { defineSync, kinds } from "./index.ts";
import { arena, Flag, json, Pellet, Ship } from "./testing/arena.ts";
import { errorLike, idsIn, Stage } from "./testing/stage.ts";

const TOO_LONG = "x".repeat(5000);

describe("an entity that cannot be encoded", () => {
  test("is named once, keeps its last good state, harms no other, and recovers", async () => {
    const stage = new Stage(arena);
    const world = stage.host();
    const guest = await stage.join();
    const ship = world.entities.get(world.spawn({ kind: "ship" }, guest.peer)) as Ship;
    const id = world.spawn({ kind: "pellet", tag: "good" });
    const pellet = world.entities.get(id) as Pellet;
    guest.controls = { dx: 1 };
    await stage.run(400);
    for (const team of [1, 2]) {
      Object.assign(pellet, { tag: TOO_LONG, team });
      const { x } = ship;
      await stage.run(1000);
      expect(stage.takeErrors()).toEqual([errorLike("message-too-large", /^Entity 2 \(pellet\) cannot be sent/)]);
      expect(guest.view.entities.get(id)).toMatchObject({ tag: "good", team: team - 1 });
      expect((guest.view.latest.get(1) as Ship).x - x).toBeGreaterThan(10);
      pellet.tag = "good";
      await stage.run(400);
      expect(guest.view.entities.get(id)).toMatchObject({ tag: "good", team });
    }
  });

  test.each([1, 3])("is named once while its player steers it, with a snapshot in %i ticks", async (ticks) => {
    const stage = new Stage(arena);
    const world = stage.host({ ticksPerSnapshot: ticks });
    const guest = await stage.join();
    const ship = world.entities.get(world.spawn({ kind: "ship" }, guest.peer)) as Ship;
    guest.controls = { dx: 1 };
    await stage.run(500);
    for (let round = 0; round < 2; round++) {
      ship.tag = TOO_LONG;
      await stage.run(1000);
      expect(stage.takeErrors()).toEqual([errorLike("message-too-large", /^Entity 1 \(ship\)/)]);
      ship.tag = "";
      await stage.run(500);
    }
    guest.controls = {};
    await stage.run(1500);
    expect(guest.view.self).toMatchObject({ x: expect.closeTo(ship.x) });
  });

  test("only between a move and the end of the tick is sent, and is no error", async () => {
    const stage = new Stage(arena);
    const world = stage.host({
      onTick() {
        ship.tag = TOO_LONG;
        world.apply(id, { dx: 1 });
        ship.tag = "";
      },
    });
    const id = world.spawn({ kind: "ship" });
    const ship = world.entities.get(id) as Ship;
    const { view } = await stage.join();
    await stage.run(1000);
    expect(stage.takeErrors()).toEqual([]);
    expect((view.latest.get(id) as Ship).x).toBeGreaterThan(15);
  });

  test("after a predicted move is reported once on the page, which draws what the server has", async () => {
    const stage = new Stage(arena);
    const world = stage.host();
    const spoils = defineSync({ ...arena, move: (thing) => void Object.assign(thing, { tag: TOO_LONG }) });
    const guest = await stage.join({}, {}, spoils);
    world.spawn({ kind: "ship", tag: "good" }, guest.peer);
    const tags = new Set<unknown>();
    await stage.run(300);
    guest.onFrame = () => tags.add(guest.view.self?.tag);
    await stage.run(1000);
    expect(stage.takeErrors()).toEqual([errorLike("message-too-large", /^Entity 1 cannot be predicted/)]);
    expect(tags).toEqual(new Set(["good"]));
  });

  test("is refused by `spawn` and `change`, which then change nothing", () => {
    const world = new Stage(arena).host();
    const ids = [false, true].map((isStatic) => world.spawn({ kind: "flag" }, undefined, { static: isStatic }));
    const refusal = errorLike("message-too-large", /flag is \d+ B, over 4096 B/);
    expect(() => world.spawn({ kind: "flag", tag: TOO_LONG })).toThrow(refusal);
    for (const id of ids) expect(() => world.change(id, { team: 1, tag: TOO_LONG })).toThrow(refusal);
    expect([...world.entities.values()]).toEqual(ids.map(() => ({ kind: "flag", tag: "", team: 0 })));
  });

  test("is named even among a hundred others", async () => {
    const stage = new Stage(arena);
    const world = stage.host();
    for (let count = 0; count < 100; count++)
      (world.entities.get(world.spawn({ kind: "flag" })) as Flag).tag = TOO_LONG;
    await stage.run(6000);
    const named = stage.takeErrors().map(({ message }) => Number(message.split(" ")[1]));
    expect(named.sort((a, b) => a - b)).toEqual(idsIn(world));
  });
});

test("a `shared` or `personal` that cannot be encoded is named once, and the entities go on", async () => {
  const stage = new Stage(arena);
  const world = stage.host();
  const { view, peer } = await stage.join();
  world.shared.tag = world.personal(peer).tag = TOO_LONG;
  const id = world.spawn({ kind: "flag" });
  await stage.run(1000);
  expect(stage.takeErrors()).toEqual([/`shared`/, /`personal`/].map((name) => errorLike("message-too-large", name)));
  expect([idsIn(view), view.shared.tag]).toEqual([[id], ""]);
});

describe("a page that cannot read a world", () => {
  test.each([
    ["another step", { precision: { ...arena.precision, x: 0.5 } }],
    ["no precision", { precision: undefined }],
    ["its kinds in another order", { entity: kinds({ pellet: Pellet, ship: Ship, flag: Flag }) }],
    ["a kind less", { entity: kinds({ ship: Ship, pellet: Pellet }) }],
    ["no kinds", { entity: Ship }],
    ["another tick rate", { hertz: 13 }],
  ])("because it has %s is told so once, and draws nothing", async (_, difference) => {
    const stage = new Stage(arena);
    const world = stage.host();
    const [stale, fresh] = [
      await stage.join({}, {}, defineSync({ ...arena, ...difference } as never)),
      await stage.join(),
    ];
    const id = world.spawn({ kind: "ship", x: 1 }, stale.peer);
    await stage.run(600);
    expect(stage.takeErrors()).toEqual([errorLike("world-unreadable", /`kinds` or `precision`.*reload/)]);
    expect([stale.events, idsIn(fresh.view)]).toEqual([[], [id]]);
  });

  test("is not one that lists the same steps in another order", async () => {
    const precision = Object.fromEntries(Object.entries(arena.precision ?? {}).reverse());
    const stage = new Stage(arena);
    const world = stage.host();
    const { view } = await stage.join({}, {}, defineSync({ ...arena, precision }));
    world.spawn({ kind: "ship", x: 1, spin: 2 });
    await stage.run(300);
    expect(view.entities).toEqual(world.entities);
  });

  test("because its codec refuses an entity is told so once, and loses that one rather than freeze it", async () => {
    const sync = defineSync({ entity: json, input: json, move() {} });
    const decode = (bytes: Uint8Array) => {
      const entity = json.decode(bytes);
      if (entity.novel) throw new Error("unknown field");
      return entity;
    };
    const stage = new Stage(sync);
    const world = stage.host();
    const { view, events } = await stage.join({}, {}, defineSync({ ...sync, entity: { ...json, decode } }));
    const [first, second] = [world.spawn({}), world.spawn({})];
    for (const novel of [0, 1, 2]) {
      world.change(first, { novel });
      await stage.run(300);
    }
    expect(stage.takeErrors()).toEqual([errorLike("world-unreadable", /entity 1.*reload.*unknown field/)]);
    expect([idsIn(view), events.at(-1)]).toEqual([[second], `remove ${first} hidden`]);
  });
});
