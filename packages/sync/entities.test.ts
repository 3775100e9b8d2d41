import { describe, expect, test, vi } from "vitest";
import { defineSync, kinds } from "./index.ts";
import { arena, json, Keys, Pellet, positionOf, type Ship } from "./testing/arena.ts";
import { errorLike, idsIn, Stage } from "./testing/stage.ts";

describe("kinds", () => {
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
});

describe("static", () => {
  const STATIC = { static: true };

  test("a static entity is frozen, apart from what is not in its message", () => {
    const world = new Stage(arena).host();
    const body = { awake: false };
    const id = world.spawn({ kind: "ship", rot: { x: 0, y: 0, z: 0, w: 1 }, body } as never, undefined, STATIC);
    const ship = world.entities.get(id) as Ship;
    expect([ship, ship.rot, body].map(Object.isFrozen)).toEqual([true, true, false]);
    world.change(id, { hp: 2 });
    expect(world.entities.get(id)).toMatchObject({ hp: 2, body });
    expect([ship.hp, Object.isFrozen(world.entities.get(id)), Object.isFrozen(body)]).toEqual([0, true, false]);
  });

  test("`change` reaches the players, and moves a static entity into and out of their range", async () => {
    const stage = new Stage(arena);
    const world = stage.host({ interest: { position: positionOf, radius: 100 } });
    const { view, peer } = await stage.join();
    world.lookAt(peer, { x: 0, y: 0 });
    const id = world.spawn({ kind: "pellet", x: 500 }, undefined, STATIC);
    const seenAfter = async (fields: object): Promise<unknown> => {
      world.change(id, fields);
      await stage.run(600);
      return view.entities.get(id);
    };
    expect(await seenAfter({ team: 1 })).toBeUndefined();
    expect(await seenAfter({ x: 50 })).toMatchObject({ x: 50, team: 1 });
    expect(await seenAfter({ x: 60, team: 2 })).toMatchObject({ x: 60, team: 2 });
    expect(await seenAfter({ x: -500 })).toBeUndefined();
  });

  test("a tick neither encodes a static entity nor asks where it is, even as players move", async () => {
    const encode = vi.fn((pellet: Pellet) => Buffer.from(JSON.stringify(pellet)));
    const entity = { encode, decode: (bytes: Uint8Array) => JSON.parse(Buffer.from(bytes).toString()) as Pellet };
    const position = vi.fn((pellet: Pellet) => pellet);
    const stage = new Stage(defineSync({ entity, input: Keys, move() {} }));
    const world = stage.host({ interest: { position, radius: 100 } });
    for (let count = 0; count < 100; count++) world.spawn({ x: 50 * count, y: 0 }, undefined, STATIC);
    const { view, peer } = await stage.join();
    await stage.run(200);
    encode.mockClear();
    position.mockClear();
    world.lookAt(peer, { x: 1010, y: 0 });
    await stage.run(500);
    expect(idsIn(view)).toEqual([20, 21, 22, 23]);
    expect([encode.mock.calls.length, position.mock.calls.length]).toEqual([0, 0]);
  });

  test("a static entity whose position throws once is placed in the next tick", async () => {
    const stage = new Stage(arena);
    const position = vi.fn(positionOf).mockImplementationOnce(() => {
      throw new Error("no body yet");
    });
    const world = stage.host({ interest: { position, radius: 100 } });
    const { view, peer } = await stage.join();
    world.lookAt(peer, { x: 0, y: 0 });
    const id = world.spawn({ kind: "pellet" }, undefined, STATIC);
    await stage.run(500);
    expect(stage.takeErrors().map(String)).toEqual([expect.stringMatching(/Entity 1 .*no body yet/)]);
    expect(idsIn(view)).toEqual([id]);
  });

  test("a static entity cannot be owned, controlled or moved by an input", async () => {
    const stage = new Stage(defineSync({ entity: Pellet, input: Keys, move() {} }));
    const world = stage.host();
    const { peer } = await stage.join();
    const id = world.spawn({}, undefined, STATIC);
    const refusal = errorLike("bad-option", /must not be static/);
    expect(() => world.spawn({}, peer, STATIC)).toThrow(refusal);
    expect(() => world.control(id, peer)).toThrow(refusal);
    expect(() => world.apply(id, {})).toThrow(refusal);
    expect(idsIn(world)).toEqual([id]);
  });
});
