import { expect, test } from "vitest";
import { defineSync } from "../sync/index.ts";
import { rink, rinkScene, slide } from "../sync/testing/rink.ts";
import { errorLike } from "../sync/testing/stage.ts";
import { checkDeterminism } from "./index.ts";

const OPTIONS = {
  entities: [{ kind: "skater" }, { kind: "puck", x: 2 }],
  input: ({ kind }, _, tick) => (kind === "skater" ? { dx: Math.random() < 0.8 ? 1 : 0, fire: tick === 5 } : undefined),
  ticks: 40,
};
const check = (rules) => () => checkDeterminism(defineSync({ ...rink, ...rules }), OPTIONS);

/** The rink's scene, which also does `more` to the puck in each step. */
function sceneWith(more, parts = {}) {
  const step = (pieces, seconds) => {
    slide(pieces, seconds);
    more(pieces.get(2));
  };
  return { ...rinkScene(), step, ...parts };
}

test("a sound game passes, with random inputs, and each of its scenes is disposed of", () => {
  let open = 0;
  const scene = () => ({ ...rinkScene(), opened: open++, dispose: () => open-- });
  expect(check({ scene })).not.toThrow();
  expect(open).toBe(0);
});

let outside = 0;
test.each([
  ["Math.random", () => Math.random()],
  ["Date.now", () => Math.floor(Date.now() / 1000) % 60],
  ["new Date", () => new Date().getHours()],
  ["performance.now", () => Math.floor(performance.now() / 60_000)],
  ["a variable outside", () => outside++],
])("%s in a step is named by tick, entity and field", (_, read) => {
  const real = [Date, performance];
  const message = /^At tick 1, `angle` of entity 2 \(puck\) is [\d.]+ in the first run and [\d.]+ in a second run/;
  expect(check({ scene: () => sceneWith((puck) => (puck.angle = read())) })).toThrow(
    errorLike("not-deterministic", message),
  );
  expect([Date === real[0], performance === real[1]]).toEqual([true, true]);
});

test.each([
  [
    "move",
    { move: (skater) => void Object.assign(skater, { vx: 100 * Math.random() }) },
    /tick 1, `x` of entity 1 \(skater\)/,
  ],
  ["an effect", { move: () => ({ luck: Math.random() }), spawns: undefined }, /tick 1, `effect.luck` of entity 1/],
  ["spawns", { spawns: () => ({ kind: "shot", x: 1e4 * Math.random() }) }, /tick 5, `x` of entity 3 \(shot\)/],
])("so is chance in %s", (_, rules, message) => {
  expect(check(rules)).toThrow(errorLike("not-deterministic", message));
});

test("a property outside the message is found, since a rollback loses it", () => {
  const move = (skater) => {
    skater.count = (skater.count ?? 0) + 1;
    skater.vx = skater.count;
  };
  expect(check({ move })).toThrow(errorLike("not-deterministic", /tick 2, .* with rollbacks. Look for a property/));
});

test("a scene's own state passes only with save and restore", () => {
  const counting = (saves: boolean) => () => {
    let steps = 0;
    const parts = saves ? { save: () => steps, restore: (saved) => (steps = saved) } : {};
    return sceneWith((puck) => (puck.angle = steps++), parts);
  };
  expect(check({ scene: counting(true) })).not.toThrow();
  expect(check({ scene: counting(false) })).toThrow(errorLike("not-deterministic", /is 0 in the first run and 3 in/));
});

test.each([
  [/what defineSync/, {}, OPTIONS],
  [/entities/, rink, undefined],
  [/ticks/, rink, { ...OPTIONS, ticks: 0 }],
  [/Nothing has run/, defineSync({ ...rink, scene: undefined }), { entities: OPTIONS.entities }],
])("a check that could not fail is refused: %s", (message, sync, options) => {
  expect(() => checkDeterminism(sync, options)).toThrow(errorLike("bad-option", message));
});
