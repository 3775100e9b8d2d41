import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { DevProject } from "./support/dev-project.ts";
import type { Program } from "./support/program.ts";

const FILES = {
  "vite.config.ts": `
    import { tautline } from "tautline/vite";
    export default { plugins: [tautline()] };`,
  "game.proto": 'syntax = "proto3";\nmessage Hello { string text = 1; uint32 pid = 2; }\n',
  "protocol.ts": `
    import { defineProtocol, request } from "tautline";
    import { defineSync } from "tautline/sync";
    import { Hello } from "./generated/game.js";
    export const sync = defineSync({ entity: Hello, input: Hello, move() {} });
    export const protocol = defineProtocol({ ...sync.messages, hello: request(1, Hello, Hello) });`,
  "greeting.ts": 'export const greeting: string = "one";',
  "server.ts": `
    import { createServer } from "tautline/server";
    import { greeting } from "./greeting.ts";
    import { protocol } from "./protocol.ts";
    // An address for production, which must not be announced in development.
    const server = createServer({ protocol, publicAddress: "127.0.0.1:9" });
    // Nothing but the end of its process stops this.
    setInterval(() => {}, 1000);
    server.handle("hello", () => ({ text: greeting, pid: process.pid, extra: "!" }));
    export default server;`,
  "index.html": '<p></p><script type="module" src="./page.ts"></script>',
  "page.ts": `
    import { connect } from "tautline/client";
    import { joinWorld } from "tautline/sync";
    import { protocol, sync } from "./protocol.ts";
    const client = await connect(location.origin, { protocol, transports: [location.hash.slice(1) || "webrtc"] });
    Object.assign(window, { client, world: joinWorld(client, sync, { input: () => ({}) }) });
    addEventListener("pointerdown", () => (window.shots = true));
    const { text, pid, extra = "" } = await client.request("hello", {});
    document.querySelector("body > p").textContent = "got " + text + extra;
    document.title = pid;`,
};

const test = base.extend<{ project: DevProject; dev: { vite: Program; url: string } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  project: async ({}, use) => {
    const project = new DevProject(FILES);
    await use(project);
    await project.remove();
  },
  dev: async ({ project, page }, use, info) => {
    const vite = project.vite();
    const url = await vite.prints(/Local: +(\S+)\s/);
    await page.goto(url);
    await expectText(page, "got one");
    await use({ vite, url });
    await info.attach("vite", { body: vite.output });
  },
});

const overlay = (page: Page) => page.locator("vite-error-overlay");
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

async function expectText(page: Page, text: string): Promise<void> {
  await expect(page.locator("body > p")).toHaveText(text);
  await expect(overlay(page)).toHaveCount(0);
}

function isRunning(pid: string): boolean {
  try {
    return process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}

/** The quickest of a few requests, which a busy machine can only make slower. */
function roundTripMs(page: Page): Promise<number> {
  return page.evaluate(`(async () => {
    const times = [];
    for (let count = 0; count < 2; count++) {
      const startMs = performance.now();
      await client.request("hello", {});
      times.push(performance.now() - startMs);
    }
    return Math.min(...times);
  })()`);
}

test("an edit restarts the server and brings the page back, and nothing outlives Vite", async ({
  project,
  dev,
  page,
}) => {
  const first = await page.title();
  project.edit("page.ts", '"got "', '"has "');
  await expectText(page, "has one");
  expect(await page.title(), "an edit of the page leaves the server running").toBe(first);

  // A server may write a script as it starts, and take a while after that. The script is no edit of its code.
  const slowStart = `(await import("node:fs")).writeFileSync("version.js", String(process.pid));
    await new Promise((resolve) => setTimeout(resolve, 500));`;
  project.edit("greeting.ts", '"one";', `"two"; ${slowStart}`);
  await expectText(page, "has two");
  expect(isRunning(first)).toBe(false);

  project.edit("game.proto", "uint32 pid = 2;", "uint32 pid = 2; string extra = 3;");
  await expectText(page, "has two!");
  expect(project.read("generated/game.d.ts")).toContain("extra");

  const before = await page.title();
  project.edit("vite.config.ts", "tautline()", "tautline({ panel: false })");
  await dev.vite.prints(/\] server restarted/);
  await expect.poll(() => isRunning(before)).toBe(false);
  await expect(page).not.toHaveTitle(before);
  await expectText(page, "has two!");
  await expect(button(page, "Network")).toHaveCount(0);

  project.edit("server.ts", "text: greeting", 'text: eval("console.log(`stuck in`, process.pid); for (;;);")');
  const last = await dev.vite.prints(/stuck in (\d+)\s/);
  expect(isRunning(last)).toBe(true);
  await dev.vite.stop("SIGKILL");
  await expect.poll(() => isRunning(last)).toBe(false);
});

