import type { Conditions } from "tautline/netsim";
import { expect, test } from "./support/test.ts";

const LINKS: Record<string, Conditions> = {
  "no loss": {},
  "5% loss": { loss: 0.05 },
  "20% loss": { loss: 0.2 },
  "10% loss in fades": { loss: 0.1, fadeMs: 60 },
  "5% loss, reordering and duplicates": { loss: 0.05, jitterMs: 30, reorder: true, duplicate: 0.05 },
};

for (const [name, link] of Object.entries(LINKS)) {
  test(`every lane keeps its promise over WebRTC with ${name}`, async ({ play, relay }) => {
    relay.set({ rttMs: 100, ...link });
    const match = await play({ client: { transports: ["webrtc"] } });
    await match.start();
    await match.flow(150);
    await match.expectIntact();

    const { stats } = await match.player.report();
    if (link.loss) {
      expect(Math.min(relay.up.stats.dropped, relay.down.stats.dropped)).toBeGreaterThan(0);
      expect(Math.min(stats.fecRecoveries, match.peer.stats.fecRecoveries)).toBeGreaterThan(0);
    }
    await match.expectCleanClose();
  });
}
