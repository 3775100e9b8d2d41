import { createServer, memoryDirectory } from "tautline/server";
import { range } from "../packages/core/testing/payload.ts";
import { Player } from "./support/player.ts";
import { protocol } from "./support/protocol.ts";
import { expect, test } from "./support/test.ts";

const MOVES = 4;

for (const [thread, worker, isolated] of [
  ["the main thread", false, false],
  ["the ring", true, true],
  ["the batches", true, false],
] as const) {
  test(`a page moves to and fro between two nodes and loses nothing, with ${thread}`, async ({ page }) => {
    const directory = memoryDirectory();
    const url = (port: number): string => `http://127.0.0.1:${port}`;
    const nodes = range(2).map(() => createServer({ protocol, cluster: { url, secret: "s".repeat(32), directory } }));
    const heard: number[] = [];
    let sent = 0;
    for (const node of nodes) {
      node.handle("ordered", ({ number }) => heard.push(number));
      await node.listen({ host: "127.0.0.1", port: 0 });
    }
    const ids = nodes.map((node) => node.rooms.create({ name: "room", persistent: true }).id);
    const player = await Player.open(page, { isolated });
    await player.connect(url(nodes[0].port as number), { worker });
    const timer = setInterval(() => {
      for (const node of nodes) for (const peer of node.peers.values()) peer.send("side", { number: sent++ });
    }, 10);
    await player.run(
      async (route) => {
        probe.streams.start({ hertz: 100, streams: ["ordered"] });
        for (const id of route) await probe.client.rooms.join(id);
        probe.streams.stop();
      },
      range(MOVES).map((move) => ids[(move + 1) % 2]),
    );
    clearInterval(timer);

    const sorted = (numbers: number[]): number[] => numbers.toSorted((one, other) => one - other);
    await expect.poll(async () => sorted((await player.report()).tally.received.side)).toEqual(range(sent));
    const { tally, errors, state } = await player.report();
    await expect.poll(() => sorted(heard)).toEqual(range(tally.sent.ordered));
    expect([errors, state, nodes.map((node) => node.peers.size)]).toEqual([[], "connected", [1, 0]]);
    await expect.poll(() => player.run(() => probe.openPeerConnections)).toBe(1);
    await expect.poll(() => page.workers().length).toBe(Number(worker));
    await Promise.all(nodes.map((node) => node.close()));
  });
}
