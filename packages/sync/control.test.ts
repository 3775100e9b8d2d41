import { expect, test } from "vitest";
import { arena, type Ship } from "./testing/arena.ts";
import { errorLike, idsIn, Stage } from "./testing/stage.ts";

/** Ann steers right and Bob steers down. Ann has a ship, and a cart stands empty. */
async function play() {
  const stage = new Stage(arena);
  const world = stage.host();
  const [ann, bob] = [await stage.join(), await stage.join()];
  const [shipId, cartId] = [world.spawn({ kind: "ship" }, ann.peer), world.spawn({ kind: "pellet" })];
  [ann.controls, bob.controls] = [{ dx: 1 }, { dy: 1 }];
  await stage.run(500);
  /** Which way an entity goes, once the news has reached everyone. */
  const headingOf = async (id: number): Promise<number[]> => {
    await stage.run(400);
    const { x, y } = world.entities.get(id) as Ship;
    await stage.run(300);
    const now = world.entities.get(id) as Ship;
    return [Math.sign(now.x - x), Math.sign(now.y - y)];
  };
  return { stage, world, ann, bob, shipId, cartId, headingOf };
}

test("a player who takes another entity predicts that one, and leaves its own standing", async () => {
  const { world, ann, shipId, cartId, headingOf } = await play();
  world.control(cartId, ann.peer);
  expect([await headingOf(cartId), await headingOf(shipId)]).toEqual([
    [1, 0],
    [0, 0],
  ]);
  expect([world.idOf(ann.peer), ann.view.selfId]).toEqual([cartId, cartId]);
  expect((ann.view.self as Ship).x).toBeGreaterThan((ann.view.latest.get(cartId) as Ship).x);
  expect(ann.view.entities.get(shipId)).toEqual(world.entities.get(shipId));
  expect(ann.events.filter((event) => event.startsWith("remove"))).toEqual([]);
});

test("an entity that is handed over obeys its new player alone, and goes when that one leaves", async () => {
  const { stage, world, ann, bob, shipId, cartId, headingOf } = await play();
  world.control(shipId, bob.peer);
  expect(await headingOf(shipId)).toEqual([0, 1]);
  expect([world.idOf(ann.peer), ann.view.selfId, bob.view.selfId]).toEqual([undefined, undefined, shipId]);
  stage.room.remove(ann.peer);
  await stage.run(100);
  expect(idsIn(world)).toEqual([shipId, cartId]);
  stage.room.remove(bob.peer);
  await stage.run(100);
  expect(idsIn(world)).toEqual([cartId]);
});

test("an entity that is handed to nobody stands still, and outlasts its player", async () => {
  const { stage, world, ann, shipId, headingOf } = await play();
  world.control(shipId, undefined);
  expect(await headingOf(shipId)).toEqual([0, 0]);
  expect([ann.view.self, ann.view.entities.get(shipId)]).toEqual([undefined, world.entities.get(shipId)]);
  await stage.sim.until(ann.client.close());
  await stage.run(200);
  expect(world.entities.has(shipId)).toBe(true);
});

test("a player who leaves and comes back within one tick can be handed the entity that it had", async () => {
  const { stage, world, ann, shipId, cartId, headingOf } = await play();
  stage.room.remove(ann.peer);
  stage.room.add(ann.peer);
  world.control(shipId, ann.peer);
  expect(idsIn(world)).toEqual([shipId, cartId]);
  expect([await headingOf(shipId), ann.view.selfId]).toEqual([[1, 0], shipId]);
});

test("an entity that is not there, or a player who is not, is refused and changes nothing", async () => {
  const { stage, world, ann, bob, shipId } = await play();
  stage.room.remove(bob.peer);
  expect(() => world.control(99, ann.peer)).toThrow(errorLike("entity-not-found", /99/));
  expect(() => world.change(99, {})).toThrow(errorLike("entity-not-found", /99/));
  expect(() => world.control(shipId, bob.peer)).toThrow(errorLike("not-in-room", /control/));
  expect(world.idOf(ann.peer)).toBe(shipId);
});
