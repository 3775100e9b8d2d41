import type { Locator, Page } from "@playwright/test";
import { button, enter, expect, expectInMatch, kill, roomRow, say, soldiers, test } from "./support/shooter.ts";

const chat = (page: Page): Locator => page.getByRole("log", { name: "Chat" }).locator("p");
const unsent = (page: Page): Locator => page.getByRole("log", { name: "Unsent lines" }).locator("p");

test("nothing of one room is carried into the next", async ({ game, visit, seat }) => {
  await seat(game.rooms.create({ name: "Strangers", password: "swordfish" }), "Eve");
  const page = await visit(game.url);
  await page.getByLabel("Your name").fill("Ada");
  await page.getByLabel("Room", { exact: true }).fill("Friends");
  await page.getByLabel("Password", { exact: true }).fill("open sesame");
  await button(page, "Make room").click();
  await expectInMatch(page, game, "Friends");
  const [, friends] = game.rooms;
  await seat(friends, "Bob");
  kill(friends, 1, 0);
  await expect(page.locator("#headline")).toHaveText("Bob got you");
  await page.keyboard.down("d");
  await page.getByLabel("Message").fill("just between us");
  await button(page, "Leave").click();
  for (const label of ["Room", "Password"]) await expect(page.getByLabel(label, { exact: true })).toHaveValue("");

  await button(roomRow(page, "Strangers"), "Join").click();
  await page.getByLabel("This room's password").fill("swordfish");
  await page.keyboard.press("Enter");
  await expectInMatch(page, game, "Strangers");
  for (const id of ["#line", "#guess"]) await expect(page.locator(id)).toHaveValue("");
  for (const id of ["#headline", "#feed"]) expect(await page.locator(id).textContent()).toBe("");
  await say(page, "hello");
  await expect(chat(page)).toHaveText(["Ada joined", "Ada: hello"]);
  // The new aim shows that inputs have come, in which the key is no longer down.
  const [, self] = soldiers(game);
  await page.mouse.move(380, 600);
  await expect.poll(() => self.aim).toBe(512);
  expect(self.vx).toBe(0);
});

test("eight lines typed during a cut all arrive, and a flood is sent back to its author", async ({
  game,
  visit,
  cut,
}) => {
  game.rooms.create({ name: "Den" });
  const page = await visit(game.url);
  await page.getByLabel("Your name").fill("Ada");
  await enter(page, game, "Den");
  const mend = await cut(page);
  const lines = Array.from({ length: 8 }, (_, index) => `line ${index}`);
  for (const line of lines) await say(page, line);
  await expect(unsent(page)).toHaveText(lines);
  await mend();
  await expect(chat(page)).toHaveText(["Ada joined", ...lines.map((line) => `Ada: ${line}`)]);
  await expect(chat(page).nth(1)).toBeInViewport({ ratio: 1 });
  await expect(unsent(page)).toHaveCount(0);

  await page.getByLabel("Message").evaluate((line: HTMLInputElement) => {
    for (let count = 1; count <= 30; count++) {
      line.value = `spam ${count}`;
      line.form?.requestSubmit();
    }
  });
  await expect(chat(page).last()).toHaveText("Not sent (too fast): spam 30");
  await expect(unsent(page)).toHaveCount(0);
});
