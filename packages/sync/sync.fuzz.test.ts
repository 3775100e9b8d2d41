import { expect, test } from "vitest";
import { Packet } from "../bytes/index.ts";
import { fuzzRounds, mutate, randomBytes } from "../bytes/testing/fuzz.ts";
import { seededRandom } from "../netsim/index.ts";
import { hostWorld, InputBuffer, InputSender, joinWorld, SnapshotDecoder, SnapshotEncoder } from "./index.ts";
import { appendDelta, applyDelta, MAX_DELTA_EXCESS_BYTES, Slots } from "./replication/delta.ts";
import { Transcoder } from "./schema/transcoder.ts";
import { Cursor } from "./schema/varint.ts";
import { Controls, Everything, game, stir } from "./testing/game.ts";
import { VirtualRoom } from "./testing/match.ts";

test("a delta rebuilds any bytes from any others, and a damaged one never throws", () => {
  const random = seededRandom(1);
  const transcoder = new Transcoder("entity", Everything);
  const entity = {};
  const packet = new Packet(8192);
  let base = new Slots(new Uint8Array(0));
  for (let round = fuzzRounds(10_000); round > 0; round--) {
    stir(random, entity);
    const valid = transcoder.encode(entity);
    const next = new Slots(random() < 0.5 ? valid : mutate(random, valid));
    packet.end = 0;
    appendDelta(packet, base, next);
    const cursor = new Cursor().reset(packet.subarray());
    const rebuilt = applyDelta(cursor, base).subarray();
    if (cursor.failed || Buffer.compare(rebuilt, next.bytes))
      expect([cursor.failed, rebuilt]).toEqual([false, next.bytes]);
    expect(packet.size).toBeLessThanOrEqual(next.bytes.length + MAX_DELTA_EXCESS_BYTES);
    applyDelta(new Cursor().reset(mutate(random, packet.subarray())), base);
    base = next;
  }
});

test("a snapshot that is refused changes nothing, and the true one still decodes", () => {
  const random = seededRandom(2);
  const world = new Map([1, 2, 300].map((id) => [id, {}]));
  const encoder = new SnapshotEncoder(Everything);
  const stream = encoder.stream();
  let decoder = new SnapshotDecoder(Everything);
  const outcomes = new Set<boolean>();
  for (let tick = 1; tick <= fuzzRounds(5000); tick++) {
    for (const entity of world.values()) stir(random, entity);
    encoder.capture(tick, world);
    const valid = stream.encode().slice();
    const before = [decoder.tick, ...decoder.entities.values()];
    const accepted = decoder.decode(mutate(random, valid));
    outcomes.add(accepted);
    if (accepted) decoder = new SnapshotDecoder(Everything);
    else {
      expect([decoder.tick, ...decoder.entities.values()].every((value, index) => value === before[index])).toBe(true);
      expect(decoder.decode(valid)).toBe(true);
    }
    stream.acknowledge(decoder.tick);
  }
  expect(outcomes.size).toBe(2);
});

test("damaged inputs never throw, overfill the buffer, gain speed or carry a NaN", () => {
  const random = seededRandom(3);
  let total = 0;
  for (let round = fuzzRounds(200); round > 0; round--) {
    const [sender, buffer] = [new InputSender(Controls), new InputBuffer(Controls)];
    const applied: number[][] = [];
    for (let tick = 0; tick < 100; tick++) {
      sender.push({ dx: Math.round(random()), aim: 1.5, fire: true }, tick);
      if (random() < 0.2) sender.acknowledge(sender.sequence - 3);
      buffer.receive(mutate(random, sender.encode()));
      buffer.tick(({ dx, dy, aim }, viewTick) => applied.push([dx, dy, aim, viewTick]));
      if (buffer.depth > 64) expect.fail("overfull");
    }
    expect(applied.length).toBeLessThanOrEqual(110);
    expect(applied.flat().every(Number.isFinite)).toBe(true);
    total += applied.length;
  }
  expect(total).toBeGreaterThan(0);
});

test("neither end of a world throws on damaged messages or noise, and both count them", () => {
  const random = seededRandom(4);
  const room = new VirtualRoom(4);
  const server = hostWorld(room, game, { onEffect: (_, __, id) => server.rewind(id) });
  const player = room.connect({ rttMs: 40 });
  const client = joinWorld(player.client, game, { input: () => ({ dx: random(), fire: true }) });
  const damage = (valid: Uint8Array): Uint8Array =>
    random() < 0.7 ? valid : random() < 0.8 ? mutate(random, valid) : randomBytes(random, valid.length);
  player.pair.client.onMessage = (_, message) => player.deliver(damage(message));
  player.pair.server.onMessage = (_, message) => room.onInput(damage(message), player.peer);
  player.animate((nowMs) => client.update(nowMs));
  for (let round = fuzzRounds(100); round > 0; round--) {
    room.add(player);
    server.spawn({ name: "fuzz" }, player.peer);
    room.network.runFor(1000);
  }
  expect(room.errors).toEqual([]);
  expect(Math.min(server.dropped, client.stats.dropped)).toBeGreaterThan(0);
  expect(server.entities.size).toBe(1);
});
