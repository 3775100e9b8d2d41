import { describe, expect, test } from "vitest";
import { bytes, defineProtocol, reliable } from "../core/index.ts";
import { range } from "../core/testing/payload.ts";
import { simulate } from "./index.ts";
import { testSeeds } from "./testing/scene.ts";
import { CLUSTER, Venue } from "./testing/venue.ts";

const PERFECT = { conditions: {} };
const byId = (rooms) => rooms.toSorted((one, other) => one.id.localeCompare(other.id));
const fill = ({ rooms }, count) =>
  range(count).map((index) => rooms.create({ name: `Room number ${index}`, persistent: true }));
const sentBytes = (peer, name) => peer.stats.bytesByMessage[name].sent;

function follow(client, query) {
  const list = { rooms: undefined, calls: 0 };
  list.stop = client.rooms.watch((rooms) => Object.assign(list, { rooms, calls: list.calls + 1 }), query);
  return list;
}

testSeeds(
  "every live list ends up as the server's, through any changes, blackouts and moves",
  { cluster: CLUSTER },
  async (scene) => {
    const { sim } = scene;
    const nodes = [scene.server, sim.addServer()];
    const client = await scene.join();
    const queries = [{}, { where: { mode: "ctf" } }, { limit: 3 }, { where: { mode: "race" }, limit: 2 }];
    const lists = queries.map((query) => follow(client, query));
    const mode = () => ({ mode: scene.pick(["ctf", "race"]), note: "x".repeat(scene.between(0, 900)) });
    const anyRoom = () => scene.pick(nodes.flatMap(({ rooms }) => [...rooms]));
    const create = () =>
      scene.pick(nodes).rooms.create({ name: "room", metadata: mode(), listed: scene.random() < 0.9 });
    const changes = [
      create,
      create,
      () => anyRoom()?.dispose(),
      () => anyRoom()?.setMetadata(mode()),
      () => Object.assign(anyRoom() ?? {}, { open: scene.random() < 0.7 }),
    ];
    const stop = sim.every(10, () => scene.pick(changes)());
    for (const _ of range(3)) {
      await scene.passSomeTime(500);
      const index = scene.pick(range(queries.length));
      lists[index].stop();
      lists[index] = follow(client, queries[index]);
      await sim.until(client.rooms.quickJoin().catch(() => {}));
      sim.linkOf(client).set({ blackout: true });
      await scene.passSomeTime(3000);
      sim.linkOf(client).set({ blackout: false });
    }
    stop();
    await sim.runFor(8000);
    const { rooms } = nodes.find(({ peers }) => peers.has(client.id));
    expect(lists.map((list) => byId(list.rooms))).toEqual(queries.map((query) => byId(rooms.listAll(query))));
  },
);

