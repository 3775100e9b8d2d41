import { execFile } from "node:child_process";
import { createSocket, type RemoteInfo, type Socket } from "node:dgram";
import { once } from "node:events";
import { promisify } from "node:util";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { type Ip, parseIp } from "./address.ts";
import { createOffer, liveSslObjects, RtcEndpoint, type RtcEndpointOptions, rtcUnavailableReason } from "./index.ts";
import { openSsl } from "./openssl.ts";
import { bindingSuccess, parseStun } from "./stun.ts";
import { Watched } from "./testing/messages.ts";
import { hasIPv6, SOCKET_KINDS } from "./testing/sockets.ts";
import { SERVER_SOCKET, type SocketKind } from "./udp/bind.ts";

let socketKind: SocketKind;
const until = (condition: () => unknown) => vi.waitUntil(condition, { timeout: 20_000, interval: 5 });
const flipFingerprint = (sdp: string) => sdp.replace(/(?<=sha-256 )./, (digit) => (digit === "0" ? "1" : "0"));

afterEach(() => expect(openSsl().ERR_peek_error()).toBe(0));

async function bind(options: Partial<RtcEndpointOptions> = {}): Promise<RtcEndpoint> {
  const endpoint = await RtcEndpoint.bind({ port: 0, host: "127.0.0.1", socket: socketKind, ...options });
  onTestFinished(async () => {
    await endpoint.close();
    expect(liveSslObjects()).toBe(0);
  });
  return endpoint;
}

interface Dial {
  hosts?: string[];
  port?: number;
  handshakeTimeoutMs?: number;
  editOffer?: (sdp: string) => string;
  editAnswer?: (sdp: string) => string;
}

function dial(endpoint: RtcEndpoint, how: Dial = {}) {
  const { hosts = ["127.0.0.1"], port = endpoint.port, editOffer = String, editAnswer = String } = how;
  const [client, server] = [new Watched(), new Watched()];
  const offer = createOffer(client, { handshakeTimeoutMs: how.handshakeTimeoutMs });
  const { answer, link } = endpoint.accept(
    editOffer(offer.offer),
    hosts.map((host) => ({ host, port })),
    server,
  );
  client.link = offer.link;
  server.link = link;
  const ends = { client, server, clientDrops: offer.drops };
  offer.acceptAnswer(editAnswer(answer));
  onTestFinished(() => offer.link.close());
  return ends;
}

async function connect(endpoint: RtcEndpoint, how?: Dial) {
  const ends = dial(endpoint, how);
  await until(() => ends.client.opens && ends.server.opens);
  return ends;
}

async function loopbackSocket(): Promise<Socket> {
  const socket = createSocket("udp4").bind(0, "127.0.0.1");
  await once(socket, "listening");
  onTestFinished(() => void socket.close());
  return socket;
}

/** A NAT for one client. `pass` may change a datagram, or drop it by returning nothing. */
async function nat(endpoint: RtcEndpoint, pass: (bytes: Buffer, up: boolean) => Buffer | undefined) {
  const inside = await loopbackSocket();
  let outside: Socket | undefined;
  let client: RemoteInfo;
  const changePort = async (): Promise<void> => {
    const socket = await loopbackSocket();
    outside?.removeAllListeners("message");
    outside = socket.on("message", (bytes) => {
      const passed = pass(bytes, false);
      if (passed) inside.send(passed, client.port, client.address);
    });
  };
  await changePort();
  inside.on("message", (bytes, from) => {
    client = from;
    const passed = pass(bytes, true);
    if (passed) outside?.send(passed, endpoint.port, "127.0.0.1");
  });
  return { port: inside.address().port, changePort };
}

test("OpenSSL is within reach", () => {
  expect(rtcUnavailableReason()).toBeUndefined();
});

