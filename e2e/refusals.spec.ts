import { Refusal } from "tautline";
import type { GameOptions } from "./support/game.ts";
import type { PageOptions } from "./support/page/probe.ts";
import { Player } from "./support/player.ts";
import { expect, test } from "./support/test.ts";

interface Case {
  readonly server: GameOptions;
  readonly client?: PageOptions;
  /** A player who is let in first. */
  readonly admitted?: PageOptions;
  readonly message: RegExp;
}

function authenticate(token: string | undefined): boolean {
  if (token === "cheat") throw new Refusal("banned", "Banned until Friday");
  if (token === "crash") throw new Error("the database password is hunter2");
  return token === "good";
}

const LOGINS: Record<string, Case> = {
  unauthorized: { server: { authenticate }, admitted: { token: "good" }, client: { token: "bad" }, message: /token/ },
  banned: { server: { authenticate }, client: { token: "cheat" }, message: /^Banned until Friday$/ },
  "internal-error": { server: { authenticate }, client: { token: "crash" }, message: /^(?!.*hunter2).*failed/ },
  "version-mismatch": { server: { version: 7 }, admitted: { version: 7 }, client: { version: 6 }, message: /7.*6/ },
  "origin-refused": { server: { origins: ["https://game.example"] }, message: /origins/ },
  "server-full": { server: { limits: { peers: 1 } }, admitted: {}, message: /full/ },
  "too-many-connections": { server: { limits: { connectionsPerAddress: 1 } }, admitted: {}, message: /PerAddress/ },
  "body-too-large": { server: {}, client: { token: "x".repeat(40_000) }, message: /signallingBytes/ },
  "handshake-timeout": {
    server: { authenticate: () => new Promise(() => {}), limits: { handshakeTimeoutMs: 500 } },
    message: /too long/,
  },
  "no-transport": { server: { transports: ["websocket"] }, client: { transports: ["webrtc"] }, message: /transports/ },
};

test("connect says why a login was refused, and leaves nothing open", async ({ page, startGame }) => {
  for (const [code, { server, client, admitted, message }] of Object.entries(LOGINS)) {
    await test.step(code, async () => {
      const game = await startGame(server);
      const player = await Player.open(page);
      if (admitted) await player.connect(game.url, { ...admitted, transports: ["websocket"] });
      expect(await player.refusal(game.url, client)).toEqual({ code, message: expect.stringMatching(message) });
      expect(await player.run(() => probe.openPeerConnections)).toBe(0);
      expect(game.events).toEqual(admitted ? ["connect"] : []);
      await game.server.close();
      game.relay.cutTcp();
    });
  }
});

test("a server busy with other logins says so", async ({ page, startGame }) => {
  let logins = 0;
  const slowly = (): Promise<never> => new Promise(() => logins++);
  const game = await startGame({ authenticate: slowly, limits: { pendingHandshakes: 1, handshakeTimeoutMs: 60_000 } });
  const player = await Player.open(page);
  await player.run((url) => void probe.failureOf(() => probe.connect(url, { timeoutMs: 60_000 })), game.url);
  await expect.poll(() => logins).toBe(1);
  expect(await player.refusal(game.url)).toMatchObject({ code: "too-many-handshakes" });
});

test("connect names what is wrong with an address or a network", async ({ page, startGame, relay }) => {
  const game = await startGame();
  const player = await Player.open(page);
  expect(await player.refusal("ftp://127.0.0.1")).toMatchObject({ code: "bad-url" });
  expect(await player.refusal(page.url())).toMatchObject({ code: "not-tautline" });

  relay.block({ udp: true });
  const noLink = await player.refusal(game.url, { transports: ["webrtc"], timeoutMs: 3000 });
  expect(noLink).toEqual({ code: "connect-timeout", message: expect.stringContaining("UDP port") });
  await game.server.close();
  expect(await player.refusal(game.url)).toMatchObject({ code: "unreachable" });
  expect(await player.run(() => probe.openPeerConnections)).toBe(0);
});

