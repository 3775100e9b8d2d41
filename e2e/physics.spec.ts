import type { Page } from "@playwright/test";
import { expect, test } from "@playwright/test";
import { serve } from "../examples/physics/server/serve.ts";
import { posOf } from "../examples/physics/shared/geometry.ts";
import { overlaps, reading } from "./support/shooter.ts";

// At a low density, because the canvas is drawn without a GPU.
test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 0.4, hasTouch: true, isMobile: true });

/** From now on, lists each entity that comes or goes, and whether the server had told of it by then. */
function watchEvents(page: Page) {
  return page.evaluateHandle(async (path) => {
    const { view, stage }: typeof import("../examples/physics/client/main.ts") = await import(path);
    const events: string[] = [];
    view.on("add", (id, { kind }) => {
      events.push(
        `add ${kind}, ${view.latest.has(id) ? "told" : "predicted"}${stage.actors.has(id) ? "" : ", unseen"}`,
      );
    });
    view.on("remove", (id, { kind }) => events.push(`remove ${kind}${stage.actors.has(id) ? ", still drawn" : ""}`));
    return events;
  }, "/client/main.ts");
}

test("on a phone with loss, a player of the physics example drives, fires, scores and sees its corrections", async ({
  page,
}) => {
  const { url, server, close } = await serve({ host: "127.0.0.1", port: 0 }, { bots: false });
  const soon = <Value>(read: () => Value) => expect.poll(read, { intervals: [50] });
  const button = (name: string) => page.getByRole("button", { name });
  const errors: Error[] = [];
  try {
    await page.on("pageerror", (error) => errors.push(error)).goto(url);
    await page.getByLabel("Name").fill("Me");
    await button("Play").tap();
    await expect(page.locator("#menu")).toBeHidden();
    const [{ state: match }] = server.rooms;
    const [{ car }] = match.drivers.values();
    await button("Network").tap();
    await button("Wi-Fi").tap();
    await soon(reading(page, "Round trip RTT")).toBeGreaterThan(25);
    expect(await overlaps(page, ["#scoreboard", "#panel", "#stick", "#actions"])).toEqual([]);

    // No client can foresee this.
    const sizeAfterNudge = (): Promise<number> => {
      posOf(match.ball).y = 5;
      return reading(page, "Corrections size")();
    };
    await soon(sizeAfterNudge).toBeGreaterThan(0.05);
    await expect(page.getByText(/^Last: pos\.y of entity 1$/)).toBeAttached();
    await button("Network").tap();

    await soon(() => car.waitTicks).toBe(0);
    Object.assign(match.ball, { pos: { x: 0, y: 2, z: 15 } });
    const events = await watchEvents(page);
    await button("Rocket").tap();
    await soon(() => events.jsonValue()).toEqual(["add rocket, predicted", "remove rocket"]);

    // The stick takes the car up to the ball, and the keyboard pushes that into the goal.
    Object.assign(match.ball, { pos: { x: 28, y: 2, z: 0 }, vel: { x: 0, y: 0, z: 0 } });
    const screen = await page.context().newCDPSession(page);
    const { x, y, width } = (await page.locator("#stick").boundingBox()) as DOMRect;
    await screen.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + width / 2, y: y + 10 }],
    });
    await soon(() => posOf(car).x).toBeGreaterThan(-15);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.keyboard.down("w");
    await expect(page.getByLabel("Blue's goals")).toHaveText("1");
    await expect(page.getByRole("timer")).toHaveText(/^2:\d\d$/);
    expect(errors).toEqual([]);
  } finally {
    await close();
  }
});