describe.each(SOCKET_KINDS)("on the %s socket", (kind) => {
  beforeEach(() => {
    socketKind = kind;
  });

  test("peers share one port and get their own messages, up to the largest", async () => {
    const endpoint = await bind();
    const peers = await Promise.all([0, 1, 2, 3, 4].map(() => connect(endpoint)));
    for (const [index, { client, server }] of peers.entries()) {
      client.say(`${index}`.repeat(1100 - index));
      server.say(`${index}`);
      await until(() => client.messages.length && server.messages.length);
      expect([server.messages, client.messages]).toEqual([[`${index}`.repeat(1100 - index)], [`${index}`]]);
    }
  });

  test.runIf(hasIPv6).each([
    ["::1", ["::1"], "::1"],
    [undefined, ["::1"], "::1"],
    [undefined, ["127.0.0.1"], "127.0.0.1"],
    ["127.0.0.1", ["::1", "127.0.0.1"], "127.0.0.1"],
  ])("bound to %s and announcing %j, is reached from %s", async (host, hosts, expected) => {
    const { client, server } = await connect(await bind({ host }), { hosts });
    expect([client.remoteHost, server.remoteHost]).toEqual([expected, expected]);
  });

  test("the server answers nothing to a wrong STUN password", async () => {
    const endpoint = await bind();
    const editAnswer = (sdp: string) => sdp.replace("ice-pwd:", "ice-pwd:x");
    const { client, server, clientDrops } = dial(endpoint, { editAnswer });
    await until(() => endpoint.drops["stun-integrity"] >= 3);
    expect([client.opens, server.remoteHost, liveSslObjects()]).toEqual([0, undefined, 0]);
    expect(Object.values(clientDrops).filter(Boolean)).toEqual([]);
  });

  test("the client ignores an answer that is signed with a wrong password", async () => {
    const endpoint = await bind();
    const impostor = await loopbackSocket();
    impostor.on("message", (bytes, { address, port }) => {
      const check = parseStun(bytes);
      if (check) impostor.send(bindingSuccess(check, parseIp(address) as Ip, port, "not the password"), port, address);
    });
    const { client, clientDrops } = dial(endpoint, { port: impostor.address().port });
    await until(() => clientDrops["stun-integrity"] >= 3);
    expect([client.remoteHost, liveSslObjects()]).toEqual([undefined, 0]);
  });

  test.each(["editOffer", "editAnswer"])("a wrong fingerprint from %s is refused at both ends", async (edit) => {
    const { client, server } = dial(await bind(), { [edit]: flipFingerprint });
    await until(() => client.closes.length && server.closes.length);
    expect([client.closes, server.closes]).toEqual([["refused"], ["refused"]]);
    expect([client.opens, server.opens, liveSslObjects()]).toEqual([0, 0, 0]);
  });

  test("one check earns at most three times its size, however long the server waits", async () => {
    const endpoint = await bind();
    const bytes = { up: 0, down: 0 };
    const { port } = await nat(endpoint, (datagram, up) => {
      if (up && bytes.up > 0) return undefined;
      bytes[up ? "up" : "down"] += datagram.length;
      return up ? datagram : undefined;
    });
    dial(endpoint, { port });
    await until(() => endpoint.drops.amplification > 0);
    expect(bytes.down).toBeGreaterThan(2 * bytes.up);
    expect(bytes.down).toBeLessThanOrEqual(3 * bytes.up);
  });

  test.each([0, 1, 2])("connects when two datagrams in three are lost, in phase %i", async (phase) => {
    const endpoint = await bind({ handshakeTimeoutMs: 20_000 });
    const seen = new Map<string, number>();
    const { port } = await nat(endpoint, (bytes, up) => {
      const kind = `${up} ${bytes[0]}`;
      const count = seen.get(kind) ?? phase;
      seen.set(kind, count + 1);
      return bytes[0] <= 3 || count % 3 === 2 ? bytes : undefined;
    });
    const { client, server } = await connect(endpoint, { port, handshakeTimeoutMs: 20_000 });
    expect([client.opens, server.opens]).toEqual([1, 1]);
  });

  test("follows a NAT's new port without a STUN check", async () => {
    const endpoint = await bind();
    let passesStun = true;
    const { port, changePort } = await nat(endpoint, (bytes) => (bytes[0] > 3 || passesStun ? bytes : undefined));
    const { client, server } = await connect(endpoint, { port });
    passesStun = false;
    await changePort();
    client.say("moved");
    await until(() => {
      server.say("x".repeat(1000));
      return client.messages.length;
    });
    expect(server.messages).toEqual(["moved"]);
  });

  test.each(["client", "server"] as const)("the %s's last message arrives before its close", async (side) => {
    const ends = await connect(await bind());
    const [closer, other] = side === "client" ? [ends.client, ends.server] : [ends.server, ends.client];
    closer.say("bye");
    closer.link.close();
    closer.link.close();
    closer.say("too late");
    await until(() => other.closes.length);
    expect([other.messages, other.closes, closer.closes, liveSslObjects()]).toEqual([["bye"], ["remote"], [], 0]);
  });

  test("closing the endpoint tells its peers, frees the port and refuses offers", async () => {
    const endpoint = await bind();
    const { client } = await connect(endpoint);
    await expect(bind({ port: endpoint.port })).rejects.toMatchObject({ code: "EADDRINUSE" });
    await endpoint.close();
    await until(() => client.closes.length);
    expect(client.closes).toEqual(["remote"]);
    expect(() => dial(endpoint)).toThrow(expect.objectContaining({ code: "closed" }));
    await bind({ port: endpoint.port });
  });

  test("both ends time out when nothing gets through", async () => {
    const silent = await loopbackSocket();
    const how = { port: silent.address().port, handshakeTimeoutMs: 50 };
    const { client, server } = dial(await bind({ handshakeTimeoutMs: 50 }), how);
    await until(() => client.closes.length && server.closes.length);
    expect([client.closes, server.closes]).toEqual([["timeout"], ["timeout"]]);
  });

  test("an answer with nothing to dial is refused", async () => {
    const endpoint = await bind();
    const editAnswer = (sdp: string) => sdp.replace(/a=candidate.*\r\n/, "");
    expect(() => dial(endpoint, { editAnswer })).toThrow(expect.objectContaining({ code: "bad-answer" }));
  });

  test("nothing keeps the process alive after close", async () => {
    const script = `
    import { createOffer, RtcEndpoint } from ${JSON.stringify(new URL("index.ts", import.meta.url).href)};
    const endpoint = await RtcEndpoint.bind({ port: 0, host: "127.0.0.1", socket: "${kind}", handshakeTimeoutMs: 600000 });
    const [, early] = [0, 1].map(() => {
      const listener = { linkOpened: () => endpoint.close(), linkEnded: (_, why) => console.log(why) };
      const offer = createOffer(listener, { handshakeTimeoutMs: 600000 });
      offer.acceptAnswer(endpoint.accept(offer.offer, [{ host: "127.0.0.1", port: endpoint.port }], { linkEnded() {} }).answer);
      return offer.link;
    });
    early.close();`;
    const args = ["--import", "tsx", "--input-type=module", "--eval", script];
    const { stdout } = await promisify(execFile)(process.execPath, args, { timeout: 25_000 });
    expect(stdout.trim()).toBe("remote");
  });

  test("messages pass a burst of checks, which are all read later", async () => {
    const endpoint = await bind();
    const { client, server } = await connect(endpoint);
    const stranger = await loopbackSocket();
    // Each datagram seems to take a millisecond, so the turn's slice is used up by the first few.
    const { now } = performance;
    let aheadMs = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => now.call(performance) + aheadMs++);
    onTestFinished(() => clock.mockRestore());
    let heardAfter = -1;
    server.linkMessage = () => {
      heardAfter = endpoint.drops["stun-malformed"];
    };
    for (let count = 0; count < 24; count++) stranger.send(Buffer.alloc(20), endpoint.port, "127.0.0.1");
    await new Promise(process.nextTick);
    client.say("urgent");
    await until(() => endpoint.drops["stun-malformed"] === 24 && heardAfter >= 0);
    expect(heardAfter).toBeLessThan(24);
  });
});

test.runIf(SERVER_SOCKET === "batched").each([[["127.0.0.5"]], [["127.0.0.6", "127.0.0.5"]]])(
  "a server on every interface is reached at %j, which the kernel would not answer from",
  async (hosts) => {
    const { client, server, clientDrops } = await connect(await bind({ host: undefined, socket: "batched" }), {
      hosts,
    });
    server.say("hello");
    await until(() => client.messages.length);
    expect([client.remoteHost, clientDrops["unknown-source"]]).toEqual([hosts[0], 0]);
  },
);
