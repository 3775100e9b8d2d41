import { expect, test } from "vitest";
import { type DirectoryListener, memoryDirectory } from "../cluster/index.ts";
import { range } from "../core/testing/payload.ts";
import { protocol } from "../server/testing/rig.ts";
import { simulate } from "./index.ts";
import { testSeeds } from "./testing/scene.ts";
import { CLUSTER, testVenues, Venue } from "./testing/venue.ts";

const ACCOUNTS = { authenticate: (token) => ({ id: token }), identify: (user) => user.id };

testVenues("a newer login closes the older one of its account, and no other", ACCOUNTS, async (venue) => {
  const room = venue.hall.rooms.create({ name: "arena", persistent: true });
  const [older, bob, ...guests] = await Promise.all(
    ["ann", "bob", undefined, undefined].map((token) => venue.join({ token })),
  );
  // A move is no new login.
  for (const client of [older, bob]) await venue.sim.until(client.rooms.join(room.id));
  await venue.sim.runFor(30_000);
  const closed = new Promise((resolve) => older.on("close", resolve));
  const newer = await venue.join({ token: "ann" });
  expect(await venue.sim.until(closed)).toMatchObject({ code: "replaced" });
  await venue.settle();
  expect([newer, bob, ...guests].map(({ state }) => state)).toEqual(Array(4).fill("connected"));
  expect(room.info.players).toBe(1);
});

test("the older peer has gone before the newer one connects, even if it cannot be reached", async () => {
  const venue = new Venue(ACCOUNTS, 1);
  const older = await venue.join({ token: "ann" });
  venue.sim.linkOf(older).set({ blackout: true });
  await venue.join({ token: "ann" });
  expect(venue.life).toEqual(["connect", "disconnect replaced", "connect"]);
  await venue.sim.runFor(10_000);
  venue.sim.linkOf(older).set({ blackout: false });
  expect(await venue.next(older, "close")).toMatchObject({ code: "replaced" });
  expect(venue.life).toHaveLength(3);
});

testSeeds(
  "of logins and moves that race on three nodes, exactly one stays",
  { ...ACCOUNTS, cluster: CLUSTER },
  async (scene) => {
    const nodes = [scene.server, scene.sim.addServer(), scene.sim.addServer()];
    const rooms = nodes.map((node) => node.rooms.create({ name: "room", persistent: true }));
    const clients = await Promise.all(
      range(4).map(async () => {
        await scene.passSomeTime(scene.pick([0, 1500]));
        const client = await scene.join({ token: "ann", server: scene.pick(nodes) }).catch(() => undefined);
        client?.rooms.join(scene.pick(rooms).id).catch(() => {});
        return client;
      }),
    );
    await scene.sim.runFor(10_000);
    const staying = clients.filter((client) => client?.state === "connected").map(({ id }) => id);
    expect([staying.length, nodes.flatMap(({ peers }) => [...peers.keys()])]).toEqual([1, staying]);
  },
);

test("logins that two nodes took while one had no directory are settled when it is back", async () => {
  const inner = memoryDirectory();
  let cut = false;
  let hall: DirectoryListener | undefined;
  const flaky = {
    connect(listener) {
      hall = listener;
      const listed = (text) => cut || listener.listed(text);
      const connection = inner.connect({ listed, reachable: () => listener.reachable(), unreachable() {} });
      return { ...connection, publish: async (...listing) => void (cut || connection.publish(...listing)) };
    },
  };
  const venue = new Venue({ ...ACCOUNTS, cluster: { ...CLUSTER, directory: inner } }, 1);
  const server = venue.sim.addServer({ cluster: { ...CLUSTER, directory: flaky } });
  cut = true;
  const logins = [{ token: "ann" }, { token: "ann", server }, { token: "bob", server }, { token: "bob" }];
  const clients = [];
  for (const login of logins) clients.push(await venue.join(login));
  await venue.sim.runFor(60_000);
  expect(clients.map(({ state }) => state)).toEqual(Array(4).fill("connected"));
  cut = false;
  hall.reachable();
  await venue.settle();
  expect(clients.map(({ state }) => state)).toEqual(["closed", "connected", "closed", "connected"]);
});

test("an identify that cannot work says why", async () => {
  expect(() => simulate({ protocol, identify: () => 1 })).toThrow(/identify needs authenticate/);
  const venue = new Venue({ ...ACCOUNTS, identify: (user) => user }, 1);
  await expect(venue.join({ token: "ann" })).rejects.toMatchObject({ code: "internal-error" });
  expect(venue.logged).toMatchObject([{ message: expect.stringMatching(/result of identify must be a string/) }]);
});
