import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connect } from "../client/node.ts";
import { deferred, type LinkListener, Refusal } from "../core/index.ts";
import { createIdentity, liveSslObjects } from "../rtc/index.ts";
import { nodeRuntime } from "../runtime/node.ts";
import { directUrlOf } from "./direct.ts";
import { createServer, memoryDirectory, type ServerOptions } from "./index.ts";
import { directRig, identityPath } from "./testing/direct.ts";
import { eventually, next, protocol, rig } from "./testing/rig.ts";

const FINGERPRINT = "ab".repeat(32);
const CLUSTER = { directory: memoryDirectory(), secret: "s".repeat(32), url: "http://127.0.0.1:9" };
const codeOf = (attempt: Promise<unknown>): Promise<string> =>
  attempt.then(
    () => "connected",
    (error) => error.code,
  );

describe("a direct client", () => {
  test("logs in, plays and leaves with no HTTP, and leaves nothing behind", async () => {
    const fetch = vi.spyOn(globalThis, "fetch");
    onTestFinished(() => fetch.mockRestore());
    const authenticate = vi.fn((token?: string) => ({ name: token }));
    const { server, dial, events, directUrl } = await directRig({ authenticate });
    server.handle("ask", (text, peer) => `${peer.user.name}: ${text}`);
    expect(directUrl).toMatch(new RegExp(`^tautline://127\\.0\\.0\\.1:${server.port}/[0-9a-f]{64}$`));

    const client = await dial({ token: "ann" });
    expect([client.transport, await client.request("ask", "hi")]).toEqual(["webrtc", "ann: hi"]);
    expect(authenticate.mock.calls).toEqual([["ann", { address: "127.0.0.1", headers: {} }]]);
    await client.close();
    await eventually(() => expect([events, liveSslObjects()]).toEqual([["connect", "disconnect client-closed"], 0]));
    expect(fetch).not.toHaveBeenCalled();
  });

  test("gets a token of 30 kB through loss, duplication and reordering, and is authenticated once", async () => {
    const token = Array.from({ length: 6000 }, (_, index) => `é${index % 1000}`).join("");
    const authenticate = vi.fn((given?: string) => given === token);
    const conditions = { rttMs: 20, jitterMs: 20, reorder: true, loss: 0.2, duplicate: 0.3 };
    const { dial, events } = await directRig({ authenticate, limits: { handshakeTimeoutMs: 30_000 } }, conditions);
    const client = await dial({ token });
    expect((await client.rooms.create({ name: "den" })).name).toBe("den");
    expect([authenticate.mock.calls.length, events, client.stats.drops.malformed]).toEqual([1, ["connect"], 0]);
  });

  test("is held to its rate like any other", async () => {
    const { server, dial } = await directRig({ limits: { messagesPerSecond: 10 } });
    server.handle("chat", () => {});
    const client = await dial();
    for (let count = 0; count < 200; count++) client.send("chat", "spam");
    expect(await next(client, "close")).toMatchObject({ code: "rate-limit" });
  });

  test("resumes on a new link when its own is cut, with nothing lost", async () => {
    const { server, dial, events } = await directRig();
    const heard: string[] = [];
    server.handle("chat", (text) => heard.push(text));
    const client = await dial();
    const session = server.peers.get(client.id)?.session;
    const first = session?.link;
    first?.close();
    client.send("chat", "meanwhile");
    await next(client, "resumed");
    await eventually(() => expect(heard).toEqual(["meanwhile"]));
    expect(session?.link).not.toBe(first);
    expect(events.filter((event) => event.includes("connect") && event !== "reconnecting")).toEqual(["connect"]);
  });

  test("learns from a restarted server that its session is gone", async () => {
    const identity = identityPath();
    const [old, restarted] = [await rig({ identity }, {}), await rig({ identity })];
    const client = await connect(old.server.directUrl as string, { protocol });
    old.relay.setTarget({ port: restarted.server.port as number });
    expect(await next(client, "close")).toMatchObject({ code: "resume-refused" });
  });

  test("says goodbye on a link of its own when it has no other", async () => {
    const { server, dial, events } = await directRig({ resumeWindowMs: 600_000 });
    const client = await dial();
    // From here the session hears nothing of the connection, on any link.
    vi.spyOn(server.peers.get(client.id)?.session as LinkListener, "linkMessage").mockImplementation(() => {});
    await next(client, "reconnecting");
    await client.close({ code: "bedtime" });
    await eventually(() => expect(events.at(-1)).toBe("disconnect bedtime"));
  });
});

