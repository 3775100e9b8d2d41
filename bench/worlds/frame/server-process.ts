import { createRelay, seededRandom } from "tautline/netsim";
import { answerCalls } from "../../harness/child.ts";
import type { Player } from "../generated/worlds.js";
import { serveScripts } from "../site.ts";
import { Walker } from "../walker.ts";
import { CONDITIONS, GAME } from "./game.ts";
import { bundlePage, load, type Version } from "./sdk.ts";

const SIDE = 2000;

/** Serves the page and its game, both on one version of the SDK, and gives the page's URL. */
async function serve({
  version,
  entities,
  seed,
}: {
  version: Version;
  entities: number;
  seed: number;
}): Promise<string> {
  const scripts = await bundlePage(new URL("page.ts", import.meta.url), version);
  const { defineProtocol } = await load(version, "tautline");
  const { createServer } = await load(version, "tautline/server");
  const { defineSync, hostWorld } = await load(version, "tautline/sync");
  const { http, url } = await serveScripts(scripts);
  const relay = await createRelay({ conditions: CONDITIONS, seed });
  const sync = defineSync(GAME);
  const server = createServer({ protocol: defineProtocol(sync.messages), publicAddress: relay.address });
  server.on("room", (room) => {
    const world = hostWorld(room, sync, {
      onTick() {
        for (const { id, walker } of others) {
          walker.step();
          walker.pose(world.entities.get(id) as Player);
        }
      },
    });
    const random = seededRandom(seed);
    const others = Array.from({ length: entities - 1 }, (_, hue) => ({
      id: world.spawn({ hue }),
      walker: new Walker(SIDE, random),
    }));
    room.on("join", (peer) => world.spawn({ x: SIDE / 2, y: SIDE / 2 }, peer));
  });
  relay.setTarget(await server.listen({ server: http, port: 0 }));
  return url;
}

const calls = { serve };

export type FrameCalls = typeof calls;

answerCalls(calls);
