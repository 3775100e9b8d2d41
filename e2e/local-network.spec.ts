import { launchChromium } from "./support/browsers.ts";
import { Player } from "./support/player.ts";
import { expect, test } from "./support/test.ts";

test("a public page is told that it needs permission for a local server, and plays once it has it", async ({
  startGame,
}) => {
  const game = await startGame();
  const site = new URL(process.env.TAUTLINE_TEST_SITE as string);
  const browser = await launchChromium([
    `--ip-address-space-overrides=${site.host}=public`,
    "--host-resolver-rules=MAP insecure.test 127.0.0.1",
  ]);
  try {
    const page = await browser.newPage();
    const denied = {
      code: "unreachable",
      message: expect.stringMatching(/: a public page needs https and local network access \(denied\)/),
    };
    // Headless Chromium answers its own prompt with no, and an http page is never asked.
    for (const host of [undefined, "insecure.test"]) {
      expect(await (await Player.open(page, { host })).refusal(game.url)).toEqual(denied);
    }
    expect(game.events).toEqual([]);

    await page.context().grantPermissions(["local-network-access"]);
    const player = await Player.open(page);
    for (const transport of ["webrtc", "websocket"] as const) {
      expect(game.seat(await player.connect(game.url, { transports: [transport] })).peer.transport).toBe(transport);
    }
    await game.server.close();
    const stopped = await player.refusal(game.url);
    expect(stopped).toEqual({ code: "unreachable", message: expect.not.stringContaining("local network") });
  } finally {
    await browser.close();
  }
});
