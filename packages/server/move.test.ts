// What depends on real sockets. packages/testing has the rest, in virtual time and over many seeds.
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Client, type ClientPlatform, InlineEngine, web } from "../client/embed.ts";
import { Signer } from "../cluster/signer.ts";
import { Tickets } from "../cluster/tickets.ts";
import { WIRE_VERSION } from "../core/index.ts";
import { range } from "../core/testing/payload.ts";
import { scalarKernel } from "../fec/index.ts";
import { nodeRuntime } from "../runtime/node.ts";
import { nodeRtcConnector } from "../transports/node.ts";
import { memoryDirectory } from "./index.ts";
import { listed, node, SECRET, twoNodes } from "./testing/cluster.ts";
import { eventually, protocol } from "./testing/rig.ts";

describe("a move", () => {
  test("keeps the client, its id and its user, there and back", async () => {
    const authenticate = vi.fn((token) => ({ name: token }));
    const [a, b] = await twoNodes({ authenticate });
    const home = a.server.rooms.create({ name: "home", persistent: true });
    const client = await a.join({ token: "ann" });
    const { id } = client;
    await client.rooms.join(home.id);
    const told: unknown[] = [];
    client.on("room", (room) => told.push(room?.name));
    for (const event of ["moved", "close", "reconnecting"] as const) client.on(event, () => told.push(event));

    // The room is too new to be listed on the client's node.
    const away = b.server.rooms.create({ name: "away" });
    expect(await client.rooms.join(away.id)).toBe(client.room);
    expect(client.room).toMatchObject({ name: "away", playerIds: [id] });
    expect(told).toEqual([undefined, "away", "moved"]);
    expect(b.server.peers.get(id)).toMatchObject({ user: { name: "ann" }, moved: true, roomsEntered: 2 });
    expect([a.events, b.events, home.peers.size]).toEqual([["connect", "disconnect moved"], ["connect"], 0]);

    await client.rooms.join(home.id);
    expect([client.id, client.room?.name, client.state, away.disposed]).toEqual([id, "home", "connected", true]);
    expect(authenticate).toHaveBeenCalledTimes(1);
  });

  test.each(["webrtc", "websocket"] as const)("loses no reliable message, over %s with loss", async (transport) => {
    const nodes = await twoNodes({}, { loss: 0.1, rttMs: 30 });
    const client = await nodes[0].join({ transports: [transport], timeoutMs: 30_000 });
    const blob = (number: number): Uint8Array => Buffer.from(`${number}`.padEnd(600));
    const got = { chat: [] as string[], blob: [] as string[] };
    const sent = { chat: [] as string[], blob: [] as string[] };
    const heard = nodes.map(() => ({ chat: [] as number[], blob: [] as number[] }));
    client.handle("chat", (message) => got.chat.push(message));
    client.handle("blob", (message) => got.blob.push(Buffer.from(message).toString().trim()));
    const rooms = nodes.map(({ server }, index) => {
      server.handle("chat", (message) => heard[index].chat.push(Number(message)));
      server.handle("blob", (message) => heard[index].blob.push(Number(Buffer.from(message).toString())));
      server.handle("ask", (text) => new Promise((resolve) => setTimeout(resolve, 1500, text)));
      return server.rooms.create({ name: "room", persistent: true });
    });
    await client.rooms.join(rooms[0].id);
    let count = 0;
    const timer = setInterval(() => {
      client.send("chat", `${count}`);
      client.send("blob", blob(count));
      for (const [index, { server }] of nodes.entries()) {
        for (const peer of server.peers.values()) {
          const label = (index + 1) * 1e6 + count;
          peer.send("chat", `${label}`);
          peer.send("blob", blob(label));
          sent.chat.push(`${label}`);
          sent.blob.push(`${label}`);
        }
      }
      count++;
    }, 5);
    const slow = client.request("ask", "answered");
    await client.rooms.join(rooms[1].id).finally(() => clearInterval(timer));

    expect(await slow).toBe("answered");
    // Everything from the old node comes first.
    await eventually(() => expect(got).toEqual({ chat: sent.chat.toSorted(), blob: sent.blob.toSorted() }));
    for (const name of ["chat", "blob"] as const) {
      await eventually(() => expect([...heard[0][name], ...heard[1][name]]).toEqual(range(count)));
      expect(Math.min(heard[0][name].length, heard[1][name].length)).toBeGreaterThan(0);
    }
  });

  test("ends in one close if the old node goes before its messages are delivered", async () => {
    const [a, b] = await twoNodes({ resumeWindowMs: 300 }, { rttMs: 10 });
    const client = await a.join();
    const closes: string[] = [];
    client.on("close", ({ code }) => closes.push(code));
    a.server.on("disconnect", () => void a.relay.close());
    await expect(client.rooms.join(b.server.rooms.create({ name: "away" }).id)).rejects.toMatchObject({
      code: "closed",
    });
    await eventually(() => expect([closes, b.server.peers.size]).toEqual([["timeout"], 0]));
  });
});

