import { expect, test } from "vitest";
import { deferred, Refusal } from "../core/index.ts";
import { range } from "../core/testing/payload.ts";
import { testVenues, Venue } from "./testing/venue.ts";

/** An `admit` that each story sets for itself. */
let admit = (..._entry): unknown => undefined;
const options = { admit: (...entry) => admit(...entry) };
const refuse = (code) => {
  throw new Refusal(code, "Not you");
};

testVenues("a refusal leaves the player in its old room, and neither room hears of it", options, async (venue) => {
  const ann = await venue.join();
  admit = () => {};
  const home = await venue.sim.until(ann.rooms.create({ name: "home" }));
  const club = venue.hall.rooms.create({ name: "club" });
  const heard = [];
  for (const room of [club, venue.server.rooms.get(home.id)]) {
    for (const event of ["join", "leave", "dispose"]) room.on(event, () => heard.push(`${room.name} ${event}`));
  }
  const asked = [];
  admit = async (peer, room, { ticket }) => {
    asked.push([peer.id, room.name, ticket]);
    if (ticket !== "gold") refuse("members-only");
  };

  const refused = venue.sim.until(ann.rooms.join(club.id, { options: { ticket: "tin" } }));
  await expect(refused).rejects.toMatchObject({ name: "Refusal", code: "members-only", message: "Not you" });
  expect(await venue.outcome(ann.rooms.joinByCode(club.code))).toBe("members-only");
  expect([ann.room?.name, heard]).toEqual(["home", []]);
  expect(await venue.outcome(ann.rooms.join(club.id, { options: { ticket: "gold" } }))).toBe("club");
  expect(asked).toEqual(["tin", undefined, "gold"].map((ticket) => [ann.id, "club", ticket]));
});

testVenues("the seat is held while admit runs, and is free again after a refusal", options, async (venue) => {
  const [ann, bob] = [await venue.join(), await venue.join()];
  const { id } = venue.hall.rooms.create({ name: "booth", maxPlayers: 1 });
  let asked = false;
  admit = (peer) => {
    asked = true;
    return peer.id === ann.id ? venue.sim.runFor(4000).then(() => false) : true;
  };
  const first = ann.rooms.join(id).catch(({ code }) => code);
  await venue.sim.until(() => asked);
  expect(await venue.outcome(bob.rooms.join(id))).toBe("room-full");
  expect(await venue.sim.until(first)).toBe("not-allowed");
  expect(await venue.outcome(bob.rooms.join(id))).toBe("booth");
});

testVenues("an admit that hangs is given up on, and its late yes seats nobody", options, async (venue) => {
  const ann = await venue.join({ conditions: {} });
  const booth = venue.hall.rooms.create({ name: "booth", maxPlayers: 1 });
  const verdict = deferred();
  admit = () => verdict.promise;
  await venue.settle();
  const startMs = venue.sim.nowMs;
  expect(await venue.outcome(ann.rooms.join(booth.id))).toBe("admit-timeout");
  expect(venue.sim.nowMs - startMs).toBeCloseTo(5000, -2);
  verdict.resolve();
  await venue.settle();
  expect([booth.peers.size, booth.free, ann.room]).toEqual([0, 1, undefined]);
});

testVenues("whatever changes while admit runs counts", options, async (venue) => {
  const { sim, hall } = venue;
  const during = async (change) => {
    const [client, room] = [await venue.join({ conditions: {} }), hall.rooms.create({ name: "arena", maxPlayers: 1 })];
    admit = async (peer) => {
      await undefined;
      change(room, peer);
    };
    const outcome = await venue.outcome(client.rooms.join(room.id));
    await sim.runFor(100);
    return [outcome, room.peers.size, room.free];
  };
  expect(await during((room) => Object.assign(room, { open: false }))).toEqual(["room-closed", 0, 1]);
  expect(await during((room) => room.dispose())).toEqual(["room-not-found", 0, 1]);
  expect((await during((_, peer) => peer.close())).slice(1)).toEqual([0, 1]);
});

testVenues("a player who leaves in the middle of admit frees its seat at once", options, async (venue) => {
  const ann = await venue.join({ conditions: {} });
  const booth = venue.hall.rooms.create({ name: "booth", maxPlayers: 1 });
  admit = () => new Promise(() => {});
  ann.rooms.join(booth.id).catch(() => {});
  await venue.sim.until(() => booth.holdsSeat(venue.peerOf(ann)) && venue.peerOf(ann).session.pendingRequests > 0);
  venue.sim.closePage(ann);
  await venue.sim.runFor(100);
  expect(booth.free).toBe(1);
});

