import { createSocket } from "node:dgram";
import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { hex, pattern, unhex } from "../bytes/testing/bytes.ts";
import { createRelay } from "../netsim/index.ts";
import { connectKcp, type KcpSocketOptions, listenKcp } from "./index.ts";
import { closeReason, readChunks, stockServer, testClient, testListener } from "./testing/sockets.ts";

const FEC = { dataShards: 3, parityShards: 2 };
const until = (condition: () => boolean): Promise<boolean> => vi.waitUntil(condition, { timeout: 20_000, interval: 5 });

/** A bare UDP socket on loopback that speaks in hexadecimal. */
async function rawPeer(): Promise<{ port: number; heard: string[]; send: (digits: string, port?: number) => void }> {
  const udp = createSocket("udp4").bind(0, "127.0.0.1");
  await once(udp, "listening");
  onTestFinished(() => void udp.close());
  const heard: string[] = [];
  let lastPort = 0;
  udp.on("message", (datagram, from) => {
    heard.push(hex(datagram));
    lastPort = from.port;
  });
  return {
    port: udp.address().port,
    heard,
    send: (digits, port = lastPort) => udp.send(unhex(digits), port, "127.0.0.1"),
  };
}

test.each<KcpSocketOptions>([
  {},
  { crc32: true },
  { congestionWindow: true, noDelay: false, mtu: 500 },
  { fec: FEC, dialect: "csharp-kcp", crc32: true, ackMaskBits: 32 },
])("keeps each message whole over a lossy link with %j", async (options) => {
  const server = await testListener(options);
  const relay = await createRelay({
    target: { port: server.port },
    conditions: { loss: 0.1, jitterMs: 4, reorder: true },
  });
  onTestFinished(() => relay.close());
  const client = await testClient({ ...options, port: relay.port });
  const messages = [0, 1, 5000, 0, 20_000, 7].map(pattern);
  for (const message of messages) client.write(message);
  const socket = await server.first;
  socket.pipe(socket);
  expect((await readChunks(client, 25_008)).map(hex)).toEqual(messages.map(hex));
});

test("speaks csharp-kcp's datagram, with its CRC, FEC header and ack mask", async () => {
  const server = await testListener({ fec: FEC, dialect: "csharp-kcp", crc32: true, ackMaskBits: 8 });
  const raw = await rawPeer();
  raw.send("60063603 00000000 f100 001b 37000000 51 00 2000 09000000 00000000 00000000 02000000 00 6869", server.port);
  expect(String(await readChunks(await server.first, 2))).toBe("hi");
  await until(() => raw.heard.length > 0);
  const ack = "37000000 52 00 8000 09000000 00000000 01000000 00000000 00";
  const ping = "37000000 53 00 8000 00000000 00000000 01000000 00000000 00";
  expect(raw.heard[0]).toBe(hex(unhex(`96a41810 00000000 f100 0032 ${ack} ${ping}`)));
});

test("a server can speak first, and end() waits for the acknowledgement", async () => {
  const server = await testListener({ stream: true });
  const client = await testClient({ port: server.port, stream: true, host: "localhost" });
  const socket = await server.first;
  socket.end(pattern(400_000));
  const [chunks, reason] = await Promise.all([readChunks(client, 400_000), closeReason(socket)]);
  expect([Buffer.concat(chunks).equals(pattern(400_000)), reason, server.listener.sessions]).toEqual([true, null, 0]);
});

test("a reader that stops holds the writer back, and loses nothing", async () => {
  const windows = { sendWindow: 32, receiveWindow: 32 };
  const server = await testListener(windows);
  const client = await testClient({ ...windows, port: server.port });
  const messages = Array.from({ length: 1000 }, (_, seed) => pattern(1000, seed));
  expect(messages.map((message) => client.write(message)).at(-1)).toBe(false);
  const drained = once(client, "drain");
  const socket = await server.first;
  // One message is ready, 32 fill the receive window, and 64 wait in the sender's KCP, the last with its write open.
  await until(() => client.writableLength === 1000 * (1000 - 1 - 32 - 63));
  expect(client.stats.backlog).toBe(64);
  expect(Buffer.concat(await readChunks(socket, 1_000_000)).equals(Buffer.concat(messages))).toBe(true);
  await drained;
});

test("pings keep a quiet conversation open, and silence closes it", async () => {
  const server = await testListener({ timeoutMs: 1500 });
  const client = await testClient({ port: server.port });
  const socket = await server.first;
  await until(() => socket.stats.kcp.datagramsReceived > 13);
  expect([socket.destroyed, socket.stats.kcp.datagramsSent < 30]).toEqual([false, true]);
  client.destroy();
  expect(await closeReason(socket)).toMatchObject({ code: "timeout" });
  expect(server.listener.sessions).toBe(0);
});

