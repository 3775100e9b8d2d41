import type { Page } from "@playwright/test";
import { KILLS_TO_WIN } from "../examples/shooter/shared/rules.ts";
import {
  button,
  enter,
  expect,
  kill,
  PHONE,
  roomRow,
  scoreboard,
  soldiers,
  test,
  VIEWPORT,
} from "./support/shooter.ts";

async function join(page: Page, password: string): Promise<void> {
  await button(roomRow(page, "<u>Den</u>"), "Join").click();
  await page.getByLabel("This room's password").fill(password);
  await page.keyboard.press("Enter");
}

test.describe("at 100 ms and 10% loss", () => {
  test.use({ conditions: { rttMs: 100, loss: 0.1 } });

  test("two players meet in a locked room, move, shoot, score and chat", async ({ game, visit, relay }) => {
    const [ada, bob] = await Promise.all([visit(game.url), visit(game.url)]);
    await ada.getByLabel("Your name").fill("<i>Ada</i>");
    await bob.getByLabel("Your name").fill("Bob");
    await ada.getByLabel("Room", { exact: true }).fill("<u>Den</u>");
    await ada.getByLabel("Size").fill("2");
    await ada.getByLabel("Password", { exact: true }).fill("open sesame");
    await button(ada, "Make room").click();
    await expect(bob.getByRole("listitem")).toContainText("Locked · 1/2");
    await join(bob, "abracadabra");
    await expect(bob.getByRole("alert")).toHaveText("That is not the room's password");
    await join(bob, "open sesame");
    for (const page of [ada, bob]) await expect(scoreboard(page)).toHaveText(["<i>Ada</i>00", "Bob00"]);
    await expect(button(bob, "Quick play")).toBeHidden();
    await expect(bob.getByRole("heading", { name: "<u>Den</u>" })).toBeVisible();
    await expect.poll(() => [...game.peers.values()].map((peer) => peer.transport)).toEqual(["webrtc", "webrtc"]);

    // Both start under the top wall and walk up to it, which puts them in line whatever the timing.
    const [shooter, target] = soldiers(game);
    Object.assign(shooter, { x: 1000, y: 300 });
    Object.assign(target, { x: 1500, y: 300 });
    for (const page of [ada, bob]) await page.keyboard.down("w");
    await expect.poll(() => [shooter.y, target.y]).toEqual([130, 130]);
    await ada.mouse.move(VIEWPORT.width / 2 + 200, VIEWPORT.height / 2);
    await ada.mouse.down();
    for (const page of [ada, bob]) await expect(scoreboard(page)).toHaveText(["<i>Ada</i>10", "Bob01"]);
    await ada.mouse.up();
    await expect(bob.getByRole("log", { name: "Kill feed" })).toHaveText("<i>Ada</i> shot Bob");
    await expect.poll(() => [target.life, target.health]).toEqual([1, 100]);

    await bob.keyboard.press("Enter");
    await bob.keyboard.type("<img src=x> well played");
    await bob.keyboard.press("Enter");
    await expect(ada.getByRole("log", { name: "Chat" })).toContainText("Bob: <img src=x> well played");
    await button(bob, "Leave").click();
    await expect(bob.getByRole("listitem")).toContainText("1/2");
    await expect(scoreboard(ada)).toHaveCount(1);
    expect(Math.min(relay.up.stats.dropped, relay.down.stats.dropped)).toBeGreaterThan(10);
  });
});

test("a phone plays with two thumbs, and shows a banner while it reconnects", async ({ game, visit, cut }) => {
  game.rooms.create({ name: "Empty" });
  const page = await visit(game.url, PHONE);
  await button(page, "Join").tap();
  await expect(scoreboard(page)).toHaveCount(1);
  const [self] = soldiers(game);
  const startX = self.x;
  const thumb = async (id: number, stick: string, dx: number, dy: number) => {
    const { x, y, width, height } = (await page.locator(stick).boundingBox()) as DOMRect;
    return { id, x: x + width / 2 + dx, y: y + height / 2 + dy };
  };
  const touchPoints = [await thumb(1, "#move-stick", 50, 0), await thumb(2, "#aim-stick", 0, 50)];
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await expect.poll(() => [self.x > startX + 100, self.aim, self.reload > 0]).toEqual([true, 512, true]);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => [self.vx, self.reload]).toEqual([0, 0]);

  await button(page, "Network").tap();
  for (const [width, height] of [
    [844, 390],
    [667, 375],
    [390, 700],
  ]) {
    await page.setViewportSize({ width, height });
    for (const stick of ["#move-stick", "#aim-stick"]) await page.locator(stick).tap({ trial: true, timeout: 5000 });
  }

  const mend = await cut(page);
  await mend();
  await expect(page.getByRole("status")).toBeHidden();
});

test("a round ends in a pause with the winner and the standings, and then another begins", async ({
  game,
  visit,
  seat,
}) => {
  const room = game.rooms.create({ name: "Den" });
  await seat(room, "Bob");
  await seat(room, "<i>Ada</i>");
  const page = await visit(game.url);
  await page.getByLabel("Your name").fill("Cy");
  await enter(page, game, "Den");
  for (let kills = 0; kills < KILLS_TO_WIN; kills++) kill(room, 1, 0);
  const standings = page.getByRole("region", { name: "Standings" });
  await expect(standings.getByRole("listitem")).toHaveText(["<i>Ada</i> 15 / 0", "Cy 0 / 0", "Bob 0 / 15"]);
  await expect(standings).toContainText(/<i>Ada<\/i> wins the round\s+Next round in \d/);
  await expect(scoreboard(page)).toHaveText(["Bob00", "<i>Ada</i>00", "Cy00"]);
  await expect(standings).toBeHidden();
});