test("the client stays where it was when the other node cannot be reached", async () => {
  const directory = memoryDirectory();
  const [a, b] = [await node(directory), await node(directory, {}, {})];
  const { id } = b.server.rooms.create({ name: "away" });
  await Promise.all([listed(a, id), b.relay.close()]);
  const client = await a.join();
  await expect(client.rooms.join(id)).rejects.toMatchObject({ code: "move-failed" });
  expect((await client.rooms.quickJoin()).name).toBe("Quick play");
  expect(a.events).toEqual(["connect"]);
});

test("the client stays where it was when the code for moves cannot be loaded", async () => {
  const [a, b] = await twoNodes();
  const platform: ClientPlatform = {
    ...web,
    runtime: nodeRuntime,
    connectors: [nodeRtcConnector],
    createEngine: (parts) => new InlineEngine(parts, nodeRuntime, scalarKernel),
    loadMigration: () => Promise.reject(new Error("The file is missing")),
  };
  const client = await Client.connect(platform, a.url, { protocol });
  onTestFinished(() => client.close());
  const { id } = b.server.rooms.create({ name: "away" });
  await expect(client.rooms.join(id)).rejects.toMatchObject({ code: "move-failed" });
  expect([client.state, a.events, b.events]).toEqual(["connected", ["connect"], []]);
});

/** A node with a room for two: its host, and a player who presents a ticket and never opens a link. */
async function duelWithGhost() {
  const directory = memoryDirectory();
  const b = await node(directory, { limits: { handshakeTimeoutMs: 3000 } });
  let nodeId = "";
  const signer = new Signer<{ nodeId: string }>(SECRET, "listing 1");
  directory.connect({
    listed: (text) => (nodeId = signer.verify(text)?.nodeId ?? ""),
    reachable() {},
    unreachable() {},
  });
  const [host, late] = [await b.join(), await b.join()];
  const { id } = await host.rooms.create({ name: "duel", maxPlayers: 2 });
  const passage = { playerId: "ghost", roomsEntered: 0, roomId: id, carried: undefined };
  const ticket = new Tickets(SECRET, "a").issue(nodeId, passage, Date.now() + 60_000);
  const present = async () =>
    (await fetch(`${b.url}/tautline`, { method: "POST", body: JSON.stringify({ wire: WIRE_VERSION, ticket }) })).json();
  return { b, host, late, id, present };
}

test("a reserved seat is kept from others and keeps its room, until it expires", async () => {
  const { b, host, late, id, present } = await duelWithGhost();
  expect(await present()).toMatchObject({ id: "ghost" });
  await expect(late.rooms.join(id)).rejects.toMatchObject({ code: "room-full" });
  await host.rooms.leave();
  expect(b.server.rooms.size).toBe(1);
  expect(await present()).toMatchObject({ code: "bad-ticket" });
  await eventually(() => expect(b.server.rooms.size).toBe(0));
});

test("close() resolves for a listener that closing itself sets off", async () => {
  const { b, host, id, present } = await duelWithGhost();
  const closed = vi.fn();
  b.server.rooms.get(id)?.on("dispose", () => void b.server.close().then(closed));
  await present();
  await host.rooms.leave();
  await b.server.close();
  await vi.waitFor(() => expect(closed).toHaveBeenCalledOnce());
});
