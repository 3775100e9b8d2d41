import { garbage } from "../packages/core/testing/garbage.ts";
import type { Match } from "./support/match.ts";
import { expect, sleep, test } from "./support/test.ts";

test.use({ conditions: { rttMs: 100, loss: 0.02 } });

const LARGEST_IPV4_PACKET_BYTES = 1217;

const eventsOf = (match: Match) => (): Promise<string[]> => match.player.run(() => probe.events);

test("after a 20 s blackout of everything, the same player goes on in the same room", async ({ play, relay }) => {
  // The window leaves a busy machine time to reconnect.
  const match = await play({ server: { resumeWindowMs: 60_000 } });
  const room = await match.player.run(() => probe.client.rooms.create({ name: "tunnel" }));
  await match.start({ hertz: 15 });
  await match.on("webrtc");
  await match.flow();

  relay.set({ blackout: true });
  const reply = match.player.run(async () => {
    return (await probe.client.request("echo", { text: "from the tunnel" }, { timeoutMs: 80_000 })).text;
  });
  await sleep(20_000);
  expect([match.peer.state, (await match.player.report()).state]).toEqual(["reconnecting", "reconnecting"]);
  relay.set({ blackout: false });

  expect(await reply).toBe("from the tunnel");
  await match.flow();
  await match.on("webrtc");
  await match.expectIntact();
  expect(await eventsOf(match)()).toEqual(expect.arrayContaining(["reconnecting", "resumed"]));
  expect(match.peer.room?.id).toBe(room.id);
  await expect.poll(() => match.player.run(() => probe.openPeerConnections)).toBe(1);
  await match.expectCleanClose();
});

test("after a 3 s blackout fresh messages flow, with no flood of stale ones", async ({ play, relay }) => {
  const match = await play({ client: { transports: ["webrtc"], dispatch: "immediate" } });
  const sent = async (): Promise<number[]> => [
    match.streams.tally.sent.state,
    await match.player.run(() => probe.streams.tally.sent.state),
  ];
  await match.start({ sizes: [500], hertz: 60 });
  await match.flow();

  relay.set({ blackout: true });
  await sleep(500);
  const from = await sent();
  await sleep(2000);
  const to = await sent();
  await sleep(500);
  relay.set({ blackout: false });
  await match.flow(30);
  await match.expectIntact();

  const { tally } = await match.player.report();
  for (const [way, { received }] of [tally, match.streams.tally].entries()) {
    for (const name of ["state", "loose"] as const) {
      const stale = received[name].filter((number) => number >= from[way] && number < to[way]);
      expect(stale.length, `stale ${name} messages`).toBeLessThan((to[way] - from[way]) / 10);
    }
  }
});

test("with UDP blocked it plays over WebSocket, and moves to WebRTC when it can", async ({ play, relay }) => {
  relay.block({ udp: true });
  const match = await play();
  await match.on("websocket");
  await match.start();
  await match.flow(30);
  for (const { repairBytes, resends } of [match.peer.stats, (await match.player.report()).stats]) {
    expect({ repairBytes, resends }).toEqual({ repairBytes: 0, resends: 0 });
  }

  // The first attempt has to fail, so that the move takes a new one.
  await expect.poll(() => match.player.run(() => probe.peerConnections.length)).toBeGreaterThan(1);
  expect(await match.player.run(() => probe.openPeerConnections)).toBeLessThanOrEqual(1);
  relay.block({ udp: false });
  await match.on("webrtc");
  await match.flow();
  await match.expectIntact();
  expect(await eventsOf(match)()).toContain("transport webrtc");
  await match.expectCleanClose();
});

test("a path too narrow for a full datagram is not used until it widens", async ({ play, relay }) => {
  relay.set({ mtuBytes: LARGEST_IPV4_PACKET_BYTES - 1 });
  const match = await play();
  await match.start({ sizes: [2000], hertz: 15 });
  await expect.poll(() => match.player.run(() => probe.peerConnections.length)).toBeGreaterThan(1);
  await match.flow();
  expect(await eventsOf(match)()).not.toContain("transport webrtc");
  expect(match.peer.transport).toBe("websocket");

  relay.set({ mtuBytes: 1220 });
  await match.on("webrtc");
  await match.flow();
  await match.expectIntact();
  await match.expectCleanClose();
});