test("each kind of server error shows in the overlay, and the next save recovers", async ({ project, dev, page }) => {
  const exported = "export default server;";
  const faults: [file: string, from: string, to: string, shown: RegExp][] = [
    ["greeting.ts", "= ", "= = ", /greeting\.ts/],
    ["server.ts", exported, 'throw new Error("no map");', /no map.*server\.ts:10/s],
    ["server.ts", exported, "", /server\.ts has no default export/],
    ["server.ts", "text: greeting", "text: greeting.no.such", /reading 'such'.*server\.ts:9/s],
    ["server.ts", exported, `server.on("connect", () => setTimeout(() => { throw "late"; })); ${exported}`, /late/],
    ["server.ts", exported, "process.exit(3);", /exited with code 3/],
    ["game.proto", "= 2;", "= ;", /game\.proto: .*line 2/],
  ];
  for (const [index, [file, from, to, shown]] of faults.entries()) {
    await test.step(String(shown), async () => {
      const [sound, pid] = [project.read(file), await page.title()];
      project.edit(file, from, to);
      await expect(overlay(page).locator(".window")).toContainText(shown);
      if (index === 0) {
        await page.reload();
        await expect(overlay(page).locator(".window"), "a page that loads later").toContainText(shown);
        const login = await fetch(`${dev.url}tautline`, { method: "POST", body: "{}" });
        expect([login.status, (await login.json()).code]).toEqual([503, "server-starting"]);
      }
      project.write(file, sound);
      // The page under the overlay may have the right text too, so its going comes first.
      await expect(overlay(page)).toHaveCount(0);
      await expectText(page, "got one");
      expect(await page.title()).not.toBe(pid);
      expect(await page.title()).toMatch(/^\d+$/);
    });
  }
  expect(dev.vite.output).toMatch(/game server: no map/);

  await test.step("a module that is missing, and then hangs", async () => {
    project.edit("greeting.ts", '"one";', '"three"; import "./later.ts";');
    await expect(overlay(page).locator(".window")).toContainText("later.ts");
    project.write("later.ts", 'console.log("stuck in", process.pid); for (;;);');
    const stuck = await dev.vite.prints(/stuck in (\d+)\s/);
    project.write("later.ts", "");
    await expectText(page, "got three");
    expect(isRunning(stuck)).toBe(false);
  });
});

test("the panel spoils this tab's link alone, replays a recording, and outlasts a restart", async ({
  project,
  dev,
  page,
  context,
}) => {
  await button(page, "Network").click();
  await expect(page.getByText("WebRTC (UDP)")).toBeVisible();
  await page.getByLabel("Round trip").fill("500");
  await page.getByLabel("Prediction").uncheck();
  await expect.poll(() => roundTripMs(page)).toBeGreaterThanOrEqual(500);
  expect(await page.evaluate("window.shots"), "the game hears of no click on the panel").toBeUndefined();

  const other = await context.newPage();
  await other.goto(`${dev.url}#websocket`);
  await expectText(other, "got one");
  await expect.poll(() => roundTripMs(other)).toBeLessThan(250);
  await button(other, "Network").click();
  await button(other, "Awful").click();
  await expect(other.getByRole("note")).toContainText("gets the delay but not the loss");
  expect(await roundTripMs(other)).toBeGreaterThanOrEqual(250);
  await other.close();

  project.edit("greeting.ts", "one", "two");
  await expectText(page, "got two");
  await expect(button(page, "Network")).toHaveText("Network · +500 ms · no prediction");
  expect(await page.evaluate("world.prediction")).toBe(false);
  await expect.poll(() => roundTripMs(page)).toBeGreaterThanOrEqual(500);

  // One chance to send every 400 ms.
  for (const file of ["slow.down", "slow.up", "half.down"]) project.write(`traces/${file}`, "400\r\n");
  await page.mouse.move(900, 10);
  await button(page, "LAN").hover();
  await expect(page.getByLabel("Recording").locator("option")).toHaveText(["None", "half", "slow"]);
  await button(page, "LAN").click();
  await expect.poll(() => roundTripMs(page)).toBeLessThan(200);
  await page.getByLabel("Recording").selectOption("half");
  await expect(page.getByRole("note")).toContainText("half.up is missing");
  await page.getByLabel("Recording").selectOption("slow");
  await expect.poll(() => roundTripMs(page)).toBeGreaterThan(350);
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.getByRole("region", { name: "Network" })).toBeInViewport({ ratio: 1 });
  await page.screenshot({ path: test.info().outputPath("panel.png") });
});

test("a build has no panel and no server code in its page, and says why it cannot start", async ({ project, page }) => {
  project.edit("server.ts", ', publicAddress: "127.0.0.1:9"', "");
  await project.vite("build").prints(/dist\/server\.js.*built in/s);
  const scripts = readdirSync(join(project.root, "dist/page/assets"));
  expect(scripts.map((name) => project.read(`dist/page/assets/${name}`)).join()).not.toMatch(
    /tautline-panel|process\.pid/,
  );

  const server = project.node(["dist/server.js"]);
  const port = await server.prints(/Play at http:\/\/localhost:(\d+)\s/);
  await page.goto(`http://127.0.0.1:${port}`);
  await expectText(page, "got one");
  await project.node(["dist/server.js"], { PORT: port }).prints(/^error: TCP port \d+ is in use/);
  await project.node(["dist/server.js"], { PORT: "http" }).prints(/^error: PORT must be a number/);
  expect(await server.stop("SIGTERM")).toBe(0);

  // A program of its own, with a likely mistake.
  const program = `import server from "./server.ts"; import { serve } from "tautline/serve";
    process.env.PORT = String((await server.listen({ host: "127.0.0.1", port: 0 })).port);
    await serve(server, { page: "." });`;

  project.write("start.ts", program);
  project.write(
    "vite.config.ts",
    FILES["vite.config.ts"].replace("()] }", '({ entry: "start.ts" })], build: { outDir: "out" } }'),
  );
  await project.vite("build").prints(/out\/server\.js.*built in/s);
  expect(existsSync(join(project.root, "out/page/index.html"))).toBe(true);
  await project.node(["out/server.js"]).prints(/^error: The server's own listen\(\) has taken port \d+/);
});
