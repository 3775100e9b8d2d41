import { Redis } from "ioredis";
import { expect, test } from "vitest";
import { startRedis } from "../../packages/server/testing/processes.ts";
import { eventually } from "../../packages/server/testing/rig.ts";
import { PAIRINGS } from "./builds.ts";
import { dial, protocolOf, serve } from "./stage.ts";

const secret = "0123456789abcdef0123456789abcdef";
/** So long that no node repeats its listing within a test. */
const listingLifetimeMs = 600_000;

test.for(PAIRINGS)(
  "$name: a node of each build shares rooms, and the client moves both ways",
  async (pairing, context) => {
    const { clientBuild, serverBuild } = pairing;
    const redis = await startRedis("the-redis-password");
    const logins = [];
    const startNode = async (build, name) => {
      const node = await serve(context, build, (relay) => ({
        protocol: protocolOf(build),
        version: 3,
        authenticate: (token) => logins.push(token) && { token, scores: [1, 2] },
        cluster: {
          url: relay.url,
          secret,
          listingLifetimeMs,
          directory: build.redis.redisDirectory({ url: redis.url }),
        },
      }));
      node.server.handle("ask", (_, peer) => JSON.stringify([name, peer.id, peer.user, peer.moved, peer.roomsEntered]));
      const closes = [];
      node.server.on("disconnect", (_, { code }) => closes.push(code));
      return { ...node, closes };
    };
    const listed = (node, rooms) =>
      eventually(() =>
        expect(node.server.rooms.listAll().toSorted((a, b) => a.maxPlayers - b.maxPlayers)).toMatchObject(rooms),
      );

    // The second node starts late, and so finds the first one's room by the stored keys. The first hears by the channel.
    const home = await startNode(clientBuild, "home");
    const hall = home.server.rooms.create({ name: "Hall", maxPlayers: 3, persistent: true }).info;
    const inspector = new Redis(redis.url);
    context.onTestFinished(() => inspector.disconnect());
    await eventually(async () => {
      const [nodeId] = await inspector.smembers("tautline:v1:nodes");
      expect(await inspector.get(`tautline:v1:node:${nodeId}`)).toContain(hall.id);
    });
    const away = await startNode(serverBuild, "away");
    const vault = away.server.rooms.create({ name: "Café", maxPlayers: 4, password: "sésame", persistent: true }).info;
    const rooms = (inHall, inVault) => [
      { id: hall.id, name: "Hall", maxPlayers: 3, locked: false, players: inHall },
      { id: vault.id, name: "Café", maxPlayers: 4, locked: true, players: inVault },
    ];
    for (const node of [home, away]) await listed(node, rooms(0, 0));

    const client = await dial(context, clientBuild, home.relay, {
      protocol: protocolOf(clientBuild),
      token: "ann",
      version: 3,
    });
    const { id } = client;
    const user = { token: "ann", scores: [1, 2] };
    const whereabouts = async () => JSON.parse(await client.request("ask", ""));
    await expect(client.rooms.join(vault.id, { password: "no" })).rejects.toMatchObject({ code: "wrong-password" });
    expect(await whereabouts()).toEqual(["home", id, user, false, 0]);

    expect(await client.rooms.join(vault.id, { password: "sésame" })).toMatchObject({ id: vault.id, playerIds: [id] });
    expect(await whereabouts()).toEqual(["away", id, user, true, 1]);
    for (const node of [home, away]) await listed(node, rooms(0, 1));

    expect(await client.rooms.quickJoin()).toMatchObject({ id: hall.id, playerIds: [id] });
    expect(await whereabouts()).toEqual(["home", id, user, true, 2]);
    for (const node of [home, away]) await listed(node, rooms(1, 0));

    await eventually(() => expect([home.closes, away.closes]).toEqual([["moved"], ["moved"]]));
    expect([logins, home.errors, away.errors]).toEqual([["ann"], [], []]);
  },
);
