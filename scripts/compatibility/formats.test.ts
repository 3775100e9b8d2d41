// Worlds whose two ends read different formats of snapshot. Release 0.1.0 has only format 1.

import protobuf from "protobufjs";
import type { Codec } from "tautline";
import type { SyncOptions, SyncPeer, SyncRoom } from "tautline/sync";
import { describe, expect, type TestContext, test } from "vitest";
import { eventually, next } from "../../packages/server/testing/rig.ts";
import { RELEASES } from "../checks/release.ts";
import { type Build, load, today } from "./builds.ts";
import { dial, serve } from "./stage.ts";

const released = await load(RELEASES["0.1.0"]);

interface Dot {
  x: number;
  y: number;
  label: string;
}
/** Where the player wants to be, or 0. Unlike a step, it survives a server that gives up inputs under load. */
interface Keys {
  x: number;
}
type Rules = Partial<SyncOptions<Dot, Keys, void, Dot, Dot>>;

const { root } = protobuf.parse(`syntax = "proto3";
  message Dot { double x = 1; double y = 2; string label = 3; }
  message Keys { double x = 1; }`);
const DotType = root.lookupType("Dot") as unknown as Codec<Dot>;
const KeysType = root.lookupType("Keys") as unknown as Codec<Keys>;

const KINDS = { entity: today.sync.kinds({ dot: DotType }) } as Rules;
/** Twenty of these are more than one snapshot of format 1 holds. */
const BULKY = { label: "x".repeat(3500) };
const UNREADABLE = { code: "world-unreadable", message: expect.stringContaining("reload it") };

function define({ core, sync: kit }: Build, rules: Rules = {}) {
  const move = (dot: Dot, { x }: Keys): void => {
    dot.x = x || dot.x;
  };
  const sync = kit.defineSync({ entity: DotType, input: KeysType, move, blend: { x: "linear" }, ...rules });
  return { sync, protocol: core.defineProtocol({ ...sync.messages }) };
}

/** A server with one room, on a link that loses nothing, and the ways for pages to come to it. */
async function open(context: TestContext, serverBuild: Build, serverRules?: Rules) {
  const { sync, protocol } = define(serverBuild, serverRules);
  const { server, relay, errors } = await serve(context, serverBuild, () => ({ protocol }), { rttMs: 20 });
  const room = server.rooms.create({ name: "arena" });

  const connect = async (build: Build, rules?: Rules) => {
    const client = await dial(context, build, relay, { protocol: define(build, rules).protocol });
    const pageErrors: unknown[] = [];
    client.on("error", (error) => pageErrors.push(error));
    return { client, errors: pageErrors, closed: next(client, "close") };
  };
  const follow = (build: Build, page: Awaited<ReturnType<typeof connect>>, rules?: Rules) => {
    const keys: Keys = { x: 0 };
    const view = build.sync.joinWorld(page.client, define(build, rules).sync, { input: () => keys });
    const frames = setInterval(() => view.update(performance.now()), 16);
    context.onTestFinished(() => clearInterval(frames));
    const sees = (dots: Record<number, Partial<Dot>>) =>
      eventually(() => {
        expect([...view.entities.keys()].map(String).sort()).toEqual(Object.keys(dots).sort());
        expect(Object.fromEntries(view.entities)).toMatchObject(dots);
      });
    return { ...page, view, keys, sees };
  };
  const play = async (build: Build, rules?: Rules) => {
    const page = follow(build, await connect(build, rules), rules);
    await page.client.rooms.join(room.id);
    return page;
  };
  return { sync, room, errors, connect, follow, play };
}

