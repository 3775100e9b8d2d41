import { prerequisite } from "../scripts/prerequisite.ts";
import { Match } from "./support/match.ts";
import { Player } from "./support/player.ts";
import { expect, test } from "./support/test.ts";
import { hasWebKit, WebKitTab } from "./support/webkit.ts";

test.skip(!prerequisite("WebKitWebDriver and Xvfb", hasWebKit()), "WebKit is not installed");
// In one worker, so that they share a browser.
test.describe.configure({ mode: "default" });

let tab: WebKitTab;
test.beforeAll(async () => {
  tab = new WebKitTab();
  await tab.open();
});
test.afterAll(() => tab.close());

/** In the page: stops the timers that a player would notice, so that whatever waits for one never ends. */
function dropLongTimers(): void {
  const NOTICEABLE_MS = 100;
  const start = window.setTimeout;
  const startIfShort = (work: () => void, delayMs = 0): number => (delayMs < NOTICEABLE_MS ? start(work, delayMs) : 0);
  Object.assign(window, { setTimeout: startIfShort });
}

test("WebKit without WebRTC takes the WebSocket, and waits for no timer", async ({ startGame, relay }) => {
  const game = await startGame();
  const player = await Player.open(tab);
  expect(await player.run(() => typeof RTCPeerConnection)).toBe("undefined");
  await player.run(dropLongTimers);
  await player.connect(game.url);
  expect(await player.report()).toMatchObject({ state: "connected", transport: "websocket", events: [], errors: [] });
  expect(relay.flows).toEqual([]);
  await player.run(() => void probe.client.close());
});

test("WebKit plays on every lane, joins a room, and resumes when its socket is cut", async ({ startGame, relay }) => {
  const game = await startGame();
  const player = await Player.open(tab);
  const match = new Match(game, player, await player.connect(game.url));
  await match.on("websocket");
  const room = game.server.rooms.create({ name: "den" });
  await player.run((id) => probe.client.rooms.join(id), room.id);
  await match.start();
  await match.flow();

  relay.cutTcp();
  await match.flow();
  await match.expectIntact();
  expect((await player.report()).events).toEqual(["reconnecting", "resumed"]);
  expect(await player.run(() => probe.client.request("echo", { text: "still here" }))).toEqual({ text: "still here" });
  expect(match.peer.room).toBe(room);
  await match.expectCleanClose();
});
