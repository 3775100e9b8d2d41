import type { Page } from "@playwright/test";
import type { Match } from "./support/match.ts";
import { Player } from "./support/player.ts";
import { filler } from "./support/streams.ts";
import { expect, test } from "./support/test.ts";

const LOSSY = { rttMs: 60, loss: 0.05 };
const WORKER_FILE = /\/worker-[\w-]{8}\.js$/;
/** Twice the silence after which a link counts as interrupted. */
const STALL_MS = 3000;

function threadOf({ player }: Match): Promise<string> {
  return player.run(() => `${probe.client.thread} ${probe.client.queueKind}`);
}

async function expectNoWorker(page: Page): Promise<void> {
  await expect.poll(() => page.workers().length).toBe(0);
}

for (const [kind, isolated] of [
  ["ring", true],
  ["batches", false],
] as const) {
  test.describe(`with the ${kind}`, () => {
    const options = { isolated, client: { worker: true, transports: ["webrtc"] } } as const;

    test("a stalled main thread loses nothing, and the server never notices", async ({ play, relay, page }) => {
      relay.set(LOSSY);
      const match = await play(options);
      expect(await threadOf(match)).toBe(`worker ${kind}`);
      expect(page.workers()).toHaveLength(1);
      let interruptions = 0;
      match.game.server.on("reconnecting", () => interruptions++);
      await match.start();
      await match.flow();

      const sentBefore = match.streams.tally.sent.ordered;
      const handledBefore = await match.player.run((forMs) => {
        probe.stall(forMs);
        return probe.streams.tally.received.state.length;
      }, STALL_MS);
      const sentAfter = match.streams.tally.sent.ordered;
      await match.flow();
      await match.expectIntact();

      // Only new acknowledgements keep a link from counting as interrupted.
      expect(interruptions).toBe(0);
      const { tally, events, stats } = await match.player.report();
      const halfway = (sentBefore + sentAfter) / 2;
      // One snapshot that came just before the stall may still be handled after it.
      expect(tally.received.state.slice(handledBefore + 1).filter((number) => number < halfway)).toEqual([]);
      expect(events).toEqual([]);
      expect(Math.min(stats.drops.superseded, stats.fecRecoveries, stats.rttMs)).toBeGreaterThan(0);
      const { sent, received } = match.peer.stats.bytesByMessage.ordered;
      expect(stats.bytesByMessage.ordered).toEqual({ sent: received, received: sent });
      expect(Math.min(sent, received)).toBeGreaterThan(0);
      await match.expectCleanClose();
      await expectNoWorker(page);
    });

    test("a close that comes during a stall is reported after it", async ({ play, page }) => {
      const match = await play(options);
      match.game.server.handle("note", (_, peer) => peer.close("bye"));
      await match.player.run(async (forMs) => {
        probe.client.send("note", {});
        // The note leaves for the Worker at the end of the task.
        await new Promise((resolve) => setTimeout(resolve));
        probe.stall(forMs);
      }, STALL_MS / 3);
      await expect.poll(() => match.player.run(() => probe.events)).toEqual(["close kicked"]);
      await expectNoWorker(page);
    });

    test("UDP cut in play moves the connection to a WebSocket", async ({ play, relay }) => {
      relay.set(LOSSY);
      const match = await play({ isolated, client: { worker: true } });
      await match.on("webrtc");
      await match.start();
      await match.flow();
      relay.block({ udp: true });
      await match.on("websocket");
      await match.flow();
      await match.expectIntact();
      expect(await threadOf(match)).toBe(`worker ${kind}`);
      const { events } = await match.player.report();
      expect(events.slice(-3)).toEqual(["reconnecting", "transport websocket", "resumed"]);
      await match.expectCleanClose();
    });

    test("a manual client gets replies, arrival times, drain and last words", async ({ play, page }) => {
      const match = await play({ isolated, client: { worker: true, dispatch: "manual", transports: ["websocket"] } });
      const { player, peer } = match;
      const clock = await player.run(async () => {
        const beforeMs = performance.now();
        const { text } = await probe.client.request("echo", { text: "ping" });
        return { text, beforeMs };
      });
      expect(clock.text).toBe("ping");
      peer.send("note", { text: "now" });
      await expect.poll(() => player.run(() => probe.client.stats.queueDepth)).toBe(1);
      const [arrivedMs, handledMs] = await player.run(() => {
        let times: number[] = [];
        probe.client.handle("note", () => (times = [probe.client.receivedAtMs, performance.now()]));
        probe.client.dispatch();
        return times;
      });
      expect(arrivedMs).toBeGreaterThan(clock.beforeMs);
      expect(arrivedMs).toBeLessThan(handledMs);

      match.game.server.handle("map", () => {});
      const accepted = await player.run(async () => {
        let count = 0;
        probe.client.setFec("adaptive");
        while (count < 1000 && probe.client.send("map", new Uint8Array(1000))) count++;
        await new Promise((resolve) => probe.client.once("drain", () => resolve(null)));
        return count;
      });
      expect(accepted).toBe(65);

      // The first uses up the Worker's credit, so the second is still in the receive window when the server closes.
      peer.send("map", filler(0, 2 << 20));
      await expect.poll(() => peer.stats.backlogBytes).toBe(0);
      peer.send("map", filler(0, 5));
      peer.close("bye");
      await expect.poll(() => player.run(() => probe.events)).toEqual(["close kicked"]);
      await expectNoWorker(page);
      await player.run(() => probe.client.dispatch());
      const { maps, stats } = await player.report();
      expect(maps).toMatchObject([2 << 20, 5].map((size) => ({ size, whole: true })));
      expect(stats.buffersOnLoan).toBe(0);
    });
  });
}