testVenues("quick join passes over the rooms that refuse, and at last makes its own", options, async (venue) => {
  const [ann, bob] = [await venue.join(), await venue.join()];
  for (const name of ["ranked", "broken", "casual"]) venue.hall.rooms.create({ name });
  admit = (_, { name }) => (name === "ranked" ? refuse("ranked-only") : name !== "broken");
  await venue.settle();
  expect(await venue.outcome(ann.rooms.quickJoin())).toBe("casual");
  admit = (_, { name }) => name === "Quick play";
  expect(await venue.outcome(bob.rooms.quickJoin())).toBe("Quick play");
  admit = () => refuse("banned");
  const roomsBefore = venue.server.rooms.size + venue.hall.rooms.size;
  expect(await venue.outcome((await venue.join()).rooms.quickJoin())).toBe("banned");
  expect(venue.server.rooms.size + venue.hall.rooms.size).toBe(roomsBefore);
});

testVenues("a join listener that removes the player no longer jams quick join", {}, async (venue) => {
  const ann = await venue.join();
  const heard = [];
  const picky = venue.hall.rooms.create({ name: "picky", persistent: true });
  picky.on("join", (peer) => picky.remove(peer));
  for (const event of ["join", "leave"]) picky.on(event, () => heard.push(event));
  venue.hall.rooms.create({ name: "easy" });
  await venue.settle();
  expect(await venue.outcome(ann.rooms.quickJoin())).toBe("easy");
  expect(heard).toEqual(["join", "leave"]);
});

test("players who quick join at once through a slow admit fill whole rooms", async () => {
  const scene = new Venue(options, 1);
  const clients = [];
  for (const _ of range(6)) clients.push(await scene.join());
  admit = () => scene.sim.runFor(scene.between(200, 800));
  await scene.sim.until(Promise.all(clients.map((client) => client.rooms.quickJoin({ maxPlayers: 3 }))));
  expect(scene.server.rooms.list().map(({ players }) => players)).toEqual([3, 3]);
});

test("of a player's calls, the last one holds, however slow the earlier ones are", async () => {
  const venue = new Venue(options, 1);
  const ann = await venue.join();
  const [slow, quick] = ["slow", "quick"].map((name) => venue.hall.rooms.create({ name, persistent: true }));
  admit = (_, room) => (room === slow ? venue.sim.runFor(1000) : true);
  await venue.sim.until(Promise.all([ann.rooms.join(slow.id), ann.rooms.join(quick.id)]));
  expect([ann.room?.name, slow.peers.size]).toEqual(["quick", 0]);
  await venue.sim.until(Promise.all([ann.rooms.join(slow.id), ann.rooms.leave()]));
  expect([ann.room, slow.peers.size]).toEqual([undefined, 0]);
});

test("with an admit that does not wait, a message that follows a join is handled in the room", async () => {
  const venue = new Venue({ admit: () => true }, 1);
  const ann = await venue.join({ conditions: {} });
  venue.server.on("room", (room) => room.handle("ask", () => "in the room"));
  const [, reply] = await venue.sim.until(Promise.all([ann.rooms.quickJoin(), ann.request("ask", "")]));
  expect(reply).toBe("in the room");
});

test("an admit that throws is reported, and its secret stays on the server", async () => {
  const venue = new Venue({ admit: () => Promise.reject(new Error("the database's password is wrong")) }, 1);
  const made = venue.sim.until((await venue.join()).rooms.create({ name: "den" }));
  await expect(made).rejects.toMatchObject({
    code: "internal-error",
    message: expect.not.stringContaining("password"),
  });
  expect([venue.logged, venue.server.rooms.size]).toMatchObject([[{ message: /database/ }], 0]);
});

test.for([
  ["authenticate", { authenticate: () => new Refusal("banned") }],
  ["admit", { admit: async () => new Refusal("banned") }],
  ["checkRoom", { checkRoom: () => new Refusal("banned") }],
])("a Refusal that %s returns refuses, as one that it throws does", async ([, hooks]) => {
  const venue = new Venue(hooks, 1);
  expect(await venue.outcome(venue.join().then(({ rooms }) => rooms.quickJoin()))).toBe("banned");
});

