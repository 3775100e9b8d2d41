import { expect, test } from "vitest";
import { seededRandom } from "../../netsim/index.ts";
import { Replica } from "../replication/replica.ts";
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
