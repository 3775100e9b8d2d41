import { once } from "node:events";
import { realpathSync } from "node:fs";
import { createServer as createSite } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, test } from "tautline/netsim/playwright";
import { build, normalizePath, type Plugin, type Rolldown } from "vite";
import { installRelease, RELEASES } from "../scripts/checks/release.ts";
import { ROOT } from "../scripts/checks/staged-package.ts";
import { today } from "../scripts/compatibility/builds.ts";
import { defineGame, type Player } from "../scripts/compatibility/world-game.ts";
import { playMatch } from "../scripts/compatibility/world-story.ts";

/** The page's script, as a game that had installed this release would have shipped it. */
async function bundle(commit: string): Promise<string> {
  const { project, folder } = installRelease(commit);
  const release: Plugin = {
    name: "release",
    enforce: "pre",
    resolveId(id) {
      // The importer must exist, or Vite looks from the checkout and finds today's build.
      return /^tautline($|\/)/.test(id) ? this.resolve(id, join(project, "package.json")) : null;
    },
  };
  const { output } = (await build({
    configFile: false,
    logLevel: "warn",
    plugins: [release],
    build: { write: false, rolldownOptions: { input: join(ROOT, "e2e/support/released-page.ts") } },
  })) as Rolldown.RolldownOutput;
  const within = (path: string): string[] =>
    output[0].moduleIds.filter((id) => id.startsWith(normalizePath(realpathSync(path))));
  expect(within(folder)).not.toEqual([]);
  expect(within(join(ROOT, "packages"))).toEqual([]);
  return output[0].code;
}

const CASES = [
  ["tuned", "webrtc"],
  ["plain", "webrtc"],
  ["tuned", "websocket"],
] as const;

test.use({ conditions: { rttMs: 40, jitterMs: 4, loss: 0.05 } });

for (const [version, commit] of Object.entries(RELEASES)) {
  for (const [variant, transport] of CASES) {
    test(`a page of release ${version} plays in today's ${variant} world, on ${transport}`, async ({ page, relay }) => {
      const script = await bundle(commit);
      const site = createSite((_, response) => response.setHeader("content-type", "text/html").end("<!doctype html>"));
      const { protocol } = defineGame(today, variant);
      const server = today.server.createServer({ protocol, publicAddress: relay.address });
      const errors: unknown[] = [];
      server.on("error", (error) => errors.push(error));
      page.on("pageerror", (error) => errors.push(error));
      try {
        await once(site.listen(0, "127.0.0.1"), "listening");
        await page.goto(`http://127.0.0.1:${(site.address() as AddressInfo).port}`);
        await page.addScriptTag({ type: "module", content: script });
        await page.waitForFunction(() => "enterWorld" in window);
        relay.setTarget(await server.listen({ host: "127.0.0.1", port: 0 }));
        const rival = await today.client.connect(relay.url, { protocol });
        const enter = async (roomId: string): Promise<Player> => {
          const values = [relay.url, transport, variant, roomId] as const;
          const player = await page.evaluateHandle((values) => window.enterWorld(...values), values);
          expect([...(server.rooms.get(roomId)?.peers ?? [])].map((peer) => peer.transport)).toEqual([transport]);
          return {
            press: (controls) => player.evaluate((player, controls) => player.press(controls), controls),
            view: () => player.evaluate((player) => player.view()),
          };
        };
        const eventually = (check: () => Promise<void>): Promise<void> =>
          expect(check).toPass({ timeout: 30_000, intervals: [50] });
        await playMatch({ variant, serverBuild: today, server, enter, rival, eventually });
        expect(errors).toEqual([]);
      } finally {
        await server.close();
        site.close();
      }
    });
  }
}
