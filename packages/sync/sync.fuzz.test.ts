import { describe, expect, test } from "vitest";
import { Packet } from "../bytes/index.ts";
import { fuzzRounds, mutate, randomBytes } from "../bytes/testing/fuzz.ts";
import { seededRandom } from "../netsim/index.ts";
import { hostWorld, InputBuffer, InputSender, joinWorld, SnapshotDecoder, SnapshotEncoder } from "./index.ts";
import { MAX_OVERDUE_INPUTS } from "./prediction/input-format.ts";
import { appendDelta, applyDelta, MAX_DELTA_EXCESS_BYTES, Slots } from "./replication/delta.ts";
import { Transcoder } from "./schema/transcoder.ts";
import { Cursor } from "./schema/varint.ts";
import { arena, positionOf, type Ship } from "./testing/arena.ts";
import { Controls, Everything, game, stir } from "./testing/game.ts";
import { type Player, VirtualRoom } from "./testing/match.ts";
import { rink } from "./testing/rink.ts";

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
  const errors: { code?: string }[] = [];
  player.client.on("error", (error) => errors.push(error));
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
  expect(errors.filter(({ code }) => code !== "world-unreadable")).toEqual([]);
  expect(Math.min(server.dropped, client.stats.dropped)).toBeGreaterThan(0);
  expect(server.entities.size).toBe(1);
});

test("damage to a world with a scene and spawns throws at neither end, gains no speed, and harms no other player", () => {
  const random = seededRandom(8);
  const room = new VirtualRoom(8);
  let [ticks, shots] = [0, 0];
  const world = hostWorld(room, rink, {
    onEffect: () => shots++,
    onTick() {
      ticks++;
      for (const [id, { kind }] of world.entities) if (kind === "shot" && ticks % 10 === 0) world.despawn(id);
    },
  });
  const [victim, honest] = [true, false].map((fire) => {
    const player = room.connect({ rttMs: 40 });
    const view = joinWorld(player.client, rink, { input: () => ({ fire }) });
    const errors: { code?: string }[] = [];
    player.client.on("error", (error) => errors.push(error));
    player.animate((nowMs) => view.update(nowMs));
    world.spawn({ kind: "skater" }, player.peer);
    return { player, view, errors };
  });
  const { player } = victim;
  const shown = new Set<number>();
  let outOfTurn = 0;
  victim.view.on("add", (id) => (outOfTurn += shown.size === shown.add(id).size ? 1 : 0));
  victim.view.on("remove", (id) => (outOfTurn += shown.delete(id) ? 0 : 1));
  let damaged = "";
  player.pair.client.onMessage = (_, message) => {
    if (damaged === "snapshots") player.deliver(mutate(random, message));
    player.deliver(message);
  };
  player.pair.server.onMessage = (_, message) => {
    if (damaged === "answers")
      room.onInput(Uint8Array.of(message[0], ...mutate(random, message.subarray(1))), player.peer);
    room.onInput(message, player.peer);
  };
  const rounds = fuzzRounds(60);
  for (let round = rounds; round >= 0; round--) {
    damaged = "";
    room.add(player);
    world.spawn({ kind: "skater" }, player.peer);
    room.network.runFor(300);
    if (round > 0) damaged = round % 2 ? "snapshots" : "answers";
    room.network.runFor(400);
  }
  expect([victim.view.stats.degraded, victim.view.stats.predicted > 2, outOfTurn]).toEqual([false, true, 0]);
  expect(Math.min(world.dropped, victim.view.stats.dropped)).toBeGreaterThan(0);
  expect(shots).toBeLessThan(ticks + rounds * MAX_OVERDUE_INPUTS);
  expect(victim.errors.filter(({ code }) => code !== "world-unreadable")).toEqual([]);
  expect([room.errors, honest.errors, honest.view.stats.dropped]).toEqual([[], [], 0]);
});

