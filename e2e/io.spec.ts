import type { Page } from "@playwright/test";
import { expect, test } from "tautline/netsim/playwright";
import { createServer } from "tautline/server";
import { type Fighter, openArena } from "../examples/io/server/arena.ts";
import { protocol } from "../examples/io/shared/rules.ts";
import { serveExample } from "./support/example.ts";

// At half density, because the canvas is drawn without a GPU.
test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 0.5, hasTouch: true, isMobile: true });

/** Compares what Phaser draws with the view, between two frames. */
function compareSprites(page: Page) {
  return page.evaluate(async (path) => {
    const { view, scene }: typeof import("../examples/io/client/main.ts") = await import(path);
    const misplaced = [...view.entities].filter(([id, { x, y }]) => {
      const sprite = scene.sprites.get(id);
      return !sprite?.active || sprite.x !== x || sprite.y !== y;
    });
    const fading = new Set(scene.tweens.getTweens().flatMap((tween) => tween.targets));
    const drawn = scene.children.list.filter((child) => child.type === "Image" && !fading.has(child));
    return { misplaced: misplaced.length, extra: drawn.length - view.entities.size, busy: view.entities.size > 30 };
  }, "/client/main.ts");
}

/** The id of the entity in the middle of the screen. */
function followed(page: Page) {
  return page.evaluate(async (path) => {
    const { view, scene }: typeof import("../examples/io/client/main.ts") = await import(path);
    const { x, y } = scene.cameras.main.midPoint;
    return [...view.entities].find(([, each]) => each.kind === "player" && Math.hypot(each.x - x, each.y - y) < 1)?.[0];
  }, "/client/main.ts");
}

test("on a phone with 10% loss, a player of the io example plays at once, dies, watches and plays again", async ({
  page,
  relay,
}) => {
  const server = createServer({ protocol, publicAddress: relay.address });
  const arena = openArena(server);
  const { url, close } = await serveExample("io", server, relay);
  const fighters = (): Fighter[] => [...arena.fighters.values()];
  const soon = <Value>(read: () => Value) => expect.poll(read, { intervals: [50] });
  const expectSpritesToMatch = () => soon(() => compareSprites(page)).toEqual({ misplaced: 0, extra: 0, busy: true });
  const button = (name: string) => page.getByRole("button", { name });
  /** Waits for the person to be in the game, and makes their shield last, so that no bot can end the test. */
  async function arrival(): Promise<Fighter> {
    const person = () => fighters().find(({ peer }) => peer) as Fighter;
    await soon(person).toBeDefined();
    const fighter = Object.assign(person(), { shieldUntilTick: Number.POSITIVE_INFINITY });
    await expect(page.locator("#inventory")).toBeVisible();
    await expect(page.locator("#menu")).toBeHidden();
    return fighter;
  }
  const errors: Error[] = [];
  try {
    await page.on("pageerror", (error) => errors.push(error)).goto(url);
    const { id, body, bag } = await arrival();
    const leaders = page.getByRole("list", { name: "Leaderboard" }).getByRole("listitem");
    await expect(page.locator("#standing")).toHaveText(/^Mass \d+/);
    await expect(leaders).toHaveCount(10);
    arena.world.shared.secondsLeft = 599;
    await expect(page.getByRole("timer")).toHaveText(/^9:\d\d$/);
    await expectSpritesToMatch();

    relay.set({ rttMs: 60, loss: 0.1 });
    await page.getByLabel("Name").fill("<i>Me</i>");
    await page.keyboard.press("Enter");
    Object.assign(body, { x: 1000, y: 3000, mass: 5000 });
    await expect(leaders.first()).toContainText("<i>Me</i>");
    await soon(() => followed(page)).toBe(id);

    const screen = await page.context().newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: { x: number; y: number }[]) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: 100, y: 600 });
    await touch("touchMove", { x: 160, y: 600 });
    await soon(() => body.x).toBeGreaterThan(1050);
    await touch("touchEnd");
    await expectSpritesToMatch();
    await Promise.all([soon(() => body.boostTicks).toBeGreaterThan(0), button("Boost").tap()]);
    expect(body.y).toBe(3000);

    // The boost came after the last input that steered, so this player stays beyond the edge, where no pickups are.
    body.y = -2000;
    Object.assign(bag, { ammo: 1, boosts: 7 });
    await expect(page.locator("#inventory")).toHaveText(/\b7 Boost\s+1 Shoot/);
    await soon(() => body.reloadTicks).toBe(0);
    await button("Shoot").tap();
    await expect(button("Shoot")).toHaveText("0 Shoot");

    const killer = fighters().find(({ peer }) => !peer) as Fighter;
    Object.assign(killer, { shieldUntilTick: 0 }).body.mass = 1e6;
    Object.assign(body, { x: killer.body.x, y: killer.body.y });
    await expect(page.getByRole("heading")).toHaveText(`${killer.body.name} got you`);
    await expect(page.locator("#standing")).toHaveText(/^Watching .* bot/);
    await expect(page.locator("#inventory")).toBeHidden();
    await soon(() => followed(page)).toBe(killer.id);
    await expectSpritesToMatch();

    const [again] = await Promise.all([arrival(), button("Play again").tap()]);
    await soon(() => followed(page)).toBe(again.id);
    expect(again.body.name).toBe("<i>Me</i>");
    expect(relay.down.stats.dropped).toBeGreaterThan(0);
    expect(errors).toEqual([]);
  } finally {
    await close();
  }
});
