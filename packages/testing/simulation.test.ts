import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { Refusal } from "../core/index.ts";
import { range } from "../core/testing/payload.ts";
import { type Game, protocol } from "../server/testing/rig.ts";
import { type SimulationOptions, simulate } from "./index.ts";

function start<User = undefined>(options: Partial<SimulationOptions<Game, User, undefined>> = {}) {
  const sim = simulate<Game, User>({ protocol, ...options });
  onTestFinished(() => sim.close());
  return sim;
}

/** Everything that can be seen of a short game on a bad link. */
async function diary(seed: number, authenticateMs: number): Promise<unknown[]> {
  const sim = start({ seed, authenticate: (token) => sleep(authenticateMs, token) });
  const seen: unknown[] = [];
  sim.server.on("room", (room) => room.tick(20, () => room.broadcast("world", `${sim.nowMs}`)));
  for (const token of ["ann", "bob"]) {
    const client = await sim.connect({ token, conditions: { rttMs: 80, jitterMs: 30, loss: 0.2, reorder: true } });
    client.handle("world", (text) => seen.push([token, text, sim.nowMs]));
    seen.push(client.id, (await sim.until(client.rooms.quickJoin())).id, sim.nowMs);
    sim.linkOf(client).blackout({ fromMs: sim.nowMs + 500, forMs: 3000 });
    sim.every(1, () => seen.push(client.stats, client.transport));
  }
  await sim.runFor(8000);
  return seen;
}

test("a seed repeats a run exactly, however long authenticate really takes, and another seed does not", async () => {
  const first = await diary(7, 0);
  expect(first.length).toBeGreaterThan(100);
  expect(await diary(7, 20)).toEqual(first);
  expect(await diary(8, 0)).not.toEqual(first);
});

test("a request takes one round trip of simulated time, and a datagram counts 93 B more", async () => {
  const sim = start();
  sim.server.handle("ask", (text) => text.toUpperCase());
  const client = await sim.connect({ conditions: { rttMs: 100 } });
  const startMs = sim.nowMs;
  expect(await sim.until(client.request("ask", "hello"))).toBe("HELLO");
  expect(sim.nowMs - startMs).toBe(100);

  const { stats } = sim.linkOf(client).up;
  const overhead = () => stats.bytes - client.stats.bytesSent - 93 * client.stats.datagramsSent;
  const [before, packets] = [overhead(), stats.packets];
  await sim.runFor(5000);
  expect([overhead(), stats.packets > packets]).toEqual([before, true]);
});

test("logins and limits work as on sockets", async () => {
  const sim = start({
    version: 2,
    limits: { connectionsPerAddress: 1, messagesPerSecond: 50 },
    authenticate(token, { address, headers }) {
      if (token !== "ann") throw new Refusal("banned", "Not you");
      return { address, cookie: headers.cookie };
    },
  });
  await expect(sim.connect({ token: "bob" })).rejects.toMatchObject({ code: "banned", message: "Not you" });
  await expect(sim.connect({ token: "ann", version: 1 })).rejects.toMatchObject({ code: "version-mismatch" });
  const from = { token: "ann", address: "192.0.2.1", headers: { Cookie: "a=1" } };
  const client = await sim.connect(from);
  expect(sim.server.peers.get(client.id)?.user).toEqual({ address: "192.0.2.1", cookie: "a=1" });
  await expect(sim.connect(from)).rejects.toMatchObject({ code: "too-many-connections" });

  sim.server.handle("chat", () => {});
  sim.every(1000, () => client.send("chat", "spam"));
  const reason = await sim.until(new Promise((resolve) => client.on("close", resolve)));
  expect(reason).toMatchObject({ code: "rate-limit" });
});

