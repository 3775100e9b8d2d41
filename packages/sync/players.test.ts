import { describe, expect, test } from "vitest";
import { defineSync } from "./index.ts";
import { arena, type Ship } from "./testing/arena.ts";
import { errorLike, idsIn, Stage } from "./testing/stage.ts";

describe("control", () => {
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
});

describe("shared and personal", () => {
  test("`shared` reaches everyone, late comers too, as a new object with one event for each change", async () => {
    const stage = new Stage(arena);
    const world = stage.host();
    const early = await stage.join({ loss: 0.1 });
    expect(early.view.shared).toEqual({ phase: 0, tag: "" });
    await stage.run(500);
    const before = early.view.shared;
    early.events.length = 0;
    world.shared.phase = 2;
    const late = await stage.join();
    await stage.run(1000);
    expect([before.phase, early.view.shared.phase, late.view.shared.phase]).toEqual([0, 2, 2]);
    expect(early.events).toEqual(["shared"]);
  });

  test("`personal` reaches its player, and is in nobody else's bytes", async () => {
    const stage = new Stage(arena);
    const world = stage.host();
    const [ann, bob] = [await stage.join(), await stage.join()];
    await stage.run(300);
    ann.events.length = bob.events.length = 0;
    Object.assign(world.personal(ann.peer), { coins: 7, tag: "a dagger" });
    await stage.run(300);
    expect([ann.view.personal, ann.events]).toEqual([{ coins: 7, tag: "a dagger" }, ["personal"]]);
    expect([bob.view.personal, bob.events]).toEqual([{ coins: 0, tag: "" }, []]);
    expect([ann.heard.includes("dagger"), bob.heard.includes("dagger")]).toEqual([true, false]);
  });

  test("`personal` can be set in `join` and saved in `leave`, and a player who comes back starts afresh", async () => {
    const stage = new Stage(arena);
    const world = stage.host();
    const saved: number[] = [];
    stage.room.on("join", (peer) => (world.personal(peer).coins += 5));
    stage.room.on("leave", (peer) => saved.push(world.personal(peer).coins));
    const { view, peer } = await stage.join();
    world.personal(peer).coins++;
    await stage.run(300);
    expect(view.personal.coins).toBe(6);
    stage.room.remove(peer);
    stage.room.add(peer);
    await stage.run(500);
    expect([saved, view.personal.coins]).toEqual([[6], 5]);
  });

  test("both go back to their defaults, with an event, when the player leaves the room", async () => {
    const stage = new Stage(arena);
    const world = stage.host();
    const { view, peer, events } = await stage.join();
    world.shared.phase = world.personal(peer).coins = 3;
    await stage.run(300);
    events.length = 0;
    stage.room.remove(peer);
    await stage.run(300);
    expect([view.shared.phase, view.personal.coins, events]).toEqual([0, 0, ["shared", "personal"]]);
    expect(() => world.personal(peer)).toThrow(errorLike("not-in-room", /personal/));
  });

  test("a sync that has neither says so on the server, and its page still reads a world that has both", async () => {
    const bare = defineSync({ ...arena, shared: undefined, personal: undefined });
    const stage = new Stage(arena);
    const world = stage.host();
    const { view, peer } = await stage.join({}, {}, bare as never);
    world.shared.phase = world.personal(peer).coins = 3;
    const id = world.spawn({ kind: "flag" });
    await stage.run(300);
    expect([view.shared, view.personal, idsIn(view)]).toEqual([undefined, undefined, [id]]);

    const bareWorld = new Stage(bare).host();
    expect(() => bareWorld.shared).toThrow(errorLike("bad-option", /no `shared`/));
  });
});