describe.concurrent("a released page", () => {
  test("plays beside a new page, with precision, interest, static entities and shared state", async (context) => {
    const rules = { precision: { x: 0.25, y: 0.25 }, shared: DotType, personal: DotType };
    const { sync, room, errors, play } = await open(context, today, rules);
    const world = today.sync.hostWorld(room, sync, { interest: { position: (dot) => dot, radius: 100 } });
    const near = world.spawn({ x: 10.3, y: -2.6, label: "near" }, undefined, { static: true });
    const far = world.spawn({ x: 300, label: "far" }, undefined, { static: true });
    world.shared.label = "playing";
    room.on("join", (peer) => {
      world.spawn({ x: 1 }, peer);
      world.personal(peer).label = "secret";
    });
    const [oldId, newId] = [far + 1, far + 2];
    const old = await play(released);
    const fresh = await play(today, rules);
    const bothSee = (dots: Record<number, Partial<Dot>>) => Promise.all([old.sees(dots), fresh.sees(dots)]);
    await bothSee({ [near]: { x: 10.25, y: -2.5, label: "near" }, [oldId]: { x: 1 }, [newId]: { x: 1 } });
    expect([old.view.selfId, fresh.view.selfId]).toEqual([oldId, newId]);

    // The released page predicts without rounding, so it may draw itself a little off the value that it is sent.
    old.keys.x = 3.1;
    fresh.keys.x = 6.1;
    world.change(near, { label: "changed" });
    world.shared.x = 7;
    await bothSee({ [near]: { label: "changed" }, [oldId]: { x: expect.closeTo(3, 0) }, [newId]: { x: 6 } });
    await eventually(() => expect(old.view.latest.get(oldId)?.x).toBe(3));

    old.keys.x = 253;
    await old.sees({ [far]: { x: 300, label: "far" }, [oldId]: { x: 253 } });
    await fresh.sees({ [near]: {}, [newId]: {} });
    expect([fresh.view.shared.x, fresh.view.personal.label]).toEqual([7, "secret"]);
    expect([old.view.stats.dropped, fresh.view.stats.dropped, world.dropped]).toEqual([0, 0, 0]);
    expect([errors, old.errors, fresh.errors]).toEqual([[], [], []]);
  });

  test("plays on a server that has gained a scene and spawns", async (context) => {
    const rules = {
      move(dot: Dot, { x }: Keys) {
        if (x === 0 || x === dot.x) return undefined;
        dot.x = x;
        return x;
      },
      spawns: (x: number) => ({ x, label: "trail" }),
      scene: () => ({
        includes: ({ label }: Dot) => label === "trail",
        step(dots: ReadonlyMap<number, Dot>) {
          for (const dot of dots.values()) dot.y = Math.min(5, dot.y + 1);
        },
      }),
    } as unknown as Rules;
    const { sync, room, errors, play } = await open(context, today, rules);
    const world = today.sync.hostWorld(room, sync);
    room.on("join", (peer) => world.spawn({ x: 1 }, peer));
    const [old, fresh] = [await play(released), await play(today, rules)];
    old.keys.x = 3;
    await eventually(() => expect(world.entities.size).toBe(3));
    const [own, other, trail] = world.entities.keys();
    for (const page of [old, fresh]) await page.sees({ [own]: { x: 3 }, [other]: { x: 1 }, [trail]: { x: 3, y: 5 } });
    expect([errors, old.errors, fresh.errors, world.dropped]).toEqual([[], [], [], 0]);
  });

  test("plays in a room whose peers offer only `send`", async (context) => {
    const { sync, room, errors, play } = await open(context, today);
    const own = new Map<unknown, SyncPeer>();
    const peers = new Set<SyncPeer>();
    const ownRoom: SyncRoom<SyncPeer> = {
      peers,
      handle: (name, handler) => room.handle(name, (message, peer) => handler(message, own.get(peer) as SyncPeer)),
      tick: (hertz, onTick) => room.tick(hertz, onTick),
      on() {},
    };
    const world = today.sync.hostWorld(ownRoom, sync);
    room.on("join", (peer) => {
      const wrapper: SyncPeer = { send: (name, message) => peer.send(name, message) };
      own.set(peer, wrapper);
      peers.add(wrapper);
      world.spawn({ x: 1 }, wrapper);
    });
    const old = await play(released);
    const fresh = await play(today);
    old.keys.x = 3;
    fresh.keys.x = 5;
    for (const page of [old, fresh]) await page.sees({ 1: { x: 3 }, 2: { x: 5 } });
    expect([errors, old.errors, world.dropped]).toEqual([[], [], 0]);
  });

  test.for<[string, Rules, Partial<Dot>]>([
    ["has kinds", KINDS, { kind: "dot" } as Partial<Dot>],
    ["shows it too much", {}, BULKY],
  ])("in a world that %s is left alone until it follows, and then closed", async ([, rules, dot], context) => {
    const { sync, room, errors, connect, follow, play } = await open(context, today, rules);
    const world = today.sync.hostWorld(room, sync);
    const dots = Object.fromEntries(Array.from({ length: 20 }, () => [world.spawn(dot), dot]));
    const bystander = await connect(released);
    await bystander.client.rooms.join(room.id);
    const fresh = await play(today, rules);
    await fresh.sees(dots);
    await eventually(() => expect(bystander.client.stats.drops.unhandled).toBeGreaterThan(20));
    expect(room.peers.size).toBe(2);

    const { view, closed } = follow(released, bystander);
    expect(await closed).toMatchObject(UNREADABLE);
    expect(view.entities.size).toBe(0);
    world.despawn(1);
    delete dots[1];
    await fresh.sees(dots);
    expect([errors, fresh.errors]).toEqual([[], []]);
  });

  test("is closed when the world that it plays in grows too large", async (context) => {
    const { sync, room, errors, play } = await open(context, today);
    const world = today.sync.hostWorld(room, sync);
    const first = world.spawn({ x: 1 });
    const old = await play(released);
    await old.sees({ [first]: { x: 1 } });
    for (let count = 0; count < 20; count++) world.spawn(BULKY);
    expect(await old.closed).toMatchObject(UNREADABLE);
    await eventually(() => expect(old.view.entities.size).toBe(0));
    expect(errors).toEqual([]);
  });
});