const OBSTACLES: Record<string, (page: Page) => Promise<unknown>> = {
  "the Worker's file is missing": (page) =>
    page.context().route(WORKER_FILE, (route) => route.fulfill({ status: 404 })),
  "the policy forbids Workers": (page) =>
    page.addInitScript(() => {
      const policy = { httpEquiv: "content-security-policy", content: "worker-src 'none'" };
      addEventListener("load", () => document.head.append(Object.assign(document.createElement("meta"), policy)));
    }),
  // A browser refuses to transfer a channel that has been sent on.
  "channels cannot be transferred": (page) =>
    page.addInitScript(() => {
      const create = RTCPeerConnection.prototype.createDataChannel;
      RTCPeerConnection.prototype.createDataChannel = function (...given) {
        const channel = create.apply(this, given);
        try {
          channel.send("");
        } catch {
          // It is not open, but the attempt counts.
        }
        return channel;
      };
    }),
};

for (const [name, obstruct] of Object.entries(OBSTACLES)) {
  test(`the connection runs on the main thread when ${name}`, async ({ play, page }) => {
    await obstruct(page);
    const match = await play({ client: { worker: true, transports: ["webrtc"] } });
    expect(await threadOf(match)).toBe("main undefined");
    await match.start();
    await match.flow(3);
    await expectNoWorker(page);
    await match.expectCleanClose();
  });
}

test("a refused login ends the Worker", async ({ startGame, page }) => {
  const game = await startGame({ authenticate: () => false });
  const player = await Player.open(page);
  const started = page.waitForEvent("worker");
  expect(await player.refusal(game.url, { worker: true })).toMatchObject({ code: "unauthorized" });
  await started;
  await expectNoWorker(page);
});

test("leaving the page tells the server", async ({ play, page }) => {
  const match = await play({ client: { worker: true } });
  expect(await threadOf(match)).toBe("worker batches");
  await page.goto("about:blank");
  await expect.poll(() => match.game.events).toEqual(["connect", "disconnect client-closed"]);
});

for (const [doing, code] of [
  ["plays", "worker-failed"],
  ["closes", "client-closed"],
]) {
  test(`a Worker that dies without a word while the game ${doing} closes both ends`, async ({ play, page }) => {
    await page.addInitScript(() => {
      globalThis.Worker = class extends Worker {
        constructor(...given: ConstructorParameters<typeof Worker>) {
          super(...given);
          addEventListener("kill", () => this.terminate());
        }
      };
    });
    // Its link may close as it dies. Without the page's goodbye, the server would wait for the resume window.
    const match = await play({ client: { worker: true }, server: { resumeWindowMs: 600_000 } });
    await match.player.run(() => void dispatchEvent(new Event("kill")));
    if (doing === "closes") await match.player.run(() => probe.client.close());
    await expect.poll(async () => (await match.player.report()).events).toContain(`close ${code}`);
    await expect.poll(() => match.game.events).toEqual(["connect", expect.stringMatching(/^disconnect/)]);
    expect(await match.player.run(() => probe.openPeerConnections)).toBe(0);
  });
}
