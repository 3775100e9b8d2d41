import type { Browser } from "puppeteer-core";
import { launch } from "../../harness/browser.ts";
import { bundlePage, CHECKOUT } from "../frame/sdk.ts";
import { overSeeds } from "../seeds.ts";
import type { Settings } from "../settings.ts";
import { callPage, type Scripts, withSite } from "../site.ts";
import type { Report } from "./driver.ts";
import { CONDITIONS, LINK, protocol } from "./football.ts";
import { ALONE, BARRAGE, DUEL, hostPlay, type Play, type Result } from "./plays.ts";

const NAMES = { chromium: "Chromium", firefox: "Firefox" } as const;
type Name = keyof typeof NAMES;

/** The browsers take the play's roles in order. */
function playIn(browsers: Browser[], play: Play, seed: number, scripts: Scripts): Promise<Result> {
  return withSite({ protocol, scripts, conditions: CONDITIONS, seed }, async (room, url) => {
    const over = hostPlay(room, play, seed);
    const pages = await Promise.all(browsers.map((browser) => browser.newPage()));
    for (const [index, page] of pages.entries()) {
      await page.goto(url);
      await callPage(page, "join", room.id, play.roles[index]);
    }
    const result = {
      ...(await over),
      reports: await Promise.all(pages.map((page) => callPage<Report>(page, "report"))),
    };
    await Promise.all(pages.map((page) => page.close()));
    return result;
  });
}

/** The plays of `worlds-football` once, over WebRTC with real loss. Each browser plays alone, and then both together. */
export async function inBrowsers({ firstSeed }: Settings): Promise<void> {
  const scripts = await bundlePage(new URL("page.ts", import.meta.url), CHECKOUT);
  const browsers = new Map<Name, Browser>();
  try {
    for (const name of Object.keys(NAMES) as Name[]) browsers.set(name, await launch(name));
    const names = [...browsers.keys()];
    for (const play of [ALONE, DUEL, BARRAGE]) {
      for (const cast of play.roles.length > 1 ? [names] : names.map((name) => [name])) {
        const title = `worlds-football-browsers: ${play.title}; ${cast.map((name) => NAMES[name]).join(" and ")}; ${LINK}`;
        const players = cast.map((name) => browsers.get(name) as Browser);
        await overSeeds(title, { firstSeed, seeds: 1 }, (seed) => playIn(players, play, seed, scripts), play.figures);
      }
    }
  } finally {
    for (const browser of browsers.values()) await browser.close();
  }
}
