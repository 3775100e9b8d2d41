import { describe, expect, test } from "vitest";
import type { Client } from "../client/node.ts";
import type { CloseReason, Link } from "../core/index.ts";
import { garbage } from "../core/testing/garbage.ts";
import { range } from "../core/testing/payload.ts";
import type { Relay } from "../netsim/index.ts";
import { eventually, type Game, next, type Rig, rig } from "./testing/rig.ts";

const conditions = { rttMs: 30, loss: 0.05 };

/** Numbered reliable messages both ways. `finish` stops them and checks that each arrived once, in order. */
function chatter({ server }: Rig<undefined, undefined>, client: Client<Game>) {
  const heard: number[][] = [[], []];
  server.handle("chat", (message) => heard[0].push(Number(message)));
  client.handle("chat", (message) => heard[1].push(Number(message)));
  let count = 0;
  const timer = setInterval(() => {
    client.send("chat", `${count}`);
    server.broadcast("chat", `${count}`);
    if (++count === 5000) clearInterval(timer);
  }, 10);
  return async () => {
    clearInterval(timer);
    await eventually(() => expect(heard).toEqual([range(count), range(count)]));
  };
}

const lifeOf = (events: string[]) => events.filter((event) => /^(dis)?connect/.test(event));

describe("a player stays connected, and loses nothing,", () => {
  test("when UDP is blocked at first, then works, then dies", async () => {
    const setUp = await rig({}, conditions);
    const { relay, server } = setUp;
    relay.block({ udp: true });
    const client = await setUp.join();
    expect(client.transport).toBe("websocket");
    const finish = chatter(setUp, client);
    const room = await client.rooms.quickJoin();
    relay.block({ udp: false });
    expect(await next(client, "transport")).toBe("webrtc");
    relay.block({ udp: true });
    expect(await next(client, "transport")).toBe("websocket");
    await finish();
    expect(server.peers.get(client.id)).toMatchObject({ transport: "websocket", room: { id: room.id } });
    expect(lifeOf(setUp.events)).toEqual(["connect"]);
  });

  test("when its WebSocket is cut again and again, from the first moment", async () => {
    const setUp = await rig({}, conditions);
    const client = await setUp.join({ transports: ["websocket"] });
    const finish = chatter(setUp, client);
    for (const _ of range(4)) {
      setUp.relay.cutTcp();
      await next(client, "resumed");
    }
    await finish();
    expect(lifeOf(setUp.events)).toEqual(["connect"]);
    expect(client.stats.repairBytes).toBe(0);
  });

  test("through a blackout, and the old link's timeout does not end the new one", async () => {
    const setUp = await rig({ resumeWindowMs: 6000 }, conditions);
    const client = await setUp.join();
    const finish = chatter(setUp, client);
    setUp.relay.set({ blackout: true });
    await Promise.all([next(client, "reconnecting"), next(setUp.server, "reconnecting")]);
    expect(client.state).toBe("reconnecting");
    setUp.relay.block({ udp: true });
    setUp.relay.set({ blackout: false });
    await next(client, "resumed");
    await new Promise((resolve) => setTimeout(resolve, 6500));
    await finish();
    expect(setUp.events.slice(0, 3)).toEqual(["connect", "reconnecting", "resumed"]);
    expect(lifeOf(setUp.events)).toEqual(["connect"]);
  });
});

test("past the resume window both ends get one close", async () => {
  const { relay, join, events } = await rig({ resumeWindowMs: 300 }, conditions);
  const client = await join();
  const closes: string[] = [];
  client.on("close", (reason) => closes.push(reason.code));
  relay.set({ blackout: true });
  await eventually(() =>
    expect([closes, events]).toEqual([["timeout"], ["connect", "reconnecting", "disconnect timeout"]]),
  );
  expect(client.stats.buffersOnLoan).toBe(0);
});

test.each(["webrtc", "websocket"] as const)(
  "a %s client that was away when its backlog overflowed is told on return",
  async (transport) => {
    const { relay, join, server, events } = await rig({ limits: { backlogBytes: 50_000 } }, conditions);
    const client = await join({ transports: [transport] });
    relay.set({ blackout: true });
    await next(client, "reconnecting");
    for (const _ of range(10)) server.broadcast("blob", new Uint8Array(10_000));
    await eventually(() => expect(server.peers.size).toBe(0));
    await new Promise((resolve) => setTimeout(resolve, 1000));
    relay.cutTcp();
    relay.set({ blackout: false });
    expect((await next<CloseReason>(client, "close")).code).toBe("backlog-limit");
    expect(lifeOf(events)).toEqual(["connect", "disconnect backlog-limit"]);
  },
);

