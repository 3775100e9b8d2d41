import fc from "fast-check";
import { expect, test } from "vitest";
import { DIRECT_UFRAG_PREFIX } from "../core/index.ts";
import { liveSslObjects } from "../rtc/index.ts";
import { openSsl } from "../rtc/openssl.ts";
import { packetOf } from "../rtc/testing/messages.ts";
import { edits, mutate, noise, rounds } from "../rtc/testing/mutate.ts";
import { checkOf } from "../rtc/testing/wired.ts";
import { pieceOf, replyTo, wiredDirect } from "./testing/direct.ts";

const LIMITS = { pendingHandshakes: 20, peers: 100_000, connectionsPerAddress: 100_000 };

test("only a whole, signed check with a username of this version makes state or gets an answer", async () => {
  const { wired } = await wiredDirect({ limits: LIMITS });
  const ice = (minLength: number) => fc.string({ unit: fc.constantFrom(..."aZ09+/"), minLength, maxLength: 245 });
  let port = 0;
  const property = fc.property(ice(22), ice(4), edits, fc.nat(3), (random, theirs, changes, part) => {
    const ufrag = DIRECT_UFRAG_PREFIX + random;
    const spoil = (text: string): string => mutate(Buffer.from(text), changes).toString("latin1");
    const whole = checkOf(`${ufrag}:${theirs}`, ufrag);
    const prefixed = spoil(DIRECT_UFRAG_PREFIX) + random;
    const check = [
      mutate(whole, changes),
      checkOf(`${ufrag}:${theirs}`, `${spoil(ufrag)}x`),
      checkOf(`${prefixed}:${theirs}`, prefixed),
      checkOf(`${ufrag}:${theirs}:${spoil(theirs)}`, ufrag),
    ][part];
    fc.pre(!check.equals(whole) && !(part === 2 && prefixed.startsWith(DIRECT_UFRAG_PREFIX)));
    wired.receive(check, "127.0.0.7", ++port % 60_000);
    expect([wired.sent, liveSslObjects()]).toEqual([[], 0]);
  });
  fc.assert(property, rounds(2000));
  expect(Math.min(wired.drops["stun-integrity"], wired.drops["stun-unknown-user"])).toBeGreaterThan(0);
});

test("no changed handshake or login throws, outgrows the limit, or gets past authenticate", async () => {
  const errors: unknown[] = [];
  const { server, newPeer } = await wiredDirect({ limits: LIMITS, authenticate: (token) => token === "right" });
  server.on("error", (error) => errors.push(error));
  const hello = fc.dictionary(
    fc.constantFrom("wire", "token", "key", "leave", "offer", "rejoin", "ticket", "credentials", "version", "sync"),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const codes = new Set<unknown>();
  const property = fc.asyncProperty(fc.nat(11), hello, edits, noise, async (stage, fields, changes, junk) => {
    const peer = newPeer().connect(Math.min(stage, 5));
    if (stage < 3) peer.outbox.unshift(...peer.outbox.map((bytes) => mutate(bytes, changes)));
    peer.exchange(4);
    const piece = pieceOf(fields);
    const firstOfMany = mutate(Buffer.concat([Buffer.of(2, 0, 0, 0, 0, 0, 0, 1, 0), Buffer.alloc(1024)]), changes);
    const messages = [firstOfMany, Buffer.of(2, ...junk), Buffer.of(4, ...junk), junk, mutate(piece, changes), piece];
    for (const bytes of messages.slice(stage % 6)) if (bytes.length > 0) peer.client.link.send(packetOf(bytes));
    const reply = await replyTo(peer);
    // The client vanishes, with no goodbye.
    peer.close();
    codes.add(reply?.code);
    expect([reply?.key, openSsl().ERR_peek_error(), errors]).toEqual([undefined, 0, []]);
    expect(liveSslObjects()).toBeLessThanOrEqual(LIMITS.pendingHandshakes);
  });
  await fc.assert(property, rounds(200));
  expect([...codes]).toEqual(
    expect.arrayContaining(["unauthorized", "bad-request", "resume-refused", "body-too-large"]),
  );

  const peer = newPeer().connect();
  peer.client.link.send(packetOf(pieceOf({ token: "right" })));
  expect(await replyTo(peer)).toHaveProperty("key");
});
