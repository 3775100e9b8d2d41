import { describe, expect, onTestFinished, vi } from "vitest";
import { Handover } from "../cluster/handover.ts";
import { type CloseReason, Refusal, TRANSPORTS } from "../core/index.ts";
import { indexOf, payload, range } from "../core/testing/payload.ts";
import { SECRET } from "../server/testing/cluster.ts";
import { type Scene, type SceneOptions, testSeeds } from "./testing/scene.ts";

type Node = Scene["server"];

const url = (port: number): string => `http://127.0.0.1:${port}`;

/** A story of two nodes. The scene's own server is the first. */
function testMove(name: string, options: SceneOptions, story: (scene: Scene, a: Node, b: Node) => Promise<void>) {
  const cluster = { url, secret: SECRET, ...options.cluster };
  testSeeds(name, { ...options, cluster }, (scene) => story(scene, scene.server, scene.sim.addServer()));
}

const away = (node: Node): string => node.rooms.create({ name: "away" }).id;

describe("a move", () => {
  testMove("loses no reliable message through any fault at any moment, there and back", {}, async (scene, ...nodes) => {
    const { sim } = scene;
    const client = await scene.join({ transports: scene.pick([TRANSPORTS, ["webrtc"], ["websocket"]]) });
    const link = sim.linkOf(client);
    const told: string[] = [];
    for (const event of ["moved", "close"] as const) client.on(event, () => told.push(event));
    const labels = () => ({ chat: [] as number[], blob: [] as number[] });
    const got = labels();
    client.handle("chat", (message) => got.chat.push(Number(message)));
    client.handle("blob", (message) => got.blob.push(indexOf(message)));
    /** For each of the client's stays on a node, in order: what the node sent, and what it heard. */
    const stays = new Map<object, { sent: number[] } & ReturnType<typeof labels>>();
    const begin = (peer: object) => stays.set(peer, { sent: [], ...labels() });
    nodes[0].peers.forEach(begin);
    const rooms = nodes.map((node) => {
      node.on("connect", begin);
      node.handle("chat", (message, peer) => stays.get(peer)?.chat.push(Number(message)));
      node.handle("blob", (message, peer) => stays.get(peer)?.blob.push(indexOf(message)));
      node.handle("ask", (text) => sim.runFor(1500).then(() => text));
      return node.rooms.create({ name: "room", persistent: true });
    });
    await sim.until(client.rooms.join(rooms[0].id));
    const sent: number[] = [];
    let label = 0;
    const stop = sim.every(20, () => {
      sent.push(++label);
      client.send("chat", `${label}`);
      client.send("blob", payload(label, 600));
      for (const peer of nodes.flatMap((node) => [...node.peers.values()])) {
        stays.get(peer)?.sent.push(++label);
        peer.send("chat", `${label}`);
        peer.send("blob", payload(label, 600));
      }
    });

    for (const room of rooms.toReversed()) {
      await scene.passSomeTime(500);
      const slow = client.request("ask", "answered", { timeoutMs: 60_000 });
      const joining = client.rooms.join(room.id);
      await scene.passSomeTime(1000);
      const way = scene.pick([link, link.up, link.down]);
      const fault = scene.pick([{ blackout: true }, { loss: 1 }, undefined]);
      if (fault) way.set(fault);
      else sim.cutTcp(client);
      await scene.passSomeTime(3000);
      way.set({ blackout: false, loss: 0.05 });
      expect([(await sim.until(joining)).id, await sim.until(slow)]).toEqual([room.id, "answered"]);
    }
    stop();
    await sim.runFor(8000);
    const all = (name: "sent" | "chat" | "blob") => [...stays.values()].flatMap((stay) => stay[name]);
    expect(got).toEqual({ chat: all("sent"), blob: all("sent") });
    expect([all("chat"), all("blob")]).toEqual([sent, sent]);
    expect([told, nodes.map(({ peers }) => peers.size)]).toEqual([
      ["moved", "moved"],
      [1, 0],
    ]);
  });

  testMove("that the old node refuses to finish ends with that refusal", {}, async (scene, _, b) => {
    const depart = vi.spyOn(Handover.prototype, "depart").mockImplementation(() => {
      throw new Refusal("not-allowed", "No ticket");
    });
    onTestFinished(() => depart.mockRestore());
    const client = await scene.join();
    const closed = scene.next(client, "close");
    await expect(scene.sim.until(client.rooms.join(away(b)))).rejects.toThrow(/move-failed/);
    expect(`${await closed}`).toBe("move-failed: No ticket");
  });

  class Account {
    constructor(readonly token: string | undefined) {}
  }
  const authenticate = vi.fn((token: string | undefined) => new Account(token));
  testMove("authenticates again if the user is not plain data", { authenticate }, async (scene, _, b) => {
    authenticate.mockClear();
    const client = await scene.join({ token: "ann" });
    await scene.sim.until(client.rooms.join(away(b)));
    expect(authenticate.mock.calls.map(([token]) => token)).toEqual(["ann", "ann"]);
    expect(b.peers.get(client.id)?.user).toStrictEqual(new Account("ann"));
  });

  testMove("delivers a large message on another channel first, through a blackout", {}, async (scene, a, b) => {
    const { sim } = scene;
    const client = await scene.join({ dispatch: "manual", conditions: { rttMs: scene.between(5, 50) } });
    const got: unknown[] = [];
    client.handle("blob", (blob) => got.push(blob.length));
    client.handle("chat", (text) => got.push(text));
    const { id } = await sim.until(client.rooms.create({ name: "home" }));
    a.rooms.get(id)?.on("leave", (peer) => {
      peer.send("blob", new Uint8Array(300_000));
      sim.linkOf(client).blackout({ fromMs: sim.nowMs + scene.between(0, 100), forMs: scene.between(0, 4000) });
    });
    b.on("connect", (peer) => peer.send("chat", "welcome"));
    await sim.until(client.rooms.join(away(b)));
    expect(got).toEqual([]);
    client.dispatch();
    expect([got, client.room?.name]).toEqual([[300_000, "welcome"], "away"]);
  });

  testMove("lets an upload on another channel reach the old node first", {}, async (scene, a, b) => {
    const client = await scene.join({ conditions: { ...scene.badLink(), rateKbps: 2000 } });
    let uploads = 0;
    a.handle("blob", () => uploads++);
    b.on("connect", () => {
      for (const _ of range(4)) client.send("blob", new Uint8Array(60_000));
    });
    await scene.sim.until(client.rooms.join(away(b)));
    expect(uploads).toBe(4);
  });

  testMove("ends in one close if the link dies before the old node has delivered", {}, async (scene, a, b) => {
    const { sim } = scene;
    const client = await scene.join();
    const closes: string[] = [];
    client.on("close", ({ code }) => closes.push(code));
    a.on("disconnect", () => sim.linkOf(client).set({ blackout: true }));
    await expect(sim.until(client.rooms.join(away(b)))).rejects.toMatchObject({ code: "closed" });
    await sim.until(() => b.peers.size === 0);
    expect(closes).toEqual(["timeout"]);
  });

  const limits = { pendingRequests: 1, handshakeTimeoutMs: 3000 };
  testMove("goes ahead while the client has all the requests that it may waiting", { limits }, async (scene, a, b) => {
    const client = await scene.join();
    a.handle("ask", () => new Promise<string>(() => {}));
    b.on("connect", () => void client.request("ask", "slow").catch(() => {}));
    await scene.sim.until(client.rooms.join(away(b)));
    expect(scene.life).toEqual(["connect", "disconnect moved"]);
  });

  testMove("is called off by close() as the new node takes the client", {}, async (scene, a, b) => {
    const { sim } = scene;
    const client = await scene.join();
    b.on("connect", () => void client.close());
    const closed = scene.next<CloseReason>(client, "close");
    await expect(sim.until(client.rooms.join(away(b)))).rejects.toMatchObject({ code: "closed" });
    expect((await closed).code).toBe("client-closed");
    await sim.until(() => a.peers.size + b.peers.size === 0, { timeoutMs: 30_000 });
  });

  testMove("leaves nothing behind after a close() at any moment", {}, async (scene, a, b) => {
    const { sim } = scene;
    const client = await scene.join();
    const joining = client.rooms.join(away(b)).then(
      ({ name }) => name,
      ({ code }) => code,
    );
    await scene.passSomeTime(1000);
    const closed = scene.next<CloseReason>(client, "close");
    void client.close();
    expect((await closed).code).toBe("client-closed");
    expect(["away", "closed"]).toContain(await sim.until(joining));
    await sim.until(() => a.peers.size + b.peers.size === 0, { timeoutMs: 5000 });
  });

  testMove("takes its turn among other calls", {}, async (scene, ...nodes) => {
    const client = await scene.join();
    const [near, far] = nodes.map(({ rooms }) => rooms.create({ name: "room", persistent: true }));
    await scene.sim.until(Promise.all([client.rooms.join(far.id), client.rooms.join(near.id)]));
    expect([client.room?.id, near.peers.size, far.peers.size]).toEqual([near.id, 1, 0]);
  });
});

