import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { ENVIRONMENT } from "./support/installed/commands.ts";
import { Program } from "./support/program.ts";
import { expect, overlaps, PHONE, reading, test } from "./support/shooter.ts";

const read = (path: string): string => readFileSync(path, "utf8");

/** The player's own dot, as the page draws it. */
function ownDot(page: Page) {
  return page.evaluate(async (path) => {
    const { view }: typeof import("../examples/tiny/client.ts") = await import(path);
    return view.self && { x: Math.round(view.self.x), y: Math.round(view.self.y), life: view.self.life };
  }, "/client.ts");
}

test("every listing in the guide is one of the tiny game's files", () => {
  const listings = read("docs/guide.md").matchAll(/^```(?:ts|proto|html)\n(.*?)^```$/gms);
  const files = ["tiny.proto", "game.ts", "arena.ts", "server.ts", "client.ts", "arena.test.ts"];
  expect(Array.from(listings, (listing) => listing[1])).toEqual(files.map((name) => read(`examples/tiny/${name}`)));
});

test("the guide's game follows a tap, scores a click on the other player, and can be played on a bad link", async ({
  visit,
}) => {
  const env = { ...ENVIRONMENT, HOST: "127.0.0.1", PORT: "0" };
  const vite = new Program(["node_modules/vite/bin/vite.js"], { cwd: "examples/tiny", env });
  try {
    const url = await vite.prints(/(http:\/\/[\d.:]+)\/\s/);
    const [desktop, phone] = await Promise.all([
      visit(url, { viewport: { width: 1280, height: 800 } }),
      visit(url, PHONE),
    ]);
    for (const page of [desktop, phone]) await expect(page.getByRole("heading")).toHaveText("Score: 0");

    // The phone shows the field's 600 pixels in 370.
    await phone.locator("body > canvas").tap({ position: { x: 74, y: 111 } });
    await expect.poll(() => ownDot(phone)).toEqual({ x: 120, y: 180, life: 0 });
    await expect(async () => {
      await desktop.locator("body > canvas").click({ position: { x: 120, y: 180 } });
      expect((await ownDot(phone))?.life).toBeGreaterThan(0);
    }).toPass({ intervals: [300], timeout: 20_000 });
    await expect(desktop.getByRole("heading")).toHaveText(/Score: [1-9]/);

    expect(await overlaps(phone, ["body > canvas", "tautline-panel"])).toEqual([]);
    await desktop.getByRole("button", { name: "Network" }).click();
    await desktop.getByRole("button", { name: "Awful" }).click();
    await expect.poll(reading(desktop, "Round trip RTT")).toBeGreaterThan(200);
    await expect(desktop.getByRole("table", { name: "Largest", exact: true })).toContainText(/sync\.\w+\d+\.\d\d/);
    expect(await overlaps(desktop, ["body > canvas", "tautline-panel"])).toEqual([]);
  } finally {
    await vite.stop("SIGTERM");
  }
});
