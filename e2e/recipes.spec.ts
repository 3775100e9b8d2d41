// These run the scripts of examples/recipes, which use the dist/ that `npm run prepare` builds.
import { exec } from "node:child_process";
import { rm } from "node:fs/promises";
import type { RequestListener } from "node:http";
import { promisify, stripVTControlCharacters } from "node:util";
import { expect } from "@playwright/test";
import serveStatic from "serve-static";
import { RECIPES, test } from "./support/recipes.ts";

/** Gives all that the script printed. If it fails, so does the test. */
async function run(script: string): Promise<string> {
  const { stdout, stderr } = await promisify(exec)(`npm run --silent ${script}`, { cwd: RECIPES }).catch((error) => {
    throw new Error(error.stdout + error.message);
  });
  return stripVTControlCharacters(stdout + stderr);
}

/** Builds a recipe, and serves it from a folder below the page's. */
async function build(name: string): Promise<RequestListener> {
  await rm(`${RECIPES}/dist/${name}`, { recursive: true, force: true });
  await run(`build:${name}`);
  const serve = serveStatic(`${RECIPES}/dist`);
  const loading = name === "webpack" ? "defer" : 'type="module"';
  const html = `<!doctype html><script ${loading} src="/${name}/page.js"></script>`;
  return (request, response) => {
    if (request.url === "/") response.writeHead(200, { "content-type": "text/html" }).end(html);
    else serve(request, response, () => response.writeHead(404).end());
  };
}

test("the recipes compile against the built declarations", async () => {
  expect(await run("check")).toBe("");
});

test("Jest runs a test on tautline/testing", async () => {
  expect(await run("test")).toMatch(/Tests: +1 passed, 1 total/);
});

for (const bundler of ["webpack", "esbuild"]) {
  test(`a page from ${bundler} plays over WebRTC in a Worker`, async ({ page, serveRecipe, complaints }) => {
    const site = await serveRecipe(await build(bundler));
    await page.goto(site.url);
    await expect(page.locator("body")).toHaveText("Taps: 1, over webrtc on the worker thread");
    expect(complaints).toEqual([]);
  });
}

test("a React HUD under StrictMode has one connection, and leaves none and no listener", async ({
  page,
  serveRecipe,
  complaints,
}) => {
  const { url, game } = await serveRecipe(await build("react"));
  let connections = 0;
  game.on("connect", () => connections++);
  const devtools = await page.context().newCDPSession(page);
  const listeners = async (): Promise<string[]> => {
    const { result } = await devtools.send("Runtime.evaluate", { expression: "window" });
    const found = await devtools.send("DOMDebugger.getEventListeners", { objectId: result.objectId as string });
    return found.listeners.map(({ type }) => type);
  };
  const press = (name: string) => page.getByRole("button", { name }).click();
  // StrictMode acts only in React's development build, which alone gives this advice.
  await Promise.all([page.waitForEvent("console", (line) => line.text().includes("React DevTools")), page.goto(url)]);

  for (const visit of [1, 2]) {
    await press("Taps: 0");
    await expect(page.getByRole("button", { name: "Taps: 1" })).toBeVisible();
    expect([connections, game.peers.size]).toEqual([visit, 1]);
    expect(await listeners()).toContain("pagehide");
    await press("Leave");
    await expect.poll(() => game.peers.size).toBe(0);
    await expect.poll(listeners).not.toContain("pagehide");
    await press("Play");
  }

  await expect(page.getByRole("status")).toHaveText("connected");
  for (const peer of game.peers.values()) peer.close("Time is up");
  await expect(page.getByRole("status")).toHaveText("Time is up");
  // React reports a render loop, or a snapshot that is not cached, as an error.
  expect(complaints).toEqual([]);
});
