import type { Match } from "./support/match.ts";
import { expect, sleep, test } from "./support/test.ts";

declare global {
  /** Runs one animation frame of a page whose frames the spec has taken over. */
  function runFrame(): void;
}

function takeOverFrames(): void {
  const callbacks: FrameRequestCallback[] = [];
  globalThis.requestAnimationFrame = (callback) => callbacks.push(callback);
  globalThis.runFrame = () => {
    for (const callback of callbacks.splice(0)) callback(performance.now());
  };
}

/** Sends reliable messages, and waits until the page has acknowledged them. */
async function deliver(match: Match, count: number): Promise<void> {
  for (let sent = 0; sent < count; sent++) match.streams.sendOne({ streams: ["ordered"], sizes: [20] });
  await expect.poll(() => match.peer.stats.backlogBytes, { intervals: [20] }).toBe(0);
}

const handled = (match: Match): Promise<number> => match.player.run(() => probe.streams.tally.received.ordered.length);

test("by default handlers run inside animation frames", async ({ page, play }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    globalThis.requestAnimationFrame = (callback) =>
      request((timeMs) => {
        document.title = "in a frame";
        callback(timeMs);
        document.title = "between frames";
      });
  });
  const match = await play();
  await match.player.run(() => void probe.client.handle("note", () => probe.events.push(document.title)));
  // A page that is starved of frames for a second is served without them, so this waits for ten in a row.
  const lastTen = (): Promise<string[]> => {
    match.peer.send("note", {});
    return match.player.run(() => probe.events.slice(-10));
  };
  await expect.poll(lastTen, { intervals: [20] }).toEqual(Array(10).fill("in a frame"));
});

test("immediate dispatch runs handlers as messages arrive", async ({ page, play }) => {
  await page.addInitScript(takeOverFrames);
  const match = await play({ client: { dispatch: "immediate" } });
  await deliver(match, 5);
  expect(await handled(match)).toBe(5);
});

test("manual dispatch waits for the game, while acknowledgements and replies do not", async ({ page, play }) => {
  await page.addInitScript(takeOverFrames);
  const match = await play({ client: { dispatch: "manual" } });
  await deliver(match, 5);
  expect(await match.player.run(async () => (await probe.client.request("echo", { text: "hi" })).text)).toBe("hi");
  await sleep(1500);
  expect(await handled(match)).toBe(0);
  expect((await match.player.report()).stats.queueDepth).toBe(5);

  expect(await match.player.run(() => probe.client.dispatch())).toBe(5);
  await match.expectIntact();
});

test("a full queue holds the server back and loses nothing", async ({ play }) => {
  const match = await play({ client: { dispatch: "manual" } });
  for (let sent = 0; sent < 600; sent++) match.streams.sendOne({ streams: ["ordered"], sizes: [5000] });
  const depth = (): Promise<number> => match.player.run(() => probe.client.stats.queueDepth);
  await expect.poll(depth).toBeGreaterThan(200);
  await sleep(1500);
  expect(await depth()).toBeLessThan(300);
  expect(match.peer.stats.backlogBytes).toBeGreaterThan(0);

  await match.player.run(() => void setInterval(() => probe.client.dispatch(), 16));
  await match.expectIntact();
  await match.expectCleanClose();
});

test("a frame's budget leaves the rest for the next frame", async ({ page, play }) => {
  await page.addInitScript(takeOverFrames);
  const match = await play({ client: { dispatchBudgetMs: 5 } });
  await match.player.run(() => void probe.client.handle("note", () => probe.stall(6)));
  match.game.server.handle("note", (_, peer) => {
    for (let sent = 0; sent < 3; sent++) peer.send("note", {});
  });
  const depths = await match.player.run(async () => {
    // The three notes come ahead of the reply, so they are all queued by then.
    probe.client.send("note", {});
    await probe.client.request("echo", {});
    return [0, 1, 2].map(() => {
      runFrame();
      return probe.client.stats.queueDepth;
    });
  });
  expect(depths).toEqual([2, 1, 0]);
});

test("with no animation frames at all, acknowledgements flow and messages are still handled", async ({
  page,
  play,
}) => {
  await page.addInitScript(takeOverFrames);
  const match = await play();
  await match.on("webrtc");
  // How many were still unhandled when the server had its acknowledgement.
  const waiting: number[] = [];
  for (let round = 1; round <= 3; round++) {
    await deliver(match, 5);
    waiting.push(round * 5 - (await handled(match)));
    await expect.poll(() => handled(match)).toBe(round * 5);
  }
  expect(waiting).toContain(5);
  await match.expectIntact();
});

test("a handler that throws is reported, and the next message is handled", async ({ play }) => {
  const match = await play();
  await match.player.run(() => {
    probe.client.handle("note", ({ text }) => {
      if (text === "now") throw new Error("thrown");
      return Promise.reject(new Error("rejected"));
    });
  });
  match.peer.send("note", { text: "now" });
  match.peer.send("note", { text: "later" });
  await deliver(match, 1);
  await expect.poll(() => handled(match)).toBe(1);
  expect((await match.player.report()).errors).toEqual(["Error: thrown", "Error: rejected"]);
  await match.expectCleanClose();
});

test("a message with no handler is counted, and warned of once", async ({ page, play }) => {
  const warnings: string[] = [];
  page.on("console", (line) => line.text().startsWith("Tautline") && warnings.push(line.text()));
  const match = await play();
  for (let sent = 0; sent < 3; sent++) match.peer.send("note", {});
  await expect.poll(() => match.player.run(() => probe.client.stats.drops.unhandled)).toBe(3);
  expect(warnings).toEqual([expect.stringMatching(/note.*no handler/)]);
});
