// `identity` and `directUrl`: an HTTPS page reaches a bare IP address, with TCP to it blocked.

import { prerequisite } from "../scripts/prerequisite.ts";
import { serveHttpsSite } from "./direct-https.ts";
import { findFirefox, launchFirefox } from "./support/browsers.ts";
import type { Game, GameOptions } from "./support/game.ts";
import { Match } from "./support/match.ts";
import { Player, type Tab } from "./support/player.ts";
import { test as base, expect, sleep } from "./support/test.ts";

const BLACKOUT_MS = 8000;
/** It takes twenty datagrams. */
const TOKEN = "0123456789".repeat(2000);

interface Fixtures {
  /** A game that only UDP reaches, and that lets in only `TOKEN`. `tokens` are all that it has been sent. */
  startDirect(options?: GameOptions): Promise<{ game: Game; url: string; tokens: unknown[] }>;
  openSecurePage(tab: Tab): Promise<Player>;
}

const test = base.extend<Fixtures>({
  startDirect: async ({ relay, startGame }, use, info) => {
    relay.block({ tcp: true });
    await use(async (options) => {
      const tokens: unknown[] = [];
      const authenticate = (token: unknown) => (tokens.push(token) > 0 && token === TOKEN) as never;
      // The long times leave a busy machine room to reconnect.
      const patient = { resumeWindowMs: 60_000, limits: { handshakeTimeoutMs: 30_000 } };
      const game = await startGame({ identity: info.outputPath("identity.pem"), authenticate, ...patient, ...options });
      return { game, url: game.server.directUrl as string, tokens };
    });
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  openSecurePage: async ({}, use) => {
    const site = await serveHttpsSite();
    await use(async (tab) => {
      const player = await Player.open({ goto: () => tab.goto(site.url), evaluate: tab.evaluate.bind(tab) });
      expect(await player.run(() => location.protocol)).toBe("https:");
      return player;
    });
    site.close();
  },
});

test.use({ conditions: { rttMs: 100, loss: 0.02 }, ignoreHTTPSErrors: true });

async function playThroughBlackout(game: Game, player: Player, worker: boolean): Promise<void> {
  const match = new Match(
    game,
    player,
    await player.connect(game.server.directUrl as string, { token: TOKEN, worker }),
  );
  expect(await player.run(() => probe.client.thread)).toBe(worker ? "worker" : "main");
  const room = await player.run(() => probe.client.rooms.create({ name: "tunnel" }));
  await match.start({ hertz: 15 });
  await match.flow();

  game.relay.set({ blackout: true });
  await sleep(BLACKOUT_MS);
  expect([match.peer.state, (await player.report()).state]).toEqual(["reconnecting", "reconnecting"]);
  game.relay.set({ blackout: false });
  await match.flow();

  // The old link usually outlasts a blackout. This one cannot come back.
  const { link } = match.peer.session;
  link?.close();
  await expect.poll(() => match.peer.session.link === link).toBe(false);
  await match.flow();
  await match.on("webrtc");
  await match.expectIntact();
  expect(match.peer.room?.id).toBe(room.id);
  await expect.poll(() => player.run(() => probe.openPeerConnections)).toBe(1);
}

async function expectEachFailureNamed(game: Game, player: Player, tokens: unknown[], worker: boolean): Promise<void> {
  const url = game.server.directUrl as string;
  const codeOf = async (address: string, timeoutMs = 30_000) =>
    (await player.refusal(address, { token: "guess", timeoutMs, worker }))?.code;
  expect(await codeOf(url.slice(0, -1))).toBe("bad-url");
  expect(await codeOf(url.slice(0, -64) + "0".repeat(64))).toBe("wrong-fingerprint");
  game.relay.block({ udp: true });
  expect(await codeOf(url, 1000)).toBe("udp-blocked");
  game.relay.block({ udp: false });
  expect(tokens).toEqual([]);
  expect(await codeOf(url)).toBe("unauthorized");
  expect(tokens.splice(0)).toEqual(["guess"]);
  await expect.poll(() => player.run(() => [probe.openPeerConnections, probe.errors])).toEqual([0, []]);
}

for (const worker of [false, true]) {
  const where = worker ? "with a worker" : "on the main thread";
  test(`Chromium ${where} names each failure, and resumes through an 8 s blackout`, async ({
    page,
    startDirect,
    openSecurePage,
  }) => {
    const [{ game, tokens }, player] = [await startDirect(), await openSecurePage(page)];
    await expectEachFailureNamed(game, player, tokens, worker);
    await playThroughBlackout(game, player, worker);
    expect(tokens).toHaveLength(1);
    await player.run(() => probe.client.close());
    await expect.poll(() => game.events).toEqual(["connect", "disconnect client-closed"]);
    // If the answer to its close is lost, the client says goodbye on one more link.
    await expect.poll(() => player.run(() => probe.openPeerConnections)).toBe(0);
  });
}

test("Firefox names each failure, and resumes through an 8 s blackout", async ({ startDirect, openSecurePage }) => {
  test.skip(!prerequisite("Firefox", findFirefox() !== undefined), "Firefox is not installed");
  test.slow();
  const browser = await launchFirefox();
  try {
    const tab = await browser.newPage();
    const [{ game, tokens }, player] = [await startDirect(), await openSecurePage(tab)];
    await expectEachFailureNamed(game, player, tokens, false);
    await playThroughBlackout(game, player, false);
    expect(tokens).toHaveLength(1);
    await tab.close();
    await expect.poll(() => game.events).toEqual(["connect", "disconnect client-closed"]);
  } finally {
    await browser.close();
  }
});

test("a reloaded page takes its seat back, and only such a page loads the code", async ({
  page,
  startDirect,
  openSecurePage,
}) => {
  const { game, url } = await startDirect({ holdSeatMs: 600_000 });
  const loads: string[] = [];
  page.on("request", (request) => loads.push(new URL(request.url()).pathname));
  const options = { token: TOKEN, rejoin: true };
  const player = await openSecurePage(page);
  const before = loads.splice(0);
  const id = await player.connect(url, options);
  expect([before.filter((path) => path.includes("direct")), loads]).toEqual([
    [],
    [expect.stringMatching(/\/direct-.*\.js$/)],
  ]);
  const room = await player.run(() => probe.client.rooms.create({ name: "den" }));

  await page.reload();
  await expect.poll(() => game.seat(id).peer.state).toBe("reconnecting");
  expect(await player.connect(url, options)).toBe(id);
  expect(await player.run(() => [probe.client.rejoined, probe.client.room?.id])).toEqual([true, room.id]);
  expect(game.events).toEqual(["connect", "rejoin"]);
});
