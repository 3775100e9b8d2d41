import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import type { BrowserContextOptions, Locator, Page } from "@playwright/test";
import { type Client, connect } from "tautline/client";
import { test as base, expect } from "tautline/netsim/playwright";
import { createBuilder } from "vite";
import type { Soldier } from "../../examples/shooter/generated/shooter.js";
import { flowsOf } from "../../examples/shooter/panel/flows.ts";
import { serveNetworkPanel } from "../../examples/shooter/panel/serve-panel.ts";
import { createGame, type Game } from "../../examples/shooter/server/online.ts";
import { type Protocol, protocol } from "../../examples/shooter/shared/protocol.ts";
import { serveFiles } from "../../packages/server/page-files.ts";
import { sourceAliases } from "../../vite.config.ts";
import { Program } from "./program.ts";

export { expect };

/** Small, and at half density, because the canvas is drawn without a GPU. */
export const VIEWPORT = { width: 760, height: 620 };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const VITE = resolve("node_modules/vite/bin/vite.js");
const LOCAL = { ...process.env, HOST: "127.0.0.1", PORT: "0", NO_COLOR: "1", FORCE_COLOR: "0" };

type Room = ReturnType<Game["rooms"]["create"]>;

interface Fixtures {
  /** The built page and the game, in this process, with its UDP behind `relay`. */
  game: Game & { url: string };
  /** Opens a page in a browser profile of its own. `prepare` runs before it loads. The test fails if the page throws. */
  visit(url: string, options?: BrowserContextOptions, prepare?: (page: Page) => Promise<unknown>): Promise<Page>;
  /** Seats a player who has no page, stands still, and is not behind `relay`. */
  seat(room: Room, name: string): Promise<Client<Protocol>>;
  /** Cuts a page off until the returned function is called. */
  cut(page: Page): Promise<() => Promise<void>>;
  /** Starts a Node program on a free port, and returns the address that it prints. */
  start(...nodeArguments: string[]): Promise<{ url: string; program: Program }>;
}

export const test = base.extend<Fixtures, { dist: string }>({
  // Each worker builds the shooter for itself, so that none reads a build that another is writing.
  dist: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project, workerIndex }) => {
      const dist = join(project.outputDir, `shooter-${workerIndex}`);
      await build(dist);
      await use(dist);
    },
    { scope: "worker" },
  ],
  game: async ({ relay, dist }, use) => {
    const http = createServer(serveFiles(join(dist, "page"))).listen({ host: "127.0.0.1", port: 0 });
    const game = createGame(relay.address);
    serveNetworkPanel(game, flowsOf(relay));
    relay.setTarget(await game.listen({ server: http, port: 0 }));
    await use(Object.assign(game, { url: `http://127.0.0.1:${(http.address() as AddressInfo).port}` }));
    await game.close();
    http.close().closeAllConnections();
  },
  visit: async ({ browser }, use) => {
    const pages: Page[] = [];
    const errors: Error[] = [];
    await use(async (url, options, prepare) => {
      const page = await browser.newPage({ viewport: VIEWPORT, deviceScaleFactor: 0.5, ...options });
      pages.push(page.on("pageerror", (error) => errors.push(error)));
      await prepare?.(page);
      await page.goto(url);
      return page;
    });
    await Promise.all(pages.map((page) => page.close()));
    expect(errors).toEqual([]);
  },
  seat: async ({ game }, use) => {
    const clients: Client<Protocol>[] = [];
    await use(async (room, name) => {
      const client = await connect(game.url, { protocol, transports: ["websocket"] });
      clients.push(client);
      for (const kind of ["shot", "chat", "kill"] as const) client.handle(kind, () => {});
      const peer = game.peers.get(client.id) as Parameters<Room["add"]>[0];
      peer.user.name = name;
      room.add(peer);
      return client;
    });
    await Promise.all(clients.map((client) => client.close()));
  },
  cut: async ({ relay }, use) => {
    await use(async (page) => {
      await page.context().setOffline(true);
      relay.set({ blackout: true });
      await expect(page.getByRole("status")).toHaveText("Reconnecting…");
      return async () => {
        relay.set({ blackout: false });
        await page.context().setOffline(false);
      };
    });
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  start: async ({}, use, info) => {
    const programs: Program[] = [];
    await use(async (...nodeArguments) => {
      const program = new Program(nodeArguments, { env: LOCAL });
      programs.push(program);
      return { url: await program.prints(/(http:\/\/[\w.]+:\d+)\/?\s/), program };
    });
    await Promise.all(programs.map((program) => program.stop()));
    for (const { output } of programs) await info.attach("program output", { body: output });
  },
});

