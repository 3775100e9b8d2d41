import { describe, expect, onTestFinished, test, vi } from "vitest";
import { range } from "../../packages/core/testing/payload.ts";
import { startRedis } from "../../packages/server/testing/processes.ts";
import { eventually } from "../../packages/server/testing/rig.ts";
import { PAIRINGS, today } from "./builds.ts";
import { dial, protocolOf, serve } from "./stage.ts";

const released = PAIRINGS[0].clientBuild;
const PERFECT = {};
const outcome = (call) =>
  call.then(
    ({ name }) => name,
    ({ code }) => code,
  );

/** A server of one build, and a way to connect clients of any. What either end logs is in `logged`. */
async function open(context, build, options = (_relay) => ({})) {
  const logged = [];
  const log = (entry) => void logged.push(entry);
  const warn = vi.spyOn(console, "warn").mockImplementation(log);
  onTestFinished(() => warn.mockRestore());
  const settings = (relay) => ({ protocol: protocolOf(build), logger: { warn: log, error: log }, ...options(relay) });
  const { server, relay } = await serve(context, build, settings, PERFECT);
  const join = (of, more = {}) => dial(context, of, relay, { protocol: protocolOf(of), ...more });
  return { server, logged, join };
}

describe("a released client on today's server", () => {
  test("gets whole lists and single changes, with the fields that it knows and no message that it does not", async (context) => {
    const { server, logged, join } = await open(context, today);
    const [old, ...others] = await Promise.all([released, today, today].map((build) => join(build)));
    let list = [];
    old.rooms.watch((rooms) => (list = rooms));
    const arena = server.rooms.create({ name: "arena", metadata: { mode: "ctf" } });
    for (const index of range(500)) server.rooms.create({ name: `Room ${index}` });
    server.rooms.create({ name: "hidden", listed: false });
    await old.rooms.join(arena.id);
    for (const { id } of others) arena.add(server.peers.get(id));
    arena.setMetadata({ phase: "play" });
    arena.open = false;

    const info = { id: arena.id, name: "arena", players: 3, maxPlayers: 8, locked: false };
    await eventually(() => expect([list.length, list[0]]).toEqual([501, info]));
    expect(old.room).toEqual({ ...info, playerIds: [old, ...others].map(({ id }) => id) });
    expect(await old.rooms.list()).toEqual(list);
    arena.remove(server.peers.get(old.id), "No camping");
    await eventually(() => expect(old.room).toBeUndefined());
    expect([await outcome(old.rooms.join(arena.id)), logged]).toEqual(["room-closed", []]);
  });

  test("is subject to admit, and its unknown option is warned of once", async (context) => {
    const { server, logged, join } = await open(context, today, () => ({
      admit: async (_, { name }) => name !== "ranked",
    }));
    const { rooms } = await join(released);
    server.rooms.create({ name: "ranked" });
    expect(await outcome(rooms.quickJoin())).toBe("Quick play");
    for (const _ of range(2)) await rooms.create({ name: "den", private: true });
    expect(logged).toEqual([expect.stringMatching(/a client's rooms.create\(\) has no option "private"/)]);
  });
});

test("today's client on a released server is refused what would be ignored, and has the rest", async (context) => {
  const { server, logged, join } = await open(context, released);
  const { rooms } = await join(today, { rejoin: true });
  const calls = [
    rooms.create({ name: "party", listed: false }),
    rooms.create({ name: "ctf", metadata: { mode: "ctf" } }),
    rooms.quickJoin({ where: { mode: "ctf" } }),
    rooms.joinByCode("K7QF2M"),
    rooms.queue("duel"),
  ];
  expect(await Promise.all(calls.map(outcome))).toEqual(calls.map(() => "not-supported"));
  expect(await rooms.create({ name: "den" })).toMatchObject({ open: true, listed: true, metadata: {} });
  server.rooms.create({ name: "hall" });
  expect(await rooms.list({ limit: 1 })).toMatchObject([{ name: "den", open: true, metadata: {} }]);
  expect(await new Promise((resolve) => rooms.watch(resolve, { where: { mode: "ctf" } }))).toEqual([]);
  expect(logged).toEqual([]);
});

test("a released node shares one Redis with two that use invites, queues and accounts", async (context) => {
  const { url } = await startRedis("the-redis-password");
  const startNode = (build) =>
    open(context, build, (relay) => ({
      authenticate: (token) => ({ id: token }),
      identify: (user) => user.id,
      queues: { duel: { players: 2 } },
      cluster: { url: relay.url, secret: "0123456789abcdef".repeat(2), directory: build.redis.redisDirectory({ url }) },
    }));
  const old = await startNode(released);
  const hall = old.server.rooms.create({ name: "hall", persistent: true });
  const [east, west] = [await startNode(today), await startNode(today)];
  const party = east.server.rooms.create({ name: "party", listed: false, persistent: true });
  const ranked = east.server.rooms.create({ name: "ranked", metadata: { mode: "ctf" }, persistent: true });
  const [ann, bob, cat] = await Promise.all(
    ["ann", "bob", "cat"].map((token, at) => [east, west, west][at].join(today, { token })),
  );
  await ann.rooms.join(ranked.id);
  ranked.open = false;
  const seen = ({ server }) => server.rooms.listAll().toSorted((one, other) => one.name.localeCompare(other.name));
  const [hallInfo, rankedInfo] = [
    hall.info,
    { id: ranked.id, name: "ranked", players: 1, maxPlayers: 8, locked: false },
  ];
  await eventually(() =>
    expect(seen(west)).toEqual([
      { ...hallInfo, open: true, metadata: {} },
      { ...rankedInfo, open: false, metadata: { mode: "ctf" } },
    ]),
  );
  await eventually(() => expect(seen(old)).toEqual([hallInfo, rankedInfo]));

  // The released node's players find neither the unlisted room nor a seat in the closed one.
  const dan = await old.join(released, { token: "dan" });
  expect(await outcome(dan.rooms.join(party.id))).toBe("room-not-found");
  expect(await outcome(dan.rooms.join(ranked.id))).toBe("room-closed");
  expect(await outcome(dan.rooms.quickJoin())).toBe("hall");

  const matches = await Promise.all([ann, bob].map(({ rooms }) => rooms.queue("duel")));
  expect(matches[0].id).toBe(matches[1].id);
  expect(await outcome(cat.rooms.joinByCode(party.code.toLowerCase()))).toBe("party");
  await east.server.rooms.send(east.server.peers.get(cat.id), hall.id);
  await eventually(() => expect(cat.room?.playerIds).toEqual([dan.id, cat.id]));

  const eve = await east.join(today, { token: "eve" });
  const closed = new Promise((resolve) => eve.on("close", resolve));
  await west.join(today, { token: "eve" });
  expect(await closed).toMatchObject({ code: "replaced" });
  expect([old, east, west].flatMap(({ logged }) => logged)).toEqual([]);
});
