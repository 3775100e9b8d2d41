import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import protobuf from "protobufjs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { defineSync, hostWorld, joinWorld, kinds } from "./index.ts";
import { json, messagesOf } from "./testing/arena.ts";
import { VirtualRoom } from "./testing/match.ts";

// These run on the oldest protobufjs that the package accepts, the newest 7 and the newest 8: see vitest.config.ts.

const PROTO = fileURLToPath(new URL("testing/things.proto", import.meta.url));
const errorLike = (code: string, message: RegExp) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });

function reflect() {
  const root = protobuf.loadSync(PROTO).resolveAll() as protobuf.Root;
  return Object.fromEntries(root.nestedArray.map((type) => [type.name, type]));
}

/** What `pbjs` makes of the same file. */
function generate() {
  const require = createRequire(import.meta.url);
  const module = { exports: {} };
  require("protobufjs-cli/pbjs").main(
    ["-t", "static-module", "-w", "commonjs", "--no-comments", PROTO],
    (error, code) => {
      if (error) throw error;
      new Function("require", "module", code)(require, module);
    },
  );
  return module.exports;
}

/** A world with a player, whose own entity is `mine`, and a watcher. */
function play(options: object, start: object) {
  const sync = defineSync({ input: json, hertz: 20, move() {}, ...options } as never) as never;
  const room = new VirtualRoom(1);
  const world = hostWorld(room, sync);
  let heard = "";
  const [player, watcher] = [0, 1].map(() => {
    const each = room.connect({ rttMs: 20 });
    const view = joinWorld(each.client, sync, { input: () => ({}) });
    const { send } = each.peer;
    each.peer.send = (name, packet) => {
      heard += Buffer.from(packet).toString("latin1");
      send(name, packet);
    };
    each.animate((nowMs) => view.update(nowMs));
    return { view, peer: each.peer };
  });
  const id = world.spawn(start, player.peer);
  return {
    ...{ world, id, room, mine: world.entities.get(id) as Record<string, never>, heard: () => heard },
    /** Lets time pass, and gives the entity as the server has it, and as it is predicted, sent and interpolated. */
    everywhere(): Record<string, never>[] {
      room.network.runFor(1500);
      const maps = [world.entities, player.view.entities, watcher.view.latest, watcher.view.entities];
      return maps.map((entities) => entities.get(id) as Record<string, never>);
    },
  };
}

