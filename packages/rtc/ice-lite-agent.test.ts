import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { type Ip, parseIp } from "./address.ts";
import { CONSENT_TIMEOUT_MS } from "./connection.ts";
import { liveSslObjects } from "./dtls.ts";
import { openSsl } from "./openssl.ts";
import { bindingSuccess, parseStun, type StunMessage } from "./stun.ts";
import { HANDSHAKE_TIMEOUT_MS, WiredPeer, WiredServer } from "./testing/wired.ts";

let wired: WiredServer;
let peers: WiredPeer[];
const newPeer = (port = 1000 + peers.length) => peers[peers.push(new WiredPeer(wired, port)) - 1];
const bytesIn = (datagrams: Buffer[]) => datagrams.reduce((sum, datagram) => sum + datagram.length, 0);
const shout = (peer: WiredPeer) => {
  for (let count = 0; count < 20; count++) peer.server.say("x".repeat(100));
};

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  wired = new WiredServer();
  peers = [];
});

afterEach(() => {
  expect(openSsl().ERR_peek_error()).toBe(0);
  for (const peer of peers) peer.close();
  expect([liveSslObjects(), vi.getTimerCount(), wired.agent.addresses.atHost("127.0.0.9")]).toEqual([0, 0, undefined]);
  vi.useRealTimers();
});

describe("the handshake", () => {
  test("opens the client in three round trips", () => {
    const peer = newPeer().connect(3);
    expect([peer.client.opens, peer.server.opens]).toEqual([1, 0]);
    peer.up();
    expect(peer.server.opens).toBe(1);
  });

  test.each([0, 1, 2, 3])("abandoned after %i round trips frees everything", (roundTrips) => {
    const peer = newPeer().connect(roundTrips);
    expect(liveSslObjects()).toBe(roundTrips === 0 ? 1 : 2);
    vi.advanceTimersByTime(HANDSHAKE_TIMEOUT_MS + 1);
    peer.client.link.close();
    expect([peer.server.closes, liveSslObjects()]).toEqual([["timeout"], 0]);
    wired.receive(peer.check(), peer.host, peer.port);
    expect([wired.drops["stun-unknown-user"], liveSslObjects()]).toEqual([1, 0]);
  });

  test.each([
    ["::ffff:127.0.0.1", "192.0.2.1"],
    ["::1", "2001:db8::1"],
    ["192.0.2.7", "192.0.2.7"],
  ])("maps a peer at %s to %s, because Firefox refuses loopback", (host, mapped) => {
    const check = newPeer().check();
    wired.receive(check, host, 7);
    const expected = bindingSuccess(parseStun(check) as StunMessage, parseIp(mapped) as Ip, 7, "").subarray(0, -32);
    expect(wired.sent[0].bytes.subarray(0, -32)).toEqual(expected);
  });

  test("repeats a lost ClientHello on the next check", () => {
    const peer = newPeer().connect(0);
    peer.up();
    wired.sent.length = 0;
    expect(peer.connect().server.opens).toBe(1);
  });

  test("does not vouch for an address when another also got our key share", () => {
    const peer = newPeer().connect(2);
    wired.receive(peer.check(), peer.host, 7);
    peer.port = 7;
    peer.exchange();
    // The full-size datagram that opens the client has to wait until more has come from the new address.
    expect(peer.client.opens).toBe(0);
    for (let tries = 0; tries < 8 && peer.client.opens === 0; tries++) {
      vi.advanceTimersByTime(50);
      peer.exchange();
    }
    peer.outbox.length = 0;
    peer.client.say("opens the server");
    peer.up();
    const refused = wired.drops.amplification;
    shout(peer);
    expect(peer.server.opens).toBe(1);
    expect(wired.drops.amplification).toBeGreaterThan(refused);
  });
});