describe.concurrent("a new page on a released server", () => {
  test("plays, and gets `add` and `remove`", async (context) => {
    const { sync, room, errors, connect, follow } = await open(context, released);
    const world = released.sync.hostWorld(room, sync, { visible: (dot) => dot.y === 0 });
    const id = world.spawn({ label: "other" });
    room.on("join", (peer) => world.spawn({ label: "own" }, peer));
    const page = follow(today, await connect(today), { shared: DotType });
    const events: string[] = [];
    page.view.on("add", (_, { label }) => events.push(`add ${label}`));
    page.view.on("remove", (_, { label }, why) => events.push(`${why} ${label}`));
    await page.client.rooms.join(room.id);
    page.keys.x = 5;
    const own = { [id + 1]: { x: 5 } };
    await page.sees({ ...own, [id]: {} });
    expect(events.splice(0).sort()).toEqual(["add other", "add own"]);

    const other = world.entities.get(id) as Dot;
    other.y = 1;
    await page.sees(own);
    other.y = 0;
    await page.sees({ ...own, [id]: {} });
    world.despawn(id);
    await page.sees(own);
    // Format 1 does not say why an entity has gone.
    expect(events).toEqual(["hidden other", "add other", "hidden other"]);
    await eventually(() => expect(world.entities.get(id + 1)?.x).toBe(5));
    expect(page.view.shared.label).toBe("");
    expect([errors, page.errors, page.view.stats.dropped, world.dropped]).toEqual([[], [], 0, 0]);
  });

  test("gets one error if it needs kinds", async (context) => {
    const { sync, room, errors, play } = await open(context, released);
    released.sync.hostWorld(room, sync).spawn({ x: 1 });
    const page = await play(today, KINDS);
    await eventually(() => expect(page.view.stats.dropped).toBeGreaterThan(10));
    const message = expect.stringContaining("its server is too old for `kinds`");
    expect(page.errors).toMatchObject([{ code: "world-unreadable", message }]);
    expect([page.view.entities.size, room.peers.size, errors]).toEqual([0, 1, []]);
  });
});