test("connect takes addresses as people type them, from an allowed origin", async ({ page, startGame }) => {
  const player = await Player.open(page);
  const game = await startGame({ origins: [page.url()] });
  const { host } = new URL(game.url);
  for (const url of [host, `http://${host}/`, `ws://${host}`, `http://${host}/games/one/`]) {
    for (const transport of ["webrtc", "websocket"] as const) {
      expect(game.seat(await player.connect(url, { transports: [transport] })).peer.transport).toBe(transport);
    }
  }
});

test("a message over the limit throws at the call, and the connection goes on", async ({ play }) => {
  const match = await play();
  const send = (size: number): Promise<unknown> =>
    match.player.run((bytes) => probe.failureOf(() => probe.client.send("map", new Uint8Array(bytes))), size);
  const sizes: number[] = [];
  match.game.server.handle("map", (map) => sizes.push(map.length));
  expect(await send(65_537)).toEqual({ code: "message-too-large", message: expect.stringContaining("65536") });
  expect(await send(65_536)).toBeUndefined();
  await expect.poll(() => sizes).toEqual([65_536]);
  await match.expectCleanClose();
});

for (const [limit, limits] of Object.entries({
  messages: { messagesPerSecond: 20 },
  bytes: { bytesPerSecond: 5000 },
})) {
  test(`too many ${limit} a second close the player with a reason`, async ({ play }) => {
    const match = await play({ server: { limits } });
    await match.player.run(() => probe.streams.start({ hertz: 60 }));
    await expect.poll(() => match.player.run(() => probe.events)).toContain("close rate-limit");
    expect(match.game.events).toEqual(["connect", "disconnect rate-limit"]);
  });
}

test("rooms refuse with distinct codes", async ({ play }) => {
  const { game, player } = await play({ server: { limits: { passwordGuessesPerMinute: 2, rooms: 2 } } });
  const join = async (id: string, password?: string): Promise<string | undefined> => {
    const failure = await player.run((given) => probe.failureOf(() => probe.client.rooms.join(given.id, given)), {
      id,
      password,
    });
    return failure?.code;
  };
  const create = async (name: string): Promise<string | undefined> =>
    (await player.run((given) => probe.failureOf(() => probe.client.rooms.create({ name: given })), name))?.code;
  const single = game.server.rooms.create({ name: "single", maxPlayers: 1 });
  const locked = game.server.rooms.create({ name: "locked", password: "sesame", persistent: true });
  expect(await join(single.id)).toBeUndefined();

  // From here on the page is a second player.
  await player.connect(game.url);
  expect(await join(single.id)).toBe("room-full");
  expect(await join("nowhere")).toBe("room-not-found");
  expect(await create("x".repeat(65))).toBe("bad-room");
  expect(await create("third")).toBe("too-many-rooms");
  expect(await join(locked.id, "sesame")).toBeUndefined();
  await player.run(() => probe.client.rooms.leave());
  expect(await join(locked.id)).toBe("wrong-password");
  expect(await join(locked.id, "barley")).toBe("wrong-password");
  expect(await join(locked.id, "sesame")).toBe("too-many-guesses");
  expect(await player.run(() => probe.client.rooms.list())).toEqual([
    { id: single.id, name: "single", players: 1, maxPlayers: 1, locked: false, open: true, metadata: {} },
    { id: locked.id, name: "locked", players: 0, maxPlayers: 8, locked: true, open: true, metadata: {} },
  ]);
});

for (const transport of ["webrtc", "websocket"] as const) {
  test(`server.close delivers what was sent, then says why, on ${transport}`, async ({ play, relay }) => {
    relay.set({ rttMs: 100, loss: 0.05 });
    const { game, player, streams } = await play({ client: { transports: [transport] } });
    await player.run(() => void probe.client.on("close", ({ message }) => probe.events.push(message)));
    streams.sendOne();
    await game.server.close("back at noon");

    await expect.poll(() => player.run(() => probe.events.slice(-2))).toEqual(["close server-closed", "back at noon"]);
    expect((await player.report()).tally.received.ordered).toEqual([0]);
    expect(await player.run(() => probe.failureOf(() => probe.client.request("echo", {})))).toMatchObject({
      code: "closed",
    });
    expect(await player.run(() => probe.openPeerConnections)).toBe(0);
    expect(game.events).toEqual(["connect", "disconnect server-closed"]);
  });
}
