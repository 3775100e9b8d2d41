import { expect, test } from "vitest";
import { defineSync, kinds } from "./index.ts";
import { arena, json, Pellet } from "./testing/arena.ts";
import { errorLike, Stage } from "./testing/stage.ts";

test("each entity has its kind and the fields of that kind alone, at both ends", async () => {
  const stage = new Stage(arena);
  const world = stage.host();
  const { view } = await stage.join();
  world.spawn({ kind: "pellet", x: 3 });
  world.spawn({ kind: "flag", tag: "red" });
  await stage.run(500);
  const expected = [
    { kind: "pellet", x: 3, y: 0, z: 0, tag: "", team: 0 },
    { kind: "flag", tag: "red", team: 0 },
  ];
  expect([...world.entities.values()]).toEqual(expected);
  expect([...view.entities.values()]).toEqual(expected);
});

test.each(["a player's", "nobody's"])("%s entity that changes kind is removed and added again", async (whose) => {
  const stage = new Stage(arena);
  const world = stage.host();
  const { view, peer, events } = await stage.join();
  const id = world.spawn({ kind: "ship", hp: 5 }, whose === "nobody's" ? undefined : peer);
  await stage.run(500);
  events.length = 0;
  world.change(id, { kind: "flag", tag: "wreck" });
  await stage.run(500);
  expect(events).toEqual([`remove ${id} despawned`, `add ${id}`]);
  expect(view.entities.get(id)).toEqual({ kind: "flag", tag: "wreck", team: 0 });
});

test("an entity of no known kind is refused, with the kinds that there are", () => {
  const world = new Stage(arena).host();
  for (const entity of [{ x: 1 }, { kind: "rocket" }]) {
    expect(() => world.spawn(entity as never)).toThrow(errorLike("bad-message", /"ship","pellet","flag"/));
  }
  expect(world.entities.size).toBe(0);
});

test("a table that cannot work is refused by name", () => {
  expect(() => kinds({})).toThrow(errorLike("bad-option", /1 to 256/));
  expect(() => kinds({ pellet: Pellet, rock: {} as never })).toThrow(errorLike("bad-option", /kinds\.rock/));
  expect(() => kinds({ shared: Pellet })).toThrow(errorLike("bad-option", /shared/));
});

test("a table is a codec in its own right, for messages and other codecs alike", () => {
  const codec = kinds({ pellet: Pellet, note: json });
  const roundTrip = (entity: object): unknown => codec.decode(codec.encode(entity as never) as Uint8Array);
  expect(roundTrip({ kind: "pellet", x: 2 })).toMatchObject({ kind: "pellet", x: 2, y: 0 });
  expect(roundTrip({ kind: "note", text: "hi" })).toEqual({ kind: "note", text: "hi" });
});

test("bytesByKind puts each byte under its kind, and a world's are the sum of its views'", async () => {
  const stage = new Stage(arena);
  const world = stage.host();
  const guests = [await stage.join(), await stage.join()];
  await stage.run(500);
  const before = world.stats.bytesByKind;
  world.spawn({ kind: "pellet", tag: "p".repeat(100) });
  world.personal(guests[0].peer).tag = "b".repeat(300);
  await stage.run(500);

  const after = world.stats.bytesByKind;
  const added = Object.fromEntries(Object.keys(after).map((name) => [name, after[name] - before[name]]));
  expect(added).toEqual({
    shared: 0,
    ship: 0,
    flag: 0,
    pellet: expect.closeTo(220, -1.5),
    personal: expect.closeTo(310, -1.3),
  });
  const [first, second] = guests.map(({ view }) => view.stats.bytesByKind);
  expect(Object.fromEntries(Object.keys(first).map((name) => [name, first[name] + second[name]]))).toEqual(after);
});

test("a sync with one message counts it as `entity`, and a world at rest adds nothing", async () => {
  const stage = new Stage(defineSync({ entity: json, input: json, move() {} }));
  const world = stage.host();
  const { view, client } = await stage.join();
  world.spawn({ text: "x".repeat(200) });
  await stage.run(500);
  const { bytesByKind } = view.stats;
  await stage.run(500);
  expect(view.stats.bytesByKind).toEqual({ entity: bytesByKind.entity });
  expect(bytesByKind.entity).toBeGreaterThan(200);
  expect(bytesByKind.entity).toBeLessThan(client.stats.bytesByMessage["sync.snapshot"].received);
});
