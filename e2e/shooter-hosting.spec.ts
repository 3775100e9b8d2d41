import { cp } from "node:fs/promises";
import { join } from "node:path";
import { build, button, expect, reading, scoreboard, test, VITE } from "./support/shooter.ts";

test("npm start gives a match with bots, and the panel spoils the real link", async ({ start, visit }) => {
  const page = await visit((await start(VITE, "examples/shooter")).url);
  await expect(page.getByLabel("Your name")).toHaveValue(/^\w+$/);
  await button(page, "Quick play").click();
  await expect(scoreboard(page).filter({ hasText: "bot" })).toHaveCount(6);

  await button(page, "Network").click();
  await expect(page.getByText("WebRTC (UDP)")).toBeVisible();
  await button(page, "Awful").click();
  await expect.poll(reading(page, "Round trip RTT")).toBeGreaterThan(250);
  await expect.poll(reading(page, "Loss in")).toBeGreaterThan(8);
  await expect(page.getByRole("log", { name: "Kill feed" })).toContainText("shot");
});

test("the production build is one process, with no relay, that says goodbye", async ({ start, visit, dist }) => {
  const { url, program } = await start(join(dist, "server.js"));
  const page = await visit(url);
  await button(page, "Quick play").click();
  await button(page, "Network").click();
  await expect(page.getByText("WebRTC (UDP)")).toBeVisible();
  await expect(button(page, "Awful")).toBeDisabled();
  expect(await program.stop("SIGTERM")).toBe(0);
  await expect(page.getByRole("alert")).toHaveText("The server is shutting down.");
  await expect(button(page, "Quick play")).toBeVisible();
});

test("a rebuild under the running server keeps its players, and serves the new page", async ({
  start,
  visit,
  dist,
}) => {
  const own = test.info().outputPath("dist");
  await cp(dist, own, { recursive: true });
  const { url } = await start(join(own, "server.js"));
  const before = await visit(url);
  await button(before, "Quick play").click();
  const oldScript = await before.locator("script[src]").getAttribute("src");

  await build(own, false);
  expect((await fetch(new URL(`${oldScript}`, url))).status).toBe(404);
  await button(before, "Network").click();
  await expect(before.getByText("The graphs did not load")).toBeVisible();
  const after = await visit(url);
  await button(after, "Quick play").click();
  await expect(scoreboard(before).filter({ hasNotText: "bot" })).toHaveCount(2);
});
