import { describe, expect, test } from "vitest";
import { seededRandom } from "../../netsim/index.ts";
import { SnapshotDecoder, SnapshotEncoder } from "../index.ts";
import { Transcoder } from "../schema/transcoder.ts";
import { Everything, Runner, runner, stir } from "../testing/game.ts";

function link() {
  const world = new Map<number, Partial<Runner>>();
  const encoder = new SnapshotEncoder(Runner);
  const stream = encoder.stream();
  const decoder = new SnapshotDecoder(Runner);
  let tick = 0;
  const next = (visible?: (id: number) => boolean): Uint8Array => {
    encoder.capture(++tick, world);
    return stream.encode(visible).slice();
  };
  const deliver = (visible?: (id: number) => boolean): number => {
    const bytes = next(visible);
    expect(decoder.decode(bytes)).toBe(true);
    stream.acknowledge(decoder.tick);
    return bytes.length;
  };
  return { world, encoder, stream, decoder, next, deliver };
}

describe("snapshots", () => {
  test.each([0, 0.1, 0.5, 0.97])("match the server after every arrival, at a loss of %s with reordering", (loss) => {
    const random = seededRandom(7);
    const transcoder = new Transcoder("entity", Everything);
    const world = new Map<number, Record<string, unknown>>();
    const encoder = new SnapshotEncoder(Everything);
    const stream = encoder.stream();
    const decoder = new SnapshotDecoder(Everything);
    const inFlight: { atTick: number; arrive(): void }[] = [];
    let checked = 0;
    for (let tick = 1; tick <= 1500; tick++) {
      const send = (arrive: () => void): unknown =>
        random() >= loss && inFlight.push({ atTick: tick + Math.floor(random() * 6), arrive });
      const id = [0, 1, 2, 40, 41, 70_000, 2 ** 32 - 1][Math.floor(random() * 7)];
      if (random() < 0.2 && !world.delete(id)) world.set(id, {});
      for (const entity of world.values()) stir(random, entity);
      const visible = (each: number): boolean => (each + (tick >> 4)) % 5 !== 0;
      const truth = new Map([...world].filter(([each]) => visible(each)).map(([i, e]) => [i, transcoder.roundTrip(e)]));
      encoder.capture(tick, world);
      const bytes = stream.encode(visible).slice();
      send(() => {
        const fresh = tick > decoder.tick;
        expect(decoder.decode(bytes)).toBe(fresh);
        if (!fresh) return;
        expect(decoder.entities).toEqual(truth);
        checked++;
        send(() => stream.acknowledge(tick));
      });
      for (const packet of inFlight.splice(0)) packet.atTick <= tick ? packet.arrive() : inFlight.push(packet);
    }
    expect(checked).toBeGreaterThan(30);
  });

  test("cost nothing for what is unchanged, and little for a small change", () => {
    const { world, decoder, deliver } = link();
    for (let id = 1; id <= 100; id++) world.set(id, runner({ x: id, life: 1000, name: `Runner ${id}` }));
    expect(deliver()).toBeGreaterThan(2000);
    const still = decoder.entities.get(2);
    expect(deliver()).toBe(2);
    (world.get(1) as Runner).life++;
    expect(deliver()).toBe(5);
    expect(decoder.entities.get(2)).toBe(still);
  });

  test("give a field that fell to its default as that default", () => {
    const { world, decoder, deliver } = link();
    world.set(1, { x: 5, name: "a" });
    deliver();
    world.set(1, {});
    deliver();
    expect({ ...decoder.entities.get(1) }).toStrictEqual(runner());
  });

  test("keep only the member of a oneof that is set", () => {
    const transcoder = new Transcoder("entity", Everything);
    expect(transcoder.roundTrip(transcoder.roundTrip({ ship: 0 }))).toMatchObject({ ship: 0, rock: null, maybe: null });
  });

  test("hold no trace of a hidden entity", () => {
    const { world, next } = link();
    world.set(1, { name: "seen" }).set(2, { name: "secret" });
    const text = Buffer.from(next((id) => id === 1)).toString();
    expect([text.includes("seen"), text.includes("secret")]).toEqual([true, false]);
  });

  test("come whole again after an acknowledgement that is too old or was never sent", () => {
    const { world, stream, next, deliver } = link();
    world.set(1, { name: "x" });
    deliver();
    expect(new SnapshotDecoder(Runner).decode(next())).toBe(false);
    for (let lost = 0; lost < 64; lost++) next();
    expect(new SnapshotDecoder(Runner).decode(next())).toBe(true);
    stream.acknowledge(1e9);
    expect(new SnapshotDecoder(Runner).decode(next())).toBe(true);
  });

  test("come whole when the delta would be too long", () => {
    const { world, decoder, deliver } = link();
    for (const offset of [0, 500_000]) {
      world.clear();
      for (let index = 0; index < 8500; index++) world.set(offset + index * 505_000, {});
      expect(deliver()).toBeLessThan(60_000);
      expect([...decoder.entities.keys()]).toEqual([...world.keys()]);
    }
  });

  test("work with a codec that is not protobuf", () => {
    const json = {
      encode: (entity: { n: number }) => Buffer.from(JSON.stringify(entity)),
      decode: (bytes: Uint8Array): { n: number } => JSON.parse(Buffer.from(bytes).toString()),
    };
    const [encoder, decoder] = [new SnapshotEncoder(json), new SnapshotDecoder(json)];
    const stream = encoder.stream();
    for (const n of [1, 22, 333]) {
      encoder.capture(n, new Map([[5, { n }]]));
      decoder.decode(stream.encode());
      stream.acknowledge(decoder.tick);
      expect(decoder.entities.get(5)).toEqual({ n });
    }
  });

  test("name the caller's mistakes", () => {
    const { world, encoder, stream, next } = link();
    expect(() => stream.encode()).toThrow(expect.objectContaining({ code: "no-capture" }));
    expect(() => encoder.capture(0, world)).toThrow(/tick must be/);
    expect(() => encoder.capture(1, new Map([[-1, {}]]))).toThrow(/id must be/);
    expect(() => encoder.capture(1, new Map([[1, { name: "x".repeat(5000) }]]))).toThrow(/entity is 5003 B/);
    for (let id = 0; id < 20; id++) world.set(id, { name: "x".repeat(4000) });
    expect(() => next()).toThrow(/show each player fewer/);
    expect(next((id) => id < 10).length).toBeGreaterThan(40_000);
  });
});
