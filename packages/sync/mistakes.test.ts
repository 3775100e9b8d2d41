import { expect, onTestFinished, test, vi } from "vitest";
import { joinWorld } from "./index.ts";
import { arena } from "./testing/arena.ts";
import { errorLike, idsIn, Stage } from "./testing/stage.ts";

function warnings() {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  return warn.mock.calls;
}

test("a misspelt option is warned of by name", () => {
  const heard = warnings();
  new Stage(arena).host({ visibile: () => false, ticksPerSnapshot: 2 } as never);
  expect(heard).toEqual([[expect.stringContaining('"visibile"')]]);
});

test.each([
  ["performance.now()", 0, 0],
  ["Date.now()", 1.8e12, 1],
])("update() with the time by %s, %d ms off, gives %d warnings", async (_, offsetMs, count) => {
  const heard = warnings();
  const stage = new Stage(arena);
  stage.host();
  const guest = await stage.join();
  guest.view.dispose();
  const view = joinWorld(guest.client as never, arena, { input: () => ({}) });
  guest.onFrame = (nowMs) => view.update(nowMs + offsetMs);
  await stage.run(3000);
  expect(heard).toEqual(Array(count).fill([expect.stringContaining("performance.now()")]));
});

test("arguments in the wrong order are named as that", async () => {
  const stage = new Stage(arena);
  const world = stage.host();
  const { peer } = await stage.join();
  const id = world.spawn({ kind: "ship" });
  expect(() => world.spawn({ kind: "pellet" }, { static: true } as never)).toThrow(/order of the arguments/);
  expect(() => world.control(peer as never, id as never)).toThrow(errorLike("bad-option", /first argument/));
});

test("a position reads as a protobuf message does: null is none, and a missing coordinate is 0", async () => {
  const stage = new Stage(arena);
  const positions = [null, { x: 50 }, { y: 500 }];
  const world = stage.host({ interest: { position: (entity) => positions[entity.x], radius: 100 } });
  const { peer, view } = await stage.join();
  const ids = positions.map((_, x) => world.spawn({ kind: "pellet", x }));
  world.lookAt(peer, { x: 0, y: 0 });
  await stage.run(500);
  expect(idsIn(view)).toEqual(ids.slice(0, 2));
});
