import { describe, expect, test } from "vitest";
import type { Client } from "../../client/node.ts";
import { node } from "../../server/testing/cluster.ts";
import { hasRedis, startRedis } from "../../server/testing/processes.ts";
import { eventually, type Game } from "../../server/testing/rig.ts";
import { redisDirectory } from "../redis.ts";
import { monitorRedis } from "../testing/monitor.ts";

const PASSWORD = "the-redis-password";

/** Nodes whose queue pairs only equal ratings. A player's token is its rating. */
async function startNodes(url: string, count: number) {
  const seated: string[] = [];
  const start = async () => {
    const made = await node<number>(redisDirectory({ url }), {
      authenticate: (token) => Number(token),
      queues: { duel: { players: 2, teams: 2, rating: ({ user }) => user, maxRange: 0 } },
      cluster: { listingLifetimeMs: 1500 },
    });
    made.server.on("room", (room) => room.on("join", ({ id }) => seated.push(id)));
    made.server.handle("ask", (_, peer) => `${peer.room?.id}`);
    return {
      player: (rating = 1) => made.join({ token: `${rating}` }),
      reports: (state: string) => eventually(() => expect(made.server.health.directory).toBe(state)),
    };
  };
  return { nodes: await Promise.all(Array.from({ length: count }, start)), seated };
}

const queue = async (client: Client<Game>): Promise<string> => (await client.rooms.queue("duel")).id;
const idsOf = (clients: Client<Game>[]): string[] => clients.map(({ id }) => id).sort();

describe.skipIf(!hasRedis)("queues over Redis", () => {
  test("match every player of three nodes exactly once, and tell Redis no player's id", async () => {
    const redis = await startRedis(PASSWORD);
    const { commands } = await monitorRedis(redis.url);
    const { nodes, seated } = await startNodes(redis.url, 3);

    // The two players of each rating are on different nodes.
    const ratings = Array.from({ length: 18 }, (_, at) => 7000 + (at >> 1));
    const clients = await Promise.all(ratings.map((rating, at) => nodes[at % 3].player(rating)));
    const roomIds = await Promise.all(clients.map(queue));
    expect(roomIds).toEqual(roomIds.map((_, at) => roomIds[at ^ 1]));
    expect(await Promise.all(clients.map((client) => client.request("ask", "")))).toEqual(roomIds);
    expect(seated.sort()).toEqual(idsOf(clients));

    expect(commands()).toContain(",1,7000,");
    for (const { id } of clients) expect(commands()).not.toContain(id);
  });

  test.each(["killed", "frozen"])("go on in each node while Redis is %s, and across them after", async (fault) => {
    const redis = await startRedis(PASSWORD);
    const { nodes, seated } = await startNodes(redis.url, 2);
    const [a, b] = nodes;
    const [playing, caught, local, apart] = await Promise.all(
      [
        [a, b],
        [a, b],
        [b, b],
        [a, b],
      ].map((pair, at) => Promise.all(pair.map((each) => each.player(at + 1)))),
    );
    const running = await Promise.all(playing.map(queue));

    const underWay = Promise.all(caught.map(queue));
    if (fault === "killed") await redis.kill();
    else redis.child.kill("SIGSTOP");
    await Promise.all(nodes.map((each) => each.reports("unreachable")));
    const later = Promise.all(apart.map(queue));
    expect(new Set(await Promise.all(local.map(queue))).size).toBe(1);
    expect(await Promise.all(playing.map((client) => client.request("ask", "")))).toEqual(running);
    expect(apart.map(({ room }) => room)).toEqual([undefined, undefined]);

    if (fault === "killed") await startRedis(PASSWORD, redis.port);
    else redis.child.kill("SIGCONT");
    expect([new Set(await underWay).size, new Set(await later).size]).toEqual([1, 1]);
    expect(seated.sort()).toEqual(idsOf([playing, caught, local, apart].flat()));
  });
});
