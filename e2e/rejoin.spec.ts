// `rejoin` and `holdSeatMs`, with a real browser's reloads, history and sessionStorage.

import type { Game } from "./support/game.ts";
import type { PageOptions } from "./support/page/probe.ts";
import { withPageCache } from "./support/page-cache.ts";
import { Player } from "./support/player.ts";
import { expect, test } from "./support/test.ts";

/** Longer than any test, so that no seat is freed by a timer. */
const server = { holdSeatMs: 600_000, resumeWindowMs: 600_000 };
const REJOIN = { rejoin: true };
const QUICKLY = { intervals: [20] };

/** Connects a player and puts it in a new room. `heard` gets that room's events. */
async function sitDown(game: Game, player: Player, options: PageOptions = REJOIN) {
  const id = await player.connect(game.url, options);
  const room = game.server.rooms.create({ name: "Den", persistent: true });
  const heard: string[] = [];
  for (const event of ["join", "leave", "rejoin"] as const) room.on(event, () => heard.push(event));
  await player.run((roomId) => probe.client.rooms.join(roomId), room.id);
  return { peer: game.seat(id).peer, heard, back: { id, rejoined: true, roomId: room.id } };
}

/** What the page knows at the moment when `connect` resolves. It also proves the link with a request. */
function connectAgain(game: Game, player: Player, options: PageOptions = REJOIN) {
  return player.run(
    async (given) => {
      await probe.connect(given.url, given.options);
      const { id, rejoined, room } = probe.client;
      await probe.client.request("echo", {});
      return { id, rejoined, roomId: room?.id };
    },
    { url: game.url, options },
  );
}

function newLogin(oldId: string): object {
  return { id: expect.not.stringContaining(oldId), rejoined: false, roomId: undefined };
}

const WAYS: Record<string, PageOptions> = {
  "on webrtc": { transports: ["webrtc"] },
  "on websocket": { transports: ["websocket"] },
  "with a worker": { worker: true },
};

for (const [way, chosen] of Object.entries(WAYS)) {
  test(`a reload keeps the id and the room, which hears only of a rejoin, ${way}`, async ({ page, startGame }) => {
    const options = { ...REJOIN, ...chosen };
    const [game, player] = [await startGame(server), await Player.open(page)];
    const { peer, heard, back } = await sitDown(game, player, options);
    // The second reload needs the key that the first was given.
    for (let reloads = 0; reloads < 2; reloads++) {
      await page.reload();
      await expect.poll(() => peer.state, QUICKLY).toBe("reconnecting");
      expect(await connectAgain(game, player, options)).toEqual(back);
      expect(peer.state).toBe("connected");
    }
    expect(heard).toEqual(["join", "rejoin", "rejoin"]);
    expect(game.events).toEqual(["connect", "rejoin", "rejoin"]);
    expect([game.errors, (await player.report()).errors]).toEqual([[], []]);
  });
}

test("Back to a page that is loaded anew takes the seat back", async ({ page, startGame }) => {
  const [game, player] = [await startGame(server), await Player.open(page)];
  const { peer, heard, back } = await sitDown(game, player);
  await page.goto("about:blank");
  await expect.poll(() => peer.state, QUICKLY).toBe("reconnecting");
  await page.goBack();
  expect(await connectAgain(game, player)).toEqual(back);
  expect(heard).toEqual(["join", "rejoin"]);
});

test("Back to a cached page finds its client closed, and a new one takes the seat back", async ({ startGame }) => {
  const game = await startGame(server);
  await withPageCache(async (tab) => {
    const player = await Player.open(tab);
    const { peer, heard, back } = await sitDown(game, player);
    await tab.goto(`${tab.url()}index.html`);
    await expect.poll(() => peer.state, QUICKLY).toBe("reconnecting");
    await tab.goBack();
    // Only a page from the cache has a record of the earlier client.
    await expect.poll(() => player.run(() => probe.events), QUICKLY).toContain("close client-closed");
    expect(await connectAgain(game, player)).toEqual(back);
    expect(heard).toEqual(["join", "rejoin"]);
  });
});

