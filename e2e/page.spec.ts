import puppeteer from "puppeteer-core";
import { chromiumOptions, launchChromium } from "./support/browsers.ts";
import { Player } from "./support/player.ts";
import { expect, sleep, test } from "./support/test.ts";

test.use({ conditions: { rttMs: 100, loss: 0.02 } });

/** Drivers pass these so that every tab behaves as the front one. */
const NO_THROTTLING = [
  "--disable-background-timer-throttling",
  "--disable-backgrounding-occluded-windows",
  "--disable-renderer-backgrounding",
];

test("a hidden tab stays connected and keeps handling messages, and replays nothing on return", async ({ play }) => {
  // Playwright keeps every page visible, so this browser goes through Puppeteer.
  const { executablePath, args = [] } = chromiumOptions(process.getuid?.() === 0 ? ["--no-sandbox"] : []);
  const browser = await puppeteer.launch({ executablePath, args, ignoreDefaultArgs: NO_THROTTLING });
  try {
    const tab = await browser.newPage();
    const match = await play({ tab });
    await match.start();
    await match.on("webrtc");
    await match.flow();

    await (await browser.newPage()).bringToFront();
    await expect.poll(() => match.player.run(() => document.visibilityState)).toBe("hidden");
    // The page sends on a 30 Hz timer, so its count shows when Chromium has begun to throttle.
    const ticksInTwoSeconds = async (): Promise<number> => {
      const before = await match.player.run(() => probe.streams.tally.sent.state);
      await sleep(2000);
      return (await match.player.run(() => probe.streams.tally.sent.state)) - before;
    };
    await expect.poll(ticksInTwoSeconds, { intervals: [0], timeout: 30_000 }).toBeLessThan(5);
    await match.flow(5);
    const hidden = await match.player.report();
    expect(hidden.stats.queueDepth).toBe(0);
    expect(hidden.transport).toBe("webrtc");

    await tab.bringToFront();
    await match.flow(30);
    await match.expectIntact();
    await match.expectCleanClose();
  } finally {
    await browser.close();
  }
});

for (const stallMs of [500, 8000]) {
  test(`a main thread that stalls for ${stallMs} ms loses nothing`, async ({ play }) => {
    const match = await play();
    await match.start();
    await match.on("webrtc");
    await match.flow();

    const first = match.streams.tally.sent.state;
    await match.player.run((forMs) => probe.stall(forMs), stallMs);
    const last = match.streams.tally.sent.state;
    await match.flow(30);
    await match.on("webrtc");
    await match.expectIntact();
    const { tally } = await match.player.report();
    const replayed = tally.received.state.filter((number) => number >= first && number < last);
    if (stallMs > 1000) expect(replayed.length).toBeLessThan((last - first) / 4);
    await match.expectCleanClose();
  });
}

test("a stall does not time out a connect or a request that was under way", async ({ page, startGame }) => {
  const game = await startGame();
  const player = await Player.open(page);
  const failures = await player.run(async (url) => {
    const stallDuring = async (work: Promise<unknown>): Promise<unknown> => {
      // Lets the work start its timer.
      await new Promise((resolve) => setTimeout(resolve));
      probe.stall(5500);
      return probe.failureOf(() => work);
    };
    return [
      await stallDuring(probe.connect(url, { timeoutMs: 5000 })),
      await stallDuring(probe.client.request("echo", {}, { timeoutMs: 5000 })),
    ];
  }, game.url);
  expect(failures).toEqual([undefined, undefined]);
});

for (const transport of ["webrtc", "websocket"] as const) {
  // With this window, only the page's own goodbye can end a peer before the test does.
  const options = { server: { resumeWindowMs: 600_000 }, client: { transports: [transport] } };

  test(`a closed tab is reported once, on ${transport}`, async ({ page, play }) => {
    const match = await play(options);
    await match.start();
    await match.flow();
    await page.close();
    await expect.poll(() => match.game.events).toEqual(["connect", "disconnect client-closed"]);
    await sleep(1500);
    expect(match.game.events).toEqual(["connect", "disconnect client-closed"]);
    expect(match.peer.stats.buffersOnLoan).toBe(0);
  });

  test(`a reloaded tab is reported once and comes back as a new player, on ${transport}`, async ({ page, play }) => {
    const { game, player, peer } = await play(options);
    await page.reload();
    await expect.poll(() => game.events).toEqual(["connect", "disconnect client-closed"]);
    expect(await player.connect(game.url, options.client)).not.toBe(peer.id);
    await sleep(1500);
    expect(game.events).toEqual(["connect", "disconnect client-closed", "connect"]);
  });
}

test("it plays under a Content Security Policy that forbids eval", async ({ page, play }) => {
  const match = await play();
  await match.start();
  await match.on("webrtc");
  await match.flow();
  await match.expectIntact();

  // A driver's own scripts are exempt from the policy, but a timer's is not.
  await page.evaluate('setTimeout(() => { try { new Function("") } catch {} })');
  await expect.poll(() => match.player.run(() => probe.errors)).toEqual(["policy eval"]);
});

test("it plays on a plain http page, which has no crypto.subtle or randomUUID", async ({ play }) => {
  const browser = await launchChromium(["--host-resolver-rules=MAP lan.test 127.0.0.1"]);
  try {
    const match = await play({ tab: await browser.newPage(), host: "lan.test" });
    const secure = await match.player.run(() => [isSecureContext, "subtle" in crypto, "randomUUID" in crypto]);
    expect(secure).toEqual([false, false, false]);
    await match.start();
    await match.on("webrtc");
    await match.flow();
    await match.expectIntact();
  } finally {
    await browser.close();
  }
});

test("it plays on a cross-origin isolated page", async ({ play }) => {
  const match = await play({ isolated: true });
  expect(await match.player.run(() => crossOriginIsolated)).toBe(true);
  await match.start();
  await match.on("webrtc");
  await match.flow();
  await match.expectIntact();
});

test("a browser without WebRTC plays over WebSocket", async ({ page, play }) => {
  await page.addInitScript("delete globalThis.RTCPeerConnection");
  const match = await play();
  await match.start();
  await match.on("websocket");
  await match.flow();
  await match.expectIntact();
});
