import { createHook } from "node:async_hooks";
import { Socket } from "node:net";
import { setImmediate as nextTask } from "node:timers/promises";
import { queryObjects } from "node:v8";
import { answerCalls } from "../../../bench/harness/child.ts";
import { BufferPool } from "../../bytes/index.ts";
import { PeerSession } from "../../host/sessions/session.ts";
import { RtcConnection } from "../../rtc/connection.ts";
import { liveSslObjects } from "../../rtc/index.ts";
import { createServer } from "../index.ts";
import { soakProtocol } from "./abandon.ts";

/** Timers that are running, those that do not keep the process alive among them. */
const timers = new Set<number>();
createHook({
  init: (id, type) => void (type === "Timeout" && timers.add(id)),
  destroy: (id) => void timers.delete(id),
}).enable();

/** A server shows its pool only through a peer, and the loans matter most when there is none. */
const pools = new Set<BufferPool>();
const { acquire } = BufferPool.prototype;
BufferPool.prototype.acquire = function (...values) {
  pools.add(this);
  return acquire.apply(this, values);
};

const errors: string[] = [];
const count = (type: Parameters<typeof queryObjects>[0]): number => queryObjects(type, { format: "count" });

const calls = {
  async listen(handshakeTimeoutMs: number): Promise<number> {
    // Every player comes from one address here.
    const limits = { handshakeTimeoutMs, connectionsPerAddress: 4096 };
    const server = createServer({ protocol: soakProtocol, limits });
    server.handle("echo", (message) => message);
    server.on("error", (error) => errors.push(String(error)));
    return (await server.listen({ port: 0, host: "127.0.0.1" })).port;
  },

  /** What the process holds. Counting objects collects the garbage first. */
  holdings: () => ({
    sessions: count(PeerSession),
    channels: count(RtcConnection),
    sockets: count(Socket),
    sslObjects: liveSslObjects(),
    timers: timers.size,
    buffersOnLoan: [...pools].reduce((sum, pool) => sum + pool.onLoan, 0),
    errors,
  }),

  async memory(): Promise<{ heap: number; rss: number }> {
    for (let pass = 0; pass < 3; pass++) await nextTask(gc?.());
    const { heapUsed, external, rss } = process.memoryUsage();
    return { heap: heapUsed + external, rss };
  },
};

export type SoakCalls = typeof calls;
answerCalls(calls);
