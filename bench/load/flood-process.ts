// The two child processes of load-flood: a server with a 60 Hz room, and a buggy client in no room.
import { setTimeout as sleep, setImmediate as turn } from "node:timers/promises";
import { bytes, defineProtocol, Refusal, reliable, request, type Transport, unreliable } from "tautline";
import { type Client, connect } from "tautline/client";
import { createServer } from "tautline/server";
import { answerCalls } from "../harness/child.ts";
import { HERTZ } from "./game.ts";

export const protocol = defineProtocol({
  bad: reliable(1, bytes),
  input: unreliable(2, bytes),
  buy: request(3, bytes, bytes),
  echo: request(4, bytes, bytes),
});

/** Just under the default `limits.messagesPerSecond`. */
export const FLOOD_PER_SECOND = 19_000;
/** The most that the client sends before it lets its own event loop turn. */
const BATCH = 64;
const PAYLOAD = new Uint8Array(8);
const ignore = (): void => {};

/** Each does the wrong thing once. If it returns a promise, that is waited for. */
export const FLOODS = {
  nothing: ignore,
  "a handler that throws": (client) => void client.send("bad", PAYLOAD),
  // The client flushes between two microtasks, so every message is a datagram.
  "one datagram each": async (client) => void (await client.send("input", PAYLOAD)),
  "refused requests": (client) => void client.request("buy", PAYLOAD).catch(ignore),
  "refused room calls": (client) => void client.rooms.join("none").catch(ignore),
  "refused logins": (_, url) => connect(url, { protocol, token: "wrong" }).then(ignore, ignore),
} satisfies Record<string, (client: Client<typeof protocol>, url: string) => void | Promise<void>>;

export interface FloodPlan {
  readonly url: string;
  readonly kind: keyof typeof FLOODS;
  readonly transport: Transport;
  readonly seconds: number;
}

let gapsMs: number[] = [];
let logged = 0;

export const calls = {
  async serve(): Promise<string> {
    const log = (): number => logged++;
    const server = createServer({ protocol, authenticate: (token) => !token, logger: { warn: log, error: log } });
    server.handle("bad", (message) => JSON.parse(Buffer.from(message).toString()));
    server.handle("input", ignore);
    server.handle("echo", (message) => message);
    server.handle("buy", () => {
      throw new Refusal("too-poor");
    });
    let tickedAtMs = performance.now();
    server.rooms.create({ name: "match", persistent: true }).tick(HERTZ, () => {
      const nowMs = performance.now();
      gapsMs.push(nowMs - tickedAtMs);
      tickedAtMs = nowMs;
    });
    return `http://127.0.0.1:${(await server.listen({ host: "127.0.0.1", port: 0 })).port}`;
  },

  /** The times between ticks, and the entries in the log, since the last call. */
  read(): { gapsMs: number[]; logged: number } {
    const result = { gapsMs, logged };
    [gapsMs, logged] = [[], 0];
    return result;
  },

  /** Resolves to how often it did the wrong thing, and how it ended up. */
  async flood({ url, kind, transport, seconds }: FloodPlan): Promise<{ sent: number; state: string }> {
    const client = await connect(url, { protocol, transports: [transport] });
    let state = "connected";
    client.on("close", ({ code }) => (state = code));
    const startMs = performance.now();
    let sent = 0;
    for (let elapsedMs = 0; elapsedMs < seconds * 1000; elapsedMs = performance.now() - startMs) {
      const due = Math.min(BATCH, Math.floor((elapsedMs * FLOOD_PER_SECOND) / 1000) - sent);
      for (let index = 0; index < due; index++, sent++) {
        const done = FLOODS[kind](client, url);
        if (done) await done;
      }
      await (due < BATCH ? sleep(1) : turn());
    }
    const result = { sent, state };
    await client.close();
    return result;
  },
};

if (process.send) answerCalls(calls);
