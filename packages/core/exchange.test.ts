import { expect, test } from "vitest";
import { fuzzRounds, mutate, randomBytes } from "../bytes/testing/fuzz.ts";
import type { Conditions } from "../netsim/index.ts";
import { seededRandom } from "../netsim/model.ts";
import { VirtualTime } from "../testing/virtual-time.ts";
import { Exchange } from "./exchange.ts";

/** A client that sends `hello`, and a server that answers with `reply`. `spoil` may add a datagram before each. */
function exchange(
  seed: number,
  conditions: Conditions,
  hello: Uint8Array,
  reply: Uint8Array,
  spoil?: (datagram: Uint8Array) => Uint8Array,
) {
  const { network, runtime } = new VirtualTime(seed);
  const link = network.link(conditions, seed);
  const heard = { server: [] as Uint8Array[], client: [] as Uint8Array[], datagrams: 0, repliedAtMs: Number.NaN };
  const via = (way: "up" | "down", to: () => Exchange) => (datagram: Uint8Array) => {
    heard.datagrams++;
    for (const bytes of spoil ? [spoil(datagram), datagram] : [datagram])
      link[way].send(bytes, (copy) => to().receive(copy));
  };
  const client: Exchange = new Exchange({
    runtime,
    transmit: via("up", () => server),
    received(message) {
      heard.client.push(message);
      heard.repliedAtMs = network.nowMs;
    },
  });
  const server: Exchange = new Exchange({
    runtime,
    transmit: via("down", () => client),
    accepts: (sizeBytes) => sizeBytes <= 40_000,
    received(message) {
      heard.server.push(message);
      server.send(reply);
    },
  });
  client.send(hello);
  network.runUntil(20_000);
  return { ...heard, isQuiet: network.nextMs === Infinity };
}

test("a short login takes one round trip and four datagrams", () => {
  const { datagrams, repliedAtMs, isQuiet } = exchange(1, { rttMs: 100 }, Uint8Array.of(1), Uint8Array.of(2));
  expect({ datagrams, repliedAtMs, isQuiet }).toEqual({ datagrams: 4, repliedAtMs: 100, isQuiet: true });
});

test.each([1, 1023, 1024, 1025, 8192, 8193, 32_768])(
  "%i B arrive once each way, through loss, copies and reordering",
  (size) => {
    const conditions = { rttMs: 100, jitterMs: 200, reorder: true, loss: 0.25, duplicate: 0.3 };
    for (let seed = 0; seed < 10; seed++) {
      const random = seededRandom(seed);
      const [hello, reply] = [randomBytes(random, size), randomBytes(random, size)];
      const { server, client } = exchange(seed, conditions, hello, reply);
      expect([
        server.length,
        client.length,
        Buffer.compare(server[0], hello),
        Buffer.compare(client[0], reply),
      ]).toEqual([1, 1, 0, 0]);
    }
  },
);

test("a message that is not accepted gets no receipt, and only its first eight pieces are ever sent", () => {
  const { server, datagrams } = exchange(1, { rttMs: 100 }, new Uint8Array(40_001), Uint8Array.of(2));
  expect([server, datagrams % 8]).toEqual([[], 0]);
  expect(datagrams).toBeLessThan(8 * 30);
});

test("no changed datagram throws, or makes a message arrive twice", () => {
  let arrivals = 0;
  for (let seed = 0; seed < fuzzRounds(200); seed++) {
    const random = seededRandom(seed);
    const [hello, reply] = [randomBytes(random, 1 + ((seed * 37) % 3000)), randomBytes(random, 1500)];
    const { server, client } = exchange(seed, { rttMs: 10 }, hello, reply, (datagram) => mutate(random, datagram));
    expect(Math.max(server.length, client.length)).toBeLessThanOrEqual(1);
    arrivals += client.length;
  }
  expect(arrivals).toBeGreaterThan(0);
});
