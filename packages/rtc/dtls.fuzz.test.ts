import fc from "fast-check";
import { expect, test } from "vitest";
import { liveSslObjects } from "./dtls.ts";
import { RECORD_HEADER_BYTES, recordEnd } from "./dtls-records.ts";
import { openSsl } from "./openssl.ts";
import { edits, mutate, noise, rounds } from "./testing/mutate.ts";
import { WiredPeer, WiredServer } from "./testing/wired.ts";

/** A record with a plausible header, whose body is noise or another such record. */
const { record } = fc.letrec<{ record: Buffer }>((tie) => ({
  record: fc
    .tuple(fc.nat(3), fc.constantFrom(0xfd, 0xff), fc.nat(1), fc.nat(255), fc.option(tie("record"), { freq: 2 }), noise)
    .map(([type, minor, epoch, sequence, inner, tail]) => {
      const body = Buffer.concat([inner ?? Buffer.alloc(0), tail.subarray(0, 48)]);
      return Buffer.from([
        20 + type,
        0xfe,
        minor,
        0,
        epoch,
        0,
        0,
        0,
        1,
        0,
        sequence,
        body.length >> 8,
        body.length,
        ...body,
      ]);
    }),
}));

test("record splitting always advances and stays inside the datagram", () => {
  const property = fc.property(fc.array(record, { maxLength: 3 }), edits, (records, changes) => {
    const bytes = mutate(Buffer.concat(records), changes);
    for (let at = 0, end = 0; end >= 0; at = end) {
      end = recordEnd(bytes, at, bytes.length);
      if (end >= 0 && (end < at + RECORD_HEADER_BYTES || end > bytes.length)) return false;
    }
    return true;
  });
  fc.assert(property, rounds(3000));
});

test("no changed, forged or random datagram harms an open channel, at either end", () => {
  const wired = new WiredServer();
  const peer = new WiredPeer(wired, 1000).connect();
  const property = fc.property(edits, record, noise, fc.boolean(), (changes, forged, junk, newPort) => {
    peer.client.say("up");
    peer.server.say("down");
    const [up, down] = [peer.outbox[0], wired.take(peer.host, peer.port)];
    for (const bytes of [forged, Buffer.from(junk)]) wired.receive(bytes, peer.host, peer.port + Number(newPort));
    wired.receive(mutate(up, changes), peer.host, peer.port);
    peer.down([forged, Buffer.from(junk), mutate(down[0], changes), ...down]);
    peer.exchange();
    expect([peer.server.messages.splice(0), peer.client.messages.splice(0)]).toEqual([["up"], ["down"]]);
    expect(openSsl().ERR_peek_error()).toBe(0);
  });
  fc.assert(property, rounds(3000));
  peer.close();
  expect(wired.drops["dtls-rejected"]).toBeGreaterThan(0);
});

test("no changed handshake throws, leaks or leaves an error queued", () => {
  const property = fc.property(fc.nat(2), fc.boolean(), edits, record, (roundTrips, upward, changes, forged) => {
    const wired = new WiredServer();
    const peer = new WiredPeer(wired, 1000).connect(roundTrips);
    const spoil = (datagrams: Buffer[]) => datagrams.flatMap((bytes) => [mutate(bytes, changes), bytes, forged]);
    if (upward) peer.outbox.push(...spoil(peer.outbox.splice(0)));
    peer.up();
    if (!upward) peer.down(spoil(wired.take(peer.host, peer.port)));
    peer.exchange(4);
    const queuedError = openSsl().ERR_peek_error();
    peer.close();
    expect([queuedError, liveSslObjects()]).toEqual([0, 0]);
    expect(peer.server.closes.length).toBeLessThanOrEqual(1);
  });
  fc.assert(property, rounds(300));
});