describe("the client stays where it was", () => {
  const limits = { passwordGuessesPerMinute: 2 };
  testMove("when it is refused, and its guesses count on the room's node", { limits }, async (scene, _, b) => {
    const { sim } = scene;
    const client = await scene.join();
    await sim.until(client.rooms.create({ name: "home" }));
    const code = (id: string, password?: string) =>
      sim.until(client.rooms.join(id, { password }).catch((error) => error.code));
    const full = await sim.until((await scene.join({ server: b })).rooms.create({ name: "full", maxPlayers: 1 }));
    const locked = b.rooms.create({ name: "locked", password: "right" });
    const picky = b.rooms.create({ name: "picky", persistent: true });
    picky.on("join", (peer) => picky.remove(peer));

    expect(await code(full.id)).toBe("room-full");
    expect(await code("nowhere")).toBe("room-not-found");
    expect(await code(picky.id)).toBe("not-allowed");
    b.once("connect", (peer) => peer.close({ code: "banned" }));
    expect(await code(picky.id)).toBe("banned");
    expect([await code(locked.id), await code(locked.id, "wrong")]).toEqual(["wrong-password", "wrong-password"]);
    expect(await code(locked.id, "right")).toBe("too-many-guesses");
    expect([client.room?.name, client.state, scene.life]).toEqual(["home", "connected", ["connect"]]);
    await sim.until(() => b.peers.size === 1, { timeoutMs: 5000 });
  });

  testMove("when no link to the other node opens, and quick join then finds it a room", {}, async (scene, a) => {
    const { sim } = scene;
    const id = away(sim.addServer({ transports: ["websocket"] }));
    const client = await scene.join({ transports: ["webrtc"] });
    await sim.until(() => a.rooms.listAll().length > 0);
    await expect(sim.until(client.rooms.join(id))).rejects.toMatchObject({ code: "move-failed" });
    expect([(await sim.until(client.rooms.quickJoin())).name, scene.life]).toEqual(["Quick play", ["connect"]]);
  });
});

