import type { Page } from "@playwright/test";
import { createRelay, type Relay } from "tautline/netsim";
import { RunningCommand } from "../packages/cli/testing/command.ts";
import { range } from "../packages/core/testing/payload.ts";
import { buildGoPeer, hasKcpGo } from "../packages/gateway/testing/go-peer.ts";
import { startLobbyServer } from "../packages/gateway/testing/lobby-server.ts";
import { Player } from "./support/player.ts";
import { test as base, expect } from "./support/test.ts";

const POLLING = { intervals: [100], timeout: 45_000 };
const STREAMS = { streams: ["ordered", "loose"] } as const;

const test = base.extend<{ defer(cleanUp: () => unknown): void; gateway(flags: string): Promise<RunningCommand> }>({
  defer: async ({ relay: _outlivesThese }, use) => {
    const cleanUps: (() => unknown)[] = [];
    await use((cleanUp) => void cleanUps.unshift(cleanUp));
    for (const cleanUp of cleanUps) await cleanUp();
  },

  /** The real command, which browsers reach only through the relay. */
  gateway: async ({ relay, defer }, use) => {
    await use(async (flags) => {
      const line = `gateway --host 127.0.0.1 --port 0 --public-address 127.0.0.1:${relay.port} ${flags}`;
      const command = new RunningCommand(line.split(" "));
      defer(() => command.stop("SIGKILL"));
      relay.setTarget({ port: Number((await command.output(/listening on port (\d+)/))[1]) });
      return command;
    });
  },
});

test.use({ conditions: { rttMs: 60, loss: 0.1 } });

/** Connects a page over WebRTC. The backend's notes go into its `events`. */
async function join(page: Page, relay: Relay): Promise<Player> {
  const player = await Player.open(page);
  await player.run(async (url) => {
    await probe.connect(url, { transports: ["webrtc"], timeoutMs: 30_000 });
    probe.client.handle("note", ({ text }) => probe.events.push(text));
  }, relay.url);
  return player;
}

async function expectEvent(player: Player, event: string): Promise<void> {
  await expect.poll(() => player.run(() => probe.events), POLLING).toContain(event);
}

/** Streams from each player, before, during and after a blackout long enough for them all to notice. */
async function streamAcrossBlackout(players: Player[], relay: Relay): Promise<void> {
  const flow = async (): Promise<void> => {
    const sent = await Promise.all(players.map((player) => player.run(() => probe.streams.tally.sent.ordered)));
    for (const player of players) {
      const received = (): Promise<number> => player.run(() => probe.streams.tally.received.ordered.length);
      await expect.poll(received, POLLING).toBeGreaterThan(Math.max(...sent) + 45);
    }
  };
  for (const player of players) await player.run((options) => probe.streams.start(options), STREAMS);
  await flow();
  relay.set({ blackout: true });
  for (const player of players) await expectEvent(player, "reconnecting");
  relay.set({ blackout: false });
  await flow();
  for (const player of players) await player.run(() => probe.streams.stop());
  expect(Math.min(relay.up.stats.dropped, relay.down.stats.dropped)).toBeGreaterThan(0);
}

async function expectAllArrived(from: Player, to: Player): Promise<void> {
  const { sent } = (await from.report()).tally;
  const numbers = range(sent.ordered);
  await expect.poll(() => to.run(() => probe.streams.tally.received.ordered), POLLING).toEqual(numbers);
  const { tally, errors, state, stats } = await to.report();
  expect({ damaged: tally.damaged, errors, state }).toEqual({ damaged: [], errors: [], state: "connected" });
  expect(tally.received.loose.length).toBeGreaterThan(0);
  expect(stats.fecRecoveries).toBeGreaterThan(0);
}

test("the gateway joins Chromium to kcp-go, with loss on both legs and a blackout", async ({
  page,
  relay,
  gateway,
  defer,
}) => {
  test.skip(!hasKcpGo, "kcp-go is not installed");
  const program = await buildGoPeer();
  defer(() => program.remove());
  const peer = await program.start({ fec: { dataShards: 10, parityShards: 3 } });
  defer(() => peer.stop());
  const backendLeg = await createRelay({ conditions: { rttMs: 10, loss: 0.1 }, target: { port: peer.port } });
  defer(() => backendLeg.close());
  const command = await gateway(`--to kcp://127.0.0.1:${backendLeg.port} --fec 10,3`);

  const player = await join(page, relay);
  await streamAcrossBlackout([player], relay);
  await expectAllArrived(player, player);

  expect(await command.stop()).toBe(0);
  expect(command.stderr).toBe("");
  const counters = await peer.stop();
  expect(counters).toMatchObject({ PassiveOpens: 1, FECErrs: 0, KCPInErrors: 0 });
  expect(counters.FECRecovered).toBeGreaterThan(0);
});

test("the gateway joins Chromium to a TCP login-and-rooms server, which never sees the blackout", async ({
  page,
  context,
  relay,
  gateway,
  defer,
}) => {
  const lobby = await startLobbyServer();
  defer(() => lobby.close());
  const command = await gateway(`--to tcp://127.0.0.1:${lobby.port}`);
  const say = (player: Player, text: string): Promise<boolean> =>
    player.run((text) => probe.client.send("note", { text }), text);
  const enter = async (tab: Page, name: string): Promise<Player> => {
    const player = await join(tab, relay);
    await expectEvent(player, "who are you?");
    await say(player, `login ${name}`);
    await say(player, "join arena");
    await expectEvent(player, `${name} is in arena`);
    return player;
  };
  const red = await enter(page, "red");
  const blue = await enter(await context.newPage(), "blue");
  await expectEvent(red, "blue is in arena");

  await streamAcrossBlackout([red, blue], relay);
  await expectAllArrived(red, blue);
  await expectAllArrived(blue, red);
  expect(lobby.events).toEqual(["connect", "login red", "join arena", "connect", "login blue", "join arena"]);

  await say(red, "quit");
  await expectEvent(red, "close backend-closed");
  expect((await red.report()).events.slice(-2)).toEqual(["goodbye", "close backend-closed"]);
  expect(command.stderr).toBe("");
});
