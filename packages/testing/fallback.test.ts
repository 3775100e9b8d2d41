import { describe, expect } from "vitest";
import { testSeeds } from "./testing/scene.ts";

testSeeds(
  "a player keeps its room and its messages when UDP is blocked at first, then works, then dies",
  {},
  async (scene) => {
    const { sim, server } = scene;
    const client = await scene.join({ conditions: { ...scene.badLink(), loss: 1 } });
    expect(client.transport).toBe("websocket");
    const finish = scene.chatter(client);
    const room = await sim.until(client.rooms.quickJoin());
    await scene.passSomeTime(10_000);
    sim.linkOf(client).set({ loss: 0.05 });
    expect(await scene.next(client, "transport")).toBe("webrtc");
    await scene.passSomeTime();
    sim.linkOf(client).set({ loss: 1 });
    expect(await scene.next(client, "transport")).toBe("websocket");
    await finish();
    expect(server.peers.get(client.id)).toMatchObject({ transport: "websocket", room: { id: room.id } });
    expect(scene.life).toEqual(["connect"]);
  },
);

describe.each(["up", "down"] as const)("when UDP dies on the way %s only", (way) => {
  testSeeds("the player moves to a WebSocket", {}, async (scene) => {
    const { sim } = scene;
    const client = await scene.join();
    await sim.until(() => client.transport === "webrtc");
    const finish = scene.chatter(client);
    await scene.passSomeTime();
    sim.linkOf(client)[way].set({ loss: 1 });
    await sim.until(() => client.transport === "websocket", { timeoutMs: 10_000 });
    await finish();
    expect(scene.life).toEqual(["connect"]);
  });
});

testSeeds("UDP that comes and goes in the middle of an upgrade costs no message", {}, async (scene) => {
  const { sim, server } = scene;
  const client = await scene.join({ conditions: { ...scene.badLink(), loss: 1 } });
  const link = sim.linkOf(client);
  const finish = scene.chatter(client);
  for (let flaps = 0; flaps < 12; flaps++) {
    scene.pick([link, link.up, link.down]).set({ loss: scene.pick([0, 0, 1]) });
    await scene.passSomeTime(800);
  }
  link.set({ loss: 0 });
  await sim.until(() => client.transport === "webrtc" && server.peers.get(client.id)?.transport === "webrtc");
  await finish();
  expect(scene.life).toEqual(["connect"]);
});