describe("addresses", () => {
  test("a new port is followed on its first record, and gets at most three times its bytes until it answers", () => {
    const others = [newPeer().connect(), newPeer().connect()];
    const peer = newPeer().connect();
    peer.port = 7;
    peer.client.say("moved");
    const received = bytesIn(peer.outbox);
    peer.up();
    shout(peer);
    const sent = wired.take(peer.host, 7);
    expect(peer.server.messages).toEqual(["moved"]);
    expect(bytesIn(sent)).toBeLessThanOrEqual(3 * received);
    expect(wired.sent).toEqual([]);

    peer.down(sent);
    peer.up();
    peer.client.messages.length = 0;
    shout(peer);
    peer.down();
    expect(peer.client.messages).toHaveLength(20);
    for (const other of others) expect([other.server.messages, other.server.closes]).toEqual([[], []]);
  });

  test("a lost challenge is repeated", () => {
    const peer = newPeer().connect();
    peer.port = 7;
    peer.client.say("moved");
    peer.up();
    wired.sent.length = 0;
    vi.advanceTimersByTime(50);
    peer.client.say("still here");
    peer.exchange(2);
    shout(peer);
    expect(wired.drops.amplification).toBe(0);
  });

  test("a backup check, a replayed record and an overtaken record move nothing", () => {
    const peer = newPeer().connect();
    peer.client.say("first");
    peer.client.say("second");
    const [first, second] = peer.outbox.splice(0);
    wired.receive(second, peer.host, peer.port);
    wired.receive(peer.check(), "127.0.0.10", 7);
    wired.receive(second, "127.0.0.10", 7);
    wired.receive(first, "127.0.0.10", 7);
    wired.receive(second, peer.host, 8);
    expect([peer.server.messages, peer.server.remoteHost]).toEqual([["second", "first"], peer.host]);
    shout(peer);
    expect(wired.take(peer.host, peer.port)).toHaveLength(20);
  });

  test("a nomination moves the peer under the limit, and its next record moves it back", () => {
    const peer = newPeer().connect();
    const nomination = peer.check(true);
    wired.receive(nomination, "127.0.0.10", 7);
    shout(peer);
    expect(peer.server.remoteHost).toBe("127.0.0.10");
    expect(bytesIn(wired.take("127.0.0.10", 7))).toBeLessThanOrEqual(3 * nomination.length);
    peer.client.say("here");
    peer.up();
    wired.receive(nomination, "127.0.0.10", 7);
    expect(peer.server.remoteHost).toBe(peer.host);
  });

  test("a second peer at the same address takes nothing from the first, and a fifth is turned away", () => {
    const first = newPeer(7).connect();
    const second = newPeer(7).connect();
    first.client.say("first");
    second.client.say("second");
    first.up();
    second.up();
    expect([first.server.messages, second.server.messages]).toEqual([["first"], ["second"]]);
    for (let count = 0; count < 3; count++) newPeer(7).connect(1);
    expect(wired.drops["address-crowded"]).toBe(1);
  });

  test("only a peer's latest addresses are remembered", () => {
    const peer = newPeer().connect();
    for (let port = 1; port <= 50; port++) wired.receive(peer.check(), peer.host, port);
    const ports = wired.agent.addresses.atHost(peer.host);
    expect([ports?.size, ports?.has(peer.port)]).toEqual([8, true]);
  });
});

describe("an open channel", () => {
  test("lives on checks or records, and ends in silence once consent expires", () => {
    const peer = newPeer().connect();
    vi.advanceTimersByTime(CONSENT_TIMEOUT_MS - 1000);
    peer.client.say("alive");
    peer.up();
    vi.advanceTimersByTime(CONSENT_TIMEOUT_MS - 1000);
    wired.receive(peer.check(), peer.host, peer.port);
    vi.advanceTimersByTime(CONSENT_TIMEOUT_MS - 1000);
    wired.receive(peer.check(), peer.host, 7);
    expect(peer.server.closes).toEqual([]);
    wired.sent.length = 0;
    vi.advanceTimersByTime(1001);
    peer.server.say("anyone?");
    expect([peer.server.closes, wired.sent]).toEqual([["timeout"], []]);
  });

  const shortRecord = `17fefd0001000000000fff0004${"00".repeat(4)}`;
  test.each([
    ["an alert in the clear", "15fefd0000000000000fff00020228"],
    ["a record too short to decrypt", shortRecord],
    ["that record inside one of another version", `17feff0001000000000ffe0031${shortRecord}${"00".repeat(32)}`],
    ["an alert with a wrong tag", `15fefd0001000000000fff001a${"00".repeat(26)}`],
  ])("ignores %s", (_, hex) => {
    const peer = newPeer().connect();
    peer.outbox.push(Buffer.from(hex, "hex"));
    peer.client.say("still here");
    peer.up();
    peer.server.say("so am I");
    peer.down();
    expect([peer.server.closes, peer.server.messages, peer.client.messages]).toEqual([[], ["still here"], ["so am I"]]);
  });

  test("is closed by close_notify alone", () => {
    const peer = newPeer().connect();
    peer.client.link.close();
    const goodbye = peer.outbox[0];
    wired.receive(goodbye.subarray(13 + goodbye.readUInt16BE(11)), peer.host, peer.port);
    expect(peer.server.closes).toEqual(["remote"]);
  });

  test.each(["linkOpened", "linkMessage"] as const)("can be closed inside %s", (callback) => {
    const peer = newPeer().connect(3);
    peer.server[callback] = () => peer.server.link.close();
    peer.client.say("one");
    peer.client.say("two");
    peer.outbox.push(Buffer.concat(peer.outbox.splice(0)));
    peer.exchange();
    expect([peer.server.closes, peer.server.messages, peer.client.closes]).toEqual([[], [], ["remote"]]);
  });

  test("survives a handler that throws", () => {
    const peer = newPeer().connect();
    const record = peer.server.linkMessage;
    peer.server.linkMessage = () => {
      throw new Error("the game's fault");
    };
    peer.client.say("one");
    expect(() => peer.up()).toThrow("the game's fault");
    peer.server.linkMessage = record;
    peer.client.say("two");
    peer.up();
    expect(peer.server.messages).toEqual(["two"]);
  });
});
