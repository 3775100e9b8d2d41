import { describe, expect, onTestFinished, test } from "vitest";
import { type Client, connect } from "../client/node.ts";
import type { CloseReason } from "../core/index.ts";
import { bundleForNode } from "../server/testing/bundle.ts";
import { listed, node, SECRET } from "../server/testing/cluster.ts";
import { hasRedis, type Started, start, startRedis } from "../server/testing/processes.ts";
import { eventually, type Game, next, protocol } from "../server/testing/rig.ts";
import { redisDirectory } from "./redis.ts";
import { monitorRedis } from "./testing/monitor.ts";

const PASSWORD = "the-redis-password";
const [NODE] = await bundleForNode("redis-node", [new URL("testing/redis-node.ts", import.meta.url)]);
const ALIAS = new URL("../server/testing/alias.mjs", import.meta.url).href;

type Node = Started & { url: string };

async function startNode(redisUrl: string, lifetimeMs = 1500): Promise<Node> {
  const args = ["--import", ALIAS, NODE, redisUrl, "game", SECRET, `${lifetimeMs}`];
  const started = await start(process.execPath, args, /http:\S+\n/);
  return { ...started, url: started.output().match(/http:\S+/)?.[0] as string };
}

async function join({ url }: Node): Promise<Client<Game>> {
  const client = await connect(url, { protocol });
  onTestFinished(() => client.close());
  return client;
}

const names = async (client: Client<Game>): Promise<string[]> => (await client.rooms.list()).map(({ name }) => name);
const lists = (client: Client<Game>, ...expected: string[]): Promise<unknown> =>
  eventually(async () => expect((await names(client)).sort()).toEqual(expected));
const reports = ({ url }: Node, directory: string): Promise<unknown> =>
  eventually(async () => {
    const response = await fetch(`${url}/health`);
    expect([response.status, (await response.json()).directory]).toEqual([200, directory]);
  });