describe("until", () => {
  test("gives a promise's result or rejection, and a function's value", async () => {
    const sim = start();
    await expect(sim.until(Promise.reject(new Error("no")))).rejects.toThrow("no");
    expect(await sim.until(Promise.resolve(0))).toBe(0);
    sim.every(10, () => {});
    expect(await sim.until(() => sim.nowMs >= 250 && "late")).toBe("late");
    expect(sim.nowMs).toBe(300);
  });

  test("that can never end gives an error, whether or not the game ticks", async () => {
    const sim = start();
    await expect(sim.until(new Promise(() => {}))).rejects.toMatchObject({
      code: "until-timeout",
      message: expect.stringContaining("the promise was still pending"),
    });
    sim.server.rooms.create({ name: "busy", persistent: true }).tick(20, () => {});
    await sim.connect();
    await expect(sim.until(() => sim.server.peers.size === 2)).rejects.toThrow(/peers\.size === 2 was still false/);
  });

  test("refuses what it cannot wait for", async () => {
    const sim = start();
    await expect(sim.until(true as never)).rejects.toThrow("a promise or a function");
    await expect(sim.until(async () => true)).rejects.toThrow("not async");
    for (const options of [1000, { timeout: 10 }]) {
      await expect(sim.until(() => false, options as never)).rejects.toThrow("{ timeoutMs }");
    }
  });
});

test("every keeps its rate until it is stopped, and what it throws rejects the wait", async () => {
  const sim = start();
  const times: number[] = [];
  const stop = sim.every(50, (nowMs) => times.push(nowMs));
  await sim.runFor(100);
  stop();
  sim.every(1, () => expect(1).toBe(2));
  await expect(sim.runFor(5000)).rejects.toThrow("expected 1 to be 2");
  expect([times, sim.nowMs]).toEqual([range(5).map((index) => 20 * (index + 1)), 1100]);
});

test("what an async action throws rejects the wait too", async () => {
  const sim = start();
  sim.every(1, () => Promise.reject(new Error("later")));
  await expect(sim.runFor(5000)).rejects.toThrow("later");
});

test("conditions in the wrong place are refused, because the link would be perfect", async () => {
  expect(() => simulate({ protocol, conditions: { loss: 0.1 } } as never)).toThrow("sim.connect({ conditions })");
  await expect(start().connect({ rttMs: 100 } as never)).rejects.toThrow("connect({ conditions: { rttMs } })");
});

test("close ends clients and rooms, and nothing can join after it", async () => {
  const sim = start();
  const client = await sim.connect({ conditions: { rttMs: 50 } });
  await sim.until(client.rooms.quickJoin());
  sim.linkOf(client).set({ blackout: true });
  await sim.close();
  expect([client.state, sim.server.peers.size, sim.server.rooms.size]).toEqual(["closed", 0, 0]);
  await expect(sim.connect()).rejects.toMatchObject({ code: "closed" });
});

test("a room refuses what is not a peer, and says so", () => {
  const room = start().server.rooms.create({ name: "room" });
  expect(() => room.add({ id: "fake" } as never)).toThrow(expect.objectContaining({ code: "bad-option" }));
});

test("in plain Node it loads no koffi, opens no socket, and lets the process end without a close", async () => {
  const from = (path: string) => JSON.stringify(new URL(path, import.meta.url).href);
  const script = `
    import { simulate } from ${from("index.ts")};
    import { defineProtocol } from ${from("../core/public.ts")};
    const sim = simulate({ protocol: defineProtocol({}) });
    const client = await sim.connect();
    await sim.until(client.rooms.quickJoin());
    await sim.runFor(3_600_000);
    const native = process.report.getReport().sharedObjects.filter((path) => path.includes("koffi"));
    const sockets = process.getActiveResourcesInfo().filter((name) => /TCP|UDP|Timeout/.test(name));
    console.log(JSON.stringify([client.transport, native, sockets]));`;
  const flags = ["--import", "tsx", "--input-type=module", "--eval", script];
  const { stdout } = await promisify(execFile)(process.execPath, flags, { timeout: 50_000 });
  expect(JSON.parse(stdout)).toEqual(["webrtc", [], []]);
});
