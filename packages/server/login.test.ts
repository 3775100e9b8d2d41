import { once } from "node:events";
import { connect as connectTcp } from "node:net";
import { describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { fuzzRounds, mutate } from "../bytes/testing/fuzz.ts";
import { type CloseReason, Refusal } from "../core/index.ts";
import { range } from "../core/testing/payload.ts";
import { seededRandom } from "../netsim/index.ts";
import { createOffer } from "../rtc/index.ts";
import { Watched } from "../rtc/testing/messages.ts";
import { SOCKET_PROTOCOL } from "../transports/websocket/connector.ts";
import { eventually, next, rig } from "./testing/rig.ts";

async function post(url: string, body: object | Uint8Array, headers: Record<string, string> = {}) {
  const payload = body instanceof Uint8Array ? Buffer.from(body) : JSON.stringify({ wire: 1, ...body });
  const response = await fetch(`${url}/tautline`, { method: "POST", body: payload, headers });
  return { status: response.status, ...(await response.json()) };
}

describe("authenticate", () => {
  const authenticate = async (token: string | undefined) => {
    if (token === "banned") throw new Refusal("banned", "Until Friday");
    if (token === "crash") throw new Error("secret");
    if (token === "slow") await new Promise(() => {});
    return token === "good" ? { level: 3 } : undefined;
  };

  test("gives the peer its user data, and the client its id", async () => {
    const { server, join } = await rig({ authenticate });
    const client = await join({ token: "good" });
    expect(server.peers.get(client.id)).toMatchObject({ user: { level: 3 }, address: "127.0.0.1" });
  });

  test.each([
    ["banned", { code: "banned", message: "Until Friday" }],
    ["crash", { code: "internal-error", message: expect.not.stringContaining("secret") }],
    ["slow", { code: "handshake-timeout" }],
    ["unknown", { code: "unauthorized" }],
    [undefined, { code: "unauthorized" }],
  ])("refuses the token %s, and keeps no seat for it", async (token, refusal) => {
    const { join, events, url } = await rig({ authenticate, limits: { peers: 1, handshakeTimeoutMs: 1000 } });
    await expect(join({ token })).rejects.toMatchObject(refusal);
    expect(events).toEqual([]);
    expect(await post(url, { token: "good" })).toMatchObject({ status: 200 });
  });
});

describe("a login is refused by name", () => {
  test("for another version of the game or of the wire", async () => {
    const { join, url } = await rig({ version: 2 });
    await expect(join({ version: 1 })).rejects.toMatchObject({
      code: "version-mismatch",
      message: expect.stringContaining("version 2 and this client 1"),
    });
    await expect(join()).rejects.toMatchObject({ code: "version-mismatch" });
    expect(await post(url, { wire: 9, version: 2 })).toMatchObject({ code: "version-mismatch" });
    await join({ version: "2" });
  });

  test("from an origin that is not listed", async () => {
    const { url } = await rig({ origins: ["https://game.example/"] });
    expect(await post(url, {}, { origin: "https://other.example" })).toMatchObject({
      status: 403,
      code: "origin-refused",
    });
    expect(await post(url, {}, { origin: "https://game.example" })).toMatchObject({ status: 200 });
  });

  test("when the server is full, even if logins race, until a seat is free", async () => {
    const authenticate = () => new Promise((resolve) => setTimeout(resolve, 50, {}));
    const { join } = await rig({ authenticate, limits: { peers: 2 } });
    const results = await Promise.allSettled(range(4).map(() => join()));
    expect(results.map((each) => (each.status === "rejected" ? each.reason.code : "in")).sort()).toEqual([
      "in",
      "in",
      "server-full",
      "server-full",
    ]);
    await results.find((each) => each.status === "fulfilled")?.value.close();
    await join();
  });

  test("for too many from one address, which only a trusted proxy can speak for", async () => {
    const limits = { connectionsPerAddress: 1 };
    const codes = async (url: string, ...chains: string[]) => {
      const seen = [];
      for (const chain of chains) seen.push((await post(url, {}, { "x-forwarded-for": chain })).code);
      return seen;
    };
    expect(await codes((await rig({ limits })).url, "192.0.2.1", "192.0.2.9")).toEqual([
      undefined,
      "too-many-connections",
    ]);
    const { url } = await rig({ limits, trustedProxies: ["127.0.0.0/8"] });
    expect(await codes(url, "192.0.2.1", "192.0.2.9", "192.0.2.7, 192.0.2.1")).toEqual([
      undefined,
      undefined,
      "too-many-connections",
    ]);
    expect(await codes(url, "2001:db8::1", "2001:db8:0:0:9::2", "2001:db8:0:1::1")).toEqual([
      undefined,
      "too-many-connections",
      undefined,
    ]);
  });

  test("for too many unfinished handshakes, until they expire", async () => {
    const { url, events } = await rig({ limits: { pendingHandshakes: 2, handshakeTimeoutMs: 1500 } });
    const { offer } = createOffer(new Watched());
    const codes = [];
    for (const _ of range(3)) codes.push((await post(url, { offer })).code);
    expect(codes).toEqual([undefined, undefined, "too-many-handshakes"]);
    await eventually(async () => expect(await post(url, { offer })).toMatchObject({ status: 200 }));
    expect(events).toEqual([]);
  });

  test("for too many logins that never open a link", async () => {
    const { url } = await rig({ limits: { pendingHandshakes: 2 } });
    const codes = [];
    for (const _ of range(3)) codes.push((await post(url, {})).code);
    expect(codes).toEqual([undefined, undefined, "too-many-handshakes"]);
  });

  test("for a body that is too large, too slow or not ours", async () => {
    const { url, join, server } = await rig({ limits: { handshakeTimeoutMs: 500 } });
    await expect(join({ token: "x".repeat(40_000) })).rejects.toMatchObject({ code: "body-too-large" });
    expect(await post(url, Uint8Array.of(1, 2))).toMatchObject({ status: 400, code: "bad-request" });
    expect(await post(url, { offer: "v=0" })).toMatchObject({ status: 400, code: "bad-offer" });
    const socket = connectTcp(server.port as number, "127.0.0.1");
    socket.write("POST /tautline HTTP/1.1\r\nHost: x\r\nContent-Length: 100\r\n\r\n{");
    expect(String(await once(socket, "data"))).toContain("handshake-timeout");
    socket.destroy();
  });
});

test("a wrong resume key gets nothing, and does not disturb the player", async () => {
  const { url, join, events } = await rig();
  const client = await join();
  for (const key of [client.id, "", null, { length: 1 }]) {
    expect(await post(url, { key, leave: true })).toEqual({
      status: 410,
      wire: 1,
      code: "resume-refused",
      message: expect.any(String),
    });
  }
  const socket = new WebSocket(`${url.replace("http", "ws")}/tautline`, [SOCKET_PROTOCOL, `key.${client.id}`]);
  expect(String(await once(socket, "error"))).toContain("403");
  expect(await client.rooms.list()).toEqual([]);
  expect(events).toEqual(["connect"]);
});

test.each([
  [{ messagesPerSecond: 100 }, 1],
  [{ bytesPerSecond: 20_000 }, 500],
])("a client over %j is closed for it, and another is not", async (limits, size) => {
  const { server, join } = await rig({ limits });
  server.handle("chat", () => {});
  const [flooder, other] = [await join(), await join()];
  for (const _ of range(2000)) flooder.send("chat", "x".repeat(size));
  expect((await next<CloseReason>(flooder, "close")).code).toBe("rate-limit");
  expect(await other.rooms.list()).toEqual([]);
});

test("mutated logins are answered, and nothing fails inside", { timeout: fuzzRounds(60_000) }, async () => {
  const { url, logged, join } = await rig({
    version: "none",
    limits: { handshakeTimeoutMs: 2000, connectionsPerAddress: Infinity },
  });
  const random = seededRandom(1);
  const odd = [null, 1, "", [], {}, { toString: 1 }, "x".repeat(2000)];
  const { offer } = createOffer(new Watched());
  const statuses = new Set<number>();
  for (let round = 0; round < fuzzRounds(200); round++) {
    const field = ["wire", "token", "version", "key", "offer", "leave"][round % 6];
    const hello = {
      wire: 1,
      token: "t",
      offer,
      ...(random() < 0.5 && { [field]: odd[Math.floor(random() * odd.length)] }),
    };
    const body = Buffer.from(JSON.stringify(hello));
    statuses.add((await post(url, random() < 0.5 ? body : mutate(random, Uint8Array.from(body)))).status);
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 410]));
  expect(logged).toEqual([]);
  await eventually(() => join());
});
