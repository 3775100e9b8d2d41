import { describe, expect, onTestFinished, test, vi } from "vitest";
import { bytes, defineProtocol, type Protocol, Refusal, reliable, type Stats, UNRELIABLE_LANE } from "../core/index.ts";
import { SECRET } from "../server/testing/cluster.ts";
import { protocol } from "../server/testing/rig.ts";
import { type SimulationOptions, simulate } from "./index.ts";

/** A server with one player. */
async function play<P extends Protocol>(options: SimulationOptions<P>) {
  const warn = vi.fn();
  const sim = simulate({ logger: { warn, error: warn }, ...options });
  onTestFinished(() => sim.close());
  const client = await sim.connect();
  const [peer] = sim.server.peers.values();
  return { sim, server: sim.server, client, peer, warn };
}

/** `[sent, received]` of each message that has any bytes. */
function used({ stats }: { stats: Stats }): Record<string, number[]> {
  const rows = Object.entries(stats.bytesByMessage).filter(([, { sent, received }]) => sent + received > 0);
  return Object.fromEntries(rows.map(([name, { sent, received }]) => [name, [sent, received]]));
}

const jsonBytes = (value: object): number => JSON.stringify(value).length;

describe("bytesByMessage", () => {
  test("counts each payload once at both ends, however often the link loses it", async () => {
    const { sim, server, client, peer } = await play({ protocol });
    server.handle("blob", () => {});
    client.handle("chat", () => {});
    sim.linkOf(client).set({ loss: 0.3 });
    for (let count = 0; count < 3; count++) client.send("blob", new Uint8Array(10_000));
    peer.send("chat", "hello");
    await sim.runFor(20_000);
    expect(client.stats.resends).toBeGreaterThan(0);
    expect(used(client)).toEqual({ blob: [30_000, 0], chat: [0, 5] });
    expect(used(peer)).toEqual({ blob: [0, 30_000], chat: [5, 0] });
  });

  test("counts a reply and a refusal under the request's name", async () => {
    const { sim, server, client, peer } = await play({ protocol });
    server.handle("ask", (text) => {
      if (text === "bad") throw new Refusal("no", "never");
      return "an answer";
    });
    await sim.until(client.request("ask", "why"));
    expect([used(client), used(peer)]).toEqual([{ ask: [3, 9] }, { ask: [9, 3] }]);
    await expect(sim.until(client.request("ask", "bad"))).rejects.toThrow("never");
    const replied = 9 + jsonBytes({ code: "no", message: "never" });
    expect([used(client), used(peer)]).toEqual([{ ask: [6, replied] }, { ask: [replied, 6] }]);
  });

  test("counts a broadcast for each peer that it goes to, and a message on another lane", async () => {
    const { sim, server, client, peer } = await play({ protocol });
    const other = await sim.connect();
    for (const each of [client, other]) each.handle("chat", () => {});
    const room = server.rooms.create({ name: "den" });
    room.add(peer);
    server.broadcast("chat", "a");
    room.broadcast("chat", "b".repeat(10));
    peer.sendOnLane(UNRELIABLE_LANE, "chat", "c".repeat(100));
    await sim.runFor(1000);
    expect([...server.peers.values(), client, other].map((end) => used(end).chat)).toEqual([
      [111, 0],
      [1, 0],
      [0, 111],
      [0, 1],
    ]);
  });

  test("counts the SDK's room messages under their names", async () => {
    const { sim, client, peer } = await play({ protocol });
    await sim.until(client.rooms.create({ name: "den" }));
    const [asked, answered] = used(client)["rooms.create"];
    const [told] = used(peer)["rooms.entered"];
    expect(asked).toBe(jsonBytes({ name: "den" }));
    expect(used(client)).toEqual({ "rooms.create": [asked, answered], "rooms.entered": [0, told] });
    expect(used(peer)).toEqual({ "rooms.create": [answered, asked], "rooms.entered": [told, 0] });
  });

  test("has no row for an id outside the protocol, and counts raw bytes under an id inside it", async () => {
    const { sim, server, peer: first } = await play({ protocol });
    const client = await sim.connect({ protocol: { ...protocol, extra: reliable(77, bytes) } as typeof protocol });
    const [, peer] = server.peers.values();
    const raw = vi.fn();
    server.handleRaw(raw);
    client.handle("chat", () => {});
    client.handle("extra" as "blob", () => {});
    client.send("extra" as "blob", new Uint8Array(50));
    peer.sendRaw(77, new Uint8Array(60));
    peer.sendRaw(protocol.chat.id, new Uint8Array(7));
    await sim.runFor(1000);
    expect(raw).toHaveBeenCalledOnce();
    expect(used(peer)).toEqual({ chat: [7, 0] });
    expect(Object.keys(peer.stats.bytesByMessage)).toEqual(Object.keys(first.stats.bytesByMessage));
  });

  test("takes any name, even one that every object has or that the SDK uses", async () => {
    const names = ["__proto__", "constructor", "rooms.leave"];
    const odd = defineProtocol(Object.fromEntries(names.map((name, id) => [name, reliable(id, bytes)])));
    const { sim, client, peer } = await play({ protocol: odd });
    for (const name of names) client.send(name, new Uint8Array(10));
    await sim.until(client.rooms.leave());
    const { bytesByMessage } = peer.stats;
    expect(Object.getPrototypeOf(bytesByMessage)).toBe(Object.prototype);
    const copy = new Map(Object.entries<{ received: number }>(JSON.parse(JSON.stringify(bytesByMessage))));
    expect(names.map((name) => copy.get(name)?.received)).toEqual([10, 10, 10 + jsonBytes({})]);
  });

  test("is a snapshot, and leaves out what is sent after the close", async () => {
    const { sim, client, peer } = await play({ protocol });
    const before = client.stats.bytesByMessage;
    client.send("chat", "early");
    expect(before.chat).toEqual({ sent: 0, received: 0 });
    const closing = client.close();
    peer.close();
    client.send("chat", "late");
    peer.send("chat", "late");
    await sim.until(closing);
    expect([client, peer].map(({ stats }) => stats.bytesByMessage.chat.sent)).toEqual([5, 0]);
  });

  test("carries on through a move at the client, and begins again for the new node's peer", async () => {
    const cluster = { url: (port: number) => `http://127.0.0.1:${port}`, secret: SECRET };
    const { sim, client, peer } = await play({ protocol, cluster });
    const away = sim.addServer();
    client.send("chat", "here");
    await sim.until(client.rooms.join(away.rooms.create({ name: "away" }).id));
    client.send("chat", "and there");
    await sim.runFor(1000);
    expect([client, peer, ...away.peers.values()].map((end) => used(end).chat)).toEqual([
      [13, 0],
      [0, 4],
      [0, 9],
    ]);
  });
});

test("an optional message with no handler is counted as unhandled, and only any other is warned of", async () => {
  const table = defineProtocol({ hint: { ...reliable(1, bytes), optional: true }, plain: reliable(2, bytes) });
  const { sim, client, peer, warn } = await play({ protocol: table });
  client.send("hint", new Uint8Array(1));
  await sim.runFor(1000);
  expect([peer.stats.drops.unhandled, warn.mock.calls]).toEqual([1, []]);
  client.send("plain", new Uint8Array(1));
  await sim.runFor(1000);
  expect([peer.stats.drops.unhandled, warn.mock.calls]).toEqual([2, [[expect.stringContaining("(plain)")]]]);
});
