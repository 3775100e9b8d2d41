import { expect, test } from "vitest";
import type { RoomInfo } from "../core/index.ts";
import { createServer, memoryDirectory, type RoomDirectory } from "../server/index.ts";
import { listed, node, SECRET, twoNodes } from "../server/testing/cluster.ts";
import { eventually, protocol } from "../server/testing/rig.ts";

test("the live list has every node's rooms, before and after a move", async () => {
  const [a, b] = await twoNodes();
  const client = await a.join();
  let seen: RoomInfo[] = [];
  client.rooms.watch((rooms) => (seen = rooms));
  const far = b.server.rooms.create({ name: "far", password: "secret" });
  const info = { id: far.id, name: "far", players: 0, maxPlayers: 8, locked: true, open: true, metadata: {} };
  await eventually(() => expect(seen).toEqual([info]));
  await client.rooms.join(far.id, { password: "secret" });
  a.server.rooms.create({ name: "near" });
  await eventually(() => expect(seen.map(({ name, players }) => name + players)).toEqual(["far1", "near0"]));
});

test("nodes with another version or secret are ignored, the latter with a warning", async () => {
  const directory = memoryDirectory();
  const a = await node(directory);
  (await node(directory, { version: 2 })).server.rooms.create({ name: "newer" });
  (await node(directory, { cluster: { secret: "x".repeat(32) } })).server.rooms.create({ name: "stranger" });
  const { id } = (await node(directory)).server.rooms.create({ name: "ours" });
  await listed(a, id);
  expect(a.server.rooms.listAll().map(({ name }) => name)).toEqual(["ours"]);
  expect(a.logged).toEqual([expect.stringContaining("cluster.secret")]);
});

test("a directory that hangs is given one listing, however much changes, and holds up nothing", async () => {
  let published = 0;
  const stuck: RoomDirectory = { connect: () => ({ publish: () => new Promise(() => published++), close() {} }) };
  const { server, join } = await node(stuck);
  const client = await join();
  for (let count = 0; count < 50; count++) await client.rooms.create({ name: "again" });
  expect(published).toBe(1);
  await server.close();
});

test("a directory that throws as it closes is reported, and the server closes all the same", async () => {
  const close = (): never => {
    throw new Error("already gone");
  };
  const { server, logged } = await node({ connect: () => ({ publish: async () => {}, close }) });
  const { port } = server;
  await server.close();
  expect(logged).toEqual([new Error("already gone")]);
  await expect(fetch(`http://127.0.0.1:${port}/tautline`)).rejects.toThrow();
});

test("bad cluster options are named, and a secret is never shown", async () => {
  const make = (cluster: object) => () =>
    createServer({ protocol, cluster: { url: "http://127.0.0.1", secret: SECRET, ...cluster } });
  expect(make({ secret: "hunter2" })).toThrow(/^(?!.*hunter2)cluster.secret/);
  expect(make({ url: "node-1" })).toThrow(/cluster.url/);
  expect(make({ directory: {} })).toThrow(/cluster.directory/);
  expect(make({ ticketLifetimeMs: 0 })).toThrow(/ticketLifetimeMs/);
  await expect(make({ url: () => "" })().listen({ port: 0, host: "127.0.0.1" })).rejects.toThrow(/cluster.url/);
});
