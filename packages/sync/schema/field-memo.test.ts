import { expect, test } from "vitest";
import { seededRandom } from "../../netsim/index.ts";
import { Replica } from "../replication/replica.ts";
import { messagesOf } from "../testing/arena.ts";
import { Everything, stir } from "../testing/game.ts";
import { FieldMemo } from "./field-memo.ts";
import { Schema, sameState } from "./schema.ts";

const schema = new Schema("entity", Everything, { precision: { single: 0.25, wide: 0.01 } });

function remember(entity) {
  const memo = new FieldMemo();
  memo.note(entity, schema, schema.pack(entity).kind);
  return memo;
}

test.each([
  ["nothing", {}],
  ["steps", { single: 7.1 }],
  ["anything", { single: 1e12 }],
  ["anything", { single: Number.NaN }],
  ["anything", { whole: 2 }],
  ["anything", { text: "new" }],
  ["anything", { body: {} }],
])("%s has changed after %o", (change, fields) => {
  const entity = { single: 1, whole: 1, body: { mass: 3 } };
  expect(remember(entity).compare(Object.assign(entity, fields))).toBe(change);
});

test("an entity with a nested message may always have changed", () => {
  const entity = { part: { level: 1 } };
  expect(remember(entity).compare(entity)).toBe("anything");
});

const { Body } = messagesOf(`
  message Vector { float x = 1; float y = 2; }
  message Tagged { float x = 1; float y = 2; string tag = 3; }
  message Body { Vector pos = 1; Tagged aim = 2; }`);
const bodies = new Schema("entity", Body, { precision: { pos: 0.25, aim: 0.25 } });

test.each([
  ["nothing", { pos: { x: 1, y: 2 } }, () => {}],
  ["steps", { pos: { x: 1, y: 2 } }, ({ pos }) => pos.y++],
  ["anything", { pos: { x: 1, y: 2 } }, ({ pos }) => (pos.y = 1e12)],
  ["anything", { pos: { x: 1, y: 2 } }, ({ pos }) => delete pos.y],
  ["anything", { pos: { x: 1, y: 2 } }, (body) => (body.pos = { x: 1, y: 2 })],
  ["anything", { aim: { x: 1, y: 2 } }, ({ aim }) => (aim.tag = "new")],
])("%s has changed in a vector of %o after %s", (change, body, alter) => {
  const memo = new FieldMemo();
  memo.note(body, bodies, bodies.pack(body).kind);
  alter(body);
  expect(memo.compare(body)).toBe(change);
});

test("whatever is done to an entity, a capture gives the state that its codec would", () => {
  const random = seededRandom(1);
  const entity: Record<string, unknown> = {};
  const replica = new Replica(2, schema, entity, schema.pack(entity));
  let skipped = 0;
  for (let tick = 1; tick <= 5000; tick++) {
    if (random() < 0.3) stir(random, entity);
    if (random() < 0.3) entity.wide = [random(), 1e9, -0][Math.floor(3 * random())];
    for (const [name, value] of Object.entries(entity)) {
      if (random() < (typeof value === "object" ? 0.7 : 0.02)) delete entity[name];
    }
    if (replica.capture(tick) === "nothing") skipped++;
    if (!sameState(replica.version.state, schema.pack(entity))) expect.fail(`It differs at tick ${tick}`);
  }
  expect(skipped).toBeGreaterThan(500);
});
