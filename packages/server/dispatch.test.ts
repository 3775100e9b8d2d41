import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Refusal } from "../core/index.ts";
import { range } from "../core/testing/payload.ts";
import { twoNodes } from "./testing/cluster.ts";
import { eventually, next, rig } from "./testing/rig.ts";

/** Work that takes at least a millisecond, and a record of the most such calls in one turn of the event loop. */
function slowWork() {
  const work = { done: [] as number[], mostInOneTurn: 0, run };
  let inThisTurn = 0;
  const onTurn = (): void => {
    inThisTurn = 0;
    turn = setImmediate(onTurn);
  };
  let turn = setImmediate(onTurn);
  onTestFinished(() => clearImmediate(turn));
  function run(text: string): void {
    for (const untilMs = performance.now() + 1; performance.now() < untilMs; );
    work.done.push(Number(text));
    work.mostInOneTurn = Math.max(work.mostInOneTurn, ++inThisTurn);
  }
  return work;
}

describe.each(["webrtc", "websocket"] as const)("over %s, a player's flood is handled a little at a time,", (name) => {
  const COUNT = 300;
  /** Each of the flood's few datagrams may get 2 ms. Handled as they came, one would take 100 ms. */
  const MOST_IN_ONE_TURN = 20;

  test("in order, and another player is served before it is over", async () => {
    const { server, join } = await rig();
    const [flooder, other] = [await join({ transports: [name] }), await join({ transports: [name] })];
    const work = slowWork();
    server.handle("chat", work.run);
    server.handle("ask", () => `${work.done.length}`);
    for (const index of range(COUNT)) flooder.send("chat", `${index}`);
    expect(Number(await other.request("ask", ""))).toBeLessThan(COUNT);
    await eventually(() => expect(work.done).toEqual(range(COUNT)));
    expect(work.mostInOneTurn).toBeLessThan(MOST_IN_ONE_TURN);
  });

  test("when it is of requests that are refused", async () => {
    const { server, join } = await rig();
    const client = await join({ transports: [name] });
    const work = slowWork();
    server.handle("ask", (text) => {
      work.run(text);
      throw new Refusal("no");
    });
    const codes = await Promise.all(
      range(COUNT).map((index) => client.request("ask", `${index}`).catch((e) => e.code)),
    );
    expect(codes).toEqual(Array(COUNT).fill("no"));
    expect(work.mostInOneTurn).toBeLessThan(MOST_IN_ONE_TURN);
  });

  test.each(["resume", "close"])("when it has waited for a pause to end by a %s", async (ending) => {
    const { server, join } = await rig();
    const client = await join({ transports: [name] });
    const [peer] = server.peers.values();
    const work = slowWork();
    server.handle("chat", work.run);
    peer.pause();
    for (const index of range(COUNT)) client.send("chat", `${index}`);
    await eventually(() => expect(peer.stats.queueDepth).toBe(COUNT));
    const handledByTheEnd = next(server, "disconnect").then(() => [...work.done]);
    if (ending === "resume") peer.resume();
    await client.close();
    await server.close();
    expect(await handledByTheEnd).toEqual(range(COUNT));
    expect(work.mostInOneTurn).toBeLessThan(MOST_IN_ONE_TURN);
    await eventually(() => expect(peer.stats.buffersOnLoan).toBe(0));
  });
});

test("a flood of datagrams is not among those that a tick waits for", async () => {
  const { server, join } = await rig();
  const client = await join({ transports: ["websocket"] });
  const [{ session }] = server.peers.values();
  const received = vi.spyOn(session, "linkMessage");
  server.handle("ask", (text) => text);
  await client.request("ask", "");
  const { counters } = server.sample();
  const [before, startMs] = [counters.datagramsRead, performance.now()];
  for (const _ of range(2000)) session.linkMessage(...received.mock.calls[0]);
  expect(before).toBeGreaterThan(0);
  expect(counters.datagramsRead - before).toBeLessThanOrEqual(32 + (performance.now() - startMs) / 2);
});

describe("with manual dispatch", () => {
  test("room calls are answered without it, and the game's messages still wait", async () => {
    const { server, join } = await rig({ dispatch: "manual" });
    const heard: string[] = [];
    server.handle("chat", (text) => heard.push(`lobby ${text}`));
    server.on("room", (room) => room.handle("chat", (text) => heard.push(`${room.name} ${text}`)));
    const client = await join();
    expect(await client.rooms.list()).toEqual([]);
    client.send("chat", "hello");
    await client.rooms.quickJoin({ name: "first" });
    client.send("chat", "for my friends");
    await client.rooms.create({ name: "second" });
    client.send("chat", "for strangers");
    await client.rooms.list();
    expect(heard).toEqual([]);
    expect(server.dispatch()).toBe(3);
    expect(heard).toEqual(["lobby hello", "first for my friends", "second for strangers"]);
  });

  test("a room call keeps its place behind earlier messages while dispatch is being called", async () => {
    const { server, join } = await rig({ dispatch: "manual" });
    const order: string[] = [];
    server.handle("chat", (text) => order.push(text));
    server.on("room", (room) => room.on("join", () => order.push("join")));
    const client = await join();
    server.dispatch();
    const timer = setInterval(() => server.dispatch(), 100);
    onTestFinished(() => clearInterval(timer));
    client.send("chat", "my name");
    await client.rooms.quickJoin();
    expect(order).toEqual(["my name", "join"]);

    // The calls stop, as when the last room's tick does.
    clearInterval(timer);
    client.send("chat", "again");
    await client.rooms.create({ name: "next" });
    expect(order).toEqual(["my name", "join", "join"]);
  });

  test("a join listener that calls dispatch strands none of that player's messages", async () => {
    const { server, join } = await rig({ dispatch: "manual" });
    server.handle("chat", () => {});
    server.on("room", (room) => room.on("join", () => server.dispatch()));
    const client = await join();
    client.send("chat", "hello");
    const joined = client.rooms.quickJoin();
    await next(server, "room");
    expect(server.dispatch()).toBe(1);
    await joined;
  });

  test("a paused player's room calls wait", async () => {
    const { server, join } = await rig({ dispatch: "manual" });
    const client = await join();
    const [peer] = server.peers.values();
    peer.pause();
    const joined = client.rooms.quickJoin();
    await eventually(() => expect(peer.stats.queueDepth).toBe(1));
    peer.resume();
    expect((await joined).playerIds).toEqual([client.id]);
  });

  test("a player can move to another node, and what waited on the old one is handled first", async () => {
    const [a, b] = await twoNodes({ dispatch: "manual" });
    a.server.handle("chat", (text) => a.events.push(text));
    const client = await a.join();
    client.send("chat", "hello");
    await client.rooms.join(b.server.rooms.create({ name: "away" }).id);
    expect([a.events, client.room?.name]).toEqual([["connect", "hello", "disconnect moved"], "away"]);
  });
});
