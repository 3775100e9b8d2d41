import { prerequisite } from "../scripts/prerequisite.ts";
import { findFirefox, launchFirefox } from "./support/browsers.ts";
import { expect, test } from "./support/test.ts";

test.skip(!prerequisite("Firefox", findFirefox() !== undefined), "Firefox is not installed");
test.use({ conditions: { rttMs: 100, loss: 0.1 } });

test("Firefox plays through loss, falls back and returns, and says goodbye", async ({ play, relay }) => {
  test.slow();
  const browser = await launchFirefox();
  try {
    const tab = await browser.newPage();
    const match = await play({ tab, server: { resumeWindowMs: 600_000 } });
    const room = await match.player.run(() => probe.client.rooms.create({ name: "den" }));
    await match.start();
    await match.on("webrtc");
    await match.flow(90);
    expect((await match.player.report()).stats.fecRecoveries).toBeGreaterThan(0);
    expect(match.peer.stats.fecRecoveries).toBeGreaterThan(0);

    relay.block({ udp: true });
    await match.on("websocket");
    await match.flow();
    relay.block({ udp: false });
    await match.on("webrtc");
    await match.flow();
    await match.expectIntact();
    expect(match.peer.room?.id).toBe(room.id);

    await tab.close();
    await expect.poll(() => match.game.events).toEqual(["connect", "disconnect client-closed"]);
  } finally {
    await browser.close();
  }
});