const brief = { cluster: { url, secret: SECRET, ticketLifetimeMs: 1000 } };
testMove("a player who is refused again and again cannot keep a drained node open", brief, async (scene, a, b) => {
  const { sim } = scene;
  const { id } = await sim.until((await scene.join({ server: b })).rooms.create({ name: "full", maxPlayers: 1 }));
  const client = await scene.join();
  await expect(sim.until(client.rooms.join(id))).rejects.toMatchObject({ code: "room-full" });
  sim.every(5, () => void client.rooms.join(id).catch(() => {}));
  await scene.passSomeTime();
  await sim.until(a.drain(), { timeoutMs: 8000 });
  expect(a.health.status).toBe("closed");
});

testMove("quick joins fill the fullest room of any node, and the losers of the race go on", {}, async (scene, a, b) => {
  const { sim } = scene;
  const { id } = await sim.until((await scene.join({ server: b })).rooms.create({ name: "arena", maxPlayers: 3 }));
  await sim.until(() => a.rooms.listAll()[0]?.players === 1);
  const clients = await Promise.all(range(5).map(() => scene.join()));
  const rooms = await sim.until(Promise.all(clients.map((client) => client.rooms.quickJoin())));
  expect(rooms.filter((room) => room.id === id)).toHaveLength(2);
  expect(new Set(rooms.map((room) => room.id)).size).toBe(2);
});
