import { resolve } from "node:path";
import type { Page } from "@playwright/test";
import { expect, test } from "tautline/netsim/playwright";
import { createServer } from "tautline/server";
import { Match } from "../examples/physics/server/match.ts";
import { posOf } from "../examples/physics/shared/geometry.ts";
import { protocol } from "../examples/physics/shared/rules.ts";
import { serveExample } from "./support/example.ts";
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

/** Shows the graphs that the dev server's panel has. The handle is the function that hides them. */
function showGraphs(page: Page) {
  return page.evaluateHandle(
    async ([main, overlay]) => {
      const { client, view }: typeof import("../examples/physics/client/main.ts") = await import(main);
      const { showOverlay }: typeof import("tautline/overlay") = await import(overlay);
      return showOverlay(client, { world: view });
    },
    ["/client/main.ts", `/@fs/${resolve("packages/overlay/index.ts")}`],
  );
}

test("on a phone with loss, a player of the physics example drives, fires, scores and sees its corrections", async ({
  page,
  relay,
}) => {
  const server = createServer({ protocol, publicAddress: relay.address });
  const match = new Match(server.rooms.create({ name: "Match", persistent: true }), { bots: false });
  const { url, close } = await serveExample("physics", server, relay);
  const soon = <Value>(read: () => Value) => expect.poll(read, { intervals: [50] });
  const button = (name: string) => page.getByRole("button", { name });
  const errors: Error[] = [];
  try {
    await page.on("pageerror", (error) => errors.push(error)).goto(url);
    await expect(page.locator("#driving #stick")).toBeVisible();
    const [{ car }] = match.drivers.values();
    await page.getByLabel("Name").fill("Me");
    await page.keyboard.press("Enter");
    await soon(() => car.name).toBe("Me");
    await page.getByLabel("Server ghost").tap();
    const hideGraphs = await showGraphs(page);
    relay.set({ rttMs: 30, jitterMs: 10, loss: 0.02 });
    await soon(reading(page, "Round trip RTT")).toBeGreaterThan(25);
    expect(await overlaps(page, ["#scoreboard", "nav", "#hint", "#stick", "#actions"])).toEqual([]);

    // No client can foresee this.
    const sizeAfterNudge = (): Promise<number> => {
      posOf(match.ball).y = 5;
      return reading(page, "Corrections size")();
    };
    await soon(sizeAfterNudge).toBeGreaterThan(0.05);
    await expect(page.getByText(/^Last: pos\.y of entity 1$/)).toBeAttached();
    await hideGraphs.evaluate((hide) => hide());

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