describe("a refusal has the same code as over HTTP", () => {
  const banned = (): never => {
    throw new Refusal("banned", "x".repeat(5000));
  };
  test.each<[string, Partial<ServerOptions<typeof protocol, never, undefined>>, number]>([
    ["unauthorized", { authenticate: () => undefined as never }, 0],
    ["banned", { authenticate: banned }, 0],
    ["internal-error", { authenticate: () => Promise.reject(new Error("secret")) }, 0],
    ["version-mismatch", { version: 2 }, 0],
    ["body-too-large", { limits: { signallingBytes: 2000 } }, 0],
    ["server-full", { limits: { peers: 1 } }, 1],
    ["too-many-connections", { limits: { connectionsPerAddress: 1 } }, 1],
  ])("%s", async (code, options, before) => {
    const { dial, join } = await directRig(options);
    if (before) await dial();
    const token = code === "body-too-large" ? "x".repeat(5000) : undefined;
    const [direct, byHttp] = [await dial({ token }).catch((e) => e), await join({ token }).catch((e) => e)];
    expect(direct).toBeInstanceOf(Refusal);
    expect([direct.code, direct.message]).toEqual([code, byHttp.message]);
    await eventually(() => expect(liveSslObjects()).toBe(2 * before));
  });

  test("too-many-handshakes", async () => {
    const { promise, resolve } = deferred<boolean>();
    const authenticate = vi.fn(() => promise);
    const { dial, join } = await directRig({ authenticate, limits: { pendingHandshakes: 1 } });
    const first = dial();
    await eventually(() => expect(authenticate).toHaveBeenCalled());
    expect([await codeOf(dial()), await codeOf(join())]).toEqual(["too-many-handshakes", "too-many-handshakes"]);
    resolve(true);
    expect(await codeOf(first)).toBe("connected");
  });

  test("server-draining", async () => {
    const { server, dial } = await directRig();
    await dial();
    void server.drain({ timeoutMs: 60_000 });
    expect(await codeOf(dial())).toBe("server-draining");
  });
});

