import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { hex, pattern, thrownCode, unhex } from "../bytes/testing/bytes.ts";
import { type Frame, streamOf } from "../bytes/testing/frames.ts";
import * as backends from "./backend.ts";
import { type GatewayOptions, startGateway } from "./index.ts";
import { resolveGatewayOptions } from "./options.ts";
import { tcpBackend, testGateway, testPlayer } from "./testing/gateway.ts";
import { Warnings } from "./warnings.ts";

const until = (condition: () => unknown): Promise<unknown> => vi.waitUntil(condition, 30_000);
const frame = (id: number, size: number, seed = 0): Frame => ({ id, payload: pattern(size, seed) });
const frames = (count: number, size: number): Frame[] => Array.from({ length: count }, (_, n) => frame(1, size, n));
const same = (got: Frame[], sent: Frame[]): boolean => Buffer.compare(streamOf(got), streamOf(sent)) === 0;

/** Resolves when a number has stopped changing, with that number. */
async function settled(read: () => number): Promise<number> {
  for (let last = -1; ; await sleep(400)) {
    if (last === read() && last > 0) return last;
    last = read();
  }
}

test("each player has a connection of their own, and frames from empty to the largest pass both ways", async () => {
  const backend = await tcpBackend((socket) => socket.pipe(socket));
  const { relay, gateway, log } = await testGateway({ to: backend.to }, { loss: 0.1, rttMs: 10 });
  const players = await Promise.all([testPlayer(relay.url), testPlayer(relay.url)]);
  const scripts = players.map((_, seed) => [0, 1, 65_531, 1400, 2045].map((size) => frame(1, size, seed)));
  for (const [index, { client }] of players.entries())
    for (const { payload } of scripts[index]) client.send("one", payload);
  await until(() => players.every(({ received }) => received.length === 5));
  expect(players.map(({ received }, index) => same(received, scripts[index]))).toEqual([true, true]);
  expect([backend.sockets.length, log]).toEqual([2, []]);
  expect(gateway.stats).toEqual({ messagesToBackend: 10, messagesToPlayers: 10, dropped: 0 });
});

test("a backend may speak first, and cut its stream anywhere", async () => {
  const script = [frame(1, 5), frame(65_279, 0), frame(2, 20)];
  const { to } = await tcpBackend(async (socket) => {
    for (const byte of streamOf(script)) await sleep(2, socket.write(Uint8Array.of(byte)));
  });
  const { received } = await testPlayer((await testGateway({ to })).relay.url);
  await until(() => received.length === 3);
  expect(received).toEqual(script);
});

test.each(["stays", "has left"])("frames wait for a slow backend connection when the player %s", async (player) => {
  const backend = await tcpBackend();
  const { relay, gateway } = await testGateway({ to: backend.to });
  const open = backends.openBackend;
  let letOpen = (): void => {};
  vi.spyOn(backends, "openBackend").mockImplementationOnce((...given) =>
    new Promise<void>((resolve) => {
      letOpen = resolve;
    }).then(() => open(...given)),
  );
  const { client } = await testPlayer(relay.url);
  client.send("one", unhex("aa"));
  client.send("two", unhex("bbcc"));
  await until(() => [...gateway.server.peers.values()][0].stats.queueDepth === 2);
  if (player === "has left") {
    await client.close();
    await until(() => gateway.server.peers.size === 0);
  }
  letOpen();
  const heard = buffer(await backend.first);
  await until(() => gateway.stats.messagesToBackend === 2);
  await client.close();
  expect(hex(await heard)).toBe("05000100aa06000200bbcc");
});

test("a backend's last frames outlast a blackout in which the player was backed up", async () => {
  const backend = await tcpBackend();
  const { relay, gateway } = await testGateway({ to: backend.to });
  const { received, closed } = await testPlayer(relay.url);
  const socket = await backend.first;
  relay.set({ blackout: true });
  // The first lot backs the player up, so that the second waits in Node's buffer and the kernel's.
  const script = frames(130, 1000);
  socket.write(streamOf(script.slice(0, 80)));
  await settled(() => gateway.stats.messagesToPlayers);
  socket.end(streamOf(script.slice(80)));
  await sleep(2500);
  relay.set({ blackout: false });
  expect(await closed).toMatchObject({ code: "backend-closed" });
  expect([received.length, same(received, script)]).toEqual([130, true]);
});

test("writing to a backend that has closed does not lose what it sent", async () => {
  const backend = await tcpBackend();
  const socket = await backends.openBackend(resolveGatewayOptions({ to: backend.to }), () => {});
  const closed = new Promise((resolve) => socket.on("error", () => {}).once("close", resolve));
  const theirs = await backend.first;
  // A first write fills Node's buffer, so that the second waits in the kernel's.
  theirs.write(pattern(socket.readableHighWaterMark));
  await until(() => socket.readableLength >= socket.readableHighWaterMark);
  await once(theirs.end(pattern(1000)), "finish");
  theirs.destroy();
  for (let count = 0; count < 3; count++) await sleep(20, socket.write("input"));
  let bytes = 0;
  socket.on("data", (chunk) => {
    bytes += chunk.length;
  });
  await closed;
  expect(bytes).toBe(socket.readableHighWaterMark + 1000);
});

