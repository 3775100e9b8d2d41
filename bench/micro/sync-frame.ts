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
import { sourceAliases } from "../../vite.config.ts";
import { launch } from "../harness/browser.ts";
import { printRows } from "./race.ts";

const WARM_UP_FRAMES = 600;
const FRAMES = 1800;
/** An isolated page reads the time to 5 µs, and any other to 100. */
const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

async function bundlePage(): Promise<Rollup.OutputChunk[]> {
  const entry = fileURLToPath(new URL("sync-page.ts", import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "error",
    resolve: { alias: sourceAliases("browser") },
    build: { write: false, lib: { entry, formats: ["es"], fileName: "page" } },
  })) as Rollup.RollupOutput[];
  return output.filter((file) => file.type === "chunk");
}

/** Main-thread time in the SDK for each frame, in Chromium, with the shooter's rules and 16 soldiers in view. */
export async function run(): Promise<void> {
  const chunks = await bundlePage();
  const http = createHttpServer(({ url }, response) => {
    const script = chunks.find(({ fileName }) => url === `/${fileName}`)?.code;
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
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${(http.address() as AddressInfo).port}`);
    const call = `import("/page.js").then((page) => page.measure(${WARM_UP_FRAMES}, ${FRAMES}))`;
    const times = ((await page.evaluate(call)) as number[]).sort((a, b) => a - b);
    const at = (share: number): string => times[Math.ceil(share * FRAMES) - 1].toFixed(3);
    printRows(`Main-thread milliseconds in the SDK for each of ${FRAMES} frames, at 150 ms and 10% loss`, [
      ["", "p50", "p90", "p99", "max"],
      ["16 soldiers in view", ...[0.5, 0.9, 0.99, 1].map(at)],
    ]);
  } finally {
    await Promise.all([browser.close(), server.close()]);
    await relay.close();
    http.close();
  }
}
