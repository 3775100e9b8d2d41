// These load dist/tautline.min.js, which `npm run prepare` builds.
import { readFileSync } from "node:fs";
import type { OutgoingHttpHeaders, RequestListener } from "node:http";
import { expect } from "@playwright/test";
import * as core from "tautline";
import * as sync from "tautline/sync";
import { RECIPES, test } from "./support/recipes.ts";

const PAGE = readFileSync(`${RECIPES}/script-tag/index.html`, "utf8");
const MODULE = new URL("../dist/tautline.min.js", import.meta.url);
const IN_A_WORKER = "Taps: 1, over webrtc on the worker thread";
const OWN_WORKERS_ONLY = { "content-security-policy": "worker-src 'self'" };

/** Answers "/" with the page, and any other path with the module. */
function files(html: string, headers: OutgoingHttpHeaders): RequestListener {
  return ({ url }, response) => {
    const [type, body] = url === "/" ? ["text/html", html] : ["text/javascript", readFileSync(MODULE)];
    response.writeHead(200, { "content-type": type, "cache-control": "max-age=600", ...headers }).end(body);
  };
}

const cdnFiles = files("", { "access-control-allow-origin": "*" });
const pageFor = (cdn: { url: string }): string => PAGE.replace("./tautline.min.js", `${cdn.url}/tautline.min.js`);

test("a page and the one file play over WebRTC in a Worker, with two requests", async ({
  page,
  serveRecipe,
  complaints,
}) => {
  const site = await serveRecipe(files(PAGE, OWN_WORKERS_ONLY));
  await page.goto(site.url);
  await expect(page.locator("body")).toHaveText(IN_A_WORKER);
  expect([site.requests, complaints]).toEqual([["/", "/tautline.min.js"], []]);

  const names = await page.evaluate(async (url) => Object.keys(await import(url)), "/tautline.min.js");
  expect(names.sort()).toEqual(["connect", ...Object.keys(core), ...Object.keys(sync)].sort());
});

for (const [kind, headers] of Object.entries({
  "a page": {},
  "an isolated page": { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" },
})) {
  test(`${kind} gets the file and its Worker from another origin, with one request`, async ({
    page,
    serveFiles,
    serveRecipe,
    complaints,
  }) => {
    const cdn = await serveFiles(cdnFiles);
    const site = await serveRecipe(files(pageFor(cdn), headers));
    await page.goto(site.url);
    await expect(page.locator("body")).toHaveText(IN_A_WORKER);
    expect([site.requests, cdn.requests, complaints]).toEqual([["/"], ["/tautline.min.js"], []]);
  });
}

test("a page that forbids a Worker from another origin plays on the main thread, and is told", async ({
  page,
  serveFiles,
  serveRecipe,
  complaints,
}) => {
  const site = await serveRecipe(files(pageFor(await serveFiles(cdnFiles)), OWN_WORKERS_ONLY));
  await page.goto(site.url);
  await expect(page.locator("body")).toHaveText("Taps: 1, over webrtc on the main thread");
  expect(complaints.join()).toContain("the Worker cannot be used");
});