test("a short farewell sent in a resume gap arrives before the close", async () => {
  const backend = await tcpBackend();
  const { relay } = await testGateway({ to: backend.to });
  const { received, closed } = await testPlayer(relay.url);
  relay.set({ blackout: true });
  (await backend.first).end(streamOf([frame(2, 9)]));
  await sleep(3000);
  relay.set({ blackout: false });
  expect([(await closed).code, received]).toEqual(["backend-closed", [frame(2, 9)]]);
});

test("a cut-off player holds the backend back, and the end of the resume window ends its connection", async () => {
  const backend = await tcpBackend();
  const { relay, gateway } = await testGateway({ to: backend.to, resumeWindowMs: 2000 });
  await testPlayer(relay.url);
  const [peer] = gateway.server.peers.values();
  const socket = (await backend.first).resume();
  const ended = once(socket, "end");
  relay.set({ blackout: true });
  socket.write(streamOf(frames(2000, 4000)));
  await until(() => peer.state === "reconnecting");
  expect(gateway.stats.messagesToPlayers).toBeGreaterThan(0);
  // Of 8 MB, at most one send window and a read or two.
  expect(gateway.stats.messagesToPlayers * 4000).toBeLessThan(1_500_000);
  await ended;
  expect(gateway.server.peers.size).toBe(0);
});

test("a player who does not read holds the backend back, and loses nothing", async () => {
  const script = frames(100, 50_000);
  const { to } = await tcpBackend((socket) => socket.write(streamOf(script)));
  const { relay, gateway } = await testGateway({ to });
  const { client, received } = await testPlayer(relay.url, "manual");
  expect(await settled(() => (client.stats.queueDepth >= 20 ? gateway.stats.messagesToPlayers : 0))).toBeLessThan(60);
  await until(() => client.dispatch() >= 0 && received.length === script.length);
  expect(same(received, script)).toBe(true);
});

test("a backend that does not read holds the player back, and loses nothing", async () => {
  const backend = await tcpBackend();
  const limits = { bytesPerSecond: Infinity };
  const { relay, gateway } = await testGateway({ to: backend.to, transports: ["websocket"], limits });
  const { client } = await testPlayer(relay.url);
  const [peer] = gateway.server.peers.values();
  const payload = pattern(60_000);
  let sent = 0;
  // How much the kernel holds differs from machine to machine, so send until the gateway stops taking any.
  const held = (): boolean => peer.stats.queueDepth >= 16;
  while (!held() && sent < 1000) {
    sent++;
    if (!client.send("one", payload))
      await vi.waitUntil(() => held() || client.stats.backlogBytes < 200_000, { interval: 1, timeout: 30_000 });
  }
  expect(sent).toBeLessThan(1000);
  expect(gateway.stats.messagesToBackend).toBeLessThan(sent);
  const heard = buffer(await backend.first);
  await until(() => gateway.stats.messagesToBackend === sent);
  await client.close();
  expect((await heard).equals(streamOf(Array(sent).fill({ id: 1, payload })))).toBe(true);
});

test("unreliable and latest rows become ordinary frames, and get the backend's frames", async () => {
  const { to } = await tcpBackend((socket) => socket.pipe(socket));
  const { client, received } = await testPlayer((await testGateway({ to })).relay.url);
  await until(() => {
    client.send("loose", pattern(3));
    client.send("state", pattern(4));
    return new Set(received.map(({ id }) => id)).size === 2;
  });
  expect(received).toEqual(received.map(({ id }) => frame(id, id)));
});

test.each(["webrtc", "websocket"] as const)("the least backlogBytes survives a flood over %s", async (transport) => {
  const script = Array.from({ length: 100 }, () => frame(1, 60_000));
  const { to } = await tcpBackend((socket) => socket.end(streamOf(script)));
  const { relay } = await testGateway({ to, transports: [transport], limits: { backlogBytes: 2 << 20 } });
  const { received, closed } = await testPlayer(relay.url);
  expect([(await closed).code, received.length]).toEqual(["backend-closed", script.length]);
});

