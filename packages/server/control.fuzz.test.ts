import { expect, test } from "vitest";
import { fuzzRounds, mutate } from "../bytes/testing/fuzz.ts";
import { CONTROL } from "../core/control.ts";
import { FIRST_SDK_ID, SIGNAL_PATH, WIRE_VERSION } from "../core/index.ts";
import { seededRandom } from "../netsim/index.ts";
import { BROWSER_OFFER } from "../rtc/testing/offers.ts";
import { damagedJson, packetOf, pick } from "./testing/junk.ts";
import { rawSession } from "./testing/raw-session.ts";
import { eventually, protocol, rig } from "./testing/rig.ts";

/** Fewer than the room requests that one peer may make in a burst. */
const MESSAGES_EACH = 150;
const CALL = [7, 0, 0, 0];
const timeout = fuzzRounds(60_000);

test("damaged control messages and requests never fail the server, or leave anything behind", { timeout }, async () => {
  const { server, url, join, logged, events } = await rig({
    limits: { rooms: 20, passwordGuessesPerMinute: 100_000 },
    admit: async (_peer, _room, { ticket }) => ticket !== "tin",
    queues: { duel: { players: 2 } },
  });
  const open = server.rooms.create({ name: "open", persistent: true });
  const locked = server.rooms.create({ name: "locked", password: "secret", persistent: true });
  server.handle("ask", (question) => question);
  let roomsMade = 0;
  server.on("room", () => roomsMade++);
  const valid: [number, object][] = [
    [CONTROL["rooms.create"].id, { name: "new", maxPlayers: 4, password: "secret" }],
    [CONTROL["rooms.join"].id, { id: open.id, moved: true, failed: [locked.id] }],
    [CONTROL["rooms.join"].id, { id: locked.id, password: "secret" }],
    [CONTROL["rooms.quickJoin"].id, { name: "open", maxPlayers: 2, failed: [open.id] }],
    [CONTROL["rooms.leave"].id, {}],
    [CONTROL["rooms.list"].id, { watch: true }],
    [
      CONTROL["rooms.create"].id,
      { name: "party", listed: false, metadata: { mode: ["ctf"] }, options: { ticket: "tin" } },
    ],
    [CONTROL["rooms.join"].id, { code: open.code, options: { ticket: "gold" } }],
    [CONTROL["rooms.quickJoin"].id, { where: { mode: ["ctf"] } }],
    [CONTROL["rooms.list"].id, { where: { mode: "ctf" }, limit: 3 }],
    [CONTROL["rooms.list"].id, { watch: true, queries: [['{"where":{"mode":"ctf"},"limit":3}', false]] }],
    [CONTROL["rooms.queue"].id, { name: "duel", wait: 1, party: true }],
    [CONTROL["rooms.queue"].id, { wait: 1 }],
    [CONTROL["rooms.accept"].id, { summons: "s", moved: true, failure: { code: "room-full" } }],
    [protocol.ask.id, { question: "é" }],
  ];
  const refusals = new Set<unknown>();

  for (let seed = 0; seed < fuzzRounds(30); seed++) {
    const random = seededRandom(seed);
    const session = await rawSession(url, (code) => refusals.add(code));
    for (let count = 0; count < MESSAGES_EACH; count++) {
      const [id, fields] = pick(random, valid);
      const bytes = Uint8Array.of(...CALL, ...damagedJson(random, fields));
      const anyId = random() < 0.1 ? pick(random, [FIRST_SDK_ID + Math.floor(random() * 18), 0xffff, 0, 3]) : id;
      session.send(anyId, packetOf(random() < 0.1 ? mutate(random, bytes) : bytes));
    }
    await session.close();
    const errors = logged.filter((entry) => typeof entry !== "string");
    expect(errors, `seed ${seed}`).toEqual([]);
  }

  await eventually(() => expect([server.peers.size, server.rooms.size]).toEqual([0, 2]));
  expect(new Set(events)).toEqual(new Set(["connect", "disconnect client-closed"]));
  expect([...refusals]).toEqual(
    expect.arrayContaining(["bad-room", "room-not-found", "wrong-password", "bad-request"]),
  );
  expect(roomsMade).toBeGreaterThan(50);
  expect(logged.length).toBeLessThanOrEqual(64);
  expect(await (await join({ transports: ["websocket"] })).request("ask", "still there?")).toBe("still there?");
  await eventually(() => expect([...server.peers.values()][0].stats.buffersOnLoan).toBe(0));
});

test("a damaged login is accepted or refused with a code, and never fails the server", { timeout }, async () => {
  const limits = { handshakeTimeoutMs: 2000, connectionsPerAddress: 4096 };
  const { url, join, logged } = await rig({
    version: 3,
    limits,
    holdSeatMs: 1000,
    authenticate: (token) => token === "ok",
  });
  const random = seededRandom(1);
  const outcomes = new Set<unknown>();
  let [key, rejoinKey] = ["", "none"];
  for (let round = 0; round < fuzzRounds(500); round++) {
    const hello = pick(random, [
      { version: 3, token: "ok", offer: BROWSER_OFFER },
      { version: "3", token: "ok" },
      { version: 3, token: "ok", rooms: 2, rejoin: rejoinKey, credentials: false },
      { version: 3, token: "ok", ticket: "a.b" },
      { key, offer: BROWSER_OFFER },
      { key, leave: true },
    ]);
    const body = Buffer.from(damagedJson(random, { wire: WIRE_VERSION, ...hello }));
    const answer = await (await fetch(url + SIGNAL_PATH, { method: "POST", body })).json();
    key = answer.key ?? key;
    rejoinKey = answer.rejoinKey ?? rejoinKey;
    outcomes.add(answer.code ?? "accepted");
    expect(logged, body.toString()).toEqual([]);
  }
  const expected = ["accepted", "bad-request", "bad-offer", "version-mismatch", "unauthorized", "resume-refused"];
  expect([...outcomes]).toEqual(expect.arrayContaining(expected));
  await join({ version: 3, token: "ok" });
});
