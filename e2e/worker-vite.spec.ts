import { execFile } from "node:child_process";
import { cp, mkdir, mkdtemp, readdir, realpath, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { Page } from "@playwright/test";
import { build, createServer, type InlineConfig, preview } from "vite";
import { sourceAliases } from "../vite.config.ts";
import { expect, test } from "./support/test.ts";

const run = promisify(execFile);
const REPOSITORY = fileURLToPath(new URL("..", import.meta.url));
const LISTEN = { host: "127.0.0.1", port: 0 };

/** An empty `echo` request is valid protobuf, so the game needs no codec. */
const GAME = `
import { bytes, defineProtocol, request } from "tautline";
import { connect } from "tautline/client";
const protocol = defineProtocol({ echo: request(7, bytes, bytes) });
const client = await connect(location.hash.slice(1), { protocol, worker: true, transports: ["webrtc"], timeoutMs: 120000 });
await client.request("echo", new Uint8Array(0));
document.title = client.thread;
`;

const SOLO_PAGE = `
const worker = new Worker(new URL("solo.js", import.meta.url), { type: "module" });
worker.onmessage = worker.onerror = ({ data, message }) => (document.title = data ?? message);
`;
const SOLO_WORKER = `
import { bytes, defineProtocol, reliable } from "tautline";
import { createLocalServer } from "tautline/local";
const server = createLocalServer({ protocol: defineProtocol({ tick: reliable(1, bytes) }) });
server.on("room", (room) => room.tick(20, (tick) => room.broadcast("tick", Uint8Array.of(tick))));
server.connect({ conditions: { rttMs: 40, loss: 0.1 } }).then((client) => {
  client.handle("tick", ([tick]) => tick === 3 && postMessage(client.room.name + ", tick " + tick));
  return client.rooms.quickJoin();
});
`;

let scratch: string;
let config: InlineConfig;

// One project serves every test.
test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  scratch = await realpath(await mkdtemp(join(tmpdir(), "tautline-vite-")));
  const [source, root] = [join(scratch, "source"), join(scratch, "game")];
  const installed = join(root, "node_modules/tautline");
  await mkdir(installed, { recursive: true });
  await cp(join(REPOSITORY, "package.json"), join(source, "package.json"));
  // Types are another check's business.
  const compile = ["-p", "tsconfig.build.json", "--noCheck", "--outDir", join(source, "dist")];
  await run(join(REPOSITORY, "node_modules/.bin/tsc"), compile, { cwd: REPOSITORY });
  await run("npm", ["pkg", "delete", "scripts"], { cwd: source });
  const { stdout } = await run("npm", ["pack", "--silent"], { cwd: source });
  await run("tar", ["-xzf", join(source, stdout.trim()), "-C", installed, "--strip-components=1"]);
  await symlink(
    await realpath(join(REPOSITORY, "node_modules/eventemitter3")),
    join(root, "node_modules/eventemitter3"),
  );
  await writeFile(join(root, "package.json"), '{ "type": "module" }');
  await writeFile(join(root, "index.html"), '<script type="module" src="/game.js"></script>');
  await writeFile(join(root, "game.js"), GAME);
  config = { root, configFile: false, logLevel: "warn", server: LISTEN, preview: LISTEN };
});

test.afterAll(() => rm(scratch, { recursive: true }));

async function expectWorker(page: Page, site: { resolvedUrls: { local: string[] } | null }, gameUrl: string) {
  const warnings: string[] = [];
  page.on("console", (message) => warnings.push(message.text()));
  await page.goto(`${site.resolvedUrls?.local[0]}#${gameUrl}`);
  await expect(page).toHaveTitle(/main|worker/, { timeout: 70_000 });
  expect(await page.title(), warnings.join("\n")).toBe("worker");
}

test("the packed package starts its Worker under Vite's dev server, pre-bundled", async ({ page, startGame }) => {
  const site = await (await createServer(config)).listen();
  try {
    await expectWorker(page, site, (await startGame()).url);
    expect(await readdir(join(scratch, "game/node_modules/.vite/deps"))).toContain("tautline_client.js");
  } finally {
    await site.close();
  }
});

test("the packed package starts its Worker in a production build", async ({ page, startGame }) => {
  await build(config);
  const site = await preview(config);
  try {
    await expectWorker(page, site, (await startGame()).url);
  } finally {
    await site.close();
  }
});

// The other specs' page is the production build of the sources.
test("the sources start their Worker under Vite's dev server", async ({ page, startGame }) => {
  const fromSource = { resolve: { alias: sourceAliases("browser") }, cacheDir: join(scratch, "cache") };
  const site = await (await createServer({ ...config, ...fromSource })).listen();
  try {
    await expectWorker(page, site, (await startGame()).url);
  } finally {
    await site.close();
  }
});

test("the packed package runs a local server inside a Worker, with no Node shim", async ({ page }) => {
  const root = join(scratch, "game/solo");
  await mkdir(root, { recursive: true });
  await writeFile(join(root, "index.html"), '<script type="module" src="/page.js"></script>');
  await writeFile(join(root, "page.js"), SOLO_PAGE);
  await writeFile(join(root, "solo.js"), SOLO_WORKER);
  await build({ ...config, root });
  const site = await preview({ ...config, root });
  try {
    await page.goto(`${site.resolvedUrls?.local[0]}`);
    await expect(page).toHaveTitle("Quick play, tick 3");
  } finally {
    await site.close();
  }
});
