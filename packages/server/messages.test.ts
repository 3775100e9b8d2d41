import { describe, expect, test, vi } from "vitest";
import { bytes, defineProtocol, Refusal, reliable, request } from "../core/index.ts";
import { payload, range } from "../core/testing/payload.ts";
import { eventually, next, protocol, rig, text } from "./testing/rig.ts";

describe.each(["webrtc", "websocket"] as const)("over %s", (transport) => {
  const transports = [transport];

  test("every lane carries messages, and what came before connect resolved is not lost", async () => {
    const { server, join } = await rig();
    const heard: string[] = [];
    server.on("connect", (peer) => peer.send("chat", "welcome"));
    server.handle("chat", (message) => server.broadcast("chat", message));
    server.handle("input", (message, peer) => peer.send("world", message));
    const client = await join({ transports });
    client.handle("chat", (message) => heard.push(message));
    client.handle("world", (message) => heard.push(message));
    client.send("chat", "hello");
    client.send("input", "x".repeat(4000));
    await eventually(() => expect(heard).toEqual(["welcome", "hello", "x".repeat(4000)]));
    expect([client.transport, server.peers.get(client.id)?.transport]).toEqual([transport, transport]);
  });

  test("the largest messages arrive, and one byte more is an error at the call", async () => {
    const { server, join } = await rig();
    const sizes: number[] = [];
    const largest = payload(1, 16 << 20);
    server.handle("blob", (message, peer) => {
      sizes.push(message.length);
      expect(() => peer.send("blob", new Uint8Array(largest.length + 1))).toThrow(/over 16777216 B/);
      peer.send("blob", largest);
    });
    const client = await join({ transports });
    client.handle("blob", (message) => sizes.push(Buffer.compare(message, largest) === 0 ? message.length : -1));
    expect(() => client.send("blob", new Uint8Array(65_537))).toThrow(
      expect.objectContaining({ code: "message-too-large" }),
    );
    client.send("blob", new Uint8Array(65_536));
    await eventually(() => expect(sizes).toEqual([65_536, 16 << 20]));
  });

  test.each(["client", "server"] as const)(
    "the %s's close delivers all while the other end keeps sending",
    async (side) => {
      const { server, join } = await rig({}, { rttMs: 40 });
      const client = await join({ transports });
      const [peer] = server.peers.values();
      const [closer, other] = side === "client" ? [client, peer] : [peer, client];
      let heard = 0;
      for (const end of [client, server]) end.handle("chat", () => {});
      (side === "client" ? server : client).handle("blob", () => heard++);
      const timer = setInterval(() => other.send("chat", "x".repeat(1500)), 5);
      await eventually(() => expect(closer.stats.bytesReceived).toBeGreaterThan(10_000));
      for (const index of range(100)) closer.send("blob", payload(index, 3000));
      closer.close();
      await next(other, "close");
      clearInterval(timer);
      expect(heard).toBe(100);
    },
  );

  test("either end's close arrives after its last message, once, and leaves no buffer on loan", async () => {
    const { server, join, events } = await rig();
    const heard: unknown[] = [];
    server.handle("chat", (message, peer) => {
      heard.push(message);
      if (message !== "cheat") return;
      peer.send("chat", "caught");
      peer.close("no cheating");
    });
    const [leaver, cheat] = [await join({ transports }), await join({ transports })];
    const peer = server.peers.get(cheat.id);
    leaver.send("chat", "bye");
    await leaver.close();
    cheat.handle("chat", (message) => heard.push(message));
    cheat.on("close", (reason) => heard.push(`${reason}`));
    cheat.send("chat", "cheat");
    cheat.send("chat", "never handled");
    await eventually(() => expect(heard).toEqual(["bye", "cheat", "caught", "kicked: no cheating"]));
    expect(events).toEqual(["connect", "connect", "disconnect client-closed", "disconnect kicked"]);
    expect(cheat.send("chat", "late")).toBe(false);
    await eventually(() => expect([leaver, cheat, peer].map((end) => end?.stats.buffersOnLoan)).toEqual([0, 0, 0]));
  });
});

