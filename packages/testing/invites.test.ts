import { expect, test, vi } from "vitest";
import { memoryDirectory } from "../cluster/index.ts";
import { range } from "../core/testing/payload.ts";
import { CLUSTER, testVenues, Venue } from "./testing/venue.ts";

testVenues("an unlisted room is found by its code, however that is typed, and in no other way", {}, async (venue) => {
  const host = await venue.join({ server: venue.hall });
  const party = await venue.sim.until(host.rooms.create({ name: "party", listed: false, metadata: { mode: "ctf" } }));
  const { code } = party;
  const stranger = await venue.join();
  const seen = [];
  stranger.rooms.watch((rooms) => seen.push(...rooms.map(({ id }) => id)));
  await venue.settle();
  expect([await venue.sim.until(stranger.rooms.list()), venue.hall.rooms.listAll()]).toEqual([[], []]);
  expect(await venue.outcome(stranger.rooms.join(party.id))).toBe("room-not-found");
  expect(await venue.outcome(stranger.rooms.join(code))).toBe("room-not-found");
  const quick = await venue.sim.until(stranger.rooms.quickJoin({ name: "party", where: { mode: "ctf" } }));
  expect([quick.id === party.id, seen.includes(party.id)]).toEqual([false, false]);

  const [head, tail] = [code.slice(0, 3), code.slice(3)];
  const fullWidth = code.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
  const typings = [
    ` ${code.toLowerCase()}\n`,
    `${head}-${tail}`,
    `${head} – ${tail}.`,
    `\u200b${head}\u00a0${tail}`,
    fullWidth,
  ];
  for (const typed of typings) expect(await venue.outcome((await venue.join()).rooms.joinByCode(typed))).toBe("party");
  await venue.settle();
  expect(party).toMatchObject({ players: 6, listed: false, code: venue.hall.rooms.get(party.id)?.code });
});

testVenues("a code works at once, not past a password, and not after its room", {}, async (venue) => {
  const { rooms } = await venue.join({ conditions: {} });
  await venue.settle();
  const vault = venue.hall.rooms.create({ name: "vault", password: "secret", listed: false });
  for (const _ of range(12)) expect(await venue.outcome(rooms.joinByCode(vault.code))).toBe("wrong-password");
  expect(await venue.outcome(rooms.joinByCode(vault.code, { password: "secret" }))).toBe("vault");
  vault.dispose();
  await venue.settle();
  for (const code of [vault.code, "", undefined, 7])
    expect(await venue.outcome(rooms.joinByCode(code))).toBe("room-not-found");
});

testVenues("guesses are limited by address, even all at once, and right ones are free", {}, async (venue) => {
  const { code } = venue.hall.rooms.create({ name: "party", listed: false, maxPlayers: 20 });
  const address = "203.0.113.7";
  const join = (from = address) => venue.join({ address: from, conditions: {} });
  for (const _ of range(12)) expect(await venue.outcome((await join()).rooms.joinByCode(code))).toBe("party");
  const guessers = await Promise.all(range(14).map(() => join()));
  const outcomes = await Promise.all(guessers.map(({ rooms }) => venue.outcome(rooms.joinByCode("BBBBBB"))));
  expect(outcomes.toSorted()).toEqual([...Array(10).fill("room-not-found"), ...Array(4).fill("too-many-guesses")]);
  expect(await venue.outcome(guessers[0].rooms.joinByCode(code))).toBe("too-many-guesses");
  expect(await venue.outcome((await join("203.0.113.8")).rooms.joinByCode(code))).toBe("party");
  await venue.sim.runFor(6000);
  expect(await venue.outcome(guessers[0].rooms.joinByCode(code))).toBe("party");
});

test("codes differ, use every character evenly, and have none that looks like another", () => {
  const { server } = new Venue({}, 1);
  const codes = range(2000).map(() => server.rooms.create({ name: "room" }).code);
  const counts = [...new Set(codes.join(""))].map((letter) => codes.join("").split(letter).length);
  expect(new Set(codes).size).toBe(2000);
  expect(codes.filter((code) => !/^[^01AEILOU]{6}$/.test(code))).toEqual([]);
  expect([counts.length, Math.max(...counts) / Math.min(...counts) < 1.3]).toEqual([28, true]);
});

