import { create, isFieldSet } from "@bufbuild/protobuf";
import { expect, test, vi } from "vitest";
import { defineSync, kinds } from "../sync/index.ts";
import { errorLike, Stage } from "../sync/testing/stage.ts";
import { protobufEs } from "./index.ts";
import { CrateSchema } from "./testing/generated/edition_pb.js";
import * as game from "./testing/generated/game_pb.js";

const entity = kinds({
  ship: protobufEs(game.ShipSchema),
  pellet: protobufEs(game.PelletSchema),
  crate: protobufEs(CrateSchema),
});
const input = protobufEs(game.KeysSchema);
const score = protobufEs(game.ScoreSchema);
const vector = (x: number, y: number) => create(game.VectorSchema, { x, y });

const sync = defineSync({
  ...{ entity, input, shared: score, personal: score },
  blend: { pos: "vector", x: "linear", "task.value": "vector" },
  precision: { pos: 0.01, x: 0.5, fuel: 0.1, mark: 1 },
  move(ship, keys, seconds) {
    if (ship.kind === "ship" && ship.pos) ship.pos.x += keys.dx * seconds;
  },
});

async function play() {
  const stage = new Stage(sync);
  const world = stage.host();
  return { stage, world, ann: await stage.join() };
}

test("a player steers with no correction, and gets the shared and the personal state", async () => {
  const { stage, world, ann } = await play();
  const id = world.spawn({ kind: "ship", pos: vector(0, 2) }, ann.peer);
  world.shared.points = 7;
  world.personal(ann.peer).points = 3;
  ann.controls = { dx: 6 };
  await stage.run(2000);
  ann.controls = {};
  await stage.run(1000);
  expect(world.entities.get(id).pos.x).toBeGreaterThan(6);
  expect(ann.view.entities.get(id)).toEqual(world.entities.get(id));
  expect(ann.view.stats.corrections).toBe(0);
  expect([ann.view.shared.points, ann.view.personal.points]).toEqual([7, 3]);
});

test("a oneof, an optional field and a part of a vector are set and cleared, and an extra stays on the server", async () => {
  const { stage, world, ann } = await play();
  const id = world.spawn({ kind: "ship", fuel: 0, mark: create(game.TaggedSchema), body: { secret: "hidden" } });
  const ship = world.entities.get(id);
  const seen = async () => {
    await stage.run(1000);
    const { task, fuel, mark } = ann.view.entities.get(id);
    return [task.case, fuel, mark.tag];
  };
  expect(await seen()).toEqual([undefined, 0, undefined]);
  ship.mark.tag = "lead";
  expect(await seen()).toEqual([undefined, 0, "lead"]);
  Object.assign(ship, { task: { case: "target", value: vector(1, 1) }, fuel: 1.26 });
  expect(await seen()).toEqual(["target", 1.3, "lead"]);
  world.change(id, { task: { case: "dock", value: 4 }, fuel: undefined });
  expect(await seen()).toEqual(["dock", undefined, "lead"]);
  expect(ship.body).toEqual({ secret: "hidden" });
  expect(ann.heard).not.toContain("hidden");
});

test("a static entity changes kind, and takes none of its old fields with it", async () => {
  const { stage, world, ann } = await play();
  const id = world.spawn({ kind: "pellet", x: 1.3, y: 2 }, undefined, { static: true });
  await stage.run(1000);
  expect(ann.view.entities.get(id)).toEqual({ $typeName: "Pellet", kind: "pellet", x: 1.5, y: 2 });
  world.change(id, { kind: "ship", hp: 9 });
  await stage.run(1000);
  expect(ann.view.entities.get(id)).toEqual({ ...create(game.ShipSchema, { hp: 9 }), kind: "ship" });
});

test("in an edition, an unset field reads as its default and stays unset", async () => {
  const { stage, world, ann } = await play();
  const id = world.spawn({ kind: "crate", x: 1 });
  await stage.run(1000);
  const crate = ann.view.entities.get(id);
  expect([crate.x, crate.hp, isFieldSet(crate, CrateSchema.field.hp)]).toEqual([1, 100, false]);
});

test("a key that misfits the schema throws, and one that it lacks is warned of", () => {
  const define = (options: object) => () => defineSync({ entity, input, move() {}, ...options });
  expect(define({ blend: { pos: "linear" } })).toThrow(errorLike("bad-option", /is a vector: use "vector"/));
  expect(define({ precision: { name: 1 } })).toThrow(errorLike("bad-option", /is not a number/));
  const warn = vi.spyOn(console, "warn").mockImplementationOnce(() => {});
  define({ precision: { "pos.x": 1, "pos.z": 1 } })();
  expect(warn.mock.calls).toEqual([[expect.stringContaining("precision.pos.z has no effect")]]);
});

test("a kind cannot have a oneof called kind", () => {
  expect(() => kinds({ typed: protobufEs(game.TypedSchema) })).toThrow(errorLike("bad-option", /called "kind"/));
});