/** As `npm run build:shooter`, into another folder. Builds that differ in `minify` give their scripts other names. */
export async function build(dist: string, minify = true): Promise<void> {
  const builder = await createBuilder({
    root: "examples/shooter",
    resolve: { alias: sourceAliases("browser") },
    logLevel: "warn",
    build: { outDir: dist },
    environments: { client: { build: { emptyOutDir: true, minify } } },
  });
  await builder.buildApp();
}

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function scoreboard(page: Page): Locator {
  return page.getByRole("table", { name: "Scoreboard" }).locator("tbody tr");
}

export function roomRow(page: Page, name: string): Locator {
  return page.getByRole("list", { name: "Rooms" }).getByRole("listitem").filter({ hasText: name });
}

export function soldiers(game: Game): Soldier[] {
  return [...game.rooms].flatMap((room) => [...room.state.world.entities.values()]);
}

/** Waits until the page shows a match in this room, and plays it over UDP. */
export async function expectInMatch(page: Page, game: Game, roomName: string): Promise<void> {
  await expect(page.locator("#match").getByRole("heading", { name: roomName })).toBeVisible();
  await expect.poll(() => [...game.peers.values()].some((peer) => peer.room && peer.transport === "webrtc")).toBe(true);
}

export async function enter(page: Page, game: Game, roomName: string): Promise<void> {
  await button(roomRow(page, roomName), "Join").click();
  await expectInMatch(page, game, roomName);
}

export async function say(page: Page, text: string): Promise<void> {
  await page.keyboard.press("Enter");
  await page.keyboard.insertText(text);
  await page.keyboard.press("Enter");
}

/** One player shoots another dead. The indexes count in order of joining, and the killer must be one that `seat` made. */
export function kill(room: Room, killerIndex: number, victimIndex: number): void {
  const { world } = room.state;
  const soldiers = [...world.entities];
  const [[id, killer], [, victim]] = [soldiers[killerIndex], soldiers[victimIndex]];
  Object.assign(killer, { x: 300, y: 200, reload: 0, health: 100 });
  Object.assign(victim, { x: 310, y: 200, health: 1 });
  world.apply(id, { fire: true });
  killer.y = 400;
}

/** For `expect.poll`: the number that follows these words in the caption of a graph. */
export function reading(page: Page, words: string): () => Promise<number> {
  return async () => {
    const captions = (await page.locator("figcaption").allInnerTexts()).join(" ").replace(/\s+/g, " ");
    return Number(new RegExp(`${words} ([\\d.]+)`).exec(captions)?.[1]);
  };
}

export function boxes(page: Page, selector: string): Promise<DOMRect[]> {
  return page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
}

/** Names each pair of selectors whose visible elements cover one another. */
export async function overlaps(page: Page, selectors: string[]): Promise<string[]> {
  const found = await Promise.all(selectors.map((selector) => boxes(page, selector)));
  const meet = (a: DOMRect, b: DOMRect): boolean =>
    Math.min(a.right, b.right) > Math.max(a.left, b.left) && Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
  return selectors.flatMap((first, i) =>
    selectors
      .filter((_, j) => j > i && found[i].some((a) => found[j].some((b) => meet(a, b))))
      .map((second) => `${first} and ${second}`),
  );
}
