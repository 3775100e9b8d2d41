import { describe, expect, test } from "vitest";
import { range } from "../core/testing/payload.ts";
import { testSeeds } from "./testing/scene.ts";
import { CLUSTER, testVenues, Venue } from "./testing/venue.ts";

const HOLD = { holdSeatMs: 10_000 };
const TAB = { rejoin: true };
const QUICK_TAB = { rejoin: true, conditions: { rttMs: 20 } };

/** A room on the venue's hall with one player in it, and all that the room hears from then on. */
async function seat(venue, options = QUICK_TAB) {
  const room = venue.hall.rooms.create({ name: "arena", persistent: true });
  const client = await venue.join(options);
  await venue.sim.until(client.rooms.join(room.id));
  const heard = [];
  for (const event of ["join", "leave", "rejoin"]) room.on(event, () => heard.push(event));
  return { room, client, heard };
}

testSeeds("a page that reloads at any moment, again and again, keeps its id and its seat", HOLD, async (scene) => {
  const { sim, server } = scene;
  const storage = new Map();
  const conditions = scene.badLink();
  let client = await scene.join({ ...TAB, storage, conditions });
  const { id } = client;
  const room = await sim.until(client.rooms.quickJoin());
  const [peer] = server.peers.values();
  for (const _ of range(3)) {
    await scene.passSomeTime(500);
    // Its goodbye may be lost, as when a browser crashes.
    sim.linkOf(client).set({ blackout: scene.random() < 0.3 });
    sim.closePage(client);
    await scene.passSomeTime(3000);
    // A page that is reloaded again while it connects says nothing more.
    const abort = new AbortController();
    const brief = sim.connect({ ...TAB, storage, conditions, signal: abort.signal }).catch(() => undefined);
    await scene.passSomeTime(500);
    abort.abort();
    const connected = await brief;
    if (connected) sim.closePage(connected);

    client = await scene.join({ ...TAB, storage, conditions });
    expect([client.id, client.rejoined, client.room]).toMatchObject([id, true, { id: room.id, playerIds: [id] }]);
  }
  expect([scene.life, [...server.peers.values()], peer.state]).toEqual([["connect"], [peer], "connected"]);
});

testVenues("the room hears rejoin, and the new page gets only what is sent from then on", HOLD, async (venue) => {
  const { sim } = venue;
  const { room, client, heard } = await seat(venue);
  const peer = venue.peerOf(client);
  const [got, events] = [[], []];
  for (const event of ["reconnecting", "resumed", "rejoin", "connect", "disconnect"])
    venue.hall.on(event, () => events.push(event));
  venue.hall.handle("chat", (text) => got.push(text));
  room.on("rejoin", () => peer.send("chat", "the state"));
  client.send("chat", "last words");
  await sim.runFor(100);
  sim.closePage(client);
  await sim.runFor(9000);
  expect([peer.state, peer.send("chat", "lost"), room.info.players]).toEqual(["reconnecting", false, 1]);
  room.setMetadata({ phase: "play" });

  const next = await sim.reload(client);
  const held = next.room;
  next.handle("chat", (text) => got.push(text));
  next.on("room", (entered) => got.push(entered === held));
  await sim.runFor(60_000);
  expect(held).toMatchObject({ id: room.id, code: room.code, metadata: { phase: "play" } });
  expect([got, heard, events]).toEqual([
    ["last words", true, "the state"],
    ["rejoin"],
    ["reconnecting", "resumed", "rejoin"],
  ]);
  expect([venue.peerOf(next) === peer, peer.state]).toEqual([true, "connected"]);
});

testVenues("a seat is given up after holdSeatMs, and the tab's next page is a new player", HOLD, async (venue) => {
  const { client, heard } = await seat(venue);
  const gone = new Promise((resolve) =>
    venue.hall.on("disconnect", (_, reason) => resolve([venue.sim.nowMs, reason.code])),
  );
  const startMs = venue.sim.nowMs;
  venue.sim.closePage(client);
  expect(await venue.sim.until(gone)).toEqual([expect.closeTo(startMs + 10_000, -2), "client-closed"]);
  const next = await venue.sim.reload(client);
  expect([next.id === client.id, next.rejoined, next.room, heard]).toEqual([false, false, undefined, ["leave"]]);
});

