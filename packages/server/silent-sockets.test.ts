import { EventEmitter, once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { connect as connectTcp, type Socket } from "node:net";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { range } from "../core/testing/payload.ts";
import { checkLimits } from "../host/limits.ts";
import { TrustedProxies } from "./client-address.ts";
import { createServer } from "./index.ts";
import { SilentSockets } from "./silent-sockets.ts";
import { protocol, rig } from "./testing/rig.ts";

describe("connections that send nothing", () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  function setUp() {
    const limits = checkLimits({ connectionsPerAddress: 8, pendingHandshakes: 200 });
    const watcher = new SilentSockets(limits, new TrustedProxies(["192.0.2.9"]));
    const open = (count: number, address: (index: number) => string, bytesRead = 0) => {
      const sockets = range(count).map((index) => {
        const socket = Object.assign(new EventEmitter(), {
          remoteAddress: address(index),
          bytesRead,
          destroy: vi.fn(),
        });
        watcher.watch(socket as unknown as Socket);
        return socket;
      });
      return () => sockets.filter(({ destroy }) => destroy.mock.calls.length === 0).length;
    };
    return { watcher, open };
  }

  test.each([
    ["one address", () => "192.0.2.1", [72, 8, 8, 0]],
    ["one IPv6 subscriber", (index: number) => `2001:db8::${index}`, [72, 8, 8, 0]],
    ["many addresses", (index: number) => `2001:db8:${index}::1`, [264, 200, 200, 0]],
    ["a trusted proxy", () => "192.0.2.9", [264, 200, 200, 0]],
  ])("from %s are held to the limits, and closed after the handshake's time", (_, address, expected) => {
    const stillOpen = setUp().open(1000, address);
    const counts = [0, 1000, 8999, 1].map((afterMs) => vi.advanceTimersByTime(afterMs) && stillOpen());
    expect([counts, vi.getTimerCount()]).toEqual([expected, 0]);
  });

  test("never cost one that has spoken its place", () => {
    const { open } = setUp();
    const before = open(100, () => "192.0.2.1", 1);
    open(1000, () => "192.0.2.1");
    const after = open(100, () => "192.0.2.1", 1);
    vi.advanceTimersByTime(10_000);
    expect([before(), after()]).toEqual([100, 100]);
  });

  test("are left alone once the server stops watching", () => {
    const { watcher, open } = setUp();
    const stillOpen = open(3, () => "192.0.2.1");
    watcher.clear();
    expect([stillOpen(), vi.getTimerCount()]).toEqual([3, 0]);
  });
});

function dial(port: number, text = ""): Promise<unknown> {
  const socket = connectTcp(port, "127.0.0.1", () => text && socket.write(text));
  onTestFinished(() => void socket.destroy());
  return new Promise((resolve) =>
    socket
      .on("error", () => {})
      .resume()
      .on("close", resolve),
  );
}

test("the server's port closes a connection that says nothing, or too little, and keeps its players", async () => {
  const { server, join, events } = await rig({ limits: { handshakeTimeoutMs: 2000 } });
  const client = await join({ transports: ["websocket"] });
  await Promise.all(["", "POST /taut"].map((text) => dial(server.port as number, text)));
  expect([await client.rooms.list(), events]).toEqual([[], ["connect"]]);
}, 25_000);

test("so does the user's own HTTP server, until Tautline is closed", async () => {
  const http = createHttpServer().listen(0, "127.0.0.1");
  onTestFinished(() => void http.close());
  await once(http, "listening");
  const listeners = http.listenerCount("connection");
  const server = createServer({ protocol, limits: { handshakeTimeoutMs: 100 } });
  await dial((await server.listen({ server: http })).port);
  await server.close();
  expect(http.listenerCount("connection")).toBe(listeners);
}, 25_000);
