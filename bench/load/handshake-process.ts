// The child processes of load-storm and load-memory: a server with default limits, and those who log in to it.

import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "tautline/client";
import { createServer } from "tautline/server";
import { liveSslObjects } from "../../packages/rtc/index.ts";
import { ABANDON } from "../../packages/server/testing/abandon.ts";
import { answerCalls } from "../harness/child.ts";
import { HERTZ, protocol, SNAPSHOT_BYTES } from "./game.ts";

const server = createServer({ protocol, limits: { connectionsPerAddress: 4096 } });
let worst = { cpuMs: 0, wallMs: 0 };

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const calls = {
  listen: async (): Promise<number> => (await server.listen({ host: "127.0.0.1", port: 0 })).port,

  /** Starts a room that sends to every player, as they come. */
  startMatch(): void {
    const match = server.rooms.create({ name: "match", persistent: true });
    const snapshot = new Uint8Array(SNAPSHOT_BYTES);
    let last = { cpuMs: cpuMs(), wallMs: performance.now() };
    match.tick(HERTZ, () => {
      const now = { cpuMs: cpuMs(), wallMs: performance.now() };
      worst.cpuMs = Math.max(worst.cpuMs, now.cpuMs - last.cpuMs);
      worst.wallMs = Math.max(worst.wallMs, now.wallMs - last.wallMs);
      last = now;
      match.broadcast("world", snapshot);
    });
  },

  /** The most time between two ticks since the last call: of every thread's CPU, and by the clock. */
  readWorstGap(): typeof worst {
    const result = worst;
    worst = { cpuMs: 0, wallMs: 0 };
    return result;
  },

  async memory(collects: boolean): Promise<{ rss: number; handshakes: number }> {
    for (let pass = 0; collects && pass < 2; pass++) await sleep(250, gc?.());
    return { rss: process.memoryUsage.rss(), handshakes: liveSslObjects() };
  },

  async joinMatch(port: number): Promise<void> {
    const client = await connect(`127.0.0.1:${port}`, { protocol });
    client.handle("world", () => {});
    await client.rooms.quickJoin();
  },

  /** Resolves to how many got in. */
  async logIn({ port, count }: { port: number; count: number }): Promise<number> {
    const logins = Array.from({ length: count }, () => connect(`127.0.0.1:${port}`, { protocol }));
    return (await Promise.allSettled(logins)).filter(({ status }) => status === "fulfilled").length;
  },

  onWebRtc: (): number => [...server.peers.values()].filter(({ transport }) => transport === "webrtc").length,

  /** Each goes as far as the server's key exchange, where it holds the most, and vanishes. */
  async abandon({ port, count }: { port: number; count: number }): Promise<void> {
    await Promise.all(Array.from({ length: count }, () => ABANDON["mid-DTLS"](port)));
  },
};

export type HandshakeCalls = typeof calls;
answerCalls(calls);