test.for([
  ["identify", { authenticate: () => 1, identify: async () => refuse("no") }, "quickJoin"],
  ["checkRoom", { checkRoom: async () => refuse("no") }, "quickJoin"],
  ["queues.duel.rating", { queues: { duel: { players: 2, rating: async () => refuse("no") } } }, "queue"],
])("an async %s is named as the fault, and its rejection does not end the process", async ([name, hooks, call]) => {
  const venue = new Venue(hooks, 1);
  const entering = venue.join().then(({ rooms }) => (call === "queue" ? rooms.queue("duel") : rooms.quickJoin()));
  expect(await venue.outcome(entering)).toBe("internal-error");
  expect(venue.logged).toMatchObject([{ message: expect.stringContaining(`${name} must not be async`) }]);
});

test("a room that a client asks for is in no list until its maker is admitted", async () => {
  const venue = new Venue(options, 1);
  const [ann, bob] = [await venue.join(), await venue.join()];
  const seen = [];
  bob.rooms.watch((rooms) => seen.push(...rooms.map(({ name }) => name)));
  admit = (_, { name }) => venue.sim.runFor(2000).then(() => name === "polite");
  expect(await venue.outcome(ann.rooms.create({ name: "rude" }))).toBe("not-allowed");
  expect(await venue.outcome(ann.rooms.create({ name: "polite" }))).toBe("polite");
  await venue.settle();
  expect(seen).toEqual(["polite"]);
});

test("checkRoom refuses or changes what a client asks for, before there is a room", async () => {
  const checkRoom = (_, asked) => (asked.metadata?.ranked ? refuse("not-yours") : { maxPlayers: 4 });
  const venue = new Venue({ checkRoom }, 1);
  const made = [];
  venue.server.on("room", (room) => made.push([room.maxPlayers, room.persistent, room.metadata]));
  const { rooms } = await venue.join();
  expect(await venue.outcome(rooms.create({ name: "mine", metadata: { ranked: true } }))).toBe("not-yours");
  expect(await venue.outcome(rooms.quickJoin({ where: { ranked: true } }))).toBe("not-yours");
  await venue.sim.until(rooms.quickJoin({ where: { mode: "ctf" }, maxPlayers: 100 }));
  expect(made).toEqual([[4, false, { mode: "ctf" }]]);
});

testVenues(
  "the server sends a player to any room, past its password, its closing and admit",
  options,
  async (venue) => {
    const { sim, server, hall } = venue;
    const [ann, bob] = [await venue.join(), await venue.join()];
    const cell = hall.rooms.create({ name: "cell", maxPlayers: 1, password: "secret", listed: false });
    cell.open = false;
    admit = () => false;
    // From inside a request, which a move otherwise waits for.
    server.handle("ask", (id, peer) => server.rooms.send(peer, id).then(() => `${cell.peers.size}`));
    const startMs = sim.nowMs;
    expect(await sim.until(ann.request("ask", cell.id))).toBe("1");
    await sim.until(() => ann.room?.name === "cell");
    expect(sim.nowMs - startMs).toBeLessThan(5000);

    const send = (id) => venue.outcome(server.rooms.send(venue.peerOf(bob), id).then(() => ({ name: "sent" })));
    expect([await send(cell.id), await send("nowhere")]).toEqual(["room-full", "room-not-found"]);
    expect([bob.state, bob.room]).toEqual(["connected", undefined]);
    await expect(server.rooms.send(bob, cell.id)).rejects.toThrow(/one of server.peers/);
  },
);

test("sending a player who cannot come fails, and does not hang", async () => {
  const venue = new Venue({}, 2);
  const { id } = venue.hall.rooms.create({ name: "far" });
  const [ann, bob] = [await venue.join(), await venue.join()];
  venue.sim.linkOf(ann).set({ blackout: true });
  const sending = [ann, bob].map((client) =>
    venue.server.rooms.send(venue.peerOf(client), id).catch(({ code }) => code),
  );
  venue.sim.closePage(bob);
  expect(await venue.sim.until(sending[1], { timeoutMs: 2000 })).toBe("move-failed");
  expect(await venue.sim.until(sending[0])).toBe("move-failed");
});
