import { createServer as createHttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { createRelay } from "tautline/netsim";
import { createServer } from "tautline/server";
import { hostWorld } from "tautline/sync";
import { build, type Rollup } from "vite";
import type { Soldier } from "../../examples/shooter/generated/shooter.js";
import { Bot } from "../../examples/shooter/server/bot.ts";
import { SPAWNS } from "../../examples/shooter/shared/arena.ts";
import { protocol } from "../../examples/shooter/shared/protocol.ts";
import { sync } from "../../examples/shooter/shared/rules.ts";
import { launch } from "../harness/browser.ts";
import { percentile } from "../report/measure.ts";
import { printRows } from "./race.ts";
import type { FrameTimes } from "./sync-page.ts";

const WARM_UP_FRAMES = 600;
const FRAMES = 1800;
/** An isolated page reads the time to 5 µs, and any other to 100. */
const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

/** The page's scripts, the Worker's among them, by path. */
async function bundlePage(): Promise<Map<string, string | Uint8Array>> {
  const entry = fileURLToPath(new URL("sync-page.ts", import.meta.url));
  const [{ output }] = (await build({
    configFile: fileURLToPath(new URL("../../vite.config.ts", import.meta.url)),
    logLevel: "error",
    build: { write: false, lib: { entry, formats: ["es"], fileName: "page" } },
  })) as Rollup.RollupOutput[];
  return new Map(output.map((file) => [`/${file.fileName}`, file.type === "chunk" ? file.code : file.source]));
}

function percentiles(times: number[]): string[] {
  times.sort((a, b) => a - b);
  return [0.5, 0.9, 0.99, 1].map((share) => percentile(times, share).toFixed(2));
}

/** Main-thread time in the SDK for each frame, in Chromium, with the shooter's rules and 16 soldiers in view. */
export async function run(): Promise<void> {
  const scripts = await bundlePage();
  const http = createHttpServer(({ url }, response) => {
    const script = scripts.get(url ?? "");
    response.writeHead(200, { ...ISOLATED, "content-type": script ? "text/javascript" : "text/html" });
    response.end(script);
  }).listen({ host: "127.0.0.1", port: 0 });
  const relay = await createRelay({ conditions: { rttMs: 150, loss: 0.1 } });
  const server = createServer({ protocol, publicAddress: relay.address });
  server.on("room", (room) => {
    const world = hostWorld(room, sync, {
      onTick() {
        for (const { id, bot } of bots)
          world.apply(id, bot.play(world.entities.get(id) as Soldier, world.entities.values()));
      },
    });
    const bots = SPAWNS.slice(1).map((spawn) => ({ id: world.spawn({ ...spawn, health: 100 }), bot: new Bot() }));
    room.on("join", (peer) => world.spawn({ ...SPAWNS[0], health: 100 }, peer));
  });
  relay.setTarget(await server.listen({ server: http, port: 0 }));

  const browser = await launch("chromium");
  try {
    const rows = [["", "p50", "p90", "p99", "max"]];
    for (const worker of [false, true]) {
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${(http.address() as AddressInfo).port}`);
      const call = `import("/page.js").then((page) => page.measure(${worker}, ${WARM_UP_FRAMES}, ${FRAMES}))`;
      const { total, withoutSend, inFrame } = (await page.evaluate(call)) as FrameTimes;
      rows.push([`worker: ${worker}`, ...percentiles(total)]);
      if (!worker) rows.push(["  less the browser's send()", ...percentiles(withoutSend)]);
      rows.push(["  in the frame's callbacks", ...percentiles(inFrame)]);
      await page.close();
    }
    printRows(`Main-thread ms in the SDK for each of ${FRAMES} frames: 16 soldiers in view, 150 ms, 10% loss`, rows);
  } finally {
    await Promise.all([browser.close(), server.close()]);
    await relay.close();
    http.close();
  }
}