test("a server that is down or never answers is unreachable, and waiting writes fail", async () => {
  const { listener, port } = await testListener();
  await listener.close();
  const refused = await testClient({ port });
  expect(await closeReason(refused)).toMatchObject({ code: "unreachable", cause: { code: "ECONNREFUSED" } });
  const ignored = await testClient({ port: (await rawPeer()).port, timeoutMs: 100, sendWindow: 1 });
  const writes = [1, 2, 3].map(() => new Promise((resolve) => ignored.write("x", resolve)));
  expect((await Promise.all(writes)).slice(1)).toMatchObject([{ code: "unreachable" }, { code: "unreachable" }]);
});

test("sessions are bounded, and only an opening datagram starts or replaces one", async () => {
  const { listener, port, sockets } = await testListener({ maxSessions: 1, fec: FEC });
  const [first, second] = [await rawPeer(), await rawPeer()];
  const ping = (conv: string, una = "00"): string =>
    `00000000 f100 1a00 ${conv}000000 53 00 2000 00000000 00000000 ${una}000000 00000000`;
  for (const digits of ["", "deadbeef", ping("01", "05"), ping("01")]) first.send(digits, port);
  await until(() => sockets.length === 1);
  second.send(ping("02"), port);
  first.send(ping("03"), port);
  await until(() => sockets.length === 2 && listener.drops.full === 1);
  expect(listener.drops).toEqual({ notKcp: 2, mismatch: 0, notOpening: 1, full: 1 });
  expect([sockets.map((socket) => socket.conv), listener.sessions]).toEqual([[1, 3], 1]);
  expect(await closeReason(sockets[0])).toMatchObject({ code: "replaced" });
});

test.each<[string, string, KcpSocketOptions, KcpSocketOptions]>([
  ["crc32-mismatch", "set crc32 to true", {}, { crc32: true }],
  ["crc32-mismatch", "set crc32 to false", { fec: FEC, crc32: true }, { fec: FEC }],
  ["fec-mismatch", "uses FEC", {}, { fec: FEC }],
  ["ack-mask-mismatch", "set ackMaskBits to 16", {}, { ackMaskBits: 16 }],
])("a listener names a %s once: %s", async (code, cure, ours, theirs) => {
  const onMismatch = vi.fn();
  const { listener, port } = await testListener({ ...ours, onMismatch });
  for (let count = 0; count < 2; count++) await testClient({ ...theirs, port });
  await until(() => listener.drops.mismatch >= 2);
  expect(onMismatch.mock.calls).toMatchObject([[{ code, message: expect.stringContaining(cure) }]]);
  expect(listener.sessions).toBe(0);
});

test("a client that never understood its server closes with the setting that differs", async () => {
  const raw = await rawPeer();
  const client = await testClient({ port: raw.port, conv: 1, timeoutMs: 1500, onMismatch: () => {} });
  await until(() => raw.heard.length > 0);
  raw.send("37000000 54 00 2000 00000000 00000000 00000000 00000000");
  expect(await closeReason(client)).toMatchObject({
    code: "conv-mismatch",
    message: expect.stringContaining("conv to 55"),
  });
});

test.each([
  [5, /`conv` are the same as its own. For csharp-kcp or java-Kcp, set conv to 0/],
  [0, /`conv` are the same as its own$/],
])("a server that ignores conv %i is diagnosed as %s", async (conv, diagnosis) => {
  const client = await testClient({ port: (await rawPeer()).port, conv, timeoutMs: 100 });
  expect(await closeReason(client)).toMatchObject({ code: "unreachable", message: expect.stringMatching(diagnosis) });
});

const CSHARP = { fec: FEC, dialect: "csharp-kcp" } as const;
test.each<[string, KcpSocketOptions, number, number, string | undefined]>([
  ["a smaller MTU", CSHARP, 512, 5000, "set mtu to 512"],
  ["a smaller MTU, a CRC and a mask", { ...CSHARP, crc32: true, ackMaskBits: 64 }, 1399, 5000, "set mtu to 1399"],
  ["the same MTU", CSHARP, 1400, 5000, undefined],
  ["a larger MTU", CSHARP, 1500, 5000, undefined],
  ["only short messages", CSHARP, 1400, 300, undefined],
  ["a smaller MTU in kcp-go's dialect", { fec: FEC }, 512, 5000, undefined],
  ["a smaller MTU and no FEC", { dialect: "csharp-kcp" }, 512, 5000, undefined],
])("the MTU warning for a peer with %s", async (_, format, mtu, bytes, cure) => {
  const server = await testListener({ ...format, mtu, onMismatch: () => {} });
  const onMismatch = vi.fn();
  const client = await testClient({ ...format, port: server.port, onMismatch });
  // The first message may share its datagram with a ping. The second has its own.
  for (let count = 0; count < 2; count++) {
    (await server.first).write(pattern(bytes));
    await readChunks(client, bytes);
  }
  const expected = cure ? [[{ code: "mtu-mismatch", message: expect.stringMatching(`${cure}$`) }]] : [];
  expect(onMismatch.mock.calls).toMatchObject(expected);
});