describe.skipIf(!hasRedis)("two server processes and Redis", () => {
  test("share their rooms, give a last seat to one player, and tell Redis no password", async () => {
    const redis = await startRedis(PASSWORD);
    const { inspector, commands } = await monitorRedis(redis.url);
    const [a, b] = await Promise.all([startNode(redis.url, 60_000), startNode(redis.url, 60_000)]);

    const host = await join(b);
    const racers = await Promise.all([a, a, a, a, b, b].map(join));
    for (let round = 0; round < 6; round++) {
      const { id } = await host.rooms.create({ name: `duel ${round}`, maxPlayers: 2, password: "open-sesame" });
      for (const racer of racers) await eventually(async () => expect(await names(racer)).toContain(`duel ${round}`));
      // The players on the room's own node set off later in each round, so that the race is run at many distances.
      const results = await Promise.allSettled(
        racers.map(async (racer, index) => {
          if (index >= 4) await new Promise((resolve) => setTimeout(resolve, round * round * 8));
          return racer.rooms.join(id, { password: "open-sesame" });
        }),
      );
      const outcomes = results.map((result) => (result.status === "fulfilled" ? "seated" : result.reason.code));
      expect(outcomes.toSorted()).toEqual([...Array(5).fill("room-full"), "seated"]);
      const winner = racers[outcomes.indexOf("seated")];
      expect(winner.room?.playerIds).toEqual([host.id, winner.id]);
      expect(await winner.request("ask", "")).toBe(b.url);
    }

    expect(commands()).toContain("duel 5");
    expect(commands()).not.toContain("open-sesame");
    const keys = (await inspector.keys("*")).map((key) => key.replace(/node:.*/, "node:id"));
    expect(keys.sort()).toEqual(["game:v1:node:id", "game:v1:node:id", "game:v1:nodes"]);
  });

  test("play on while Redis is dead or frozen, and heal when it is back, empty", async () => {
    const redis = await startRedis(PASSWORD);
    const [a, b] = await Promise.all([startNode(redis.url), startNode(redis.url)]);
    const [ann, bob, cat] = await Promise.all([a, b, b].map(join));
    await ann.rooms.create({ name: "a" });
    await lists(bob, "a");

    await redis.kill();
    await reports(b, "unreachable");
    const { id } = await bob.rooms.create({ name: "b" });
    await cat.rooms.join(id);
    await lists(bob, "b");
    expect(await ann.request("ask", "")).toBe(a.url);

    const again = await startRedis(PASSWORD, redis.port);
    await Promise.all([lists(ann, "a", "b"), lists(bob, "a", "b"), reports(b, "ok")]);

    again.child.kill("SIGSTOP");
    await Promise.all([reports(a, "unreachable"), lists(ann, "a")]);
    await ann.rooms.create({ name: "c" });
    again.child.kill("SIGCONT");
    await Promise.all([lists(ann, "b", "c"), lists(bob, "b", "c"), reports(a, "ok")]);
    await ann.rooms.join(id);
    expect(ann.room?.playerIds).toEqual([bob.id, cat.id, ann.id]);
    expect(b.output()).toMatch(/cannot be reached[\s\S]*can be reached again/);
    expect(a.output() + b.output()).not.toContain(PASSWORD);
  });

  test("forget a killed node's rooms and tell its players, and a drained node exits", async () => {
    const redis = await startRedis(PASSWORD);
    const [a, b] = await Promise.all([startNode(redis.url), startNode(redis.url)]);
    const [ann, bob] = await Promise.all([a, b].map(join));
    await ann.rooms.create({ name: "a" });
    const { id } = await bob.rooms.create({ name: "b" });
    await lists(ann, "a", "b");

    const closed = next<CloseReason>(bob, "close");
    await b.kill();
    await expect(ann.rooms.join(id)).rejects.toMatchObject({ code: expect.stringMatching(/move-failed|not-found/) });
    expect(ann.room?.name).toBe("a");
    await lists(ann, "a");
    expect((await closed).code).toBe("timeout");

    a.child.kill("SIGTERM");
    await eventually(async () => expect((await fetch(`${a.url}/health`)).status).toBe(503));
    expect(await ann.request("ask", "")).toBe(a.url);
    await ann.close();
    expect(await a.exited).toBe(0);
  });
});

describe.skipIf(!hasRedis)("the Redis directory", () => {
  test("gives a new node the stored rooms at once, under its own prefix only, and drops a closed node's", async () => {
    const { url } = await startRedis(PASSWORD);
    // No heartbeat and no expiry comes within this test.
    const options = { cluster: { listingLifetimeMs: 600_000 } };
    const first = await node(redisDirectory({ url }), options);
    const { id } = first.server.rooms.create({ name: "early" });
    await listed(await node(redisDirectory({ url }), options), id);
    const stranger = await node(redisDirectory({ url, prefix: "other" }), options);
    const late = await node(redisDirectory({ url }), options);
    await listed(late, id);
    await eventually(() => expect(stranger.server.health.directory).toBe("ok"));
    expect(stranger.server.rooms.listAll()).toEqual([]);
    await first.server.close();
    await eventually(() => expect(late.server.rooms.listAll()).toEqual([]));
  });

  test("logs a wrong password once, without showing it", async () => {
    const { port } = await startRedis(PASSWORD);
    const { server, logged } = await node(redisDirectory({ url: `redis://:not-the-password@127.0.0.1:${port}` }));
    await eventually(() => expect(server.health.directory).toBe("unreachable"));
    expect(logged).toEqual([expect.stringContaining("(Redis: WRONGPASS)")]);
  });
});

test("a bad Redis address is refused without being shown", () => {
  expect(() => redisDirectory({ url: "http://:hunter2@127.0.0.1" })).toThrow(/^(?!.*hunter2).*redis:\/\/host/);
  expect(() => redisDirectory("redis://:hunter2@127.0.0.1" as never)).toThrow(/^(?!.*hunter2).*\{ url \}/);
});
