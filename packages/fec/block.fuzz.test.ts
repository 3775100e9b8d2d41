import { expect, test } from "vitest";
import { hex } from "../bytes/testing/bytes.ts";
import { fuzzRounds, mutate } from "../bytes/testing/fuzz.ts";
import { seededRandom } from "../netsim/index.ts";
import { datagrams, decodeAll, encodeAll } from "./testing/block.ts";

test("damaged traffic and noise never throw or leak, and never pass a CRC", () => {
  const sent = datagrams(200);
  const known = new Set(sent.map(hex));
  let recovered = 0;
  let badRebuilds = 0;
  for (let seed = 0; seed < fuzzRounds(300); seed++) {
    const random = seededRandom(seed);
    const dialect = seed % 2 ? "kcp-go" : "csharp-kcp";
    const format = {
      dataShards: 1 + (seed % 11),
      parityShards: 1 + (seed % 5),
      dialect,
      crc32: seed % 3 === 0,
    } as const;
    const damage = random() ** 2;
    const packets = encodeAll(format, sent)
      .filter(() => random() > 0.15)
      .map((packet) => (random() < damage ? mutate(random, packet) : packet));
    const { decoder, pool, up } = decodeAll(format, packets);
    if (format.crc32) expect(up.filter((datagram) => !known.has(datagram))).toEqual([]);
    recovered += decoder.stats.recovered;
    badRebuilds += decoder.stats.errors.badRebuild;
    decoder.close();
    expect(pool.onLoan).toBe(0);
  }
  expect(Math.min(recovered, badRebuilds)).toBeGreaterThan(0);
});
