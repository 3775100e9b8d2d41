import { createSocket } from "node:dgram";
import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { pattern, thrownCode, unhex } from "../bytes/testing/bytes.ts";
import { streamOf } from "../bytes/testing/frames.ts";
import type { GatewayKcpOptions } from "./index.ts";
import { testGateway, testPlayer } from "./testing/gateway.ts";
import { readChunks, testListener } from "./testing/sockets.ts";

const until = (condition: () => unknown): Promise<unknown> => vi.waitUntil(condition, 30_000);
const at = (port: number): string => `kcp://127.0.0.1:${port}`;
const THREE_TWO = { dataShards: 3, parityShards: 2 };

test.each<GatewayKcpOptions>([
  {},
  { stream: true, fec: THREE_TWO, conv: 7 },
  { dialect: "csharp-kcp", fec: THREE_TWO, crc32: true, ackMaskBits: 32 },
])("frames pass to a backend that speaks first, and back, with %j", async (kcp) => {
  const backend = await testListener(kcp);
  const { relay, log } = await testGateway({ to: at(backend.port), kcp });
  const { client, received } = await testPlayer(relay.url);
  const socket = await backend.first;
  const script = [3, 0, 65_531, 1400].map((size) => ({ id: 1, payload: pattern(size) }));
  socket.write(streamOf(script.slice(0, 1)));
  await until(() => received.length === 1);
  socket.pipe(socket);
  for (const { payload } of script.slice(1)) client.send("one", payload);
  await until(() => received.length === script.length);
  expect([Buffer.compare(streamOf(received), streamOf(script)), log]).toEqual([0, []]);
  if (kcp.conv) expect(socket.conv).toBe(kcp.conv);
});

test("in message mode each frame is one message, no larger than the mtu allows", async () => {
  const backend = await testListener();
  const { client } = await testPlayer((await testGateway({ to: at(backend.port), kcp: { mtu: 124 } })).relay.url);
  expect(thrownCode(() => client.send("one", pattern(12_697)))).toBe("message-too-large");
  for (const size of [1, 12_696, 2]) client.send("one", pattern(size));
  expect((await readChunks(await backend.first, 12_711)).map(({ length }) => length)).toEqual([5, 12_700, 6]);
});

test("messageId passes each message whole, and names any other id", async () => {
  const backend = await testListener();
  const { relay, log } = await testGateway({ to: at(backend.port), kcp: { messageId: 2 } });
  const { client, received } = await testPlayer(relay.url);
  const socket = await backend.first;
  const sizes: number[] = [];
  socket.on("data", (message) => sizes.push(message.length)).pipe(socket);
  client.send("one", pattern(9));
  for (const size of [1, 0, 100_000]) client.send("two", pattern(size));
  await until(() => received.length === 3);
  expect(sizes).toEqual([1, 0, 100_000]);
  expect(received.map(({ id, payload }) => [id, Buffer.compare(payload, pattern(payload.length))])).toEqual(
    Array(3).fill([2, 0]),
  );
  expect(log).toEqual([expect.stringContaining("wrong-id")]);
});

test("what a backend sent before it exited reaches a player who was cut off at the time", async () => {
  const backend = await testListener();
  const { relay, gateway } = await testGateway({ to: at(backend.port) });
  const { received, closed } = await testPlayer(relay.url);
  const socket = await backend.first;
  relay.set({ blackout: true });
  // These fit in the receive window, so all are acknowledged while the gateway is not reading.
  const script = Array.from({ length: 100 }, (_, seed) => ({ id: 1, payload: pattern(1000, seed) }));
  socket.write(streamOf(script.slice(0, 1)));
  await until(() => [...gateway.server.peers.values()][0].state === "reconnecting");
  for (const frame of script.slice(1)) socket.write(streamOf([frame]));
  await until(() => socket.stats.backlog === 0);
  expect(gateway.stats.messagesToPlayers).toBeLessThan(script.length);
  await backend.listener.close();
  await until(() => gateway.stats.messagesToPlayers === script.length);
  relay.set({ blackout: false });
  expect([(await closed).code, Buffer.compare(streamOf(received), streamOf(script))]).toEqual(["backend-closed", 0]);
});

test("a backend that is down is unreachable, and one that falls silent times out", async () => {
  const backend = await testListener({ maxSessions: 1 });
  const { relay } = await testGateway({ to: at(backend.port), backendTimeoutMs: 1500 });
  const first = await testPlayer(relay.url);
  const socket = await backend.first;
  socket.write(streamOf([{ id: 1, payload: pattern(1) }]));
  await until(() => socket.stats.backlog === 0);
  socket.destroy();
  expect((await first.closed).code).toBe("backend-timeout");
  await backend.listener.close();
  expect((await (await testPlayer(relay.url)).closed).code).toBe("backend-unreachable");
});

test("a backend that starts again after a long datagram, as java-Kcp does, has the MTU named in the log", async () => {
  const udp = createSocket("udp4").bind(0, "127.0.0.1");
  await once(udp, "listening");
  onTestFinished(() => void udp.close());
  udp.on("message", (datagram, from) => {
    // Both answers have FEC sequence number 0, and differ in their timestamp.
    const timestamp = datagram.length > 512 ? "02" : "01";
    const answer = `00000000 f100 0018 00000000 54 00 2000 ${timestamp}000000 00000000 00000000 00000000`;
    udp.send(unhex(answer), from.port, from.address);
  });
  const kcp = { dialect: "csharp-kcp", fec: THREE_TWO, conv: 0 } as const;
  const { relay, log } = await testGateway({ to: at(udp.address().port), kcp });
  const [{ client, closed }] = await Promise.all([testPlayer(relay.url), once(udp, "message")]);
  client.send("one", pattern(5000));
  expect((await closed).code).toBe("backend-closed");
  expect(log).toEqual([expect.stringMatching(/backend-closed.*begun another.*1400 B.*set mtu to the peer's/)]);
});

test.each<[RegExp, GatewayKcpOptions]>([
  [/shards-mismatch.*3\+2, not 10\+3/, { fec: { dataShards: 10, parityShards: 3 } }],
  [/dialect-mismatch.*set dialect to kcp-go/, { fec: THREE_TWO, dialect: "csharp-kcp" }],
])("the log says %s", async (finding, kcp) => {
  const backend = await testListener({ fec: THREE_TWO, onMismatch: () => {} });
  const { relay, log } = await testGateway({ to: at(backend.port), kcp });
  await testPlayer(relay.url);
  (await backend.first).write(streamOf([{ id: 1, payload: pattern(60_000) }]));
  await until(() => log.length > 0);
  expect(log).toEqual([expect.stringMatching(finding)]);
});
