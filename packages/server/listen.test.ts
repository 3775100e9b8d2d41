import { execFile } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { connect } from "../client/node.ts";
import { checkLimits } from "../host/limits.ts";
import { createOffer } from "../rtc/index.ts";
import { Watched } from "../rtc/testing/messages.ts";
import { createServer, type ServerOptions } from "./index.ts";
import { protocol, rig } from "./testing/rig.ts";

const host = "127.0.0.1";

test("connect takes an address as people type it", async () => {
  const { server } = await rig();
  const at = `${host}:${server.port}`;
  for (const url of [
    at,
    ` ${at}/ `,
    `localhost:${server.port}`,
    `ws://${at}`,
    `HTTP://${at}/game/`,
    `http://${at}/a/b?c=1#d`,
    new URL(`http://${at}`),
  ]) {
    for (const transport of ["webrtc", "websocket"] as const)
      await (await connect(url, { protocol, transports: [transport] })).close();
  }
  for (const url of ["", "ftp://localhost", "http://", undefined as never, Object.create(null)]) {
    await expect(connect(url, { protocol })).rejects.toMatchObject({ code: "bad-url" });
  }
});

test("connect says whether nothing is there, something else is, or it never answers", async () => {
  const http = createHttpServer((request, response) => request.url?.includes("silent") || response.end("hello")).listen(
    0,
    host,
  );
  await once(http, "listening");
  const url = `${host}:${(http.address() as AddressInfo).port}`;
  await expect(connect(url, { protocol })).rejects.toMatchObject({ code: "not-tautline" });
  await expect(connect(`${url}/silent`, { protocol, timeoutMs: 100 })).rejects.toMatchObject({
    code: "connect-timeout",
    message: expect.stringContaining("allow local network access if the browser asks"),
  });
  await expect(connect(`${url}/silent`, { protocol, signal: AbortSignal.timeout(50) })).rejects.toMatchObject({
    name: "TimeoutError",
  });
  http.close().closeAllConnections();
  await expect(connect(url, { protocol })).rejects.toMatchObject({ code: "unreachable" });
});

test("ends with no transport in common say so", async () => {
  const { join } = await rig({ transports: ["websocket"] });
  await expect(join({ transports: ["webrtc"] })).rejects.toMatchObject({ code: "no-transport" });
  expect((await join()).transport).toBe("websocket");
});

test("a TCP or UDP port in use is named, and listen can be tried again", async () => {
  const { server: holder } = await rig();
  const udp = createSocket("udp4").bind(0, host);
  await once(udp, "listening");
  const server = createServer({ protocol });
  onTestFinished(() => server.close().then(() => void udp.close()));
  await expect(server.listen({ port: holder.port, host })).rejects.toMatchObject({
    code: "port-in-use",
    message: expect.stringContaining("TCP port"),
  });
  await expect(server.listen({ port: udp.address().port, host })).rejects.toMatchObject({ code: "port-in-use" });
  await server.listen({ port: 0, host });
  await expect(server.listen({ port: 0, host })).rejects.toMatchObject({ code: "already-listening" });
});

test("when the user's HTTP server cannot listen, the error names its port or its path", async () => {
  const { server: holder } = await rig();
  const listenOn = (...where: [never]) =>
    createServer({ protocol }).listen({ server: createHttpServer().listen(...where) });
  await expect(listenOn({ port: holder.port, host } as never)).rejects.toMatchObject({
    code: "port-in-use",
    message: expect.stringContaining(`TCP port ${holder.port} is in use`),
  });
  const path = join(tmpdir(), "tautline-no-such-folder", "socket");
  await expect(listenOn(path as never)).rejects.toMatchObject({
    code: "listen-failed",
    message: expect.stringMatching(/^Could not listen on \S+tautline-no-such-folder(?!.*(9208|1023|`host`))/),
  });
});

test("an app in place of its server, and a version that JSON cannot carry, are refused by name", async () => {
  await expect(createServer({ protocol }).listen({ server: (() => {}) as never })).rejects.toThrow(/^server must be/);
  await expect((await rig()).join({ version: 1n as never })).rejects.toThrow(/^version must be .* not 1n$/);
});

test("a host that is not this machine's is blamed", async () => {
  await expect(createServer({ protocol }).listen({ port: 0, host: "192.0.2.1" })).rejects.toThrow(/check that `host`/);
});

test("every limit may be Infinity", async () => {
  const warned = vi.fn();
  process.on("warning", warned);
  onTestFinished(() => void process.off("warning", warned));
  const limits = Object.fromEntries(Object.keys(checkLimits()).map((name) => [name, Infinity]));
  const { join } = await rig({ limits, authenticate: () => new Promise((resolve) => setTimeout(resolve, 20, "ann")) });
  for (const transport of ["webrtc", "websocket"] as const) {
    expect((await (await join({ transports: [transport] })).rooms.quickJoin()).name).toBe("Quick play");
  }
  expect(warned).not.toHaveBeenCalled();
});

