import { expect, test } from "vitest";
import { defineSync } from "./index.ts";
import { arena } from "./testing/arena.ts";
import { errorLike, idsIn, Stage } from "./testing/stage.ts";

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
