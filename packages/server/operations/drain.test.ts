import { expect, test } from "vitest";
import type { CloseReason } from "../../core/index.ts";
import { listed, twoNodes } from "../testing/cluster.ts";
import { eventually, next, rig } from "../testing/rig.ts";

test("draining turns new players away, lets a match resume and finish, and then closes", async () => {
  const { server, url, relay, join } = await rig({ health: true }, {});
  const health = async () => {
    const response = await fetch(`${url}/health`);
    return [response.status, await response.json()];
  };
  server.handle("ask", (text) => text);
  const [player, idler] = [await join(), await join()];
  const { id } = await player.rooms.create({ name: "match" });
  expect(await health()).toEqual([200, { status: "ok", peers: 2, rooms: 1 }]);

  const told = next(server, "draining");
  const drained = server.drain({ reason: "updating" });
  await told;
  expect(server.drain()).toBe(drained);
  expect(await health()).toEqual([503, { status: "draining", peers: 2, rooms: 1 }]);
  for (const call of [join, () => idler.rooms.join(id), () => idler.rooms.quickJoin()]) {
    await expect(call()).rejects.toMatchObject({ code: "server-draining" });
  }
  expect(await idler.rooms.list()).toEqual([]);

  // Only a new link can get through.
  relay.block({ udp: true });
  expect(await player.request("ask", "still here", { timeoutMs: 30_000 })).toBe("still here");
  expect(player.transport).toBe("websocket");

  const closed = next<CloseReason>(player, "close");
  server.rooms.get(id)?.dispose();
  await drained;
  expect(await closed).toMatchObject({ code: "server-closed", message: "updating" });
  expect(server.health.status).toBe("closed");
});

test("a server with no rooms waits for its peers, until the time is up", async () => {
  const { server, join, logged } = await rig();
  const closed = next<CloseReason>(await join(), "close");
  expect(() => server.drain({ timeoutMs: -1 })).toThrow(/timeoutMs/);
  await server.drain({ timeoutMs: 200 });
  expect((await closed).code).toBe("server-closed");
  expect(logged).toEqual([expect.stringContaining("timed out")]);
});

test("a draining node's rooms leave the directory, and its players' next rooms are on another", async () => {
  const [a, b] = await twoNodes();
  const [player, idler] = [await a.join(), await a.join()];
  await listed(b, (await player.rooms.create({ name: "match" })).id);
  const drained = a.server.drain();
  await eventually(() => expect(b.server.rooms.listAll()).toEqual([]));

  await listed(a, (await idler.rooms.create({ name: "next", maxPlayers: 2 })).id);
  // The last player of the last match leaves by a move, which the close must not cut short.
  await player.rooms.quickJoin();
  await drained;
  expect(b.server.rooms.list()).toMatchObject([{ name: "next", players: 2 }]);
  expect([player.state, idler.state]).toEqual(["connected", "connected"]);
});
