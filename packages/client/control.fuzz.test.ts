import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { TautlineError } from "../bytes/index.ts";
import { fuzzRounds, mutate } from "../bytes/testing/fuzz.ts";
import { CONTROL } from "../core/control.ts";
import { FIRST_SDK_ID, REPLY_ID, WIRE_VERSION } from "../core/index.ts";
import { seededRandom } from "../netsim/index.ts";
import { damagedJson, packetOf, pick } from "../server/testing/junk.ts";
import { eventually, protocol, rig } from "../server/testing/rig.ts";
import { connect } from "./node.ts";

const MESSAGES_EACH = 100;
const ROOM = { id: "r", name: "room", players: 1, maxPlayers: 4, locked: false };
const JOINED = { ...ROOM, playerIds: ["a"] };
const timeout = fuzzRounds(60_000);

async function connected() {
  const { server, join } = await rig();
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const client = await join({ transports: ["websocket"] });
  const [peer] = server.peers.values();
  const errors: unknown[] = [];
  client.on("error", (error) => errors.push(error));
  server.handle("ask", (question) => (question === "sync" ? question : new Promise<string>(() => {})));
  const send = (id: number, bytes: Uint8Array): void => void peer.session.send(0, id, packetOf(bytes));
  return { client, errors, send, peer };
}

test("damaged room news never throws, and never reaches the game", { timeout }, async () => {
  const { client, errors, send } = await connected();
  const random = seededRandom(1);
  const heard = new Set<string>();
  const hear = (event: string, isWellFormed: boolean): void => void heard.add(isWellFormed ? event : `bad ${event}`);
  client.rooms.watch((rooms) =>
    hear("list", Array.isArray(rooms) && rooms.every((room) => typeof room?.id === "string")),
  );
  client.on("room", (room) => hear("room", room === undefined || Array.isArray(room?.playerIds)));
  client.on("roomUpdate", (room) => hear("update", room.metadata instanceof Object));
  client.on("join", (id) => hear("join", typeof id === "string"));
  client.on("leave", (id) => hear("leave", typeof id === "string"));
  const valid: [number, object][] = [
    [CONTROL["rooms.listed"].id, { rooms: [ROOM, ROOM] }],
    [CONTROL["rooms.entered"].id, { room: JOINED }],
    [CONTROL["rooms.changed"].id, { joined: "b" }],
    [CONTROL["rooms.changed"].id, { left: "a" }],
    [CONTROL["rooms.entered"].id, { reason: { code: "kicked", message: "No camping" } }],
    [CONTROL["rooms.delta"].id, { view: "v", query: "{}", rooms: [["r", 1, "room", 4, 3, { mode: "ctf" }]] }],
    [CONTROL["rooms.delta"].id, { view: "v", rooms: [["r", 2]], gone: ["s"] }],
    [CONTROL["rooms.updated"].id, { open: false, metadata: { mode: "ctf" }, waitingFor: "duel" }],
    [CONTROL["rooms.roster"].id, { changes: ["+b", "-a"] }],
    [CONTROL["rooms.dequeued"].id, { wait: 1, code: "banned", message: "Until Friday" }],
    [CONTROL["rooms.summoned"].id, { summons: "s", wait: 1 }],
  ];
  for (let round = 0; round < fuzzRounds(40); round++) {
    for (let count = 0; count < MESSAGES_EACH; count++) {
      const [id, fields] = pick(random, valid);
      send(random() < 0.1 ? FIRST_SDK_ID + 1 + Math.floor(random() * 18) : id, damagedJson(random, fields));
    }
    await client.request("ask", "sync");
    expect(errors, `round ${round}`).toEqual([]);
  }
  expect([...heard].sort()).toEqual(["join", "leave", "list", "room", "update"]);
  await eventually(() => expect(client.stats.buffersOnLoan).toBe(0));
});

test("a damaged reply settles its request or is ignored, and never throws", { timeout }, async () => {
  const { client, errors, send, peer } = await connected();
  const random = seededRandom(2);
  const outcomes = new Set<string>();
  let call = 0;
  for (let round = 0; round < fuzzRounds(30); round++) {
    const requests = Array.from({ length: MESSAGES_EACH }, () =>
      client.request("ask", "wait", { timeoutMs: 30_000 }).then(
        () => outcomes.add("answered"),
        (error) => outcomes.add(error instanceof TautlineError ? error.name : String(error)),
      ),
    );
    await client.request("ask", "sync");
    // The server's own handlers never finish, and must not count against its limit.
    peer.session.pendingRequests = 0;
    for (const _ of requests) {
      const header = Buffer.alloc(5);
      header.writeUInt32LE(call++);
      header[4] = pick(random, [0, 1, 1, 255]);
      const reply = Uint8Array.of(...header, ...damagedJson(random, { code: "sold-out", message: "None left" }));
      const damaged = mutate(random, reply);
      // The call numbers after this round's belong to requests that are yet to be made.
      const isEarly = damaged.length >= 4 && Buffer.from(damaged).readUInt32LE() >= call;
      if (random() < 0.3 && !isEarly) send(REPLY_ID, damaged);
      send(REPLY_ID, reply);
    }
    call++;
    await Promise.all(requests);
  }
  expect([[...outcomes].sort(), errors]).toEqual([["Refusal", "TautlineError", "answered"], []]);
  await eventually(() => expect(client.stats.buffersOnLoan).toBe(0));
});

test("a damaged welcome or refusal makes connect reject with a code", { timeout }, async () => {
  const random = seededRandom(3);
  const sizes = { messageBytes: 1000, clientMessageBytes: 1000, backlogBytes: 4000 };
  const welcome = { id: "a", key: "k", transports: ["websocket"], resumeWindowMs: 1000, ...sizes };
  let abort = new AbortController();
  let body: Uint8Array = new Uint8Array();
  let status = 200;
  const mock = createServer((request, response) =>
    request.resume().on("end", () => response.writeHead(status).end(body)),
  );
  // A client that gets this far has taken the welcome.
  mock.on("upgrade", (_, socket) => {
    socket.destroy();
    abort.abort(new TautlineError("dialled", "The client opened a WebSocket"));
  });
  await once(mock.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => mock.close().closeAllConnections());
  const url = `127.0.0.1:${(mock.address() as AddressInfo).port}`;

  const codes = new Set<string>();
  for (let round = 0; round < fuzzRounds(150); round++) {
    abort = new AbortController();
    status = pick(random, [200, 200, 403]);
    body = damagedJson(random, { wire: WIRE_VERSION, ...(status === 200 ? welcome : { code: "no", message: "No" }) });
    const options = { protocol, transports: ["websocket"] as const, timeoutMs: 300, signal: abort.signal };
    const error = await connect(url, options).catch((failure) => failure);
    expect(error, Buffer.from(body).toString()).toBeInstanceOf(TautlineError);
    codes.add(error.code);
  }
  expect([...codes]).toEqual(expect.arrayContaining(["dialled", "no", "not-tautline"]));
});
