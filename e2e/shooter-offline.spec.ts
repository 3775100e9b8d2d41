import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { serveFiles } from "../packages/server/page-files.ts";
import { button, expect, expectInMatch, reading, scoreboard, test } from "./support/shooter.ts";

test("from a folder of static files, the offline match has bots and a panel that spoils its link", async ({
  dist,
  visit,
}) => {
  const http = createServer(serveFiles(dist)).listen({ host: "127.0.0.1", port: 0 });
  await once(http, "listening");
  const page = await visit(`http://127.0.0.1:${(http.address() as AddressInfo).port}/page/`);
  await expect(page.getByRole("status")).toContainText("Cannot reach the server");
  await button(page, "Play offline").click();
  await expect(scoreboard(page).filter({ hasText: "bot" })).toHaveCount(6);
  await expect(page.getByRole("status")).toBeHidden();
  await expect(button(page, "Invite")).toBeHidden();

  await button(page, "Network").click();
  await expect(page.getByText("your packets on a simulated link")).toBeVisible();
  await expect.poll(reading(page, "Round trip RTT")).toBeLessThan(200);
  http.close().closeAllConnections();
  await button(page, "Awful").click();
  await expect.poll(reading(page, "Round trip RTT")).toBeGreaterThan(250);
  await expect.poll(reading(page, "Loss in")).toBeGreaterThan(8);
  await expect(page.getByRole("log", { name: "Kill feed" })).toContainText("shot");

  await button(page, "Leave").click();
  await button(page, "Play offline").click();
  await expect(scoreboard(page)).toHaveCount(7);
  await expect(page.locator("#alerts")).toBeEmpty();
});

test("a player who goes offline leaves the server, and is back on it afterwards", async ({ game, visit }) => {
  const page = await visit(game.url);
  await expect.poll(() => game.peers.size).toBe(1);
  await button(page, "Play offline").click();
  await expect(scoreboard(page)).toHaveCount(7);
  expect([game.peers.size, game.rooms.size]).toEqual([0, 0]);
  await button(page, "Leave").click();
  await button(page, "Quick play").click();
  await expectInMatch(page, game, "Quick play");
  await expect(page.locator("#alerts")).toBeEmpty();
});
