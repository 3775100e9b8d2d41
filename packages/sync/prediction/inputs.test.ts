import { describe, expect, test } from "vitest";
import { seededRandom } from "../../netsim/index.ts";
import { InputBuffer, InputSender } from "../index.ts";
import { Controls } from "../testing/game.ts";

/** Each input carries its own number in `aim`. `delay` gives a packet's trip in ticks; Infinity loses it. */
function run(ticks: number, delay: (tick: number) => number, inputsAt: (tick: number) => number = () => 1) {
  const sender = new InputSender(Controls);
  const buffer = new InputBuffer(Controls);
  const due: (() => void)[][] = Array.from({ length: ticks }, () => []);
  const applied: number[] = [];
  const perTick: number[] = [];
  const depths: number[] = [];
  for (let tick = 0; tick < ticks; tick++) {
    for (let count = inputsAt(tick); count > 0; count--) sender.push({ aim: sender.sequence + 1 }, tick / 4);
    const bytes = sender.encode().slice();
    due[tick + delay(tick)]?.push(() => buffer.receive(bytes));
    for (const arrive of due[tick]) arrive();
    const before = applied.length;
    buffer.tick((input) => applied.push(input.aim));
    perTick.push(applied.length - before);
    depths.push(buffer.depth);
    const { received } = buffer;
    due[tick + 1 + delay(tick)]?.push(() => sender.acknowledge(received));
  }
  return { applied, perTick, depths };
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
const backlogAt = (tick: number): number => (tick === 60 ? 18 : tick % 10 === 0 ? 2 : 1);

describe("inputs", () => {
  test("are applied once and in order through loss and reordering", () => {
    const random = seededRandom(3);
    const { applied } = run(3000, () => (random() < 0.3 ? Infinity : 4 + Math.floor(random() * 4)));
    expect(applied.length).toBeGreaterThan(2980);
    expect(applied).toEqual(upTo(applied.length));
  });

  test("wait in a buffer that grows with jitter and shrinks after it", () => {
    const { depths, perTick } = run(900, (tick) => (tick >= 200 && tick < 500 && tick % 20 < 4 ? Infinity : 2));
    expect([depths[199], depths[495], depths[899]]).toEqual([0, 4, 0]);
    expect(new Set(perTick.slice(220, 500))).toEqual(new Set([1]));
  });

  test("catch up after a short outage with none lost", () => {
    const { applied, depths } = run(500, (tick) => (tick >= 100 && tick < 118 ? Infinity : 1));
    expect(applied).toEqual(upTo(499));
    expect(depths[195]).toBeLessThanOrEqual(10);
  });

  test.each([20, 30, 50, 64])("are on time again straight after an outage of %i ticks", (ticks) => {
    const { applied, depths } = run(300, (tick) => (tick >= 100 && tick < 100 + ticks ? Infinity : 1));
    expect([Math.max(...depths), applied.at(-1), applied.length]).toEqual([0, 299, 299 - ticks]);
  });

  test("go on after an outage longer than either end remembers", () => {
    const { applied, depths } = run(800, (tick) => (tick >= 100 && tick < 400 ? Infinity : 1));
    expect([applied.at(-1), depths.at(-1)]).toEqual([799, 0]);
    expect(applied).toEqual([...new Set(applied)].sort((a, b) => a - b));
  });

  test.each([
    ["a tenth too fast", (tick: number) => (tick % 10 === 0 ? 2 : 1)],
    ["five times too fast", () => 5],
    ["in hoarded bursts", (tick: number) => (tick % 30 === 0 ? 60 : 0)],
    ["two a tick after a second of silence", (tick: number) => (tick % 120 < 60 ? 0 : 2)],
    [
      "with a backlog kept just short of being dropped",
      (tick: number) => (tick % 200 < 60 ? 0 : backlogAt(tick % 200)),
    ],
  ])("sent %s gain no speed", (_, inputsAt) => {
    const { applied, perTick, depths } = run(6000, () => 1, inputsAt);
    expect(applied.length).toBeLessThanOrEqual(6000 + 10);
    const perSecond = perTick.map((_, tick) => perTick.slice(tick, tick + 60).reduce((sum, count) => sum + count));
    expect(Math.max(...perSecond)).toBeLessThanOrEqual(66);
    expect(Math.max(...depths)).toBeLessThan(64);
  });

  test("read the same at both ends, with no NaN, and carry the tick that was on screen", () => {
    const [sender, buffer] = [new InputSender(Controls), new InputBuffer(Controls)];
    const local = sender.push({ dx: Number.NaN, dy: -Infinity, aim: 0.1 }, 41.25);
    expect(local).toEqual({ dx: 0, dy: 0, aim: Math.fround(0.1), fire: false });
    buffer.receive(sender.encode());
    const seen: unknown[] = [];
    buffer.tick((...values) => seen.push(...values));
    expect(seen).toEqual([local, 41.25]);
  });

  test("cost two bytes when repeated, and none once acknowledged", () => {
    const sender = new InputSender(Controls);
    sender.push({ dx: 1 });
    const { length } = sender.encode();
    sender.push({ dx: 1 }, 1);
    expect(sender.encode().length).toBe(length + 2);
    sender.acknowledge(2);
    expect(sender.encode().length).toBe(1);
  });

  test("are not decoded without end in a flood", () => {
    const [sender, buffer] = [new InputSender(Controls), new InputBuffer(Controls)];
    const taken = upTo(500).filter(() => sender.push({}) && buffer.receive(sender.encode()));
    expect(taken.length).toBe(128);
  });
});

test("with a codec that has no schema, one player's input gives no defaults to another's", () => {
  const careless = {
    encode: (text) => Buffer.from(text),
    decode: (bytes) => Object.assign({}, JSON.parse(Buffer.from(bytes).toString())),
  };
  const applied = [];
  for (const text of ['{"__proto__":{"fire":true}}', '{"right":1}']) {
    const sender = new InputSender({ ...careless });
    const buffer = new InputBuffer(careless);
    sender.push(text);
    buffer.receive(sender.encode());
    buffer.tick((input) => applied.push(input));
  }
  expect(applied[1]).toEqual({ right: 1 });
});
