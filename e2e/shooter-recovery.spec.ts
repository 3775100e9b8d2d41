// Whatever has gone wrong, one press gets the player back into a game.

import { SIGNAL_PATH } from "../packages/core/index.ts";
import { withPageCache } from "./support/page-cache.ts";
import { button, enter, expect, expectInMatch, roomRow, say, test, VIEWPORT } from "./support/shooter.ts";

const SIGNALLING = `**${SIGNAL_PATH}`;

test("a failed first connection is told plainly, and tried again by itself or by a press", async ({ game, visit }) => {
  game.rooms.create({ name: "Den" });
  const page = await visit(game.url, {}, (page) => page.route(SIGNALLING, (route) => route.abort()));
  await expect(page.getByRole("status")).toHaveText("Cannot reach the server. Trying again…");
  await page.unroute(SIGNALLING);
  await expect(roomRow(page, "Den")).toBeVisible();
  await expect(page.getByRole("status")).toBeHidden();

  await page.route(SIGNALLING, (route) => route.abort());
  await page.reload();
  await button(page, "Quick play").click();
  await expect(page.getByRole("alert")).toHaveText("Could not join a game. Try again in a moment.");
  await page.unroute(SIGNALLING);
  await button(page, "Quick play").click();
  await expectInMatch(page, game, "Quick play");
  await expect(page.locator("#notices")).toHaveText("");
});

test("a press before the script has loaded counts, and loads the page again only if that fails", async ({
  game,
  visit,
}) => {
  const page = await visit(game.url, {}, (page) => page.route("**/*.js", (route) => route.abort(), { times: 1 }));
  await expect(page.getByRole("status")).toContainText("The game did not load");

  const held = new Promise<() => void>((resolve) =>
    page.route("**/index-*.js", (route) => resolve(() => route.continue())),
  );
  await button(page, "Quick play").click({ noWaitAfter: true });
  const release = await held;
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Quick play").click();
  await expect(page.getByRole("status")).toHaveText("Loading…");
  release();
  await expect(page.getByRole("log", { name: "Chat" })).toHaveText("Ada joined");
});

test("Leave works during a cut, and the next press waits for its end", async ({ game, visit, seat, cut }) => {
  const den = game.rooms.create({ name: "Den" });
  const bob = await seat(den, "Bob");
  const page = await visit(game.url);
  await enter(page, game, "Den");
  const mend = await cut(page);
  bob.send("say", { text: "only for the den" });
  await button(page, "Leave").click();
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Quick play").click();
  await mend();
  await expectInMatch(page, game, "Quick play");
  await expect(page.getByRole("log", { name: "Chat" })).toHaveText("Ada joined");
  expect(den.peers.size).toBe(1);
});

test("a lost connection leads to the lobby and names the unsent lines, and the panel's link outlasts it", async ({
  game,
  visit,
  cut,
}) => {
  game.rooms.create({ name: "Den" });
  const page = await visit(game.url);
  await enter(page, game, "Den");
  await button(page, "Network").click();
  await page.getByLabel("Round trip").fill("200");
  await page.locator("#arena").click({ position: { x: 380, y: 400 } });
  const mend = await cut(page);
  await say(page, "anyone there?");
  const [peer] = game.peers.values();
  peer.close();
  await expect.poll(() => game.peers.size).toBe(0);
  await mend();
  await expect(page.getByRole("alert").locator("p")).toHaveText([
    "The connection was lost.",
    "May not have been sent: “anyone there?”",
  ]);
  await button(page, "Quick play").click();
  await expectInMatch(page, game, "Quick play");
  await expect.poll(() => [...game.peers.values()][0].stats.rttMs).toBeGreaterThan(190);
  await expect(page.getByText("WebRTC (UDP)")).toHaveCount(1);
});

test("Back from another page restores the match, and behind it a lobby that works", async ({ game }) => {
  await withPageCache(async (page) => {
    const seated = (): string[] =>
      [...game.peers.values()].filter((peer) => peer.room).map(({ id, state }) => `${id} ${state}`);
    await page.goto(game.url);
    await page.evaluate("window.kept = true");
    await page.locator("#quick button").click();
    await page.waitForSelector("#scores tr", { visible: true });
    const [id] = game.peers.keys();
    await page.goto(`${process.env.TAUTLINE_TEST_SITE}`);
    await expect.poll(seated).toEqual([`${id} reconnecting`]);

    await page.goBack();
    expect(await page.evaluate("window.kept"), "the page came from the cache").toBe(true);
    await expect.poll(seated).toEqual([`${id} connected`]);
    await page.waitForSelector("#scores tr.self", { visible: true });

    await page.locator("#leave").click();
    await expect.poll(seated).toEqual([]);
    await page.locator("#quick button").click();
    await page.waitForSelector("#scores tr", { visible: true });
    expect([seated().length, await page.$eval("#notices", (notices) => notices.textContent?.trim())]).toEqual([1, ""]);
  }, VIEWPORT);
});
