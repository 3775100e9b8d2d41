import { expect, test } from "vitest";
import { Predictor } from "../index.ts";
import { game, runner } from "../testing/game.ts";

const RIGHT = { dx: 1, dy: 0, aim: 0, fire: true };

/** Ten inputs to the right, of five units each. */
function walk(options = {}) {
  let moves = 0;
  const move: typeof game.move = (...values) => (++moves ? game.move(...values) : undefined);
  const predictor = new Predictor({ ...game, move }, runner(), options);
  const effects = Array.from({ length: 10 }, (_, index) => predictor.predict(index + 1, RIGHT));
  predictor.at(0);
  return { predictor, effects, moves: () => moves };
}

test("prediction moves at once, gives each effect once, and draws between ticks", () => {
  const { predictor, effects } = walk();
  expect([predictor.state.x, predictor.at(0, 0.5).x]).toEqual([50, 47.5]);
  expect(effects.flatMap((effect, index) => (effect ? [index] : []))).toEqual([0, 7]);
});

test("agreement costs no replay", () => {
  const { predictor, moves } = walk();
  for (let again = 0; again < 2; again++) predictor.reconcile(4, runner({ x: 20, reload: 4 }));
  expect([moves(), predictor.corrections]).toEqual([10, 0]);
});

test("a push is replayed onto the newest input, and eased onto the screen", () => {
  const { predictor } = walk();
  predictor.reconcile(4, runner({ x: 120, reload: 4 }));
  expect([predictor.state.x, predictor.corrections]).toEqual([150, 1]);
  expect(predictor.at(0, 0.5).x).toBe(47.5);
  expect(predictor.at(100).x).toBeCloseTo(150 - 100 / Math.E);
  expect(predictor.at(2000).x).toBeCloseTo(150);
});

test("a change to a field that is not blended is no correction", () => {
  const { predictor } = walk();
  predictor.reconcile(4, runner({ x: 20, reload: 4, name: "renamed" }));
  expect([predictor.at(0).name, predictor.at(0).x, predictor.corrections]).toEqual(["renamed", 50, 0]);
});

test("a teleport snaps, as does any correction with no smoothing", () => {
  const { predictor } = walk();
  predictor.reconcile(4, runner({ x: 920, life: 1 }));
  expect([predictor.at(0, 0).x, predictor.corrections]).toEqual([950, 0]);
  const sharp = walk({ smoothingMs: 0 }).predictor;
  sharp.reconcile(4, runner({ x: 120 }));
  expect(sharp.at(0).x).toBe(150);
});
