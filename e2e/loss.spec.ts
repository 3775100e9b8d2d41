import type { Stats } from "tautline";
import type { Conditions } from "tautline/netsim";
import { filler } from "./support/streams.ts";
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

test("FEC saves resends both ways", async ({ play, relay }) => {
  relay.set({ rttMs: 100, loss: 0.1 });
  const match = await play({ client: { transports: ["webrtc"], fec: "off" }, server: { fec: "off" } });
  /** Sends 200 reliable messages each way, and returns what that added to each end's counters. */
  const run = async (): Promise<{ resends: number; fecRecoveries: number }[]> => {
    const stats = async (): Promise<Stats[]> => [(await match.player.report()).stats, match.peer.stats];
    const before = await stats();
    await match.start({ streams: ["ordered"], sizes: [100], hertz: 50 });
    await match.flow(200);
    await match.expectIntact();
    return (await stats()).map(({ resends, fecRecoveries }, end) => ({
      resends: resends - before[end].resends,
      fecRecoveries: fecRecoveries - before[end].fecRecoveries,
    }));
  };

  const without = await run();
  match.peer.setFec("adaptive");
  await match.player.run(() => probe.client.setFec("adaptive"));
  const withFec = await run();
  for (const end of [0, 1]) {
    expect(without[end].fecRecoveries).toBe(0);
    expect(withFec[end].fecRecoveries).toBeGreaterThan(0);
    expect(withFec[end].resends).toBeLessThan(without[end].resends);
  }
});

test("block FEC repairs loss too", async ({ play, relay }) => {
  const fec = { data: 4, parity: 2 };
  relay.set({ rttMs: 100, loss: 0.1 });
  const match = await play({ client: { transports: ["webrtc"], fec }, server: { fec } });
  await match.start();
  await match.flow(90);
  await match.expectIntact();
  expect((await match.player.report()).stats.fecRecoveries).toBeGreaterThan(0);
  expect(match.peer.stats.fecRecoveries).toBeGreaterThan(0);
  await match.expectCleanClose();
});

test("a 3 MB map arrives while snapshots and the other channels keep flowing", async ({ play, relay }) => {
  const mapBytes = 3_000_000;
  relay.set({ rttMs: 100, loss: 0.02, rateKbps: 20_000 });
  const match = await play({ client: { transports: ["webrtc"] } });
  await match.start({ sizes: [200] });
  await match.flow();

  const first = match.streams.tally.sent.state;
  match.peer.send("map", filler(0, mapBytes));
  await expect.poll(() => match.player.run(() => probe.maps.length), { intervals: [100], timeout: 60_000 }).toBe(1);
  await match.expectIntact();

  const { maps, tally } = await match.player.report();
  expect(maps).toEqual([{ size: mapBytes, whole: true, handledBefore: expect.anything() }]);
  // The link needs over a second for the map. Anything stuck behind it would show as none at all.
  const { handledBefore } = maps[0];
  for (const name of ["ordered", "side", "state"] as const) {
    const meanwhile = tally.received[name].slice(0, handledBefore[name]).filter((number) => number >= first);
    expect(meanwhile.length, name).toBeGreaterThan(10);
  }
  await match.expectCleanClose();
});
