import { once } from "node:events";
import { createServer as createHttpServer, Server as HttpServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { connect } from "../client/node.ts";
import { createServer } from "./index.ts";
import { protocol } from "./testing/rig.ts";

const host = "127.0.0.1";

/** An app that answers 418 to all that is not Tautline's. `before` is its earlier middleware. */
async function app(before: (request: IncomingMessage) => unknown = () => {}) {
  const errors: unknown[] = [];
  const server = createServer({ protocol, health: true, metrics: true }).on("error", (error) => errors.push(error));
  const http = createHttpServer(async (request, response) => {
    await before(request);
    if (!server.handleRequest(request, response)) response.writeHead(418).end(await text(request));
  });
  http.on("upgrade", (request, socket, head) => {
    if (!server.handleUpgrade(request, socket, head)) socket.end("HTTP/1.1 418 Teapot\r\n\r\n");
  });
  await once(http.listen(0, host), "listening");
  onTestFinished(() => server.close().then(() => http.close().closeAllConnections()));
  const url = `http://${host}:${(http.address() as AddressInfo).port}`;
  const upgrade = async (path: string) => String((await once(new WebSocket(url + path), "error"))[0]).slice(-3);
  return { server, http, url, errors, upgrade };
}

test("with noServer it opens no TCP port, takes only what is its own, and leaves the rest unread", async () => {
  const { server, http, url, upgrade } = await app();
  const tcpPorts = () => process.getActiveResourcesInfo().filter((name) => name === "TCPServerWrap").length;
  const before = tcpPorts();
  await server.listen({ noServer: true, port: 0, host, path: "/game" });
  expect([before, tcpPorts()]).toEqual([1, 1]);
  expect(http.emit).toBe(HttpServer.prototype.emit);
  for (const transport of ["webrtc", "websocket"] as const) {
    await (await connect(`${url}/game`, { protocol, transports: [transport] })).close();
  }
  expect(await (await fetch(`${url}/metrics`)).text()).toContain("tautline_connects_total 2");
  expect(await (await fetch(`${url}/tautline`, { method: "POST", body: "mine" })).text()).toBe("mine");
  expect((await fetch(`${url}/health`, { method: "POST" })).status).toBe(418);
  expect([await upgrade("/tautline"), await upgrade("/game/tautline")]).toEqual(["418", "403"]);
});

test.each([
  ["before listen", "starting"],
  ["after close", "closed"],
  ["after a close with no listen", "closed"],
])("%s, logins, upgrades and health all say that it is %s", async (when, status) => {
  const { server, url, upgrade } = await app();
  if (when === "after close") await server.listen({ noServer: true, port: 0, host });
  if (status === "closed") await server.close();
  await expect(connect(url, { protocol })).rejects.toMatchObject({ code: `server-${status}` });
  expect((await fetch(`${url}/tautline`, { method: "POST", body: '{"wire":1}' })).status).toBe(503);
  expect(await upgrade("/tautline")).toBe("503");
  expect(await (await fetch(`${url}/health`)).json()).toMatchObject({ status });
  expect((await fetch(url)).status).toBe(418);
});

test("a body that a parser has read is an error at both ends", async () => {
  const { server, url, errors } = await app(text);
  await server.listen({ noServer: true, port: 0, host });
  await expect(connect(url, { protocol })).rejects.toThrow(/ahead of any body parser/);
  expect(errors).toMatchObject([{ code: "body-consumed" }]);
});

test("a request that earlier middleware has paused is still read", async () => {
  const { server, url } = await app((request) => request.pause());
  await server.listen({ noServer: true, port: 0, host });
  await (await connect(url, { protocol })).close();
});

test("noServer is refused beside server, and if it is no boolean", async () => {
  const { server, http } = await app();
  await expect(server.listen({ noServer: true, server: http })).rejects.toThrow(/both `server` and `noServer`/);
  await expect(server.listen({ noServer: "yes" as never })).rejects.toThrow(/^noServer must be/);
});
