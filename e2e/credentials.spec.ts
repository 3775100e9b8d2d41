// The page and the game have different ports on loopback: two origins of one site, which a Lax cookie may cross.

import type { GameOptions } from "./support/game.ts";
import { Player } from "./support/player.ts";
import { expect, test } from "./support/test.ts";

const COOKIE = "login=ada";

/** The Cookie header of each login that has reached `authenticate`. */
let seen: unknown[];
let server: GameOptions;
let player: Player;

test.beforeEach(async ({ page, context }) => {
  player = await Player.open(page);
  await context.addCookies([{ name: "login", value: "ada", url: page.url(), httpOnly: true, sameSite: "Lax" }]);
  seen = [];
  server = { origins: [page.url()], authenticate: (_token, { headers }) => seen.push(headers.cookie) };
});

test("an HttpOnly cookie reaches authenticate from another origin only if the client asks", async ({
  page,
  startGame,
}) => {
  const game = await startGame({ ...server, credentials: true });
  expect(new URL(game.url).origin).not.toBe(new URL(page.url()).origin);
  expect(await page.evaluate(() => document.cookie)).toBe("");
  await player.connect(game.url);
  await player.connect(game.url, { credentials: true });
  await player.connect(game.url, { credentials: true, worker: true });
  expect(seen).toEqual([undefined, COOKIE, COOKIE]);
});

test("a server without credentials refuses a client with them, and sees no cookie", async ({ startGame }) => {
  const game = await startGame(server);
  expect(await player.refusal(game.url, { credentials: true })).toMatchObject({ code: "credentials-refused" });
  await player.connect(game.url);
  expect(seen).toEqual([undefined]);
});

test("a page that is not in origins can read its refusal, and its cookie logs nobody in", async ({ startGame }) => {
  const game = await startGame({ ...server, origins: ["https://game.example"], credentials: true });
  for (const credentials of [true, false]) {
    expect(await player.refusal(game.url, { credentials })).toMatchObject({ code: "origin-refused" });
  }
  expect([seen, game.events]).toEqual([[], []]);
});