describe("no seat is held", () => {
  const blocked = Object.assign(new Map(), { get: () => JSON.parse("blocked") });
  const full = Object.assign(new Map(), { set: () => JSON.parse("full") });
  test.for([
    ["by a server with the default holdSeatMs", {}, QUICK_TAB],
    ["for a client without rejoin", HOLD, { conditions: {} }],
    ["where storage is blocked", HOLD, { ...QUICK_TAB, storage: blocked }],
    ["where storage is full", HOLD, { ...QUICK_TAB, storage: full }],
  ])("%s", async ([, options, tab]) => {
    const venue = new Venue(options, 1);
    const { client, heard } = await seat(venue, tab);
    const next = await venue.sim.reload(client);
    expect([heard, next.rejoined, next.id === client.id]).toEqual([["leave"], false, false]);
  });

  test.for([
    ["for a client that has closed itself", (client) => client.close()],
    ["for a player whom the server has closed", (_, peer) => peer.close({ code: "timeout" })],
  ])("%s", async ([, close]) => {
    const venue = new Venue({ holdSeatMs: 60_000 }, 1);
    const { client, heard } = await seat(venue);
    close(client, venue.peerOf(client));
    const next = await venue.sim.reload(client);
    expect([heard, next.rejoined]).toEqual([["leave"], false]);
  });
});

test("a player who has logged out is not given its seat back, even if the server never heard of that", async () => {
  const venue = new Venue(HOLD, 1);
  const { client } = await seat(venue);
  venue.sim.linkOf(client).set({ blackout: true });
  void client.close();
  expect((await venue.sim.reload(client)).rejoined).toBe(false);
});

test("a page that logs in at the last moment gets the time to open its link", async () => {
  const venue = new Venue(HOLD, 1);
  const { client, heard } = await seat(venue);
  venue.sim.closePage(client);
  await venue.sim.runFor(9700);
  const next = await venue.sim.reload(client, { conditions: { rttMs: 400 } });
  expect([next.id, heard]).toEqual([client.id, ["rejoin"]]);
});

test("a held player can be taken out of its room, or closed", async () => {
  const venue = new Venue(HOLD, 1);
  const { room, client } = await seat(venue);
  const peer = venue.peerOf(client);
  venue.sim.closePage(client);
  await venue.settle();
  room.remove(peer, "Too slow");
  const second = await venue.sim.reload(client);
  const told = new Promise((resolve) => second.on("room", (_, reason) => resolve(reason.message)));
  expect([second.id, second.room, await venue.sim.until(told)]).toEqual([client.id, undefined, "Too slow"]);
  venue.sim.closePage(second);
  await venue.settle();
  peer.close({ code: "banned" });
  expect([peer.state, venue.life]).toEqual(["closed", ["connect", "disconnect banned"]]);
  expect((await venue.sim.reload(second)).rejoined).toBe(false);
});

testSeeds("a player who is closed while its next page connects does not come back", HOLD, async (scene) => {
  const client = await scene.join(TAB);
  const [peer] = scene.server.peers.values();
  const reloading = scene.sim.reload(client).catch(() => undefined);
  await scene.passSomeTime(500);
  peer.close({ code: "banned" });
  const next = await reloading;
  await scene.sim.runFor(5000);
  expect([scene.server.peers.has(client.id), next?.id === client.id && next.state === "connected"]).toEqual([
    false,
    false,
  ]);
  expect(scene.life.filter((event) => event !== "connect")).toEqual(["disconnect banned"]);
});

test("a duplicated tab takes the seat once, even if both tabs connect again whenever they close", async () => {
  const venue = new Venue(HOLD, 1);
  const storage = new Map();
  const { client, heard } = await seat(venue, { ...QUICK_TAB, storage });
  const closes = [];
  const keepOpen = (tab) =>
    tab.on("close", async ({ code }) => closes.push(code) && keepOpen(await venue.sim.reload(tab)));
  keepOpen(client);
  const copy = keepOpen(await venue.join({ ...QUICK_TAB, storage: new Map(storage) }));
  await venue.sim.runFor(20_000);
  expect([copy.id, copy.state, closes, heard]).toEqual([client.id, "connected", ["replaced"], ["rejoin"]]);
  expect(venue.server.peers.size).toBe(2);
});

test("a wrong key, damaged storage or another user gets a new login, and the seat stays held", async () => {
  const venue = new Venue({ ...HOLD, authenticate: (token) => token !== "expired" && { token } }, 1);
  const storage = new Map();
  const { client, heard } = await seat(venue, { ...QUICK_TAB, storage, token: "ann" });
  const [[name, text]] = storage;
  venue.sim.closePage(client);
  const tryWith = (token, stored) => venue.join({ ...QUICK_TAB, token, storage: new Map([[name, stored]]) });
  const wrong = [{ key: client.id }, { key: "x".repeat(32) }, { key: true }, { key: {}, url: 7 }, { url: "ftp://x" }];
  for (const stored of [...wrong.map((each) => JSON.stringify(each)), "{", "null"]) {
    expect((await tryWith("ann", stored)).rejoined).toBe(false);
  }
  expect((await tryWith("bob", text)).rejoined).toBe(false);
  await expect(tryWith("expired", text)).rejects.toMatchObject({ code: "unauthorized" });
  expect([(await tryWith("ann", text)).id, heard]).toEqual([client.id, ["rejoin"]]);
});

