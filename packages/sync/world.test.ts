import { describe, expect, test } from "vitest";
import { defineSync, type HostOptions, hostWorld, joinWorld } from "./index.ts";
import { duel } from "./testing/duel.ts";
import { game, type Runner, SPEED } from "./testing/game.ts";
import { VirtualRoom } from "./testing/match.ts";

const BAD_LINK = { rttMs: 150, loss: 0.1 };

describe("at 150 ms and 10% loss, over real connections", () => {
  test.each([
    [1, 0],
    [2, 0],
    [3, 30],
  ])("shots land, nobody is corrected, and others move smoothly (seed %i, jitter %i ms)", (seed, jitterMs) => {
    const result = duel(seed, { ...BAD_LINK, jitterMs }, 60);
    expect(result.shots).toBeGreaterThan(500);
    expect(result.hitsWithRewind).toBeGreaterThanOrEqual(0.95);
    expect(result.hitsWithout).toBeLessThan(0.3);
    expect(result.interpolated).toBeGreaterThanOrEqual(0.99);
    expect(result).toMatchObject({ corrections: 0, phantomShots: 0 });
  });
});

/** One player who walks right and fires, and one entity that drifts. */
function play(options: HostOptions<Runner, "shot" | undefined> = {}, sync = game) {
  const room = new VirtualRoom(9);
  const server = hostWorld(room, sync, { onTick: () => server.apply(botId, { dy: 1 }), ...options });
  const botId = server.spawn({ name: "bot" });
  const player = room.connect(BAD_LINK);
  const id = server.spawn({ name: "me" }, player.peer);
  const controls = { dx: 1, fire: true };
  const seen = { shots: 0 };
  const client = joinWorld(player.client, sync, { input: () => controls, onEffect: () => seen.shots++ });
  player.animate((nowMs) => client.update(nowMs));
  room.network.runFor(2000);
  const settle = (): void => {
    Object.assign(controls, { dx: 0, fire: false });
    room.network.runFor(3000);
  };
  const run = (ms: number): void => room.network.runFor(ms);
  return {
    room,
    server,
    player,
    client,
    id,
    botId,
    controls,
    seen,
    settle,
    run,
    me: server.entities.get(id) as Runner,
  };
}