describe("handlers", () => {
  test("one that throws or rejects is reported, and the next message is still handled", async () => {
    const { server, join, logged } = await rig();
    const heard: string[] = [];
    server.handle("chat", (message) => {
      heard.push(message);
      if (message === "throw") throw new Error("thrown");
      return message === "reject" ? Promise.reject(new Error("rejected")) : undefined;
    });
    const client = await join();
    client.send("chat", "throw");
    await eventually(() => expect(logged).toEqual([new Error("thrown")]));
    const reported = next(server, "error");
    for (const message of ["reject", "fine"]) client.send("chat", message);
    expect(await reported).toEqual(new Error("rejected"));
    expect(heard).toEqual(["throw", "reject", "fine"]);
    expect(logged).toHaveLength(1);
  });

  test("a flood of their errors is cut short in the log, and counted by the time the server closes", async () => {
    const { server, join, logged } = await rig();
    server.handle("chat", () => {
      throw new Error("again");
    });
    const client = await join();
    for (const _ of range(1000)) client.send("chat", "");
    await client.rooms.list();
    await server.close();
    const leftOut = logged.map((entry) => Number(/(\d+) more errors were left out/.exec(`${entry}`)?.[1] ?? 1));
    expect(logged.length).toBeLessThan(50);
    expect(leftOut.reduce((sum, count) => sum + count)).toBe(1000);
  });

  test("an error in a listener comes with the peer that its event was about", async () => {
    const { server, join } = await rig();
    const about: unknown[] = [];
    const fail = (): never => {
      throw new Error("on purpose");
    };
    server.on("error", (_, peer) => about.push(peer?.id));
    server.on("connect", (peer) => peer.on("close", fail) && fail());
    server.on("room", (room) => room.on("join", fail) && fail());
    const client = await join();
    await client.rooms.quickJoin();
    await client.close();
    await eventually(() => expect(about).toEqual([client.id, undefined, client.id, client.id]));
  });

  test("a listener or tick that throws or rejects is reported, and the other listeners still run", async () => {
    const { server, join, logged } = await rig();
    const last = vi.fn();
    server.on("connect", async () => Promise.reject("late"));
    server.once("connect", () => {
      throw "now";
    });
    server.on("connect", last);
    const room = server.rooms.create({ name: "den" });
    const stop = room.tick(100, async () => {
      stop();
      throw "tick";
    });
    await Promise.all([join(), join()]);
    await eventually(() => expect(logged.toSorted()).toEqual(["late", "late", "now", "tick"]));
    expect(last).toHaveBeenCalledTimes(2);
  });

  test("with manual dispatch and a budget, all that was acknowledged before a close is still handled", async () => {
    const { server, join } = await rig();
    const client = await join({ dispatch: "manual" });
    let heard = 0;
    client.handle("blob", () => heard++);
    const [peer] = server.peers.values();
    for (const index of range(30)) peer.send("blob", payload(index, 50_000));
    peer.close();
    await next(client, "close");
    for (const _ of range(31)) client.dispatch(1e-9);
    expect([heard, client.stats.buffersOnLoan]).toEqual([30, 0]);
  });

  test("there is one for each message, until it is removed", async () => {
    const { server } = await rig();
    const remove = server.handle("chat", () => {});
    expect(() => server.handle("chat", () => {})).toThrow(expect.objectContaining({ code: "duplicate-handler" }));
    remove();
    server.handle("chat", () => {});
    remove();
    expect(() => server.handle("chat", () => {})).toThrow(/already has a handler/);
  });

  test("messages that are unhandled, undecodable or from the wrong end are counted, and warned of once", async () => {
    const { server, join, logged } = await rig();
    const handler = vi.fn();
    server.handle("chat", handler);
    const other = defineProtocol({ chat: reliable(1, bytes), world: reliable(3, bytes), extra: reliable(77, bytes) });
    const client = await join({ protocol: other });
    for (const _ of range(3)) for (const name of Object.keys(other)) client.send(name as "blob", Uint8Array.of(0xff));
    const drops = { undecodable: 3, direction: 3, unhandled: 3 };
    await eventually(() => expect(server.peers.get(client.id)?.stats.drops).toMatchObject(drops));
    expect(handler).not.toHaveBeenCalled();
    expect(logged).toEqual([1, 3, 77].map((id) => expect.stringContaining(`Dropped message ${id} `)));
  });

  test("with manual dispatch they run only when asked, within a budget, and know when their message came", async () => {
    const { server, join } = await rig({ dispatch: "manual" });
    server.handle("chat", (message, peer) => peer.send("chat", message));
    const client = await join({ dispatch: "manual" });
    const arrivals: number[] = [];
    client.handle("chat", () => {
      arrivals.push(client.receivedAtMs);
      for (const untilMs = performance.now() + 3; performance.now() < untilMs; );
    });
    const sentAtMs = performance.now();
    for (const index of range(5)) client.send("chat", `${index}`);
    await eventually(() => expect(server.peers.get(client.id)?.stats.queueDepth).toBe(5));
    expect(server.dispatch()).toBe(5);
    await eventually(() => expect(client.stats.queueDepth).toBe(5));
    const waitingAtMs = performance.now();
    expect([client.dispatch(1), client.dispatch()]).toEqual([1, 4]);
    expect(arrivals.every((atMs) => atMs > sentAtMs && atMs < waitingAtMs)).toBe(true);
  });

  test("a paused peer backs its client up, and resuming drains it with nothing lost", async () => {
    const { server, join } = await rig();
    const heard: number[] = [];
    server.on("connect", (peer) => peer.pause());
    server.handle("blob", (message) => heard.push(message[0]));
    const client = await join();
    const accepted = range(60).map((index) => client.send("blob", new Uint8Array(40_000).fill(index)));
    expect([accepted[0], accepted[59]]).toEqual([true, false]);
    const peer = server.peers.get(client.id);
    await eventually(() => expect(peer?.stats.queueDepth).toBeGreaterThan(25));
    expect(heard).toEqual([]);
    const drained = next(client, "drain");
    peer?.resume();
    await drained;
    await eventually(() => expect(heard).toEqual(range(60)));
  });

  test("a broadcast encodes once, and can leave one peer out", async () => {
    const encode = vi.fn(text.encode);
    const { server, join } = await rig({ protocol: { ...protocol, chat: reliable(1, { ...text, encode }) } });
    const clients = await Promise.all(range(3).map(() => join()));
    const heard = clients.map((client) => {
      const list: string[] = [];
      client.handle("chat", (message) => list.push(message));
      return list;
    });
    server.broadcast("chat", "some", { except: server.peers.get(clients[1].id) });
    server.broadcast("chat", "all");
    await eventually(() => expect(heard).toEqual([["some", "all"], ["all"], ["some", "all"]]));
    expect(encode).toHaveBeenCalledTimes(2);
  });
});

