import { createSocket } from "node:dgram";
import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import type { RtcAttempt } from "../transports/node.ts";
import { FallbackMonitor } from "./fallback-monitor.ts";
import { eventually, rig } from "./testing/rig.ts";

interface Player {
  readonly on?: "webrtc" | "websocket";
  readonly from?: string;
  readonly announced?: string;
  readonly heard?: boolean;
  readonly portsTooLow?: boolean;
}

function monitored() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const warnings: string[] = [];
  const monitor = new FallbackMonitor({ warn: (text) => warnings.push(text) }, 10_000);
  let ids = 0;
  const arrive = (count: number, { on = "websocket", from, announced = "203.0.113.7", ...rest }: Player = {}) =>
    Array.from({ length: count }, () => {
      const session = { id: `${++ids}`, state: "active", link: { kind: on } };
      const link = { remoteAddress: rest.heard ? "198.51.100.1:5000" : undefined };
      const outsideAddress = from?.replace("*", session.id);
      const attempt = { session, link, outsideAddress, announced: [{ host: announced, port: 9208 }], ...rest };
      // A client that stays on WebSocket offers again and again.
      for (const _ of [1, 2]) monitor.watch(attempt as unknown as RtcAttempt);
      return session;
    });
  return { monitor, warnings, arrive, wait: (ms = 10_000) => vi.advanceTimersByTime(ms) };
}

test.each<[Player, RegExp]>([
  [{ from: "198.51.100.*", announced: "10.0.0.5" }, /only private addresses are announced \(10\.0\.0\.5:9208\)/],
  [{ from: "198.51.100.*" }, /No check has reached the UDP port at 203\.0\.113\.7:9208/],
  [{ announced: "10.0.0.5" }, /No check has reached .* set `publicAddress`/],
  [{ announced: "127.0.0.1" }, /only loopback/],
  [{ portsTooLow: true }, /below 1024/],
  [{ heard: true }, /checks reach .* no link lasts/],
])("eight players like %j give one warning, with their cause", (player, cause) => {
  const { warnings, arrive, wait } = monitored();
  arrive(7, player);
  wait();
  expect(warnings).toEqual([]);
  arrive(20, player);
  wait();
  arrive(20, player);
  expect(vi.getTimerCount()).toBe(0);
  expect(warnings).toEqual([expect.stringMatching(cause)]);
  expect(warnings[0]).toMatch(/8 of the last 8 players.*npx tautline doctor URL/);
});

test("a port that stops working is noticed, however many it has served", () => {
  const { warnings, arrive, wait } = monitored();
  for (const on of ["webrtc", "webrtc", "webrtc", "websocket"] as const) {
    arrive(30, { on });
    wait();
  }
  expect(warnings).toEqual([expect.stringMatching(/17 of the last 32 .*has worked for others/)]);
});

test("a minority, one network's crowd, late upgrades and players who leave give no warning", () => {
  const { warnings, arrive, wait } = monitored();
  arrive(30, { from: "198.51.100.9" });
  wait();
  for (const session of arrive(30)) session.state = "ended";
  wait();
  arrive(10);
  const late = arrive(20);
  wait(9000);
  for (const session of late) session.link.kind = "webrtc";
  wait();
  expect(warnings).toEqual([]);
  expect(vi.getTimerCount()).toBe(0);
});

test("a storm of logins takes a bounded number of timers, and a stop clears them", () => {
  const { monitor, arrive } = monitored();
  arrive(1000);
  expect(vi.getTimerCount()).toBe(32);
  monitor.stop();
  expect(vi.getTimerCount()).toBe(0);
});

test("a real server with a wrong publicAddress warns, but not of players who chose WebSocket or got no choice", async () => {
  const deaf = createSocket("udp4").bind(0, "127.0.0.1");
  await once(deaf, "listening");
  onTestFinished(() => void deaf.close());
  const options = { publicAddress: `127.0.0.1:${deaf.address().port}`, limits: { handshakeTimeoutMs: 3000 } };
  const [wrong, chosen, plain] = await Promise.all([
    rig(options),
    rig(options),
    rig({ ...options, transports: ["websocket"] }),
  ]);
  const eight = (join: () => Promise<unknown>) => Promise.all(Array.from({ length: 8 }, join));
  // These come first, so any verdict on them would precede the warning.
  await Promise.all([eight(() => chosen.join({ transports: ["websocket"] })), eight(() => plain.join())]);
  await eight(() => wrong.join());
  await eventually(() => expect(wrong.logged).toEqual([expect.stringContaining(options.publicAddress)]));
  expect(wrong.logged[0]).toMatch(/No check of theirs has reached the UDP port/);
  expect([...chosen.logged, ...plain.logged]).toEqual([]);
});