test("with identify, a fresh token of the same account takes the seat back, and a login in another tab ends it", async () => {
  const venue = new Venue({ ...HOLD, authenticate: (token) => token.split(".")[0], identify: (user) => user }, 1);
  const storage = new Map();
  const { client, heard } = await seat(venue, { ...QUICK_TAB, token: "ann.1", storage });
  const next = await venue.sim.reload(client, { token: "ann.2" });
  expect((await venue.join({ ...QUICK_TAB, token: "bob.1", storage: new Map(storage) })).rejoined).toBe(false);
  expect(next.id).toBe(client.id);
  venue.sim.closePage(next);
  await venue.settle();
  await venue.join({ token: "ann.3" });
  expect([heard, venue.life]).toEqual([
    ["rejoin", "leave"],
    ["connect", "connect", "disconnect replaced", "connect"],
  ]);
});

test("a held seat counts against the limits, and its own page gets past them and past a drain", async () => {
  const venue = new Venue({ ...HOLD, limits: { peers: 1 } }, 1);
  const { client } = await seat(venue);
  venue.sim.closePage(client);
  await venue.settle();
  await expect(venue.join()).rejects.toMatchObject({ code: "server-full" });
  const second = await venue.sim.reload(client);
  const drained = venue.server.drain();
  const third = await venue.sim.reload(second);
  expect(third.id).toBe(client.id);
  venue.sim.closePage(third);
  const startMs = venue.sim.nowMs;
  await venue.sim.until(drained);
  expect(venue.sim.nowMs - startMs).toBeCloseTo(10_000, -2);
});

test("reloads leave no count behind", async () => {
  const venue = new Venue({ ...HOLD, limits: { peers: 2 } }, 1);
  let client = await venue.join(QUICK_TAB);
  for (const _ of range(5)) client = await venue.sim.reload(client);
  venue.sim.closePage(client);
  await venue.sim.runFor(11_000);
  await Promise.all([venue.join(), venue.join()]);
  await expect(venue.join()).rejects.toMatchObject({ code: "server-full" });
});

test("closing the server ends the held seats at once", async () => {
  const venue = new Venue(HOLD, 1);
  const { client, heard } = await seat(venue);
  venue.sim.closePage(client);
  await venue.settle();
  await venue.sim.until(venue.server.close(), { timeoutMs: 100 });
  expect([heard, venue.life]).toEqual([["leave"], ["connect", "disconnect server-closed"]]);
});

test("a page that vanishes keeps its seat for holdSeatMs, if that is longer than the resume window", async () => {
  const venue = new Venue({ holdSeatMs: 20_000, resumeWindowMs: 5000 }, 1);
  const [first, second] = [await seat(venue), await seat(venue)];
  for (const { client } of [first, second]) venue.sim.linkOf(client).set({ blackout: true });
  await venue.sim.runFor(19_000);
  expect((await venue.sim.reload(first.client)).id).toBe(first.client.id);
  await venue.sim.runFor(5000);
  expect([first.heard, second.heard, venue.life.at(-1)]).toEqual([["rejoin"], ["leave"], "disconnect timeout"]);
});

test("if the node that held the seat has gone, the page logs in anew at the game's address", async () => {
  const venue = new Venue({ ...HOLD, cluster: CLUSTER }, 2);
  const { client } = await seat(venue);
  venue.sim.closePage(client);
  await venue.sim.until(venue.hall.close());
  const next = await venue.sim.reload(client);
  expect([next.rejoined, venue.server.peers.has(next.id)]).toEqual([false, true]);
});

test("a page that takes over a party's only caller sees that the party waits no longer", async () => {
  const venue = new Venue({ ...HOLD, queues: { duel: { players: 2 } } }, 1);
  const storage = new Map();
  const first = await venue.join({ ...QUICK_TAB, storage });
  const party = await venue.sim.until(first.rooms.create({ name: "party", listed: false }));
  first.rooms.queue("duel").catch(() => {});
  await venue.sim.until(() => party.waitingFor);
  const copy = await venue.join({ ...QUICK_TAB, storage: new Map(storage) });
  await venue.settle();
  expect([copy.room.id, copy.room.waitingFor]).toEqual([party.id, undefined]);
});
