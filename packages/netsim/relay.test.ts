import { randomBytes } from "node:crypto";
import { createSocket, type Socket as UdpSocket } from "node:dgram";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createRelay, type Relay, type RelayOptions } from "./index.ts";

const until = (check: () => void): Promise<void> => vi.waitFor(check, { timeout: 20_000, interval: 5 });

async function startRelay(options: RelayOptions): Promise<Relay> {
  const relay = await createRelay(options);
  onTestFinished(() => relay.close());
  return relay;
}

describe("UDP", () => {
  async function bind(): Promise<UdpSocket> {
    const socket = createSocket("udp4");
    await once(socket.bind(0, "127.0.0.1"), "listening");
    onTestFinished(() => void socket.close());
    return socket;
  }

  async function echoThrough(options: RelayOptions = {}) {
    const server = await bind();
    const seen: { text: string; port: number }[] = [];
    server.on("message", (datagram, from) => {
      seen.push({ text: String(datagram), port: from.port });
      server.send(datagram, from.port, from.address);
    });
    const target = { port: server.address().port };
    const relay = await startRelay({ target, ...options });
    async function join() {
      const socket = await bind();
      const heard: string[] = [];
      socket.on("message", (datagram) => heard.push(String(datagram)));
      const send = (text: string): void => socket.send(text, relay.port, relay.host);
      const echo = async (text: string): Promise<void> => {
        send(text);
        await until(() => expect(heard).toContain(text));
      };
      return { heard, send, echo };
    }
    return { relay, target, seen, join };
  }

  test("drops until it has a target, then forwards after the round trip", async () => {
    const { relay, target, join } = await echoThrough({ target: undefined, conditions: { rttMs: 80 } });
    const client = await join();
    client.send("early");
    await until(() => expect(relay.up.stats.dropped).toBe(1));
    relay.setTarget(target);
    const startMs = performance.now();
    await client.echo("late");
    expect(performance.now() - startMs).toBeGreaterThan(78);
    expect(client.heard).toEqual(["late"]);
    expect(relay.down.stats).toEqual({ packets: 1, bytes: 32, dropped: 0 });
  });

  test("loses the same datagrams for the same seed", async () => {
    async function survivors(seed: number): Promise<string[]> {
      const { relay, seen, join } = await echoThrough({ seed, conditions: { loss: 0.3 } });
      const client = await join();
      for (let index = 0; index < 100; index++) client.send(String(index));
      await until(() => expect(seen.length + relay.up.stats.dropped).toBe(100));
      return seen.map(({ text }) => text);
    }
    const first = await survivors(4);
    expect(await survivors(4)).toEqual(first);
    expect(await survivors(5)).not.toEqual(first);
  });

  test("holds datagrams for the chances of a trace, which starts when it is set", async () => {
    const { relay, seen, join } = await echoThrough();
    const client = await join();
    const startMs = performance.now();
    relay.up.set({ trace: [100, 400] });
    // With their headers, two of these do not fit in one chance.
    for (const letter of "ab") client.send(letter.repeat(740));
    await until(() => expect(seen.length).toBeGreaterThan(0));
    expect(performance.now() - startMs).toBeGreaterThan(98);
    await until(() => expect(client.heard.length).toBe(2));
    expect(performance.now() - startMs).toBeGreaterThan(398);
  });

  test("impairs one direction of one flow and leaves the rest alone", async () => {
    const { relay, seen, join } = await echoThrough();
    const [unlucky, lucky] = [await join(), await join()];
    await unlucky.echo("a");
    await lucky.echo("b");
    relay.flowAt(seen[0].port)?.down.set({ loss: 1 });
    relay.up.set({ duplicate: 1 });
    unlucky.send("c");
    lucky.send("d");
    await until(() => expect([lucky.heard, relay.down.stats.dropped]).toEqual([["b", "d", "d"], 2]));
    expect(unlucky.heard).toEqual(["a"]);
  });

  test("rebinding shows the server a new port and keeps the client's", async () => {
    const { relay, seen, join } = await echoThrough();
    const client = await join();
    await client.echo("before");
    await relay.rebind();
    await client.echo("after");
    expect(seen[1].port).not.toBe(seen[0].port);
    expect(relay.flows.map((flow) => flow.upstreamPort)).toEqual([seen[1].port]);
  });

  test("blocks UDP and lets it through again", async () => {
    const { relay, join } = await echoThrough();
    const client = await join();
    relay.block({ udp: true });
    client.send("blocked");
    await until(() => expect(relay.up.stats.dropped).toBe(1));
    relay.block({ udp: false, tcp: true });
    await client.echo("open");
    expect(client.heard).toEqual(["open"]);
  });

  test("refuses flows beyond the limit", async () => {
    const { relay, join } = await echoThrough({ maxFlows: 1 });
    await (await join()).echo("first");
    (await join()).send("second");
    await until(() => expect(relay.refused).toBe(1));
    expect(relay.flows.length).toBe(1);
  });

  test("forgets an idle flow but not its counts", async () => {
    const { relay, join } = await echoThrough({ idleMs: 50 });
    (await join()).send("once");
    await until(() => expect([relay.up.stats.packets, relay.flows.length]).toEqual([1, 0]));
  });

  test("bounds what a flow holds in flight", async () => {
    const { relay, join } = await echoThrough({ conditions: { rttMs: 600_000 } });
    const client = await join();
    for (let sent = 1; sent <= 1100; sent++) {
      client.send("x".repeat(8000));
      if (sent % 10 === 0) await until(() => expect(relay.up.stats.packets).toBe(sent));
    }
    expect(relay.up.stats.dropped).toBe(83);
  });
});

