import { describe, expect, vi } from "vitest";
import { TRANSPORTS } from "../core/index.ts";
import { range } from "../core/testing/payload.ts";
import { VirtualNetwork } from "../netsim/index.ts";
import type { VirtualLink } from "./index.ts";
import { type Scene, testSeeds } from "./testing/scene.ts";

/** Begins to connect, and gives the link too, which `linkOf` has only once it is connected. */
async function dial(scene: Scene, options: Parameters<Scene["join"]>[0] = {}) {
  const made = vi.spyOn(VirtualNetwork.prototype, "link");
  const joining = scene.join(options);
  const settled = joining.catch((error) => error);
  await scene.sim.until(() => made.mock.results.length > 0);
  const link: VirtualLink = made.mock.results[0].value;
  made.mockRestore();
  return { joining, settled, link };
}

testSeeds("a fault at any moment of a dial only delays it, and the server's first words arrive", {}, async (scene) => {
  const { sim, server } = scene;
  server.on("connect", (peer) => {
    for (const index of range(20)) peer.send("chat", `${index}`);
  });
  const heard: number[] = [];
  const transports = scene.pick([TRANSPORTS, ["webrtc"], ["websocket"]] as const);
  const { joining, link } = await dial(scene, { transports, timeoutMs: 20_000 });
  const joined = joining.then((client) => {
    client.handle("chat", (text) => heard.push(Number(text)));
    return client;
  });
  const way = scene.pick([link, link.up, link.down]);
  await scene.passSomeTime(500);
  way.set(scene.pick([{ blackout: true }, { loss: 1 }]));
  await scene.passSomeTime(5000);
  way.set({ blackout: false, loss: 0.05 });
  const client = await sim.until(joined);
  await sim.until(() => heard.length >= 20);
  await sim.runFor(12_000);
  expect([heard, client.state, scene.life]).toEqual([range(20), "connected", ["connect"]]);
});

testSeeds("WebRTC is the first link at a round trip of up to 100 ms", {}, async (scene) => {
  const client = await scene.join({ conditions: { rttMs: scene.between(0, 100) } });
  expect(client.transport).toBe("webrtc");
});

describe("a dial that is given up leaves nothing behind", () => {
  const oneSeat = { limits: { peers: 1 } };

  testSeeds("when it is aborted at any moment", oneSeat, async (scene) => {
    const abort = new AbortController();
    const { settled } = await dial(scene, { signal: abort.signal });
    await scene.passSomeTime(500);
    abort.abort(new Error("no longer wanted"));
    const result = await scene.sim.until(settled);
    if (result instanceof Error) expect(result.message).toBe("no longer wanted");
    else await scene.sim.until(result.close());
    await scene.sim.runFor(11_000);
    expect(scene.server.peers.size).toBe(0);
    expect((await scene.join()).state).toBe("connected");
  });

  testSeeds("when no link opens in time, which the error says", oneSeat, async (scene) => {
    const { sim } = scene;
    const conditions = { ...scene.badLink(), loss: 1 };
    const timeoutMs = Math.round(scene.between(1000, 9000));
    await expect(scene.join({ conditions, transports: ["webrtc"], timeoutMs })).rejects.toMatchObject({
      code: "connect-timeout",
      message: expect.stringContaining("no link opened"),
    });
    expect(sim.nowMs).toBe(timeoutMs);
    // The goodbye frees the seat long before the server's own time limit would.
    await sim.runFor(200);
    expect([(await scene.join()).state, scene.life]).toEqual(["connected", ["connect"]]);
  });
});