describe("with 2,000 rooms", () => {
  test("a change costs each watcher a few bytes, and one that its query leaves out costs nothing", async () => {
    const venue = new Venue({}, 1);
    const [room] = fill(venue.server, 2000);
    const [ann, bob, cat] = [await venue.join(PERFECT), await venue.join(PERFECT), await venue.join(PERFECT)];
    const [all, none] = [follow(ann), follow(bob, { where: { mode: "ctf" } })];
    await venue.settle();
    const sent = () => [ann, bob].map((client) => sentBytes(venue.peerOf(client), "rooms.delta"));
    const before = sent();
    await venue.sim.until(cat.rooms.join(room.id));
    await venue.settle();
    expect(sent().map((total, index) => total - before[index])).toEqual([44, 0]);
    expect([all.rooms.length, all.rooms[0].players, all.calls, none.calls]).toEqual([2000, 1, 2, 1]);
  });

  test("a watcher that has been away gets one list, and not every change since", async () => {
    const venue = new Venue({}, 1);
    const rooms = fill(venue.server, 2000);
    const ann = await venue.join(PERFECT);
    // Another watcher keeps the changes coming.
    const [list] = [follow(ann), follow(await venue.join(PERFECT))];
    await venue.settle();
    const wholeBytes = sentBytes(venue.peerOf(ann), "rooms.delta");
    venue.sim.linkOf(ann).set({ blackout: true });
    let count = 0;
    const stop = venue.sim.every(50, () => rooms[count % 5].setMetadata({ count: count++, note: "x".repeat(900) }));
    await venue.sim.runFor(20_000);
    stop();
    venue.sim.linkOf(ann).set({ blackout: false });
    await venue.sim.until(() => list.rooms.some(({ metadata }) => metadata.count === count - 1));
    expect(sentBytes(venue.peerOf(ann), "rooms.delta")).toBeLessThan(2.5 * wholeBytes);
  });

  test("lists hold up no game message on a slow link, and do not make it count as backed up", async () => {
    const delaysMs = async (asksForLists) => {
      const venue = new Venue({}, 1);
      fill(venue.server, 2000);
      const ann = await venue.join({ conditions: { rttMs: 40, rateKbps: 1000 } });
      const [delays, accepted] = [[], new Set()];
      ann.handle("chat", (sentAtMs) => delays.push(venue.sim.nowMs - Number(sentAtMs)));
      venue.sim.every(30, (nowMs) => accepted.add(venue.peerOf(ann).send("chat", `${nowMs}`)));
      const lists = Promise.all(range(asksForLists ? 5 : 0).map(() => ann.rooms.list()));
      await venue.sim.runFor(10_000);
      expect([(await lists).flat().length, accepted]).toEqual([asksForLists ? 10_000 : 0, new Set([true])]);
      return delays.sort((one, other) => one - other)[Math.floor(0.95 * delays.length)];
    };
    // One list alone takes 700 ms of this link.
    expect((await delaysMs(true)) - (await delaysMs(false))).toBeLessThan(100);
  });

  test("one client's flood of lists is spread over time, and another's list passes it", async () => {
    const venue = new Venue({}, 1);
    fill(venue.server, 2000);
    const [ann, bob] = [await venue.join(PERFECT), await venue.join(PERFECT)];
    let answered = 0;
    const flood = Promise.all(range(40).map(() => ann.rooms.list().then(() => answered++)));
    const startMs = venue.sim.nowMs;
    await venue.sim.until(bob.rooms.list());
    expect(answered).toBeLessThan(5);
    await venue.sim.until(flood);
    expect(sentBytes(venue.peerOf(ann), "rooms.list") / (venue.sim.nowMs - startMs)).toBeLessThan(6500);
  });
});

test("changes reach 200 watchers a few at a time, and all within a moment", async () => {
  const venue = new Venue({}, 1);
  const heardAtMs = [];
  for (const _ of range(200))
    (await venue.join(PERFECT)).rooms.watch((rooms) => rooms.length && heardAtMs.push(venue.sim.nowMs));
  await venue.sim.runFor(200);
  const startMs = venue.sim.nowMs;
  fill(venue.server, 1);
  await venue.sim.until(() => heardAtMs.length === 200);
  const together = heardAtMs.map((atMs) => heardAtMs.filter((other) => Math.abs(other - atMs) < 5).length);
  expect([Math.max(...together) <= 40, venue.sim.nowMs - startMs < 400]).toEqual([true, true]);
});

test("listeners of one query share a list, and a bad query or one too many fails alone", async () => {
  const venue = new Venue({}, 1);
  const ann = await venue.join();
  const errors = [];
  ann.on("error", ({ code }) => errors.push(code));
  fill(venue.server, 10);
  const lists = [follow(ann, { limit: "all" }), ...range(9).map((limit) => follow(ann, { limit }))];
  await venue.settle();
  const late = follow(ann, { limit: 3 });
  await venue.sim.runFor(0);
  expect(late.rooms).toHaveLength(3);
  lists[4].stop();
  [...venue.server.rooms][0].setMetadata({ seen: true });
  await venue.settle();
  expect(lists.map(({ rooms }) => rooms?.length)).toEqual([undefined, ...range(8), undefined]);
  expect([late.rooms[0].metadata, lists[4].calls, errors]).toEqual([
    { seen: true },
    1,
    ["bad-room", "too-many-watches"],
  ]);
});