describe("TCP", () => {
  async function echoThrough(options: RelayOptions = {}) {
    const accepted: Socket[] = [];
    const server = createServer((socket) => {
      accepted.push(socket.on("error", () => {}).pipe(socket));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const relay = await startRelay({ tcp: true, target: { port: (server.address() as AddressInfo).port }, ...options });
    function join() {
      const socket = connect(relay.port, relay.host).on("error", () => {});
      const chunks: Buffer[] = [];
      socket.on("data", (chunk) => chunks.push(chunk));
      return { socket, heard: (): Buffer => Buffer.concat(chunks) };
    }
    return { relay, server, accepted, join };
  }

  test("carries several windows whole, whatever the loss, and then the end", async () => {
    const { relay, join } = await echoThrough({ conditions: { rttMs: 10, jitterMs: 5, reorder: true, loss: 0.5 } });
    const { socket, heard } = join();
    const sent = randomBytes(5_000_000);
    await once(socket.end(sent), "close");
    expect(heard().equals(sent)).toBe(true);
    await until(() => expect(relay.connections).toEqual([]));
  });

  test("charges the handshake, the round trip and the rate", async () => {
    const { join } = await echoThrough({ conditions: { rttMs: 100, rateKbps: 800 } });
    const { socket, heard } = join();
    const startMs = performance.now();
    await once(socket.end(Buffer.alloc(20_000)), "close");
    expect(performance.now() - startMs).toBeGreaterThan(100 + 100 + 200);
    expect(heard().length).toBe(20_000);
  });

  test("is paced by a trace", async () => {
    const { relay, join } = await echoThrough();
    const startMs = performance.now();
    relay.down.set({ trace: [30] });
    const { socket, heard } = join();
    await once(socket.end(Buffer.alloc(15_000)), "close");
    expect(performance.now() - startMs).toBeGreaterThan(298);
    expect(heard().length).toBe(15_000);
  });

  test.each([
    ["a blackout", (relay: Relay, on: boolean) => relay.set({ blackout: on })],
    ["a block", (relay: Relay, on: boolean) => relay.block({ tcp: on })],
  ])("holds bytes and new connections during %s, and forgets clients that gave up", async (_, hold) => {
    const { relay, accepted, join } = await echoThrough();
    const early = join();
    await once(early.socket.setNoDelay(), "connect");
    await until(() => expect(accepted.length).toBe(1));
    hold(relay, true);
    const late = join();
    for (const { socket } of [early, late]) socket.write("held");
    await once(join().socket.end("gave up").resume(), "close").catch(() => {});
    await sleep(50);
    expect([accepted.length, accepted[0].bytesRead]).toEqual([1, 0]);
    hold(relay, false);
    await until(() => expect(`${early.heard()} ${late.heard()}`).toBe("held held"));
    expect(accepted.length).toBe(2);
  });

  test("cuts connections at both ends and accepts new ones", async () => {
    const { relay, accepted, join } = await echoThrough();
    const { socket } = join();
    await until(() => expect(accepted.length).toBe(1));
    relay.cutTcp();
    await until(() => expect([socket.destroyed, accepted[0].destroyed]).toEqual([true, true]));
    const again = join();
    await once(again.socket.end("again"), "close");
    expect(String(again.heard())).toBe("again");
  });

  test("passes on the server's refusal", async () => {
    const { relay, server, join } = await echoThrough();
    await once(server.close(), "close");
    const { socket } = join();
    await until(() => expect([socket.destroyed, relay.connections.length]).toEqual([true, 0]));
  });
});

test("names a caller's mistakes", async () => {
  const relay = await startRelay({});
  await expect(createRelay({ port: relay.port })).rejects.toMatchObject({ code: "port-in-use" });
  await expect(createRelay({ conditions: { loss: 20 } })).rejects.toMatchObject({ code: "bad-option" });
  await expect(createRelay({ host: "not an address" })).rejects.toMatchObject({ code: "bad-option" });
  expect(() => relay.setTarget(relay.address)).toThrow("not the relay");
  expect(() => relay.url).toThrow("tcp: true");
});
