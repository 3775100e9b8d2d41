// The child processes of load-lobby and load-queue: a server with a 60 Hz room, and a crowd of its clients.

import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { Transport } from "tautline";
import { type Client, connect } from "tautline/client";
import { createServer, type Room } from "tautline/server";
import { answerCalls, monotonicMs } from "../harness/child.ts";
import { HERTZ } from "./game.ts";

export const ROOMS = 2000;
export const CHANGES_PER_SECOND = 20;
export const QUEUED = 10_000;
/** The room that ticks, and one for each duel. */
const MAX_ROOMS = 1 + QUEUED / 2;
const LOGINS_AT_ONCE = 50;
/** One watcher in so many notes how old each change is when it hears of it. */
const SAMPLED_WATCHERS = 20;
const QUEUE_CALLS_PER_SECOND = 2000;

const protocol = {};
const clients: Client[] = [];
const rooms: Room[] = [];
let server: ReturnType<typeof makeServer>;
let tickedAtMs = 0;
let gapsMs: number[] = [];
let agesMs: number[] = [];
let since = { atMs: 0, cpu: process.cpuUsage() };
let matched: Promise<unknown> | undefined;

function makeServer() {
  const limits = { peers: QUEUED, connectionsPerAddress: QUEUED, rooms: MAX_ROOMS };
  // The last few players are far apart, and at the default rate would wait a minute for each other.
  const queues = { duel: { players: 2, teams: 2, widenPerSecond: 300, rating: () => 3000 * Math.random() } };
  return createServer({ protocol, limits, queues });
}

export const calls = {
  async serve(): Promise<string> {
    server = makeServer();
    server.rooms.create({ name: "match", persistent: true }).tick(HERTZ, () => {
      gapsMs.push(performance.now() - tickedAtMs);
      tickedAtMs = performance.now();
    });
    return `http://127.0.0.1:${(await server.listen({ host: "127.0.0.1", port: 0 })).port}`;
  },

  /** Makes empty rooms until there are so many, or disposes of them all. */
  setRooms(count: number): void {
    while (rooms.length > count) rooms.pop()?.dispose();
    while (rooms.length < count) {
      rooms.push(server.rooms.create({ name: `Room number ${rooms.length}`, metadata: { mode: "ctf" } }) as Room);
    }
  },

  /** Keeps the queue from matching, by leaving no space for a room. */
  fillRooms: (): void => calls.setRooms(MAX_ROOMS - 1),

  /** Rooms end, begin and change in turn. */
  async changeRooms(seconds: number): Promise<void> {
    for (let count = 0, startMs = performance.now(); count < seconds * CHANGES_PER_SECOND; count++) {
      await sleep(startMs + (1000 * count) / CHANGES_PER_SECOND - performance.now());
      if (count % 3 === 0) rooms.shift()?.dispose();
      else if (count % 3 === 1) calls.setRooms(ROOMS - 1);
      else rooms[rooms.length - 1].setMetadata({ atMs: Math.round(monotonicMs()) });
    }
  },

  /** The cores in use and the times between ticks, since the last call. */
  read(): { cores: number; gapsMs: number[] } {
    const { user, system } = process.cpuUsage(since.cpu);
    const result = { cores: (user + system) / 1000 / (performance.now() - since.atMs), gapsMs };
    since = { atMs: performance.now(), cpu: process.cpuUsage() };
    gapsMs = [];
    tickedAtMs = performance.now();
    return result;
  },

  async connect({ url, count, transport }: { url: string; count: number; transport: Transport }): Promise<void> {
    while (clients.length < count) {
      const batch = Array.from({ length: Math.min(LOGINS_AT_ONCE, count - clients.length) });
      clients.push(...(await Promise.all(batch.map(() => connect(url, { protocol, transports: [transport] })))));
    }
  },

  /** Resolves when each has its first list. */
  async watch(): Promise<void> {
    const watching = clients.map((client, index) => {
      let newestMs = 0;
      return new Promise((resolve) =>
        client.rooms.watch((list) => {
          resolve(undefined);
          for (const { metadata } of index % SAMPLED_WATCHERS === 0 ? list : []) {
            if (!(Number(metadata.atMs) > newestMs)) continue;
            newestMs = Number(metadata.atMs);
            agesMs.push(monotonicMs() - newestMs);
          }
        }),
      );
    });
    await Promise.all(watching);
  },

  readAges(): number[] {
    const result = agesMs;
    agesMs = [];
    return result;
  },

  /** Resolves when every client has asked. */
  async queue(): Promise<void> {
    const waits: Promise<unknown>[] = [];
    for (const { rooms } of clients) {
      if (waits.push(rooms.queue("duel")) % (QUEUE_CALLS_PER_SECOND / 100) === 0) await sleep(10);
    }
    matched = Promise.all(waits);
    await sleep(1000);
  },

  /** Resolves when all have their matches, to the number that are in one. */
  async awaitMatches(): Promise<number> {
    await matched;
    return clients.filter(({ room }) => room?.queue).length;
  },
};

// The parent imports this file for its constants.
if (process.argv[1] === fileURLToPath(import.meta.url)) answerCalls(calls);