test("a list that a client could not take is cut short, and does not close it", async () => {
  const venue = new Venue({ limits: { messageBytes: 1000 } }, 1);
  for (const room of fill(venue.server, 2000)) room.setMetadata({ note: "x".repeat(1000) });
  const ann = await venue.join(PERFECT);
  const { length } = await venue.sim.until(ann.rooms.list());
  expect([length > 900 && length < 1000, ann.state]).toEqual([true, "connected"]);
});

test("lists work beside a protocol that uses every channel", async () => {
  const sim = simulate({
    protocol: defineProtocol(
      Object.fromEntries(range(16).map((channel) => [`m${channel}`, reliable(channel, bytes, { channel })])),
    ),
  });
  fill(sim.server, 3);
  expect(await sim.until((await sim.connect()).rooms.list())).toHaveLength(3);
  await sim.close();
});

describe("a big room", () => {
  test("is seated with one message of news for each player, and disposed of in bytes that grow with its size", async () => {
    const venue = new Venue({}, 1);
    const clients = [];
    for (const _ of range(200)) clients.push(await venue.join(PERFECT));
    const peers = [...venue.server.peers.values()];
    const total = (read) => peers.reduce((sum, peer) => sum + read(peer), 0);
    const bytesOf = (peer) => sentBytes(peer, "rooms.roster") + sentBytes(peer, "rooms.entered");
    const room = venue.server.rooms.create({ name: "big", maxPlayers: 200 });
    for (const peer of peers) room.add(peer);
    await venue.settle();
    expect(new Set(clients.map((client) => client.room.playerIds.join()))).toEqual(
      new Set([peers.map(({ id }) => id).join()]),
    );
    // Each has to learn every id, which takes 15 or 16 B.
    expect(total(bytesOf)).toBeLessThan(200 * (200 * 16 + 200));
    const before = total(bytesOf);
    room.dispose();
    await venue.settle();
    expect(total(bytesOf) - before).toBeLessThan(200 * 100);
    expect(clients.filter((client) => client.room)).toEqual([]);
  });

  test("news of a player keeps its place among the game's messages, and before a close", async () => {
    const venue = new Venue({}, 1);
    const clients = [await venue.join(PERFECT), await venue.join(), await venue.join()];
    const [ann, bob, cat] = clients.map((client) => venue.peerOf(client));
    const heard = [];
    for (const event of ["join", "leave"]) clients[0].on(event, (id) => heard.push([event, id]));
    clients[0].handle("chat", (text) => heard.push([text]));
    const room = venue.server.rooms.create({ name: "den" });
    for (const peer of [ann, bob]) room.add(peer);
    ann.send("chat", "between");
    // What follows this comes in later datagrams.
    ann.send("chat", "x".repeat(30_000));
    room.add(cat);
    room.remove(bob);
    ann.close();
    await venue.next(clients[0], "close");
    expect(heard.filter(([, id]) => id)).toEqual([
      ["join", bob.id],
      ["join", cat.id],
      ["leave", bob.id],
    ]);
    expect(heard.findIndex(([what]) => what === "between")).toBe(1);
  });

  test("the last player of a duel hears that the other has left, though the room ends at once", async () => {
    const venue = new Venue({}, 1);
    const [ann, bob] = [await venue.join(), await venue.join()];
    const room = venue.server.rooms.create({ name: "duel" });
    room.on("leave", () => room.dispose());
    for (const client of [ann, bob]) await venue.sim.until(client.rooms.join(room.id));
    const left = venue.next(ann, "leave");
    void bob.close();
    expect(await left).toBe(bob.id);
  });
});

test("a tick waits for the datagrams of players, and not for those of a lobby", async () => {
  const venue = new Venue({}, 1);
  const ann = await venue.join();
  const read = () => venue.server.sample().counters.datagramsRead;
  fill(venue.server, 500);
  follow(ann);
  await venue.settle();
  expect(read()).toBe(0);
  ann.handle("chat", () => {});
  venue.server.broadcast("chat", "Its acknowledgement counts");
  await venue.settle();
  expect(read()).toBeGreaterThan(0);
});
