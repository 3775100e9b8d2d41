import type { Page } from "@playwright/test";
import { KILLS_TO_WIN } from "../examples/shooter/shared/rules.ts";
import { boxes, button, enter, expect, kill, overlaps, test } from "./support/shooter.ts";

const PARTS = ["#menu", "#badge", "#board", "#lines", "#line", "#feed p", "#headline p", "#standings", "#health"];
const MENU = ["#open-chat", "#sound", "#open-panel", "#open-invite", "#leave"];
const INVITE = ["#invite-title", "#invite-code", "#invite-link", "#copy", "#copied"];
const SCREENS = [
  { name: "touch screen", hasTouch: true, sizes: ["390x844", "360x640", "844x390", "667x375", "820x1180"] },
  { name: "desktop", hasTouch: false, sizes: ["683x700", "683x384", "500x700", "1280x720"] },
];

/** Marks where the soldier is drawn, and stops the fading, so that all shows at once. */
function holdStill(): void {
  const player = document.body.appendChild(Object.assign(document.createElement("i"), { id: "player" }));
  player.style.cssText = "position: fixed; inset: calc(50% - 25px); pointer-events: none";
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    animation.pause();
    return animation;
  };
}

async function expectClear(page: Page, sizes: string[], parts: string[]): Promise<void> {
  for (const size of sizes) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    expect.soft(await overlaps(page, parts), size).toEqual([]);
    const isOutside = ({ left, top, right, bottom }: DOMRect): boolean =>
      left < 0 || top < 0 || right > width || bottom > height;
    expect.soft((await boxes(page, parts.join())).filter(isOutside), `off the screen at ${size}`).toEqual([]);
  }
}

for (const { name, hasTouch, sizes } of SCREENS) {
  test(`on a ${name} no part of a full match covers another, or the player`, async ({ game, visit, seat }) => {
    const room = game.rooms.create({ name: "W".repeat(32), maxPlayers: 16 });
    const others = [];
    for (let count = 0; count < 15; count++) others.push(await seat(room, "W".repeat(16)));
    const page = await visit(game.url, { hasTouch });
    await page.evaluate(holdStill);
    await enter(page, game, room.name);
    for (const other of others) other.send("say", { text: "a long line ".repeat(11) });
    for (const victim of [1, 2, 3, 15]) kill(room, 0, victim);
    await expect(page.locator("#headline")).toContainText("got you");
    await expect(page.locator("#chat p")).toHaveCount(16);
    // On a touch screen the line is not drawn until it has the focus.
    const parts = [...PARTS.filter((part) => !(hasTouch && part === "#line")), "#panel", ".stick"];

    await button(page, "Network").click();
    await button(page, "4G").click();
    await expect(page.getByText("WebRTC (UDP)")).toBeVisible();
    await expectClear(page, sizes, [...parts, "#player"]);
    await button(page, "Network").click();
    await expect(page.locator("#badge")).toBeVisible();
    await expectClear(page, sizes, [...parts, "#player"]);
    await expectClear(page, ["320x568", ...sizes], MENU);
    await button(page, "Invite").click();
    await expect(page.locator("#invite")).toBeVisible();
    await expectClear(page, sizes, INVITE);
    await button(page, "Close").click();

    // The standings are set as they would be, with no end to the pause.
    const { shared } = room.state.world;
    for (const row of shared.rows) row.kills = KILLS_TO_WIN;
    shared.standings = shared.rows;
    Object.defineProperty(shared, "pauseSeconds", { get: () => 6, set() {} });
    await expect(page.locator("#standings")).toBeVisible();
    await expectClear(page, sizes, parts);
    await button(page, "Network").click();
    await expectClear(page, sizes, parts);
  });
}