test("a reserved id is dropped and named, unless it is mapped", async () => {
  const backend = await tcpBackend((socket) =>
    socket.write(streamOf([frame(65_280, 2), frame(65_535, 3), frame(1, 1)])),
  );
  const { relay, gateway, log } = await testGateway({ to: backend.to, mapIds: { 65535: 2 } });
  const { client, received } = await testPlayer(relay.url);
  await until(() => received.length === 2);
  expect([received, gateway.stats.dropped]).toEqual([[frame(2, 3), frame(1, 1)], 1]);
  expect(log).toEqual([expect.stringMatching(/reserved-id.*65280.*mapIds/)]);
  client.send("two", unhex("ee"));
  expect(hex((await once(await backend.first, "data"))[0])).toBe("0500ffffee");
});

test.each([
  [undefined, 65_532],
  [1024, 1021],
])("with maxFrameBytes %s, sending %i B throws in the client", async (maxFrameBytes, size) => {
  const { to } = await tcpBackend((socket) => socket.pipe(socket));
  const { client, received } = await testPlayer((await testGateway({ to, maxFrameBytes })).relay.url);
  expect(thrownCode(() => client.send("one", pattern(size)))).toBe("message-too-large");
  client.send("one", pattern(size - 1));
  await until(() => received[0]?.payload.length === size - 1);
});

test.each([
  ["backend-protocol-error", "0300 0100", "a frame size of 3"],
  ["backend-protocol-error", "0104 0100", "a frame size of 1025"],
  ["backend-closed", "0900 0100 aa", "in the middle of a frame"],
])("%s follows the good frames when the backend ends with %s", async (code, tail, finding) => {
  const { to } = await tcpBackend((socket) => socket.end(Buffer.concat([streamOf([frame(1, 4)]), unhex(tail)])));
  const { relay, log } = await testGateway({ to, maxFrameBytes: 1024 });
  const { received, closed } = await testPlayer(relay.url);
  expect([(await closed).code, received]).toEqual([code, [frame(1, 4)]]);
  expect(log).toEqual([expect.stringContaining(finding)]);
});

test("a backend that is down closes each player with a reason, and only the log has its address", async () => {
  const backend = await tcpBackend();
  const { relay, log } = await testGateway({ to: backend.to });
  await backend.close();
  const reason = await (await testPlayer(relay.url)).closed;
  expect(reason).toMatchObject({ code: "backend-unreachable", message: "the game server cannot be reached" });
  expect(log).toEqual([expect.stringMatching(`${backend.to} cannot be reached.*ECONNREFUSED`)]);
});

test("closing tells the players and ends their backend connections", async () => {
  const backend = await tcpBackend((socket) => socket.resume());
  const { relay, gateway } = await testGateway({ to: backend.to });
  const { client, closed } = await testPlayer(relay.url);
  const socket = await backend.first;
  await expect(client.rooms.create({ name: "mine" })).rejects.toThrow();
  await gateway.close();
  expect([(await closed).code, socket.readableEnded]).toEqual(["server-closed", true]);
});

test("repeats of a warning are held back, and counted", () => {
  const warn = vi.fn();
  const warnings = new Warnings({ warn, error: warn });
  for (const atMs of [0, 1, 9999, 10_000]) warnings.warn("down", "it is", atMs);
  expect(warn.mock.calls.flat()).toEqual([
    "Tautline: down: it is",
    "Tautline: down: it is (and 2 more since the last)",
  ]);
});

test.each<[string, Partial<GatewayOptions>]>([
  ...["127.0.0.1:1", "udp://127.0.0.1:1", "tcp://127.0.0.1", "tcp://127.0.0.1:1/a", undefined].map(
    (to): [string, object] => ["to must be", { to }],
  ),
  ["need a kcp://", { to: "tcp://127.0.0.1:1", kcp: { stream: true } }],
  ["mtu must be", { kcp: { mtu: 3 } }],
  ["conv must be", { kcp: { conv: -1 } }],
  ["message mode", { kcp: { messageId: 1, stream: true } }],
  ["maxFrameBytes must be", { maxFrameBytes: 65_536 }],
  ["from 1 to 65531", { limits: { clientMessageBytes: 65_532 } }],
  ["backlogBytes must be at least 2097152", { to: "tcp://127.0.0.1:1", limits: { backlogBytes: 2_097_151 } }],
  ["backlogBytes must be at least 3390379", { limits: { backlogBytes: 2_097_152 } }],
  ["A client id in mapIds", { mapIds: { 1: 65_280 } }],
  ["one client id", { mapIds: { 1: 5, 2: 5 } }],
])("names a caller's mistake: %s", async (message, options) => {
  const started = startGateway({ to: "kcp://127.0.0.1:1", host: "127.0.0.1", port: 0, ...options });
  await expect(started).rejects.toMatchObject({ code: "bad-option", message: expect.stringContaining(message) });
});

test("an option of listen() is not warned of, and a misspelt one is", async () => {
  const { log } = await testGateway({ to: "tcp://127.0.0.1:9", noServer: true, prot: 1 } as never);
  expect(log).toEqual([expect.stringContaining("prot")]);
  expect(log[0]).not.toContain("noServer");
});
