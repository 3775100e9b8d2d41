import { connect } from "tautline/client";
import { createRelay } from "tautline/netsim";
import { expect, onTestFinished, test, vi } from "vitest";
import { type Shot, Soldier } from "../generated/shooter.js";
import { flowsOf } from "../panel/flows.ts";
import { serveNetworkPanel } from "../panel/serve-panel.ts";
import { protocol } from "../shared/protocol.ts";
import { QUICK_PLAY } from "../shared/rules.ts";
import { canSee } from "./match.ts";
import { createGame, type Game } from "./online.ts";

const PATIENCE = { timeout: 20_000 };

async function start(game: Game = createGame()) {
  const { port } = await game.listen({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => game.close());
  async function join() {
    const client = await connect(`http://127.0.0.1:${port}`, { protocol });
    const heard = { shots: [] as Shot[], chat: [] as string[], resends: [] as number[] };
    client.handle("resends", ({ total }) => heard.resends.push(total));
    client.handle("shot", (shot) => heard.shots.push(shot));
    client.handle("chat", ({ text }) => heard.chat.push(text));
    client.handle("kill", () => {});
    return { client, heard };
  }
  return { game, port, join };
}

test("a hidden enemy is sent only to a player who is about to run into view of it", () => {
  const sees = (vy: number): boolean => canSee(new Soldier({ x: 400, y: 900, vy, health: 100 }), { x: 700, y: 1000 });
  expect([sees(0), sees(-13), sees(13)]).toEqual([false, false, true]);
});

test("a shot at a hidden victim looks like a miss to a bystander", async () => {
  const { game, join } = await start();
  const players = [await join(), await join(), await join()];
  const room = game.rooms.create({ name: "Den" });
  for (const { client } of players) await client.rooms.join(room.id);
  const { world } = room.state;
  const [shooter, victim, bystander] = world.entities.values();
  Object.assign(shooter, { x: 300, y: 300 });
  Object.assign(victim, { x: 900, y: 300 });
  Object.assign(bystander, { x: 300, y: 900 });
  world.apply(1, { fire: true });
  const [hit, miss] = [
    { victim: 2, x: 900 },
    { victim: 0, x: 1800 },
  ];
  await vi.waitFor(() => expect(players.map(({ heard }) => heard.shots[0])).toMatchObject([hit, hit, miss]), PATIENCE);
});

test("a locked room gets no bots whatever its name, and is warned of a drain", async () => {
  const { game, join } = await start();
  const { client, heard } = await join();
  await client.rooms.create({ name: QUICK_PLAY, password: "secret" });
  void game.drain();
  await vi.waitFor(() => expect(heard.chat).toContain("This server will shut down soon"), PATIENCE);
  expect([...game.rooms][0].state.world.shared.rows).toHaveLength(1);
});

test("a burst of chat is passed on, a flood is not, and its author gets back every line that was not", async () => {
  const { game, join } = await start();
  const [author, reader] = [await join(), await join()];
  const room = game.rooms.create({ name: "Den" });
  for (const { client } of [author, reader]) await client.rooms.join(room.id);
  const lines = Array.from({ length: 60 }, (_, index) => `line ${index}`);
  const linesOf = ({ heard }) => heard.chat.filter((text) => text.includes("line"));
  const startMs = performance.now();
  for (const text of lines.slice(0, 30)) author.client.send("say", { text });
  // Coming in again does not earn another burst.
  await author.client.rooms.leave();
  author.client.send("say", { text: "hello?" });
  await author.client.rooms.join(room.id);
  for (const text of lines.slice(30)) author.client.send("say", { text });
  await vi.waitFor(() => expect(linesOf(author)).toHaveLength(60), PATIENCE);
  const seconds = (performance.now() - startMs) / 1000;

  const passed = linesOf(author).filter((text) => lines.includes(text));
  expect(passed.slice(0, 20)).toEqual(lines.slice(0, 20));
  expect(passed.length).toBeLessThanOrEqual(20 + seconds);
  expect(linesOf(author)).toEqual(lines.map((text) => (passed.includes(text) ? text : `Not sent (too fast): ${text}`)));
  expect(author.heard.chat).toContain("Not sent (not in a room): hello?");
  await vi.waitFor(() => author.client.send("say", { text: "later" }) && expect(reader.heard.chat).toContain("later"), {
    ...PATIENCE,
    interval: 200,
  });
  expect(linesOf(reader)).toEqual(passed);
});

test("the server reports its resends only while a player's panel is open", async () => {
  const { game, join } = await start();
  serveNetworkPanel(game, flowsOf(undefined));
  const [stays, shuts, goes] = [await join(), await join(), await join()];
  const sends = [...game.peers.values()].map((peer) => vi.spyOn(peer, "send"));
  for (const { client } of [stays, shuts, goes, goes]) await client.request("network", { open: true });
  await shuts.client.request("network", { open: false });
  await goes.client.close();
  await vi.waitFor(() => expect(game.peers.size).toBe(2), PATIENCE);
  for (const send of sends) send.mockClear();
  await vi.waitFor(() => expect(sends[0].mock.calls.length).toBeGreaterThan(2), PATIENCE);
  expect([stays.heard.resends.length > 0, sends[1].mock.calls, sends[2].mock.calls]).toEqual([true, [], []]);
});

test("the panel changes a flow only for a player at the relay's host", async () => {
  const relay = await createRelay();
  onTestFinished(() => relay.close());
  const { game, port, join } = await start(createGame(relay.address));
  serveNetworkPanel(game, flowsOf(relay));
  relay.setTarget({ port });
  const { client } = await join();
  await vi.waitFor(() => expect(client.transport).toBe("webrtc"), PATIENCE);
  const ask = () => client.request("network", { rttMs: 0, jitterMs: 0, lossPercent: 0, fec: true });
  expect((await ask()).impaired).toBe(true);
  const [peer] = game.peers.values();
  vi.spyOn(peer, "linkAddress", "get").mockReturnValue(`127.0.0.2:${relay.flows[0].upstreamPort}`);
  expect((await ask()).impaired).toBe(false);
});
