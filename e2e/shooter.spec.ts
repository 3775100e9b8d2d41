import { execFileSync } from "node:child_process";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { BrowserContextOptions, Locator, Page } from "@playwright/test";
import sirv from "sirv";
import { test as base, expect } from "tautline/netsim/playwright";
import type { Soldier } from "../examples/shooter/generated/shooter.js";
import { createGame, type Game } from "../examples/shooter/server/game.ts";
import { serveNetworkPanel } from "../examples/shooter/server/network-panel.ts";
import { Program } from "./support/program.ts";

/** Small, and at half density, because the canvas is drawn without a GPU. */
const VIEWPORT = { width: 760, height: 560 };
const LOCAL = { ...process.env, HOST: "127.0.0.1", PORT: "0" };

interface Fixtures {
  /** The built page and the game, in this process, with its UDP behind `relay`. */
  game: Game & { url: string };
  /** Opens a page in a browser profile of its own. The test fails if the page throws. */
  visit(url: string, options?: BrowserContextOptions): Promise<Page>;
  /** Starts a Node program on a free port, and returns the address that it prints. */
  start(...nodeArguments: string[]): Promise<{ url: string; program: Program }>;
}

const test = base.extend<Fixtures>({
  game: async ({ relay }, use) => {
    const http = createServer(sirv("examples/shooter/dist/page")).listen({ host: "127.0.0.1", port: 0 });
    const game = createGame(relay.address);
    serveNetworkPanel(game, undefined);
    relay.setTarget(await game.listen({ server: http, port: 0 }));
    await use(Object.assign(game, { url: `http://127.0.0.1:${(http.address() as AddressInfo).port}` }));
    await game.close();
    http.close().closeAllConnections();
  },
  visit: async ({ browser }, use) => {
    const pages: Page[] = [];
    const errors: Error[] = [];
    await use(async (url, options) => {
      const page = await browser.newPage({ viewport: VIEWPORT, deviceScaleFactor: 0.5, ...options });
      pages.push(page.on("pageerror", (error) => errors.push(error)));
      await page.goto(url);
      return page;
    });
    await Promise.all(pages.map((page) => page.close()));
    expect(errors).toEqual([]);
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  start: async ({}, use) => {
    const programs: Program[] = [];
    await use(async (...nodeArguments) => {
      const program = new Program(nodeArguments, { env: LOCAL });
      programs.push(program);
      return { url: await program.prints(/(http:\/\/localhost:\d+)\s/), program };
    });
    await Promise.all(programs.map((program) => program.stop()));
  },
});

// In turn, so that the page is built once.
test.describe.configure({ mode: "default" });
test.beforeAll(() => {
  execFileSync(process.execPath, ["node_modules/vite/bin/vite.js", "build", "examples/shooter"]);
});

const button = (within: Page | Locator, name: string): Locator => within.getByRole("button", { name, exact: true });
const scoreboard = (page: Page): Locator => page.getByRole("table", { name: "Scoreboard" }).locator("tbody tr");

function soldiers(game: Game): Soldier[] {
  return [...game.rooms].flatMap((room) => [...room.state.world.entities.values()]);
}

async function join(page: Page, password: string): Promise<void> {
  await button(page.getByRole("listitem").filter({ hasText: "<u>Den</u>" }), "Join").click();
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

    const late = await visit(game.url);
    await join(late, "open sesame");
    await expect(late.getByRole("alert")).toHaveText("That room is full");
    await late.close();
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

test("a phone plays with two thumbs, and shows a banner while it reconnects", async ({ game, visit, relay }) => {
  game.rooms.create({ name: "Empty" });
  const page = await visit(game.url, { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });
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

  await page.context().setOffline(true);
  relay.set({ blackout: true });
  await expect(page.getByRole("status")).toHaveText("Reconnecting…");
  relay.set({ blackout: false });
  await page.context().setOffline(false);
  await expect(page.getByRole("status")).toBeHidden();
});

test("npm start gives a match with bots, and the panel spoils the real link", async ({ start, visit }) => {
  const page = await visit((await start("--import", "tsx", "examples/shooter/server/development.ts")).url);
  await expect(page.getByLabel("Your name")).toHaveValue(/^\w+$/);
  await button(page, "Quick play").click();
  await expect(scoreboard(page).filter({ hasText: "bot" })).toHaveCount(6);

  await button(page, "Network").click();
  await expect(page.getByText("WebRTC (UDP)")).toBeVisible();
  await button(page, "Awful").click();
  await page.locator("#jitter").press("ArrowLeft");
  await expect(page.locator("#jitter")).toHaveValue("50");
  const reading = (graph: string) => async (): Promise<number> =>
    Number(/\d+/.exec(await page.getByRole("figure").filter({ hasText: graph }).innerText())?.[0]);
  await expect.poll(reading("Round trip")).toBeGreaterThan(250);
  await expect.poll(reading("Loss")).toBeGreaterThan(8);
  await expect(page.getByRole("log", { name: "Kill feed" })).toContainText("shot");
});

test("the production build is one process, with no relay, that says goodbye", async ({ start, visit }) => {
  const { url, program } = await start("examples/shooter/dist/server.js");
  const page = await visit(url);
  await button(page, "Quick play").click();
  await button(page, "Network").click();
  await expect(page.getByText("WebRTC (UDP)")).toBeVisible();
  await expect(button(page, "Awful")).toBeDisabled();
  expect(await program.stop("SIGTERM")).toBe(0);
  await expect(page.getByRole("status")).toContainText("the server is shutting down");
  await page.route(`${url}/`, (route) => route.fulfill({ body: "A new page" }));
  await button(page, "Leave").click();
  await expect(page.getByText("A new page")).toBeVisible();
});

test("the guide's game scores a click on the other player", async ({ start, visit }) => {
  const { url } = await start("--import", "tsx", "examples/tiny/server.ts");
  const [first, second] = await Promise.all([visit(url), visit(url)]);
  const position = { x: 280, y: 280 };
  await second.locator("body > canvas").hover({ position });
  await expect(async () => {
    await first.locator("body > canvas").click({ position });
    expect(await first.title()).toMatch(/Score: [1-9]/);
  }).toPass({ intervals: [300], timeout: 20_000 });
});