test("when UDP is cut in play it falls back to WebSocket, and returns", async ({ play, relay }) => {
  const match = await play();
  await match.start();
  await match.on("webrtc");
  await match.flow();

  relay.block({ udp: true });
  await match.on("websocket");
  await match.flow();
  relay.block({ udp: false });
  await match.on("webrtc");
  await match.flow();
  await match.expectIntact();
  const moves = (await eventsOf(match)()).filter((event) => event.startsWith("transport"));
  expect(moves.slice(-2)).toEqual(["transport websocket", "transport webrtc"]);
  await expect.poll(() => match.player.run(() => probe.openPeerConnections)).toBe(1);
  await match.expectCleanClose();
});

test("a WebSocket that is reset again and again is resumed each time", async ({ play, relay }) => {
  const match = await play({ client: { transports: ["websocket"] } });
  await match.start();
  for (let cut = 0; cut < 3; cut++) {
    await match.flow();
    relay.cutTcp();
  }
  await match.flow();
  await match.expectIntact();
  expect((await eventsOf(match)()).filter((event) => event === "resumed").length).toBeGreaterThanOrEqual(3);
  expect(await match.player.run(() => probe.peerConnections.length)).toBe(0);
  await match.expectCleanClose();
});

test("a changed NAT port is followed on the same peer connection", async ({ play, relay }) => {
  const match = await play({ client: { transports: ["webrtc"] } });
  await match.start();
  await match.flow();
  const flow = relay.flows.findLast(({ protocol }) => protocol === "udp");
  const before = flow?.upstreamPort;
  const made = await match.player.run(() => probe.peerConnections.length);

  await relay.rebind();
  await match.flow(90);
  await match.expectIntact();
  expect(flow?.upstreamPort).not.toBe(before);
  expect(await match.player.run((last) => probe.peerConnections[last].connectionState, made - 1)).toBe("connected");
});

test("past the resume window each end gets one close", async ({ play, relay }) => {
  const match = await play({ server: { resumeWindowMs: 3000 } });
  await match.start();
  await match.flow();

  relay.set({ blackout: true });
  await expect.poll(eventsOf(match)).toContain("close timeout");
  await expect.poll(() => match.game.events).toEqual(["connect", "disconnect timeout"]);
  relay.set({ blackout: false });
  await sleep(1000);
  const { events, stats } = await match.player.report();
  expect(events.slice(-2)).toEqual(["reconnecting", "close timeout"]);
  expect(match.game.events).toEqual(["connect", "disconnect timeout"]);
  expect([stats.buffersOnLoan, match.peer.stats.buffersOnLoan]).toEqual([0, 0]);
  expect(await match.player.run(() => probe.openPeerConnections)).toBe(0);
});

test("a player dropped for its backlog learns why when it comes back", async ({ play, relay }) => {
  const match = await play({ server: { limits: { backlogBytes: 100_000 } } });
  relay.set({ blackout: true });
  for (let count = 0; count < 3; count++) match.peer.send("map", new Uint8Array(40_000));
  await expect.poll(() => match.game.events).toEqual(["connect", "disconnect backlog-limit"]);
  await expect.poll(eventsOf(match)).toContain("reconnecting");
  relay.set({ blackout: false });
  await expect.poll(eventsOf(match)).toContain("close backlog-limit");
});

test("a refused move to WebRTC leaves a working WebSocket alone", async ({ page, play, relay }) => {
  relay.block({ udp: true });
  const match = await play();
  await match.start();
  // As when a load balancer hands the request to another server.
  let refusals = 0;
  await page.route("**/tautline", (route) => {
    refusals++;
    const json = { wire: 1, code: "resume-refused", message: "the server does not know this client" };
    return route.fulfill({ status: 410, headers: { "access-control-allow-origin": "*" }, json });
  });
  await expect.poll(() => refusals).toBeGreaterThan(1);
  await match.flow();
  await match.expectIntact();
});

test.describe("with no loss", () => {
  test.use({ conditions: { rttMs: 30 } });

  for (const worker of [false, true]) {
    test(`a page that drops a corrupt link resumes though TCP is held (worker: ${worker})`, async ({ play, relay }) => {
      const match = await play({ client: { worker, transports: ["webrtc"] } });
      await match.start({ hertz: 15 });
      relay.block({ tcp: true });
      match.peer.session.link?.send(garbage());
      await expect.poll(eventsOf(match)).toContain("reconnecting");
      // Longer than the server waits after a link is closed on purpose.
      await sleep(1500);
      relay.block({ tcp: false });
      await match.flow();
      await match.expectIntact();
      await expect.poll(() => match.player.run(() => probe.openPeerConnections)).toBe(1);
      await match.expectCleanClose();
    });
  }
});