test.each([
  ["127.0.0.1", /^127\.0\.0\.1:\d+$/],
  ["[::1]", /^\[::1\]:\d+$/],
])("on %s, a peer's linkAddress can be read back as a host and a port", async (name, expected) => {
  const server = createServer({ protocol });
  onTestFinished(() => server.close());
  const { port } = await server.listen({ port: 0, host: name.replace(/[[\]]/g, "") });
  for (const transport of ["webrtc", "websocket"] as const) {
    const client = await connect(`${name}:${port}`, { protocol, transports: [transport] });
    expect(server.peers.get(client.id)?.linkAddress).toMatch(expected);
    await client.close();
  }
});

test("an HTTP server that never listens is an error, not a hang", async () => {
  const listening = createServer({ protocol }).listen({ server: createHttpServer() });
  await expect(listening).rejects.toThrow(/call its listen\(\) before/);
});

test("on the user's HTTP server it takes only its own path, and leaves that server running", async () => {
  const http = createHttpServer((_, response) => response.end("mine")).listen(0, host);
  const server = createServer({ protocol });
  const { port } = await server.listen({ server: http, path: "/game" });
  const theirs = new WebSocketServer({ server: http }).on("connection", (socket) => socket.close(4000));
  onTestFinished(() => {
    theirs.close();
    http.close().closeAllConnections();
  });
  expect(port).toBe((http.address() as AddressInfo).port);
  for (const transport of ["webrtc", "websocket"] as const) {
    await (await connect(`${host}:${port}/game`, { protocol, transports: [transport] })).close();
  }
  await expect(connect(`${host}:${port}`, { protocol })).rejects.toMatchObject({ code: "not-tautline" });
  expect((await once(new WebSocket(`ws://${host}:${port}/theirs`), "close"))[0]).toBe(4000);
  await server.close();
  expect(await (await fetch(`http://${host}:${port}/game/tautline`)).text()).toBe("mine");
});

test.each<[ServerOptions["publicAddress"], string[]]>([
  ["127.0.0.9:4000", ["127.0.0.9 4000"]],
  [{ host: "localhost", port: 4000 }, ["127.0.0.1 4000"]],
  [
    ["127.0.0.9", "[::1]:4000"],
    ["127.0.0.9 own", "::1 4000"],
  ],
  [{ port: 4000 }, ["127.0.0.1 4000"]],
])("with publicAddress %j, only %j is announced", async (publicAddress, expected) => {
  const { url, server } = await rig({ publicAddress });
  const body = JSON.stringify({ wire: 1, offer: createOffer(new Watched()).offer });
  const { answer } = await (await fetch(`${url}/tautline`, { method: "POST", body })).json();
  const announced = [...answer.matchAll(/^a=candidate:(?:\S+ ){4}(\S+ \d+)/gm)].map((match) => match[1]);
  expect(announced).toEqual(expected.map((each) => each.replace("own", `${server.port}`)));
});

test.each([
  { fec: "on" },
  { fec: { data: 30, parity: 3 } },
  { limits: { peer: 1 } },
  { limits: { peers: 0 } },
  { origins: ["game.example"] },
  { origins: "https://game.example" },
  { publicAddress: "http://game.example" },
  { publicAddress: "0.0.0.0" },
  { publicAddress: { ip: "127.0.0.9", port: 4000 } },
  { publicAddress: "game.example:70000" },
  { trustedProxies: ["proxy"] },
  { transports: [] },
  { dispatch: "frame" },
  { resumeWindowMs: -1 },
  { authenticate: "yes" },
])("the option %j is refused by name", (options) => {
  const message = expect.stringMatching(new RegExp(Object.keys(options)[0].replace(/s$/, "")));
  expect(() => createServer({ protocol, ...options } as never)).toThrow(
    expect.objectContaining({ code: "bad-option", message }),
  );
});

test("close tells every client why, and the process then exits by itself", async () => {
  const script = fileURLToPath(new URL("testing/close-and-exit.ts", import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, ["--import", "tsx", script], { timeout: 30_000 });
  expect(stdout).toBe("server-closed: update\n".repeat(2));
});

test.each([
  [{ port: 443 }, 1],
  ["127.0.0.1:843", 1],
  ["127.0.0.1:443", 0],
  [[{ port: 443 }, { port: 9208 }], 0],
])("announcing %j gives %i warnings that Chromium refuses low ports", async (publicAddress, count) => {
  const { server, logged } = await rig({ publicAddress });
  await server.close();
  expect(logged).toEqual(Array(count).fill(expect.stringContaining("below 1024")));
});
