import { inspect } from "node:util";
import { expect, test } from "vitest";
import type { RoomInfo } from "../core/index.ts";
import { range } from "../core/testing/payload.ts";
import { eventually, next, rig } from "./testing/rig.ts";

test("a room has its own handlers, state, broadcasts and events, and goes when it is empty", async () => {
  const { server, join } = await rig({ roomState: () => ({ said: 0 }) });
  const log: string[] = [];
  server.handle("ask", () => "lobby");
  server.on("room", (room) => {
    room
      .on("join", () => log.push("join"))
      .on("leave", () => log.push("leave"))
      .on("dispose", () => log.push("dispose"));
    room.handle("ask", (message) => {
      room.broadcast("chat", message);
      return `${room.name} ${++room.state.said}`;
    });
  });
  const [host, guest, outsider] = [await join(), await join(), await join()];
  const heard: string[] = [];
  for (const [index, client] of [host, guest, outsider].entries())
    client.handle("chat", () => heard.push(`chat ${index}`));
  host.on("join", (id) => heard.push(`join ${id}`)).on("leave", (id) => heard.push(`leave ${id}`));

  const { id } = await host.rooms.create({ name: "<b>den</b>", maxPlayers: 4 });
  expect(await guest.rooms.join(id)).toEqual({
    id,
    name: "<b>den</b>",
    players: 2,
    maxPlayers: 4,
    locked: false,
    open: true,
    listed: true,
    metadata: {},
    code: server.rooms.get(id)?.code,
    playerIds: [host.id, guest.id],
  });
  expect([await guest.request("ask", "hi"), await outsider.request("ask", "hi")]).toEqual(["<b>den</b> 1", "lobby"]);
  await guest.rooms.leave();
  expect(guest.room).toBeUndefined();
  await eventually(() =>
    expect(heard.toSorted()).toEqual(["chat 0", "chat 1", `join ${guest.id}`, `leave ${guest.id}`]),
  );
  expect(host.room).toMatchObject({ players: 1, playerIds: [host.id] });
  await host.close();
  await eventually(() => expect(log).toEqual(["join", "join", "leave", "leave", "dispose"]));
  expect(await outsider.rooms.list()).toEqual([]);
});

test("full, missing and wrong-password are distinct, and a refusal leaves the player where it was", async () => {
  const { join } = await rig();
  const [host, guest] = [await join(), await join()];
  const home = await guest.rooms.create({ name: "home" });
  const { id } = await host.rooms.create({ name: "solo", maxPlayers: 1, password: "open sesame" });
  await expect(guest.rooms.join("nowhere")).rejects.toMatchObject({ code: "room-not-found" });
  await expect(guest.rooms.join(id)).rejects.toMatchObject({ code: "wrong-password" });
  await expect(guest.rooms.join(id, { password: "open sesame" })).rejects.toMatchObject({ code: "room-full" });
  expect(guest.room?.id).toBe(home.id);
});

test("of players racing for the last seat, one gets it", async () => {
  const { join } = await rig();
  const [host, ...racers] = await Promise.all(range(5).map(() => join()));
  const { id } = await host.rooms.create({ name: "duel", maxPlayers: 2 });
  const outcomes = await Promise.all(
    racers.map((each) =>
      each.rooms.join(id).then(
        () => "in",
        (error) => error.code,
      ),
    ),
  );
  expect(outcomes.sort()).toEqual(["in", "room-full", "room-full", "room-full"]);
});

test("a password is never listed or printed, and guesses are limited across logins", async () => {
  const { server, join, logged } = await rig({ limits: { passwordGuessesPerMinute: 2 } });
  const password = "open sesame";
  const { id } = await (await join()).rooms.create({ name: "vault", password });
  const guesser = await join();
  for (const _ of range(2))
    await expect(guesser.rooms.join(id, { password: "no" })).rejects.toMatchObject({ code: "wrong-password" });
  await expect((await join()).rooms.join(id, { password })).rejects.toMatchObject({ code: "too-many-guesses" });
  const list = await guesser.rooms.list();
  expect(list).toMatchObject([{ locked: true }]);
  expect(inspect([list, logged, server.rooms.get(id)], { depth: 3, showHidden: true })).not.toContain(password);
});

test("quick join fills the fullest open room, skips locked ones, and makes one when it must", async () => {
  const { server, join } = await rig();
  server.rooms.create({ name: "locked", password: "x" });
  const clients = await Promise.all(range(3).map(() => join()));
  const ids = [];
  for (const client of clients) ids.push((await client.rooms.quickJoin({ maxPlayers: 2 })).id);
  expect([ids[0] === ids[1], ids[1] === ids[2], server.rooms.size]).toEqual([true, false, 3]);
  expect((await clients[0].rooms.quickJoin({ name: "ranked" })).name).toBe("ranked");
});

