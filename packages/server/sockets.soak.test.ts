import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { Child, nodeCommand } from "../../bench/harness/child.ts";
import { pattern } from "../bytes/testing/bytes.ts";
import { connect } from "../client/node.ts";
import type { Transport } from "../core/index.ts";
import { liveSslObjects } from "../rtc/index.ts";
import { ABANDON, soakProtocol } from "./testing/abandon.ts";
import { eventually, rig } from "./testing/rig.ts";
import type { SoakCalls } from "./testing/soak-process.ts";

/** `npm run soak` sets 5,000. A fifth as many handshakes are abandoned at each stage. */
const CYCLES = Number(process.env.SOAK_CYCLES ?? 40);
const HANDSHAKES = Math.ceil(CYCLES / 5);
const IS_LONG = CYCLES >= 1000;
const AT_ONCE = 10;
const HANDSHAKE_TIMEOUT_MS = IS_LONG ? 10_000 : 4000;
/** Compiled code and the allocator's spare pages. One leaked session or SSL object in ten would pass these in a long run. */
const HEAP_SLACK_BYTES = 1 << 20;
const RSS_SLACK_BYTES = 24 << 20;
/** The server remembers why each of its last 10,000 sessions ended. */
const TOMBSTONE_BYTES = 300;

async function repeat(times: number, action: (index: number) => Promise<unknown>): Promise<void> {
  let next = 0;
  const work = async (): Promise<void> => {
    while (next < times) await action(next++);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

describe("a server in a process of its own", { timeout: 120_000 + 100 * CYCLES }, () => {
  let server: Child<SoakCalls>;
  let port: number;
  let atRest: ReturnType<SoakCalls["holdings"]>;

  /** Joins with no retry, makes a request and leaves. */
  async function visit(transport: Transport, sizeBytes = 100): Promise<void> {
    const client = await connect(`127.0.0.1:${port}`, { protocol: soakProtocol, transports: [transport] });
    const reply = await client.request("echo", pattern(sizeBytes));
    expect(Buffer.compare(reply, pattern(sizeBytes))).toBe(0);
    await client.close();
  }

  async function settled(): Promise<{ heap: number; rss: number }> {
    const check = async () => expect(await server.call("holdings", undefined)).toEqual(atRest);
    await vi.waitFor(check, { timeout: 30_000, interval: 1000 });
    expect(liveSslObjects(), "SSL objects of the clients").toBe(0);
    return server.call("memory", undefined);
  }

  /** A long run does it twice, since the first time grows the heap and the allocator to their working size. */
  async function staysLevel(name: string, sessions: number, work: () => Promise<void>): Promise<void> {
    if (IS_LONG) await work();
    const before = await settled();
    await work();
    const after = await settled();
    if (!IS_LONG) return;
    const change = (part: "heap" | "rss") => [before, after].map((at) => (at[part] / 1e6).toFixed(1)).join(" to ");
    console.log(`${name}: heap ${change("heap")} MB, RSS ${change("rss")} MB`);
    expect(after.heap - before.heap).toBeLessThan(HEAP_SLACK_BYTES + sessions * TOMBSTONE_BYTES);
    expect(after.rss - before.rss).toBeLessThan(RSS_SLACK_BYTES);
  }

  beforeAll(async () => {
    const [node, ...rest] = nodeCommand(new URL("testing/soak-process.ts", import.meta.url));
    // A young generation that may grow would look like a leak.
    server = new Child<SoakCalls>([node, "--expose-gc", "--no-warnings", "--max-semi-space-size=4", ...rest]);
    port = await server.call("listen", HANDSHAKE_TIMEOUT_MS);
    atRest = await server.call("holdings", undefined);
    expect(atRest).toMatchObject({ sessions: 0, channels: 0, sslObjects: 0, buffersOnLoan: 0 });
  });
  afterAll(() => server.kill());

  test(`holds nothing more after ${CYCLES} players have come and gone`, async () => {
    const cycle = (index: number) => visit(index % 5 === 4 ? "websocket" : "webrtc", index % 7 === 0 ? 5000 : 100);
    await staysLevel(`${CYCLES} cycles`, CYCLES, () => repeat(CYCLES, cycle));
  });

  // A short run waits out the handshake timeout once for all the stages.
  const groups = IS_LONG ? Object.keys(ABANDON).map((stage) => [stage]) : [Object.keys(ABANDON)];
  test.for(groups)(`admits a player at once, and frees ${HANDSHAKES} handshakes abandoned: %j`, async (stages) => {
    await staysLevel(stages.join(), HANDSHAKES, async () => {
      for (const stage of stages) {
        // A busy machine may miss the handshake timeout. That try does not count.
        await repeat(HANDSHAKES, () => vi.waitUntil(() => ABANDON[stage](port), { timeout: 60_000, interval: 15_000 }));
      }
      const startMs = performance.now();
      await visit("webrtc");
      if (IS_LONG)
        console.log(`${stages}: a new player came and went in ${Math.round(performance.now() - startMs)} ms`);
      await visit("websocket");
      await settled();
    });
  });
});

test("closing 50 peers in the middle of a broadcast, with handlers that throw, harms nobody else", async () => {
  const [VICTIMS, BYSTANDERS, MESSAGES] = [50, 6, 100];
  const { server, join, events } = await rig({ authenticate: (token) => token });
  const errors: unknown[] = [];
  server.on("error", (error) => errors.push(error));
  const received: string[][] = [];
  const codes: string[] = [];
  const clients = [];
  for (let index = 0; index < VICTIMS + BYSTANDERS; index++) {
    const token = index % 10 === 5 ? "bystander" : "victim";
    const client = await join({ token, transports: [index % 4 === 3 ? "websocket" : "webrtc"] });
    const texts: string[] = [];
    client.handle("chat", (text) => texts.push(text));
    client.on("close", ({ code }) => codes.push(`${token} ${code}`));
    if (token === "bystander") received.push(texts);
    clients.push({ client, token });
  }
  const victims = [...server.peers.values()].filter(({ user }) => user === "victim");
  expect(victims).toHaveLength(VICTIMS);
  const fail = (): never => {
    throw new Error("on purpose");
  };
  for (const peer of victims) peer.on("close", fail);
  server.on("disconnect", () => {
    server.broadcast("world", "somebody left");
    fail();
  });
  const script = Array.from({ length: MESSAGES }, (_, index) => `${index}`.padEnd(index * 20));
  server.handle("chat", (text) => {
    for (const peer of server.peers.values()) {
      peer.send("chat", text);
      if (text === script[MESSAGES / 2] && peer.user === "victim") peer.close();
    }
    fail();
  });
  for (const { client } of clients) client.handle("world", () => {});

  const speaker = clients.find(({ token }) => token === "bystander")?.client;
  for (const text of script) speaker?.send("chat", text);
  await eventually(() => expect(codes).toEqual(Array(VICTIMS).fill("victim kicked")));
  await eventually(() => expect(received).toEqual(Array(BYSTANDERS).fill(script)));
  await eventually(() => expect(server.peers.size).toBe(BYSTANDERS));
  expect(events.filter((event) => event.startsWith("disconnect"))).toEqual(Array(VICTIMS).fill("disconnect kicked"));
  expect(errors.map(String)).toEqual(Array(MESSAGES + 2 * VICTIMS).fill("Error: on purpose"));
  await join({ token: "newcomer" });
});