test("a duplicated tab takes the seat once, though both tabs connect again on close", async ({ page, startGame }) => {
  const [game, first] = [await startGame(server), await Player.open(page)];
  const { heard, back } = await sitDown(game, first);
  const stayConnected = (url: string): void => {
    const watch = (): unknown => probe.client.on("close", () => probe.connect(url, { rejoin: true }).then(watch));
    watch();
  };
  await first.run(stayConnected, game.url);
  const [copy] = await Promise.all([page.waitForEvent("popup"), page.evaluate("void open(location.href)")]);
  const second = await Player.open(copy);
  expect(await connectAgain(game, second)).toEqual(back);
  await second.run(stayConnected, game.url);

  // With two peers, each tab has its own, and nothing is left to set off another round.
  await expect.poll(() => first.run(() => probe.client.id), QUICKLY).not.toBe(back.id);
  expect(await first.run(() => [probe.client.rejoined, probe.client.room])).toEqual([false, undefined]);
  const closes = async (player: Player): Promise<string[]> => {
    await player.run(() => probe.client.request("echo", {}));
    return (await player.report()).events.filter((event) => event.startsWith("close"));
  };
  expect([await closes(first), await closes(second)]).toEqual([["close replaced"], []]);
  expect(game.events).toEqual(["connect", "rejoin", "connect"]);
  expect(heard).toEqual(["join", "rejoin"]);
});

test("a wrong stored key gets a new login, and leaves the held seat alone", async ({ page, startGame }) => {
  const [game, player] = [await startGame(server), await Player.open(page)];
  const { peer, heard } = await sitDown(game, player);
  await page.reload();
  await expect.poll(() => peer.state, QUICKLY).toBe("reconnecting");
  await page.evaluate(() => {
    const [[name, text]] = Object.entries(sessionStorage);
    const saved = JSON.parse(text);
    sessionStorage.setItem(name, JSON.stringify({ ...saved, key: "A".repeat(saved.key.length) }));
  });
  expect(await connectAgain(game, player)).toEqual(newLogin(peer.id));
  expect([game.events, heard, peer.state]).toEqual([["connect", "connect"], ["join"], "reconnecting"]);
});

test("with storage blocked no seat is held, and a reload is a new login", async ({ page, startGame }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("Access is denied for this document", "SecurityError");
      },
    });
  });
  const [game, player] = [await startGame(server), await Player.open(page)];
  const { peer, heard } = await sitDown(game, player);
  await page.reload();
  await expect.poll(() => game.events, QUICKLY).toEqual(["connect", "disconnect client-closed"]);
  expect(await connectAgain(game, player)).toEqual(newLogin(peer.id));
  expect([heard, (await player.report()).errors]).toEqual([["join", "leave"], []]);
});

test("a server that holds no seats reports a closed tab within a second, despite rejoin", async ({ page, play }) => {
  const { game } = await play({ server: { resumeWindowMs: server.resumeWindowMs }, client: REJOIN });
  await page.close();
  await expect.poll(() => game.events, { ...QUICKLY, timeout: 1000 }).toEqual(["connect", "disconnect client-closed"]);
});

test("of two calls of connect in one page, as under React's StrictMode, the later has the seat", async ({
  page,
  startGame,
}) => {
  const [game, player] = [await startGame(server), await Player.open(page)];
  const { heard, back } = await sitDown(game, player);
  await page.reload();
  const id = await player.run(async (url) => {
    // A WebSocket needs no offer, so this login is over before the other has been sent.
    const first = probe.connect(url, { rejoin: true, transports: ["websocket"] });
    await Promise.all([first, probe.connect(url, { rejoin: true })]);
    return probe.client.id;
  }, game.url);
  expect([id, heard]).toEqual([back.id, ["join", "rejoin", "rejoin"]]);
});
