import { expect, type Page, test } from "@playwright/test";
import type { Fighter } from "../examples/io/server/arena.ts";
import { serve } from "../examples/io/server/serve.ts";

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

test("the io example is watched, played by touch, lost and played again on a phone", async ({ page }) => {
  const { url, arena, close } = await serve({ host: "127.0.0.1", port: 0 });
  const fighters = (): Fighter[] => [...arena.fighters.values()];
  const soon = <Value>(read: () => Value) => expect.poll(read, { intervals: [50] });
  const expectSpritesToMatch = () => soon(() => compareSprites(page)).toEqual({ misplaced: 0, extra: 0, busy: true });
  const button = (name: string) => page.getByRole("button", { name });
  /** Taps Play, and makes the newcomer's shield last, so that no bot can end the test. */
  async function play(): Promise<Fighter> {
    const person = () => fighters().find(({ peer }) => peer) as Fighter;
    const shield = async () => {
      await soon(person).toBeDefined();
      return Object.assign(person(), { shieldUntilTick: Number.POSITIVE_INFINITY });
    };
    const [fighter] = await Promise.all([shield(), button("Play").tap()]);
    await expect(page.locator("#menu")).toBeHidden();
    return fighter;
  }
  const errors: Error[] = [];
  try {
    await page.on("pageerror", (error) => errors.push(error)).goto(url);
    const leaders = page.getByRole("list", { name: "Leaderboard" }).getByRole("listitem");
    await expect(page.locator("#standing")).toHaveText(/^Watching .* bot/);
    await expect(leaders).toHaveCount(10);
    arena.world.shared.secondsLeft = 599;
    await expect(page.getByRole("timer")).toHaveText(/^9:\d\d$/);
    await expectSpritesToMatch();

    await page.getByLabel("Name").fill("<i>Me</i>");
    const { id, body, bag } = await play();
    Object.assign(body, { x: 1000, y: 3000, mass: 5000 });
    await expect(leaders.first()).toContainText("<i>Me</i>");
    await soon(() => followed(page)).toBe(id);

    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 100, y: 600 }] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 160, y: 600 }] });
    await soon(() => body.x).toBeGreaterThan(1050);
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    expect(body.y).toBe(3000);
    await expectSpritesToMatch();

    // Far beyond the edge, nothing else changes the inventory. An input that is still on its way brings one back in.
    await expect(async () => {
      Object.assign(body, { x: 1000, y: -2000 });
      Object.assign(bag, { ammo: 1, boosts: 1 });
      await expect(page.locator("#inventory")).toHaveText(/\b1 Boost\s+1 Shoot/, { timeout: 3000 });
      for (const name of ["Shoot", "Boost"]) {
        await button(name).tap();
        await expect(button(name)).toHaveText(`0 ${name}`, { timeout: 3000 });
      }
    }).toPass({ timeout: 30_000 });

    const killer = fighters().find(({ peer }) => !peer) as Fighter;
    Object.assign(killer, { shieldUntilTick: 0 }).body.mass = 1e6;
    Object.assign(body, { x: killer.body.x, y: killer.body.y });
    await expect(page.getByRole("heading")).toHaveText(`${killer.body.name} got you`);
    await expect(page.locator("#inventory")).toBeHidden();
    await soon(() => followed(page)).toBe(killer.id);
    await expectSpritesToMatch();

    const again = await play();
    await soon(() => followed(page)).toBe(again.id);
    expect(errors).toEqual([]);
  } finally {
    await close();
  }
});