describe("a world", () => {
  test("draws its own player ahead of the server, others behind, and knows the server's tick", () => {
    const { server, client, id, botId, me } = play();
    expect(client.selfId).toBe(id);
    expect(client.self?.x).toBeGreaterThan(me.x);
    expect(client.entities.get(botId)?.y).toBeLessThan(client.latest.get(botId)?.y as number);
    expect(Math.abs(client.tick - server.tick)).toBeLessThan(1.5);
    Object.assign(client, { prediction: false, interpolation: false });
    client.update(54_321 + 2000);
    expect(client.entities).toEqual(client.latest);
  });

  test("corrects a pushed player once, smoothly, and repeats no effect", () => {
    let shots = 0;
    const { client, me, seen, settle, run } = play({ onEffect: () => shots++ });
    me.y += 100;
    const path = Array.from({ length: 60 }, () => run(1000 / 60) ?? (client.self?.y as number));
    settle();
    expect(Math.max(...path.slice(1).map((y, index) => y - path[index]))).toBeLessThan(30);
    expect([client.stats.corrections, seen.shots]).toEqual([1, shots]);
    expect(client.self).toMatchObject({ x: me.x, y: expect.closeTo(100) });
  });

  test("sends only what is visible, and always a player's own entity", () => {
    let hidden = true;
    const { client, id, run } = play({ visible: () => !hidden });
    expect([...client.latest.keys()]).toEqual([id]);
    hidden = false;
    run(500);
    expect(client.entities.size).toBe(2);
  });

  test("clamps a rewind", () => {
    const { server, id, botId } = play({ maxRewindMs: 50 });
    const backBy = (server.entities.get(botId) as Runner).y - (server.rewind(id).get(botId) as Runner).y;
    expect(backBy).toBeCloseTo(15);
    expect(server.rewind(botId)).toBe(server.entities);
  });

  test("interpolates snapshots sent at a third of the tick rate", () => {
    const { client, run } = play({ ticksPerSnapshot: 3 });
    run(20_000);
    const { interpolated, extrapolated, frozen, corrections } = client.stats;
    expect((extrapolated + frozen) / interpolated).toBeLessThan(0.02);
    expect(corrections).toBe(0);
  });

  test.each(["blackout", "stalled server", "hidden tab"])("agrees with the server again after a %s", (trouble) => {
    const { room, server, player, client, me, controls, settle, run } = play();
    for (const on of [true, false]) {
      if (trouble === "blackout") player.pair.link.set({ blackout: on });
      else if (trouble === "stalled server") room.stalled = on;
      else player.drawing = !on;
      run(on ? 3000 : 2 * BAD_LINK.rttMs);
    }
    const before = me.x;
    run(1000);
    expect(me.x - before).toBeGreaterThan(270 * controls.dx);
    settle();
    expect(client.self?.x).toBeCloseTo(me.x);
    expect(Math.abs(client.tick - server.tick)).toBeLessThan(2);
  });

  test("follows a player into another room, and lets go of the last", () => {
    const { room, server, player, client, id, settle, run } = play();
    const next = new VirtualRoom(room.network);
    const nextServer = hostWorld(next, game);
    next.add(player);
    expect(server.idOf(player.peer)).toBe(id);
    const nextId = nextServer.spawn({ name: "moved" }, player.peer);
    run(1000);
    settle();
    expect(server.entities.has(id)).toBe(false);
    expect([...client.entities.values()]).toEqual([nextServer.entities.get(nextId)]);
    expect(client.self?.x).toBeGreaterThan(200);
    next.remove(player);
    run(50);
    expect([client.entities.size, client.selfId]).toEqual([0, undefined]);
  });

  test("is empty, and sends no input, after going straight to a room that has no world", () => {
    const { room, player, client, seen, run } = play();
    new VirtualRoom(room.network).add(player);
    const { shots } = seen;
    run(50);
    expect([client.entities.size, client.selfId]).toEqual([0, undefined]);
    run(2000);
    expect([client.entities.size, client.selfId, seen.shots]).toEqual([0, undefined, shots]);
  });

  test("lets go of a whole snapshot that arrives after its room was left", () => {
    const room = new VirtualRoom(1);
    const player = room.connect({ rttMs: 150 });
    hostWorld(room, game).spawn({}, player.peer);
    const client = joinWorld(player.client, game, { input: () => ({}) });
    player.animate((nowMs) => client.update(nowMs));
    room.network.runFor(120);
    expect(client.entities.size).toBe(1);
    new VirtualRoom(room.network).add(player);
    room.network.runFor(1200);
    expect([client.entities.size, client.selfId]).toEqual([0, undefined]);
  });

  test("plays on when a room's first snapshots come before the news of that room", () => {
    const { room, player, client, run } = play();
    const next = new VirtualRoom(room.network);
    const nextServer = hostWorld(next, game);
    next.add(player);
    const moved = nextServer.entities.get(nextServer.spawn({ name: "moved" }, player.peer)) as Runner;
    player.client.room = room;
    run(200);
    player.client.room = next;
    run(2000);
    expect(client.self?.name).toBe("moved");
    expect(moved.x).toBeGreaterThan(400);
  });

  test("lets a player watch with no entity, and play again with a new one", () => {
    const { server, player, client, id, botId, run } = play();
    server.despawn(id);
    run(1000);
    expect([client.self, [...client.entities.keys()]]).toEqual([undefined, [botId]]);
    const nextId = server.spawn({ y: 7 }, player.peer);
    run(1000);
    expect([client.selfId, client.self?.y]).toEqual([nextId, 7]);
    expect(server.entities.get(nextId)?.x).toBeGreaterThan(150);
  });

  test("keeps ticking for everyone when the game throws, and reports it", () => {
    const { room, client, botId } = play({
      onEffect() {
        throw new Error("broken gun");
      },
    });
    expect(room.errors[0]).toEqual(new Error("broken gun"));
    expect(client.latest.get(botId)?.y).toBeGreaterThan(550);
  });

  test("names the caller's mistakes", () => {
    const { room, server, player, client } = play();
    room.remove(player);
    expect(() => server.spawn({}, player.peer)).toThrow(expect.objectContaining({ code: "not-in-room" }));
    expect(() => client.update(undefined as never)).toThrow(/time given to update/);
    expect(() => joinWorld(player.client, game, {} as never)).toThrow(/input must be a function/);
    for (const wrong of [{ hertz: 0 }, { move: 1 }, { entity: {} }, { blend: { x: "fast" } }, { firstId: 65_279 }]) {
      expect(() => defineSync({ ...game, ...wrong } as never)).toThrow(expect.objectContaining({ code: "bad-option" }));
    }
  });
});

test.each([
  [60, 300],
  [60, 900],
  [60, 8000],
  [20, 500],
  [20, 3000],
])(
  "after a server of %i Hz stalls for %i ms, the controls work within about a round trip, and go on working",
  (hertz, stallMs) => {
    const rttMs = 100;
    const sync = defineSync({ ...game, hertz });
    const tickMs = 1000 / hertz;
    const room = new VirtualRoom(1);
    const world = hostWorld(room, sync, { onTick: () => world.apply(botId, { dx: 1 }) });
    const botId = world.spawn({});
    const player = room.connect({ rttMs });
    const me = world.entities.get(world.spawn({}, player.peer)) as Runner;
    const controls = { dx: 1, dy: 0 };
    const view = joinWorld(player.client, sync, { input: () => controls });
    player.animate((nowMs) => view.update(nowMs));
    room.network.runFor(2000);
    room.stalled = true;
    room.network.runFor(stallMs);
    room.stalled = false;

    controls.dy = 1;
    room.network.runFor(rttMs + 2 * tickMs);
    expect(me.y).toBeGreaterThan(0);
    const paces = Array.from({ length: 12 }, () => {
      const { y } = me;
      room.network.runFor(250);
      return (me.y - y) / (SPEED / 4);
    });
    // While the clocks settle an input may be a tick late, which at 20 Hz is a fifth of such a span.
    expect(Math.min(...paces)).toBeGreaterThan(0.75);
    // The others are drawn as far back as before.
    const lagMs = (((world.entities.get(botId) as Runner).x - (view.entities.get(botId) as Runner).x) / SPEED) * 1000;
    expect(lagMs).toBeGreaterThan(rttMs / 2 - tickMs);
    expect(lagMs).toBeLessThan(rttMs / 2 + 3 * tickMs);
  },
);