describe("connect fails", () => {
  test("with wrong-fingerprint at another server's identity, and sends it no token", async () => {
    const authenticate = vi.fn(() => true);
    const [ours, other] = [await directRig(), await directRig({ authenticate })];
    const url = other.directUrl.slice(0, -64) + ours.directUrl.slice(-64);
    expect(await codeOf(connect(url, { protocol, token: "secret" }))).toBe("wrong-fingerprint");
    expect(authenticate).not.toHaveBeenCalled();
    expect([await codeOf(ours.dial()), await codeOf(other.dial())]).toEqual(["connected", "connected"]);
  });

  test("with udp-blocked where nothing answers", async () => {
    const { relay, dial } = await directRig({}, {});
    relay.block({ udp: true });
    const failure = { code: "udp-blocked", message: expect.stringContaining(`UDP port ${relay.port} is open`) };
    await expect(dial({ timeoutMs: 300 })).rejects.toMatchObject(failure);
  });

  test("with udp-blocked at a server that has no identity, which sends nothing back", async () => {
    const { server, relay } = await rig({}, {});
    const url = `tautline://127.0.0.1:${relay.port}/${FINGERPRINT}`;
    expect(await codeOf(connect(url, { protocol, timeoutMs: 300 }))).toBe("udp-blocked");
    expect([server.directUrl, relay.up.stats.packets > 0, relay.down.stats.packets]).toEqual([undefined, true, 0]);
  });

  test.each([
    ["did not finish the login", {}],
    ["no channel opened", { mtuBytes: 1000 }],
  ])("with connect-timeout, saying: %s", async (text, conditions) => {
    const authenticate = vi.fn(() => deferred().promise);
    const { relay, dial } = await directRig({ authenticate, limits: { handshakeTimeoutMs: 600_000 } }, conditions);
    const timers = vi.spyOn(nodeRuntime, "setTimer");
    onTestFinished(() => timers.mockRestore());
    const attempt = dial({ timeoutMs: 100_000 });
    await eventually(() => expect(authenticate.mock.calls.length + relay.down.stats.dropped).toBeGreaterThan(0));
    // The time is up now that it has got as far as it can.
    timers.mock.calls.find(([, afterMs]) => afterMs > 50_000 && afterMs <= 100_000)?.[0]();
    await expect(attempt).rejects.toMatchObject({ code: "connect-timeout", message: expect.stringContaining(text) });
  });

  test("with unreachable when the server closes during the login", async () => {
    const authenticate = vi.fn(() => deferred().promise);
    const { server, dial } = await directRig({ authenticate });
    const attempt = codeOf(dial());
    await eventually(() => expect(authenticate).toHaveBeenCalled());
    await server.close();
    expect(await attempt).toBe("unreachable");
  });

  test("with the signal's reason when it is aborted during the login, and the server lets go", async () => {
    const [abort, accepted] = [new AbortController(), deferred<boolean>()];
    const authenticate = (): Promise<boolean> => {
      abort.abort("bored");
      return accepted.promise;
    };
    const { dial, events } = await directRig({ authenticate, limits: { peers: 1 } });
    await expect(dial({ signal: abort.signal })).rejects.toBe("bored");
    await eventually(() => expect(liveSslObjects()).toBe(0));
    accepted.resolve(true);
    expect([await codeOf(dial()), events]).toEqual(["connected", ["connect"]]);
  });

  test.each([{ credentials: true }, { transports: ["websocket" as const] }])(
    "with bad-option for %j",
    async (option) => {
      const attempt = connect(`tautline://127.0.0.1:9/${FINGERPRINT}`, { protocol, ...option });
      await expect(attempt).rejects.toMatchObject({
        code: "bad-option",
        message: expect.stringMatching(/^A direct URL/),
      });
    },
  );
});

test.each<[Partial<ServerOptions>, RegExp]>([
  [{ transports: ["websocket"] }, /needs WebRTC/],
  [{ origins: ["https://game.example"] }, /sends no origin/],
  [{ cluster: CLUSTER }, /does not work in a cluster/],
  [{ identity: "" }, /path of a file/],
  [{ identity: true as never }, /path of a file/],
  [{ identity: "-----BEGIN PRIVATE KEY-----" }, /^identity must be the path of a file, such as "identity.pem"$/],
])("createServer refuses identity with %j", (options, message) => {
  const failure = expect.objectContaining({ code: "bad-option", message: expect.stringMatching(message) });
  expect(() => createServer({ protocol: {}, identity: "identity.pem", ...options })).toThrow(failure);
});

test.each([
  [["127.0.0.1", "10.0.0.2", "2600::2", "11.0.0.2"], "11.0.0.2"],
  [["127.0.0.1", "10.0.0.2", "2600::2"], "[2600::2]"],
  [["127.0.0.1", "fd00::2", "10.0.0.2", "10.0.0.3"], "10.0.0.2"],
  [["127.0.0.1"], "127.0.0.1"],
])("of %j, directUrl names %s", (hosts, best) => {
  const candidates = hosts.map((host) => ({ host, port: 9208 }));
  expect(directUrlOf(candidates, createIdentity()).slice(0, -64)).toBe(`tautline://${best}:9208/`);
});
