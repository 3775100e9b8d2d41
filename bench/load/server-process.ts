import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { createHistogram, performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { createServer } from "tautline/server";
import { WebSocketServer } from "ws";
import { every } from "../../packages/cli/loadtest/every.ts";
import { answerCalls, monotonicMs } from "../harness/child.ts";
import { HERTZ, protocol, SNAPSHOT_BYTES } from "./game.ts";

export type Kind = "tautline" | "ws";

interface GameServer {
  readonly port: number;
  players(): number;
  /** One send for each player, as in a game where each has a view of its own. */
  sendToEach(snapshot: Buffer): void;
  startTicks(onTick: () => void): void;
}

export interface Usage {
  /** Cores in use: user and system time of every thread, over the time that passed. */
  cores: number;
  /** The share of the time that the event loop was not waiting. */
  busy: number;
  /** Messages that arrived, as a share of 60 a second for each player. */
  inputs: number;
  snapshots: number;
  ageP99Ms: number;
}

const HOST = "127.0.0.1";
const ages = createHistogram();
let inputs = 0;
let snapshots = 0;
let server: GameServer;

function onInput(input: Uint8Array): void {
  snapshots += input[0];
  // One in seven keeps the cost of measuring out of the measurement.
  if (++inputs % 7 === 0 && input[0] > 0) ages.record(Math.max(1, input[1] | (input[2] << 8)));
}

const SERVERS: Record<Kind, () => Promise<GameServer>> = {
  async tautline() {
    const game = createServer({ protocol, limits: { connectionsPerAddress: 4096 } });
    game.handle("input", onInput);
    const { port } = await game.listen({ port: 0, host: HOST });
    return {
      port,
      players: () => game.peers.size,
      sendToEach(snapshot) {
        for (const peer of game.peers.values()) peer.send("world", snapshot);
      },
      startTicks: (onTick) => game.rooms.create({ name: "load", persistent: true }).tick(HERTZ, onTick),
    };
  },
  async ws() {
    const game = new WebSocketServer({ port: 0, host: HOST, perMessageDeflate: false });
    game.on("connection", (socket) => socket.on("message", onInput).on("error", () => {}));
    await once(game, "listening");
    return {
      port: (game.address() as AddressInfo).port,
      players: () => game.clients.size,
      sendToEach(snapshot) {
        for (const socket of game.clients) socket.send(snapshot);
      },
      startTicks: (onTick) => every(HERTZ, onTick, new AbortController().signal),
    };
  },
};

const calls = {
  async listen(kind: Kind): Promise<number> {
    server = await SERVERS[kind]();
    return server.port;
  },

  players: (): number => server.players(),

  /** Each tick first spends `workMs` as a game's own logic would. */
  tick(workMs: number): void {
    const send = (): void => {
      for (const untilMs = performance.now() + workMs; performance.now() < untilMs; );
      const snapshot = Buffer.alloc(SNAPSHOT_BYTES);
      snapshot.writeDoubleLE(monotonicMs());
      server.sendToEach(snapshot);
    };
    server.startTicks(send);
  },

  async measure({ seconds, players }: { seconds: number; players: number }): Promise<Usage> {
    inputs = snapshots = 0;
    ages.reset();
    const [startMs, cpu, loop] = [performance.now(), process.cpuUsage(), performance.eventLoopUtilization()];
    await sleep(1000 * seconds);
    const { user, system } = process.cpuUsage(cpu);
    const elapsedMs = performance.now() - startMs;
    const due = (players * HERTZ * elapsedMs) / 1000;
    return {
      cores: (user + system) / 1000 / elapsedMs,
      busy: performance.eventLoopUtilization(loop).utilization,
      inputs: inputs / due,
      snapshots: snapshots / due,
      ageP99Ms: ages.count > 0 ? ages.percentile(99) : Number.NaN,
    };
  },

  /** Bytes in use after a full collection: by JavaScript objects and buffers, and by the whole process. */
  async memory(): Promise<{ heap: number; rss: number }> {
    for (let pass = 0; pass < 2; pass++) await sleep(50, gc?.());
    const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
    return { heap: heapUsed + arrayBuffers, rss };
  },
};

export type ServerCalls = typeof calls;
answerCalls(calls);