// Generated code needs a runtime as new as its generator.
describe.each([
  ["a reflection type", reflect],
  ...(process.env.TAUTLINE_TEST_ALIAS ? [] : [["a static class", generate] as const]),
])("with %s", (_, load) => {
  const { Thing, Rock, Typed } = load();
  const options = { entity: Thing, blend: { x: "linear", pos: "vector" }, precision: { x: 0.5, pos: 0.5, fuel: 0.5 } };

  test("a oneof names the member that is set, and the others are null", () => {
    const { mine, everywhere } = play(options, { ship: { hp: 3 } });
    const read = () =>
      everywhere().map(({ form, ship, wreck, dust }) => [form, ship?.hp ?? ship, wreck?.loot ?? wreck, dust]);
    expect(read()).toEqual(Array(4).fill(["ship", 3, null, null]));
    Object.assign(mine, { wreck: { loot: 2 }, form: "wreck" });
    expect(read()).toEqual(Array(4).fill(["wreck", null, 2, null]));
    Object.assign(mine, { wreck: null, dust: 0 });
    expect(read()).toEqual(Array(4).fill(["dust", null, null, 0]));
    delete mine.dust;
    expect(read()).toEqual(Array(4).fill([undefined, null, null, null]));
  });

  test.each([false, true])("`change` can go from one member of a oneof to another (static: %s)", (isStatic) => {
    const { world } = play(options, {});
    const id = world.spawn({ ship: { hp: 3 } }, undefined, { static: isStatic });
    for (const [form, value] of [
      ["wreck", { loot: 2 }],
      ["dust", 0],
      ["ship", { hp: 1 }],
    ] as const) {
      world.change(id, { [form]: value });
      const thing = world.entities.get(id);
      expect([thing.form, ["wreck", "ship", "dust"].filter((name) => thing[name] !== null)]).toEqual([form, [form]]);
    }
  });

  test.each(["charge", "fuel"])("the optional field %s is null until it is set, and 0 is not null", (name) => {
    const { mine, everywhere } = play(options, {});
    expect(everywhere().map((thing) => thing[name])).toEqual(Array(4).fill(null));
    for (const value of [0, 2, null]) {
      Object.assign(mine, { [name]: value });
      expect(everywhere().map((thing) => thing[name])).toEqual(Array(4).fill(value));
    }
  });

  test("a field that is removed or falls to its default does so everywhere, in a spread too", () => {
    const { mine, everywhere } = play(options, { x: 1, name: "a", pos: { x: 1, y: 2 }, trail: [1], bag: [{ hp: 1 }] });
    everywhere();
    delete mine.name;
    Object.assign(mine, { x: 0, pos: null, trail: undefined, bag: [] });
    const defaults = { x: expect.closeTo(0), name: "", pos: null, trail: [], bag: [] };
    expect(everywhere().map((thing) => ({ ...thing }))).toMatchObject(Array(4).fill(defaults));
  });

  test("two entities share no list or map, and none with what was given to `spawn`", () => {
    const given = { pos: { x: 1, y: 1 }, trail: [1] };
    const { world, mine } = play(options, given);
    const [first, second] = [world.spawn({}), world.spawn({})].map((id) => world.entities.get(id));
    first.trail.push(1);
    first.marks.a = 1;
    mine.trail.push(2);
    mine.pos.x = 2;
    expect([second.trail, second.marks, given]).toEqual([[], {}, { pos: { x: 1, y: 1 }, trail: [1] }]);
  });

  test("properties that are not in the message stay on the server, through `spawn`, moves and `change`", () => {
    const brain = { plan: "ambush" };
    const { world, id, everywhere, heard } = play(options, { name: "seen", brain, pos: { x: 1, y: 1, cell: "cave" } });
    world.change(id, { x: 2, mood: "sly" });
    const [server, ...pages] = everywhere();
    expect(server).toMatchObject({ mood: "sly", pos: { cell: "cave" } });
    expect(server.brain).toBe(brain);
    expect(pages.flatMap(({ brain, mood, pos }) => [brain, mood, pos.cell])).toEqual(Array(9).fill(undefined));
    expect(new Set(heard().match(/seen|ambush|cave|sly/g))).toEqual(new Set(["seen"]));
  });

  test("a hole in a list is one error, which names the entity", () => {
    const { world, room, everywhere } = play(options, {});
    world.entities.get(world.spawn({})).bag.push(undefined);
    everywhere();
    expect(room.errors).toEqual([errorLike("bad-message", /^Entity 2 cannot be sent/)]);
  });

  test.each([
    [{ blend: { pos: "linear" } }, /^blend\.pos .* a vector: use "vector"/],
    [{ blend: { rot: "vector" } }, /^blend\.rot .* a quaternion: use "quaternion"/],
    [{ blend: { x: "vector" } }, /^blend\.x .* a number: use "linear" or "angle"/],
    [{ blend: { fuel: "quaternion" } }, /^blend\.fuel .* a number/],
    [{ blend: { name: "linear" } }, /^blend\.name .* not a number/],
    [{ blend: { ship: "vector" } }, /^blend\.ship .* not a number/],
    [{ blend: { "ship.hp": "vector" } }, /^blend\.ship\.hp .* a number/],
    [{ blend: { "bag.hp": "linear" } }, /^blend\.bag\.hp /],
    [{ blend: { "pos..x": "linear" } }, /key of blend.*pos\.\.x/],
    [{ blend: { x: "cubic" } }, /^blend\.x must be/],
    [{ precision: { name: 1 } }, /^precision\.name .* not a number/],
    [{ precision: { trail: 1 } }, /^precision\.trail .* not a number/],
    [{ precision: { x: 0 } }, /^precision\.x must be a number above 0/],
  ])("%j is refused by name", (wrong, message) => {
    for (const entity of [Thing, kinds({ rock: Rock, thing: Thing })]) {
      expect(() => defineSync({ entity, input: json, move() {}, ...wrong })).toThrow(errorLike("bad-option", message));
    }
  });

  test("a key that no kind has is warned of, and one that any has is not", () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    defineSync({
      ...{ entity: kinds({ rock: Rock, thing: Thing }), input: json, move() {} },
      blend: { mass: "linear", rot: "quaternion", "ship.hp": "linear", "ship.mp": "linear", yaw: "angle" },
      precision: { dust: 1, fuel: 1, "pos.x": 1, z: 1 },
    });
    const keys = warn.mock.calls.map(([text]) => /(\S+) has no effect/.exec(text)?.[1]);
    expect(keys.sort()).toEqual(["blend.ship.mp", "blend.yaw", "precision.z"]);
  });

  test("a kind whose message has a field called `kind` is refused", () => {
    expect(() => kinds({ typed: Typed })).toThrow(errorLike("bad-option", /kinds\.typed has a field called "kind"/));
  });
});

test("a proto2 field has its own default until it is set, and 0 is not that default", () => {
  const { Old } = messagesOf("message Old { optional uint32 lives = 1 [default = 3]; }", "proto2");
  const { mine, everywhere } = play({ entity: Old }, {});
  const lives = () => everywhere().map((old) => old.lives);
  expect(lives()).toEqual([3, 3, 3, 3]);
  Object.assign(mine, { lives: 0 });
  expect(lives()).toEqual([0, 0, 0, 0]);
  delete mine.lives;
  expect(lives()).toEqual([3, 3, 3, 3]);
});

describe("with a codec that has no schema", () => {
  const options = { entity: json, blend: { x: "linear", pos: "vector" } };

  test("a field that is deleted or set to undefined goes everywhere", () => {
    const { mine, everywhere } = play(options, { x: 1, shield: 5, cloak: 5, pos: { x: 1, y: 1, z: 1 } });
    everywhere();
    delete mine.shield;
    delete mine.pos.z;
    Object.assign(mine, { cloak: undefined });
    expect(everywhere()).toEqual(Array(4).fill({ x: 1, pos: { x: 1, y: 1 } }));
  });

  test("every property is sent", () => {
    expect(play(options, { plan: "ambush" }).everywhere()).toEqual(Array(4).fill({ plan: "ambush" }));
  });

  test("a key of the wrong shape is refused by `spawn`, by name", () => {
    expect(() => play(options, { x: { x: 1, y: 1 } })).toThrow(errorLike("bad-option", /^blend\.x .* use "vector"/));
  });
});
