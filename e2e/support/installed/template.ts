// What the owner of a new project does first.

import { type BrowserContext, expect, type Page, test } from "@playwright/test";
import { Program } from "../program.ts";
import { overlaps } from "../shooter.ts";
import { ENVIRONMENT, run } from "./commands.ts";

/** For each template: what shows only to a player who is in the game, and the parts that nothing may cover. */
const PAGES = {
  tiny: { playing: "h1:has-text('Score: 0')", parts: ["h1", "body > canvas", "body > p"] },
  io: {
    playing: "#shoot",
    parts: ["body > header", "#leaders", "#hint", "#inventory"],
  },
  physics: { playing: "#fire", parts: ["#scoreboard", "nav", "#hint", "#stick", "#actions"] },
};
/** More than a handshake takes, so these are snapshots. */
const DATAGRAMS_OF_PLAY = 30;
/** Bash gives way to a script's one command, so the signal that npm passes on reaches that. */
const SERVER_ENVIRONMENT = { ...ENVIRONMENT, HOST: "127.0.0.1", PORT: "0", npm_config_script_shell: "bash" };

type Template = keyof typeof PAGES;

/** Runs in the page. */
function countDatagrams(): void {
  const { createDataChannel } = RTCPeerConnection.prototype;
  let count = 0;
  RTCPeerConnection.prototype.createDataChannel = function (...args) {
    const channel = createDataChannel.apply(this, args);
    channel.addEventListener("message", () => Object.assign(window, { datagrams: ++count }));
    return channel;
  };
}

/** Runs an npm script, and opens the address that it prints. */
async function expectToPlay(game: string, template: Template, script: "dev" | "start", page: Page): Promise<void> {
  const errors: Error[] = [];
  const program = new Program(["run", script], { command: "npm", cwd: game, env: SERVER_ENVIRONMENT });
  try {
    await page.on("pageerror", (error) => errors.push(error)).addInitScript(countDatagrams);
    await page.goto(await program.prints(/(http:\/\/[\w.]+:\d+)\/?\s/));
    const { playing, parts } = PAGES[template];
    await expect(page.locator(playing)).toBeVisible({ timeout: 60_000 });
    await expect.poll(() => page.evaluate("window.datagrams ?? 0")).toBeGreaterThan(DATAGRAMS_OF_PLAY);
    await expect(page.getByRole("button", { name: "Network" })).toHaveCount(script === "dev" ? 1 : 0);
    expect(await overlaps(page, [...parts, "tautline-panel"])).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
    expect(errors).toEqual([]);
  } finally {
    await page.close();
    await program.stop("SIGTERM");
    await test.info().attach(`npm run ${script}`, { body: program.output });
  }
}

export async function checkTemplate(game: string, template: Template, context: BrowserContext): Promise<void> {
  const npm = (...args: string[]) => test.step(`npm ${args.join(" ")}`, () => run(game, "npm", ...args));
  const play = (script: "dev" | "start") =>
    test.step(`npm run ${script}`, async () => expectToPlay(game, template, script, await context.newPage()));
  await npm("install");
  await play("dev");
  expect(await npm("test")).toMatch(/Tests +\d+ passed/);
  await npm("exec", "--no", "--", "tsc");
  await npm("run", "build");
  await play("start");
}