test("the directory sees no code, nor an unlisted room's name or metadata, nor an account", async () => {
  const inner = memoryDirectory();
  let published = "";
  const directory = {
    connect: (listener) => inner.connect({ ...bind(listener), listed: (text) => (published += text) }),
  };
  const bind = (listener) => ({ reachable: () => listener.reachable(), unreachable: () => {} });
  const accounts = { authenticate: (token) => token, identify: (user) => user };
  const venue = new Venue({ ...accounts, cluster: { ...CLUSTER, directory } }, 2);
  const shown = venue.hall.rooms.create({ name: "Shown" });
  const hidden = venue.hall.rooms.create({ name: "Hidden", listed: false, metadata: { plan: "ambush" } });
  shown.open = false;
  await venue.join({ token: "ann@example.com" });
  await venue.settle();
  expect(published).toMatch(/Shown.*"logins":\[\[|"logins":\[\[.*Shown/);
  // That is how a node of the first format knows to pass it over.
  expect(published).toContain('"free":0,"closed":true');
  for (const secret of [shown.code, hidden.code, "Hidden", "ambush", "ann@"]) expect(published).not.toContain(secret);
});

testVenues("where chooses rooms by their metadata, and a room that quick join makes gets it", {}, async (venue) => {
  const { sim, hall } = venue;
  hall.rooms.create({ name: "race", metadata: { mode: "race" } });
  hall.rooms.create({ name: "desert", metadata: { mode: "ctf", rules: { flags: 2, maps: ["dune"] } } });
  hall.rooms.create({ name: "plain", metadata: { mode: "ctf" } });
  const { rooms } = await venue.join();
  await venue.settle();
  const names = async (query) => (await sim.until(rooms.list(query))).map(({ name }) => name).join();
  expect(await names({ where: { mode: "ctf" } })).toBe("desert,plain");
  expect(await names({ where: { mode: "ctf", map: undefined }, limit: 1 })).toBe("desert");
  expect(await names({ where: { rules: { maps: ["dune"], flags: 2 } } })).toBe("desert");
  expect(await names({ where: { rules: { flags: 2 } } })).toBe("");
  expect(await names({ where: JSON.parse('{ "__proto__": {} }') })).toBe("");
  expect(venue.server.rooms.listAll({ where: { mode: "race" } })).toMatchObject([{ metadata: { mode: "race" } }]);
  expect(await venue.outcome(rooms.quickJoin({ where: { mode: "ctf" } }))).toBe("desert");
  expect(await sim.until(rooms.quickJoin({ where: { mode: "golf" } }))).toMatchObject({ metadata: { mode: "golf" } });
});

testVenues("a room's players follow its metadata, and a closed room takes no more", {}, async (venue) => {
  const room = venue.hall.rooms.create({ name: "arena", metadata: { mode: "ctf", phase: "wait", host: "ann" } });
  const [ann, bob] = [await venue.join(), await venue.join()];
  const joined = await venue.sim.until(ann.rooms.join(room.id));
  const updates = [];
  ann.on("roomUpdate", ({ open, metadata }) => updates.push([open, metadata]));
  room.setMetadata({ phase: "play", host: undefined });
  room.setMetadata({ phase: "play" });
  room.open = false;
  await venue.settle();
  const metadata = { mode: "ctf", phase: "play" };
  expect(updates).toEqual([true, false].map((open) => [open, metadata]));
  expect([joined, (await venue.sim.until(bob.rooms.list()))[0]]).toMatchObject(
    Array(2).fill({ open: false, metadata }),
  );
  expect(await venue.outcome(bob.rooms.join(room.id))).toBe("room-closed");
  expect(await venue.outcome(bob.rooms.joinByCode(room.code))).toBe("room-closed");
  expect(await venue.outcome(bob.rooms.quickJoin())).toBe("Quick play");
  room.open = true;
  expect(await venue.outcome(bob.rooms.join(room.id))).toBe("arena");
});

test("metadata that is too large or is not JSON is refused by name, and changes nothing", async () => {
  const venue = new Venue({ limits: { metadataBytes: 100 } }, 1);
  const given = { tags: ["a"] };
  const room = venue.server.rooms.create({ name: "arena", metadata: given });
  given.tags.push("b");
  const cycle = {};
  cycle.self = cycle;
  expect(() => room.setMetadata({ note: "é".repeat(45) })).toThrow(
    /114 B as JSON, over limits.metadataBytes \(100 B\)/,
  );
  for (const odd of [
    { at: new Date() },
    { n: Number.NaN },
    { n: 1n },
    { run() {} },
    cycle,
    [1],
    "ctf",
    null,
    undefined,
  ]) {
    expect(() => room.setMetadata(odd)).toThrow(/plain object of JSON/);
  }
  expect(() => room.metadata.tags.push("c")).toThrow(TypeError);
  expect(() => Object.assign(room, { open: "no" })).toThrow(/room.open must be true or false/);
  expect(room.metadata).toEqual({ tags: ["a"] });

  const { rooms } = await venue.join();
  const big = { note: "x".repeat(100) };
  const calls = [
    rooms.create({ name: "mine", metadata: big }),
    rooms.create({ name: "mine", metadata: { note: "x".repeat(100_000) } }),
    rooms.create({ name: "mine", listed: "no" }),
    rooms.create({ name: "mine", options: "ticket" }),
    rooms.quickJoin({ where: big }),
    rooms.list({ where: "ctf" }),
    rooms.list({ limit: -1 }),
  ];
  expect(await Promise.all(calls.map((call) => venue.outcome(call)))).toEqual(calls.map(() => "bad-room"));
});

testVenues("a player who is taken out is told why", {}, async (venue) => {
  const room = venue.hall.rooms.create({ name: "arena", persistent: true });
  const ann = await venue.join();
  const reasons = [];
  ann.on("room", (entered, reason) => entered || reasons.push(reason && String(reason)));
  const ways = [
    (peer) => room.remove(peer, "No camping"),
    (peer) => room.remove(peer, { code: "idle", message: "Away too long" }),
    () => ann.rooms.leave(),
    () => room.dispose(),
  ];
  for (const way of ways) {
    await venue.sim.until(ann.rooms.join(room.id));
    way(venue.peerOf(ann));
    await venue.sim.until(() => !ann.room);
  }
  expect(reasons).toEqual([
    "kicked: No camping",
    "idle: Away too long",
    undefined,
    "room-disposed: the room has ended",
  ]);
});

testVenues("a player who changes rooms by itself is given no reason", {}, async (venue) => {
  const ann = await venue.join();
  await venue.sim.until(ann.rooms.create({ name: "home" }));
  const events = [];
  ann.on("room", (room, reason) => events.push([room?.name, reason]));
  await venue.sim.until(ann.rooms.join(venue.hall.rooms.create({ name: "away" }).id));
  expect(events).toEqual([undefined, "away"].map((name) => [name, undefined]));
});

test("ordinary slips are named", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const venue = new Venue({ holdSeatMS: 5000 }, 1);
  const [{ rooms, id }] = [await venue.join({ reJoin: true }), await venue.join({ reJoin: true })];
  const room = venue.server.rooms.get((await venue.sim.until(rooms.quickJoin("ctf"))).id);
  room.remove(id);
  const warnings = warn.mock.calls.flat();
  warn.mockRestore();
  expect(warnings).toEqual(
    [/connect.*"reJoin".*rejoin/, /quickJoin.*"ctf".*where/].map((text) => expect.stringMatching(text)),
  );
  expect(venue.logged).toEqual([/"holdSeatMS".*holdSeatMs/, /not its id/].map((text) => expect.stringMatching(text)));
  const abort = new AbortController();
  for (const options of [abort.signal, { signal: abort }])
    await expect(rooms.queue("duel", options)).rejects.toThrow(/controller.signal/);
  expect(() => rooms.watch({ limit: 1 }, () => {})).toThrow(/listener of rooms.watch/);
  await expect(venue.sim.until(rooms.join(room.code))).rejects.toThrow(/joinByCode/);
  await expect(venue.server.rooms.send([...room.peers][0], room)).rejects.toThrow(/room's id/);
});

test("an unknown option is warned of by name, once, and the call goes on", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const venue = new Venue({}, 1);
  const { rooms } = await venue.join();
  for (const _ of range(2)) {
    expect(await venue.sim.until(rooms.create({ name: "den", private: true, persistent: true }))).toMatchObject({
      listed: true,
    });
    venue.server.rooms.create({ name: "hall", maxClients: 4 });
  }
  const warnings = warn.mock.calls.flat();
  warn.mockRestore();
  expect(warnings).toEqual([expect.stringMatching(/"private".*listed/), expect.stringMatching(/"persistent"/)]);
  expect(venue.logged).toEqual([expect.stringMatching(/rooms.create\(\) has no option "maxClients".*maxPlayers/)]);
});
