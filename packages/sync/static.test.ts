import { expect, test, vi } from "vitest";
import { defineSync } from "./index.ts";
import { arena, Keys, Pellet, positionOf, type Ship } from "./testing/arena.ts";
import { errorLike, idsIn, Stage } from "./testing/stage.ts";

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
