import { createSocket } from "node:dgram";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { liveSslObjects } from "../rtc/index.ts";
import { packetOf } from "../rtc/testing/messages.ts";
import type { WiredPeer, WiredServer } from "../rtc/testing/wired.ts";
import { abandonedCheck, directRig, pieceOf, replyTo, wiredDirect } from "./testing/direct.ts";
import { eventually } from "./testing/rig.ts";

/** Nothing is freed by a timer, unless a test says so. */
const PATIENT = { handshakeTimeoutMs: 600_000 };
const WELCOME = expect.objectContaining({ key: expect.any(String) });

let forgeries = 0;
const lastForgedHost = (): string => `127.1.${forgeries >> 8}.${forgeries & 255}`;

/** Each check comes from a new port, and from a new IP address unless one is given. None of it touches a socket. */
function forge(wired: WiredServer, count: number, host?: string): void {
  for (let each = 0; each < count; each++) {
    forgeries++;
    wired.receive(abandonedCheck(), host ?? lastForgedHost(), 20_000 + forgeries);
  }
}

function logIn(peer: WiredPeer): ReturnType<typeof replyTo> {
  peer.client.link.send(packetOf(pieceOf({})));
  return replyTo(peer);
}

afterEach(() => {
  vi.useRealTimers();
});

test("abandoned checks count against pendingHandshakes and the per-address limit", async () => {
  const { wired, newPeer, server } = await wiredDirect({
    limits: { ...PATIENT, pendingHandshakes: 60, connectionsPerAddress: 20 },
  });
  forge(wired, 100, "127.0.0.7");
  expect(liveSslObjects()).toBe(20);
  forge(wired, 100);
  expect(liveSslObjects()).toBe(60);

  // A login that awaits its first datagram takes one of the 60. Its client's end is the one more.
  const peer = newPeer().connect();
  expect(await logIn(peer)).toEqual(WELCOME);
  forge(wired, 100);
  expect(liveSslObjects()).toBe(61);
  await server.close();
  expect(liveSslObjects()).toBe(1);
});

test("abandoned checks leave the heap level, and nothing once their time is up", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc") as () => void;
  const { wired } = await wiredDirect({ limits: { pendingHandshakes: 100, handshakeTimeoutMs: 1000 } });
  const heapAfter = (checks: number): number => {
    forge(wired, checks);
    wired.sent.length = 0;
    collect();
    return process.memoryUsage().heapUsed;
  };
  const [before, after] = [heapAfter(4500), heapAfter(4000)];
  // A stranger's username alone is over 100 B.
  expect((after - before) / 4000).toBeLessThan(80);
  expect(liveSslObjects()).toBe(100);
  await eventually(() =>
    expect([liveSslObjects(), wired.agent.addresses.atHost(lastForgedHost())]).toEqual([0, undefined]),
  );
});

test("one check earns at most three times its size, however long the server waits", async () => {
  const { wired } = await wiredDirect({ limits: { handshakeTimeoutMs: 60_000 } });
  const check = abandonedCheck();
  wired.receive(check, "127.0.0.7", 7);
  await eventually(() => expect(wired.drops.amplification).toBeGreaterThan(0));
  const sentBytes = wired.sent.reduce((sum, { bytes }) => sum + bytes.length, 0);
  expect(sentBytes).toBeGreaterThan(check.length);
  expect(sentBytes).toBeLessThanOrEqual(3 * check.length);
});

test("the real owner of a forged address gets in, from the very port that was forged", async () => {
  const { wired, newPeer } = await wiredDirect({ limits: { ...PATIENT, connectionsPerAddress: 20 } });
  const peer = newPeer();
  forge(wired, 50, peer.host);
  for (let each = 0; each < 10; each++) wired.receive(abandonedCheck(), peer.host, peer.port);
  wired.sent.length = 0;
  expect(await logIn(peer.connect())).toEqual(WELCOME);
});

test("a flood evicts a handshake that is unproven, for good, and spares one that is proven", async () => {
  const { wired, newPeer } = await wiredDirect({ limits: { ...PATIENT, pendingHandshakes: 20 } });
  const [proven, unproven] = [newPeer().connect(), newPeer().connect(1)];
  forge(wired, 100);
  expect(await logIn(proven)).toEqual(WELCOME);
  expect([unproven.connect().client.opens, wired.drops["stun-unknown-user"]]).toEqual([0, 1]);
});

test("open channels that never log in leave half of the room to newcomers", async () => {
  const { wired, newPeer } = await wiredDirect({ limits: { ...PATIENT, pendingHandshakes: 20 } });
  for (let each = 0; each < 30; each++) newPeer().connect();
  const newcomer = newPeer().connect(1);
  forge(wired, 9);
  expect(await logIn(newcomer.connect())).toEqual(WELCOME);
});

test("a login is read only from a proven address, and that is the one that authenticate gets", async () => {
  const authenticate = vi.fn(() => true);
  const { wired, newPeer } = await wiredDirect({ authenticate });
  const peer = newPeer().connect(0);
  const [real, forged] = [peer.host, "127.0.0.66"];
  // The first check names an address that the client cannot hear at, and so does its login.
  wired.receive(peer.check(), forged, peer.port);
  peer.connect(3);
  peer.outbox.length = 0;
  peer.client.link.send(packetOf(pieceOf({})));
  peer.host = forged;
  await replyTo(peer);
  expect(authenticate.mock.calls).toEqual([[undefined, { address: real, headers: {} }]]);

  // This handshake goes to both addresses, so it proves neither.
  const vague = newPeer().connect(1);
  wired.receive(vague.check(), forged, vague.port);
  wired.receive(vague.outbox[0], forged, vague.port);
  wired.take(forged, vague.port);
  vague.up();
  await eventually(() => expect(vague.connect(1).client.opens).toBe(1));
  vague.outbox.length = 0;
  vague.client.link.send(packetOf(pieceOf({})));
  vague.up();
  await sleep(0);
  expect(authenticate).toHaveBeenCalledTimes(1);
  vague.exchange(2);
  expect(await logIn(vague)).toEqual(WELCOME);
});

test("an open channel that sends no login is told so, and then closed", async () => {
  const { newPeer } = await wiredDirect();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  const peer = newPeer().connect();
  vi.advanceTimersByTime(10_001);
  expect(await replyTo(peer)).toMatchObject({ code: "handshake-timeout" });
  vi.advanceTimersByTime(10_001);
  peer.down();
  expect([peer.client.closes, liveSslObjects(), vi.getTimerCount()]).toEqual([["remote"], 0, 0]);
});

test("with the limits full of abandoned checks from their own address, players get in both ways", async () => {
  const limits = { ...PATIENT, pendingHandshakes: 20, connectionsPerAddress: 20 };
  const { server, dial, join } = await directRig({ limits });
  for (let each = 0; each < 40; each++) {
    const socket = createSocket("udp4");
    onTestFinished(() => void socket.close());
    socket.send(abandonedCheck(), server.port, "127.0.0.1");
    await once(socket, "message");
  }
  expect(liveSslObjects()).toBe(20);
  const players = [await join({ transports: ["webrtc"] }), await dial(), await join({ transports: ["websocket"] })];
  expect(players.map(({ state }) => state)).toEqual(["connected", "connected", "connected"]);
});