describe("requests", () => {
  test("settle with their own replies, in any order and whatever the dispatch mode", async () => {
    const { server, join } = await rig();
    let release = (_: string) => {};
    const held = new Promise<string>((resolve) => {
      release = resolve;
    });
    server.handle("ask", (question) => (question === "slow" ? held : question.toUpperCase()));
    const client = await join({ dispatch: "manual" });
    const slow = client.request("ask", "slow");
    expect(await Promise.all(["a", "b"].map((each) => client.request("ask", each)))).toEqual(["A", "B"]);
    release("at last");
    expect(await slow).toBe("at last");
  });

  test.each([
    [1, 3_000_000],
    [30, 50_000],
  ])("settle while %i undispatched messages of %i B wait", async (count, size) => {
    const { server, join } = await rig();
    server.handle("ask", () => "x".repeat(10_000));
    const client = await join({ dispatch: "manual" });
    const [peer] = server.peers.values();
    for (const index of range(count)) peer.send("blob", payload(index, size));
    await eventually(() => expect(peer.stats.backlogBytes).toBe(0));
    if (count === 1) peer.send("chat", "ahead of the reply");
    expect(await client.request("ask", "")).toHaveLength(10_000);
  });

  test("carry a refusal's code, and nothing of any other error", async () => {
    const { server, join, logged } = await rig();
    const client = await join();
    await expect(client.request("ask", "")).rejects.toMatchObject({ code: "no-handler" });
    server.handle("ask", async (question) => {
      if (question === "nothing") return undefined as never;
      throw question === "refuse" ? new Refusal("too-poor", "Not enough gold") : new Error("db password is hunter2");
    });
    const refusal = await client.request("ask", "refuse").catch((error) => error);
    expect(refusal).toBeInstanceOf(Refusal);
    expect(refusal).toMatchObject({ code: "too-poor", message: "Not enough gold" });
    for (const question of ["crash", "nothing"]) {
      await expect(client.request("ask", question)).rejects.toMatchObject({
        code: "internal-error",
        message: "The server failed",
      });
    }
    expect(logged.slice(1)).toMatchObject([{ message: "db password is hunter2" }, { code: "bad-message" }]);
  });

  test("that do not decode are refused", async () => {
    const { server, join } = await rig();
    server.handle("ask", (question) => question);
    const client = await join({ protocol: { ask: request(4, bytes, bytes) } });
    await expect(client.request("ask", Uint8Array.of(0xff) as never)).rejects.toMatchObject({ code: "bad-request" });
  });

  test("reject on a timeout, an abort, too many at once, or a close", async () => {
    const { server, join } = await rig({ limits: { pendingRequests: 3 } });
    server.handle("ask", () => new Promise(() => {}));
    const client = await join();
    await expect(client.request("ask", "", { timeoutMs: 20 })).rejects.toMatchObject({ code: "request-timeout" });
    await expect(client.request("ask", "", { signal: AbortSignal.abort("early") })).rejects.toBe("early");
    await expect(client.request("ask", "", { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
      name: "TimeoutError",
    });
    const open = client.request("ask", "").catch((error) => error.code);
    await expect(client.request("ask", "")).rejects.toMatchObject({ code: "too-many-requests" });
    await server.close();
    expect(await open).toBe("closed");
    await expect(client.request("ask", "")).rejects.toThrow(/closed \(server-closed/);
  });
});

test.each(["flush", "receive"] as const)(
  "a fault of our own in one connection's %s ends that player by name, and nobody else",
  async (method) => {
    const { server, join, logged } = await rig();
    server.handle("ask", (text) => text);
    const [victim, other] = [await join(), await join()];
    const connection = server.peers.get(victim.id)?.session.connection;
    vi.spyOn(connection as NonNullable<typeof connection>, method).mockImplementationOnce(() => {
      throw new Error("a bug");
    });
    victim.send("input", "");
    expect(`${await next(victim, "close")}`).toMatch(/^server-error/);
    expect(await other.request("ask", "still here")).toBe("still here");
    expect([[...server.peers.keys()], logged.filter((entry) => entry instanceof Error)]).toEqual([
      [other.id],
      [new Error("a bug")],
    ]);
  },
);