test("the live list follows rooms until it is stopped", async () => {
  const { server, join } = await rig();
  const [watcher, player] = [await join(), await join()];
  let list: RoomInfo[] | undefined;
  const stop = watcher.rooms.watch((rooms) => {
    list = rooms;
  });
  await eventually(() => expect(list).toEqual([]));
  const room = server.rooms.create({ name: "arena", persistent: true });
  await player.rooms.join(room.id);
  await eventually(() => expect(list).toMatchObject([{ name: "arena", players: 1 }]));
  await player.rooms.leave();
  await eventually(() => expect(list).toMatchObject([{ name: "arena", players: 0 }]));
  stop();
  room.dispose();
  expect(await watcher.rooms.list()).toEqual([]);
  expect(list).toHaveLength(1);
});

test("the server can seat and unseat players itself", async () => {
  const { server, join } = await rig({ clientsCreateRooms: false });
  const client = await join();
  await expect(client.rooms.create({ name: "mine" })).rejects.toMatchObject({ code: "not-allowed" });
  await expect(client.rooms.quickJoin()).rejects.toMatchObject({ code: "room-not-found" });
  const names: unknown[] = [];
  client.on("room", (room) => names.push(room?.name));
  const room = server.rooms.create({ name: "match", password: "x" });
  for (const peer of server.peers.values()) room.add(peer);
  room.dispose();
  await eventually(() => expect(names).toEqual(["match", undefined]));
});

test("odd room options, too many rooms and too many calls are refused by name", async () => {
  const { join, logged } = await rig({ limits: { rooms: 1 } });
  const client = await join();
  const odd = [
    {},
    { name: " " },
    { name: "x".repeat(65) },
    { name: "x".repeat(70_000) },
    { name: 1 },
    { name: "a", maxPlayers: 0 },
    { name: "a", maxPlayers: 1e6 },
    { name: "a", password: 1 },
  ];
  for (const options of odd)
    await expect(client.rooms.create(options as never)).rejects.toMatchObject({ code: "bad-room" });
  await client.rooms.create({ name: "only" });
  await expect((await join()).rooms.create({ name: "more" })).rejects.toMatchObject({ code: "too-many-rooms" });
  const codes = await Promise.all(range(600).map(() => client.rooms.list().catch((error) => error.code)));
  expect(codes).toContain("rate-limit");
  expect(logged).toEqual([]);
});

test("events that a listener causes reach later listeners in order", async () => {
  const { server, join } = await rig();
  const log: string[] = [];
  server.on("room", (room) => {
    room.on("join", (peer) => room.remove(peer));
    for (const event of ["join", "leave", "dispose"] as const) room.on(event, () => log.push(event));
  });
  await expect((await join()).rooms.quickJoin()).rejects.toMatchObject({ code: "not-allowed" });
  expect(log).toEqual(["join", "leave", "dispose"]);
});

test("a lobby that reopens itself does not keep the server from closing", async () => {
  const { server, logged } = await rig();
  let made = 0;
  server.on("room", (room) => room.on("dispose", () => made++ < 100 && server.rooms.create({ name: "lobby" })));
  server.rooms.create({ name: "lobby" });
  await server.close();
  expect([server.rooms.size, logged]).toMatchObject([0, [{ code: "server-closed" }]]);
});

test("the room that a call resolves with is client.room, and stays up to date", async () => {
  const { join } = await rig();
  const [ann, bob, cat] = [await join(), await join(), await join()];
  const created = await ann.rooms.create({ name: "den" });
  const rooms = [created, await bob.rooms.join(created.id), await cat.rooms.quickJoin()];
  for (const [index, client] of [ann, bob, cat].entries()) expect(rooms[index]).toBe(client.room);
  expect(await bob.rooms.join(created.id)).toBe(rooms[1]);
  await cat.rooms.leave();
  await eventually(() =>
    expect(rooms.slice(0, 2)).toMatchObject(Array(2).fill({ players: 2, playerIds: [ann.id, bob.id] })),
  );
});

test("a watch that is refused says so, and then gives the list after all", async () => {
  const { server, join } = await rig({ limits: { pendingRequests: 1 } });
  let finish = (_: string): void => {};
  server.handle("ask", () => new Promise((resolve) => (finish = resolve)));
  const client = await join();
  const slow = client.request("ask", "");
  const list = new Promise((resolve) => client.rooms.watch(resolve));
  expect(await next(client, "error")).toMatchObject({ name: "Refusal", code: "too-many-requests" });
  finish("");
  await slow;
  expect(await list).toEqual([]);
});

test("the server's own bad options are its own error, even inside a request's handler", async () => {
  const { server, join, logged } = await rig();
  server.handle("ask", () => server.rooms.create({ name: "den", maxPlayers: 0 }).id);
  await expect((await join()).request("ask", "")).rejects.toMatchObject({ code: "internal-error" });
  expect(logged).toMatchObject([{ code: "bad-room", message: "A room holds from 1 to 1024 players" }]);
  expect(() => server.rooms.create(undefined as never)).toThrow(/needs a name/);
});
