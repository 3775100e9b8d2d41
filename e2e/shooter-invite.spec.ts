// Invite links, and a seat that outlasts its page.

import type { Locator, Page } from "@playwright/test";
import { button, enter, expect, expectInMatch, kill, say, scoreboard, soldiers, test } from "./support/shooter.ts";

const chat = (page: Page): Locator => page.getByRole("log", { name: "Chat" }).locator("p");

test("a copied link leads to an invite-only room, and a reload keeps the soldier and its score", async ({
  game,
  visit,
  seat,
}) => {
  const ada = await visit(game.url, { permissions: ["clipboard-read", "clipboard-write"] });
  await ada.getByLabel("Your name").fill("Ada");
  await ada.getByLabel("Room", { exact: true }).fill("Den");
  await ada.getByLabel("Invite only").check();
  await button(ada, "Make room").click();
  await button(ada, "Invite").click();
  await button(ada, "Copy link").click();
  const [room] = game.rooms;
  await expect(ada.getByRole("dialog")).toContainText(new RegExp(`Code ${room.code}.*Link copied`, "s"));
  const link = await ada.evaluate(() => navigator.clipboard.readText());
  expect([link, room.listed]).toEqual([`${game.url}/?room=${room.code}`, false]);
  await button(ada, "Close").click();

  const bob = await visit(link, {}, (page) => page.addInitScript('localStorage["tautline-arena-name"] = "Bob"'));
  await expect(scoreboard(bob)).toHaveText(["Ada00", "Bob00"]);
  await seat(room, "Cy");
  kill(room, 2, 1);
  const scores = ["Cy10", "Ada00", "Bob01"];
  await expect(scoreboard(bob)).toHaveText(scores);
  const [, soldier] = soldiers(game);
  // Chat lines fade, but stay in the log.
  const said = ["Ada joined", "Bob joined", "Cy joined", "Bob: back again"];

  // The new page waits for its script, so that Ada has time to see the held seat.
  const held = new Promise<() => void>((resolve) =>
    bob.route("**/index-*.js", (route) => resolve(() => route.continue()), { times: 1 }),
  );
  await bob.reload({ waitUntil: "commit" });
  await expect(scoreboard(ada)).toHaveText(["Cy10", "Ada00", "awayBob01"]);
  (await held)();
  for (const page of [ada, bob]) await expect(scoreboard(page)).toHaveText(scores);
  await expect(bob.locator("#scores .self")).toHaveText("Bob01");
  expect(soldiers(game)[1]).toBe(soldier);
  await expect.poll(() => soldier.life).toBe(1);
  Object.assign(soldier, { x: 1000, y: 300 });
  await bob.keyboard.down("w");
  await expect.poll(() => soldier.y).toBe(130);
  await say(bob, "back again");
  await expect(chat(ada)).toHaveText(said);

  await button(bob, "Leave").click();
  await expect(scoreboard(ada)).toHaveCount(2);
  game.rooms.create({ name: "Other" });
  await bob.reload();
  await expect(bob.getByRole("list", { name: "Rooms" }).locator("b")).toHaveText(["Other"]);
  expect([bob.url(), room.peers.size]).toEqual([`${game.url}/`, 2]);
});

test("a dead or full code leads to the lobby, and a locked room asks until it has its password", async ({
  game,
  visit,
  seat,
}) => {
  const full = game.rooms.create({ name: "Full", maxPlayers: 1 });
  const locked = game.rooms.create({ name: "Den", password: "secret", listed: false });
  await seat(full, "Bob");
  const page = await visit(`${game.url}/?room=<b>GONE`);
  await expect(page.getByRole("alert")).toContainText("No room has that invite code");
  await expect(page.getByLabel("Invite code")).toHaveValue("<b>GONE");
  expect(page.url()).toBe(`${game.url}/`);
  for (const typed of [full.code.toLowerCase(), `${game.url}/?room=${full.code}`]) {
    await page.getByLabel("Invite code").fill(typed);
    await button(page, "Use code").click();
    await expect(page.getByRole("alert")).toHaveText("That room is full");
  }

  await page.goto(`${game.url}/?room=${locked.code}`);
  const dialog = page.getByRole("dialog", { name: "Locked room" });
  await expect(dialog).toBeVisible();
  await dialog.getByLabel("This room's password").fill("guess");
  await page.keyboard.press("Enter");
  await expect(dialog).toContainText("That is not the room's password");
  await dialog.getByLabel("This room's password").fill("secret");
  await page.keyboard.press("Enter");
  await expectInMatch(page, game, "Den");
  await expect(page.locator("#alerts")).toBeEmpty();
});

test("with no clipboard API the link is still copied, or else left selected", async ({ game, visit }) => {
  const { code } = game.rooms.create({ name: "Den" });
  const link = `${game.url}/?room=${code}`;
  const page = await visit(link, {}, (page) => page.addInitScript("delete Navigator.prototype.clipboard"));
  await button(page, "Invite").click();
  await page.evaluate("document.execCommand = () => false");
  await button(page, "Copy link").click();
  await expect(page.getByRole("dialog")).toContainText("The link is selected");
  expect(await page.evaluate(() => String(getSelection()))).toBe(link);

  await page.evaluate("delete document.execCommand");
  await button(page, "Copy link").click();
  await expect(page.getByRole("dialog")).toContainText("Link copied");
  await button(page, "Close").click();
  await page.getByLabel("Message").press("ControlOrMeta+v");
  await expect(page.getByLabel("Message")).toHaveValue(link);
});

test("a duplicated tab takes the match over, and the first says so and stays in the lobby", async ({ game, visit }) => {
  const room = game.rooms.create({ name: "Den" });
  const first = await visit(game.url);
  await enter(first, game, "Den");
  const [peer] = room.peers;
  const [second] = await Promise.all([first.waitForEvent("popup"), first.evaluate("void open(location.href)")]);
  await expect(first.getByRole("alert")).toContainText("Your game has moved to another tab");
  // The first tab has connected again, as someone else.
  await expect(first.getByRole("listitem")).toContainText("1/8");
  expect([game.peers.size, room.peers.size, room.peers.has(peer)]).toEqual([2, 1, true]);
  await expect(second.locator("#scores .self")).toBeVisible();
  await expect(second.locator("#alerts")).toBeEmpty();
});