test.each([
  { sent: 5000, answered: 5000, ending: /1400 B, and java-Kcp.*set mtu to 600$/ },
  { sent: 5000, answered: 10, ending: /1400 B, and java-Kcp.*set mtu to the peer's, if that is smaller$/ },
  { sent: 500, answered: 5000, ending: /the link is down$/ },
  { sent: 300, answered: 10, ending: /the link is down$/ },
])("silence after $sent B out and $answered B back ends in $ending", async ({ sent, answered, ending }) => {
  const quiet = { ...CSHARP, onMismatch: () => {} };
  const server = await testListener({ ...quiet, mtu: 600 });
  const client = await testClient({ ...quiet, port: server.port, timeoutMs: 1500 });
  client.write(pattern(sent));
  const socket = await server.first;
  await readChunks(socket, sent);
  socket.write(pattern(answered));
  await readChunks(client, answered);
  socket.destroy();
  expect(await closeReason(client)).toMatchObject({ code: "timeout", message: expect.stringMatching(ending) });
});

test.each<KcpSocketOptions>([{}, { fec: FEC }])("datagrams too long to take are named, with %j", async (format) => {
  const server = await testListener({ ...format, mtu: 4000 });
  const onMismatch = vi.fn();
  await testClient({ ...format, port: server.port, onMismatch });
  (await server.first).write(pattern(9000));
  await until(() => onMismatch.mock.calls.length > 0);
  expect(onMismatch.mock.calls).toMatchObject([
    [{ code: "mtu-mismatch", message: expect.stringContaining("set mtu to 4000 or more") }],
  ]);
});

test("end() does not pass for success when a stock peer has acknowledged a message that it cannot take", async () => {
  // Behind a hole, the segments past its window are acknowledged like any others.
  const { port } = await stockServer(16, 11);
  const client = await testClient({ port, conv: 7, mtu: 124, timeoutMs: 1500, onMismatch: () => {} });
  client.end(pattern(2000));
  expect(await closeReason(client)).toMatchObject({
    code: "window-mismatch",
    message: expect.stringMatching(/16 of a message's 20 segments: raise its receive window to 20, .* within 1600 B$/),
  });
});

test("a stock peer that may only have stopped reading is named, but kept", async () => {
  const { stock, port } = await stockServer(48);
  stock.reading = false;
  const onMismatch = vi.fn();
  // One datagram holds the ping and the short messages, so the peer never shows its whole window.
  const client = await testClient({ port, conv: 7, timeoutMs: 1500, onMismatch });
  for (let count = 0; count < 20; count++) client.write("x");
  client.write(pattern(40 * 1376));
  await until(() => onMismatch.mock.calls.length > 0);
  expect(onMismatch.mock.calls).toMatchObject([
    [{ code: "window-mismatch", message: expect.stringContaining("unless it has only stopped reading") }],
  ]);
  stock.reading = true;
  await until(() => stock.received.length === 21);
  expect(client.destroyed).toBe(false);
});

test("an FEC sequence that starts again shows a second session, even with the same greeting", async () => {
  const raw = await rawPeer();
  const client = await testClient({ port: raw.port, conv: 1, fec: FEC });
  await until(() => raw.heard.length > 0);
  const push = (number: string, timestamp: string): string =>
    `${number}000000 f100 1b00 01000000 51 00 2000 ${timestamp}000000 ${number}000000 00000000 01000000 ${number}`;
  // The second is the network's copy of the first.
  for (const digits of [push("00", "10"), push("00", "10"), push("01", "11")]) raw.send(digits);
  for (const number of ["00", "01", "02"]) raw.send(push(number, "20"));
  await until(() => client.destroyed || client.stats.kcp.datagramsReceived > 2);
  expect(client.errored).toMatchObject({ code: "restarted" });
  expect([client.read(), client.read(), client.read()]).toEqual([Buffer.of(0), Buffer.of(1), null]);
});

test("names a caller's mistakes", async () => {
  const { port } = await testListener();
  await expect(listenKcp({ host: "127.0.0.1", port }, () => {})).rejects.toMatchObject({ code: "port-in-use" });
  await expect(testListener({ fec: FEC, mtu: 32 })).rejects.toThrow("mtu must be");
  await expect(connectKcp({ port, fec: "10,3" as never })).rejects.toThrow("dataShards must be");
  await expect(connectKcp({ port: 0 })).rejects.toThrow("port must be");
  const client = await testClient({ port });
  client.write(pattern(client.maxMessageBytes + 1));
  expect(await once(client, "error")).toMatchObject([{ code: "message-too-large" }]);
});