test.each(["webrtc", "websocket"] as const)(
  "a %s link that carries a corrupt frame is resumed once",
  async (transport) => {
    const setUp = await rig();
    const client = await setUp.join({ transports: [transport] });
    const { session } = setUp.server.peers.get(client.id) ?? {};
    const corrupt = () => session?.link && session.linkMessage(session.link, Uint8Array.of(0xff, 0, 0), 0, 3);
    const finish = chatter(setUp, client);
    corrupt();
    await next(client, "resumed");
    await finish();
    corrupt();
    expect((await next<CloseReason>(client, "close")).code).toBe("protocol-error");
    expect(lifeOf(setUp.events)).toEqual(["connect", "disconnect protocol-error"]);
  },
);

test.each([
  ["corrupt", (_: Relay, link: Link) => link.send(garbage())],
  // Small datagrams still pass, so the link looks alive.
  ["stuck", (relay: Relay) => relay.up.set({ mtuBytes: 600 })],
])("a client that gives up a %s link has not left, however long its next link takes", async (_, spoil) => {
  const setUp = await rig({}, { rttMs: 2 });
  const { relay, server } = setUp;
  const client = await setUp.join();
  await eventually(() => expect(client.transport).toBe("webrtc"));
  const [peer] = server.peers.values();
  const blob = new Promise((resolve) => server.handle("blob", ({ length }) => resolve(length)));
  const finish = chatter(setUp, client);
  relay.block({ tcp: true });
  spoil(relay, peer.session.link as Link);
  client.send("blob", new Uint8Array(1000));
  await next(client, "reconnecting");
  // Longer than the server waits after a link is closed on purpose.
  await new Promise((resolve) => setTimeout(resolve, 1500));
  expect(lifeOf(setUp.events)).toEqual(["connect"]);
  relay.up.set({ mtuBytes: 0 });
  relay.block({ tcp: false });
  await next(client, "resumed");
  await finish();
  expect([await blob, lifeOf(setUp.events)]).toEqual([1000, ["connect"]]);
});

test.each(["up", "down"] as const)("when UDP dies on the way %s only, the player moves to a WebSocket", async (way) => {
  const setUp = await rig({}, conditions);
  const client = await setUp.join();
  await eventually(() => expect(client.transport).toBe("webrtc"));
  const finish = chatter(setUp, client);
  setUp.relay[way].set({ loss: 1 });
  await eventually(() => expect(client.transport).toBe("websocket"));
  await finish();
});

test.each(["client", "server"] as const)(
  "a close by the %s during a resume still delivers, with its reason",
  async (side) => {
    const { relay, join, server } = await rig({}, conditions);
    const client = await join({ transports: ["websocket"] });
    const [peer] = server.peers.values();
    const [closer, other] = side === "client" ? [client, peer] : [peer, client];
    const heard: string[] = [];
    (side === "client" ? server : client).handle("chat", (message) => heard.push(message));
    relay.cutTcp();
    await next(closer, "reconnecting");
    closer.send("chat", "last");
    closer.close({ code: "quit", message: "bye" });
    expect(`${await next(other, "close")}`).toBe("quit: bye");
    expect(heard).toEqual(["last"]);
  },
);

test("a close whose every datagram is lost still reaches the server", async () => {
  const { relay, join, server } = await rig({ resumeWindowMs: 600_000 }, { rttMs: 30 });
  const client = await join({ transports: ["webrtc"] });
  const [peer] = server.peers.values();
  const closed = next(peer, "close");
  relay.block({ udp: true });
  await client.close({ code: "quit", message: "bye" });
  expect(`${await closed}`).toBe("quit: bye");
});

test("what an honest client sent during a pause, beside its inputs, does not count as a flood", async () => {
  const { join, server, events } = await rig({ limits: { messagesPerSecond: 100 } });
  const client = await join();
  const [peer] = server.peers.values();
  let heard = 0;
  server.handle("blob", () => heard++);
  server.handle("input", () => {});
  peer.pause();
  // These fill the queue, so that the later ones are counted only when the pause ends.
  for (const _ of range(17)) client.send("blob", new Uint8Array(65_536));
  await eventually(() => expect(client.stats.backlogBytes).toBe(0));
  for (const _ of range(30)) {
    for (const _ of range(8)) client.send("blob", new Uint8Array(1));
    client.send("input", "");
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  peer.resume();
  await eventually(() => expect(heard).toBe(257));
  // The limit is enforced on the next datagram.
  await client.rooms.list();
  expect(events).toEqual(["connect"]);
});