describe("format 2", () => {
  /** A world that uses every kind of entry, with a player whose messages a test may damage. */
  function play(seed: number) {
    const random = seededRandom(seed);
    const room = new VirtualRoom(seed);
    const game = { on: true };
    const world = hostWorld(room, arena, {
      interest: { position: positionOf, radius: 1e9 },
      visible: ({ team }) => team === 0,
      onTick(tick) {
        if (!game.on) return;
        for (const [id, thing] of world.entities) {
          if (thing.kind === "ship") {
            const rot = { x: 0, y: Math.sin(tick / 9), z: 0, w: Math.cos(tick / 9) };
            Object.assign(thing, { y: thing.y + id, hp: tick >> 2, rot });
            world.rewind(id);
          } else if (random() < 0.1) world.despawn(id);
          else if (random() < 0.2) thing.team ^= 1;
        }
        world.spawn(random() < 0.5 ? { kind: "pellet", x: 1e6 * random() } : { kind: "flag", tag: `${tick}` });
        world.shared.phase = tick >> 3;
        for (const peer of room.peers) world.personal(peer).coins = tick >> 2;
      },
    });
    const join = () => {
      const player = room.connect({ rttMs: 40 });
      const view = joinWorld(player.client, arena, { input: () => ({ dx: game.on ? 1 : 0 }) });
      const errors: { code?: string }[] = [];
      player.client.on("error", (error) => errors.push(error));
      player.animate((nowMs) => view.update(nowMs), 30.05);
      world.spawn({ kind: "ship" }, player.peer);
      return { player, view, errors };
    };
    /** A new stay, because a damaged message that happens to be well formed may have ended the last. */
    const reenter = (player: Player): void => {
      room.add(player);
      world.spawn({ kind: "ship" }, player.peer);
    };
    const expectAgreement = (view: ReturnType<typeof join>["view"]): void => {
      game.on = false;
      room.network.runFor(1000);
      const ids = [...world.entities].filter(([, { team }]) => team === 0).map(([id]) => id);
      expect(new Set(view.entities.keys())).toEqual(new Set(ids));
      expect(view.latest.get(view.selfId ?? 0)).toMatchObject({ x: (world.entities.get(view.selfId ?? 0) as Ship).x });
      expect([view.shared, room.errors]).toEqual([world.shared, []]);
    };
    return { random, room, world, join, reenter, expectAgreement };
  }

  test("damaged snapshots never make a view throw or break the order of its events, and it recovers", () => {
    const { random, room, join, reenter, expectAgreement } = play(5);
    const { player, view, errors } = join();
    const shown = new Set<number>();
    let outOfTurn = 0;
    view.on("add", (id) => (outOfTurn += shown.size === shown.add(id).size ? 1 : 0));
    view.on("remove", (id) => (outOfTurn += shown.delete(id) ? 0 : 1));
    let copies = 0;
    player.pair.client.onMessage = (_, message) => {
      for (let count = 0; count < copies; count++) player.deliver(mutate(random, message));
      player.deliver(message);
    };
    for (let round = fuzzRounds(60); round > 0; round--) {
      // Baselines and predictions are there to be damaged only after a round trip or two.
      copies = round % 3 === 0 ? 4 : 0;
      room.network.runFor(250);
      copies = 4;
      room.network.runFor(250);
      reenter(player);
    }
    copies = 0;
    room.network.runFor(100);
    reenter(player);
    expectAgreement(view);
    expect([outOfTurn, shown]).toEqual([0, new Set(view.entities.keys())]);
    expect(view.stats.dropped).toBeGreaterThan(0);
    expect(new Set(errors.map(({ code }) => code))).toEqual(new Set(["world-unreadable"]));
  });

  test("a snapshot that is malformed at its very end changes nothing, and the true one is still used", () => {
    const { room, join, expectAgreement } = play(6);
    const { player, view, errors } = join();
    room.network.runFor(500);
    let refused = 0;
    player.pair.client.onMessage = (_, message) => {
      const before = [view.stats.dropped + 1, ...view.latest.values()];
      // The start of one more entry, after all the sound ones.
      player.deliver(Uint8Array.of(...message, 0x80));
      const after = [view.stats.dropped, ...view.latest.values()];
      if (after.length === before.length && after.every((value, at) => value === before[at])) refused++;
      player.deliver(message);
    };
    room.network.runFor(3000);
    expect([refused, view.stats.dropped, errors]).toEqual([60, 60, []]);
    expectAgreement(view);
  });

  test("damaged answers never stop a world or harm another player", () => {
    const { random, room, world, join, reenter, expectAgreement } = play(7);
    const [{ player }, honest] = [join(), join()];
    player.pair.server.onMessage = (_, message) => {
      try {
        for (let count = 0; count < 4; count++) room.onInput(mutate(random, message), player.peer);
      } catch (error) {
        // It has passed for a released page, and a plain peer cannot be closed, so the server is told.
        expect(error).toMatchObject({ code: "world-unreadable" });
      }
      room.onInput(message, player.peer);
    };
    for (let round = fuzzRounds(50); round > 0; round--) {
      reenter(player);
      room.network.runFor(500);
    }
    room.remove(player);
    expectAgreement(honest.view);
    expect([honest.view.stats.dropped, honest.errors]).toEqual([0, []]);
    expect(world.dropped).toBeGreaterThan(0);
  });
});
