import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_RECEIVED_MESSAGE_BYTES } from "./channel.ts";
import { fragmentPool } from "./sctp-reassembly.ts";
import * as wire from "./sctp-wire.ts";
import { edits, mutate, noise, rounds } from "./testing/mutate.ts";
import { chunk, data, openPair, SctpEnd, sack } from "./testing/sctp-pair.ts";

const init = [5, 1 << 20, 0x10001, 100];
const validChunk = fc.oneof(
  fc.tuple(fc.integer({ min: 100, max: 106 }), fc.nat(15), fc.nat(900)).map(([tsn, flags, size]) => {
    return data(tsn, "x".repeat(size), flags);
  }),
  fc.constantFrom(
    sack(99, [2, 2], [4, 5]),
    chunk(wire.INIT, 0, init),
    chunk(wire.INIT_ACK, 0, [...init, wire.parameterWord(wire.STATE_COOKIE, 8), 1]),
    chunk(wire.COOKIE_ECHO, 0, [22]),
    chunk(wire.COOKIE_ACK, 0, []),
    chunk(wire.FORWARD_TSN, 0, [103]),
    chunk(wire.HEARTBEAT, 0, [wire.parameterWord(wire.HEARTBEAT_INFO, 8), 1]),
    chunk(wire.HEARTBEAT_ACK, 0, [wire.parameterWord(wire.HEARTBEAT_INFO, 12), 1, 2]),
    chunk(wire.RECONFIG, 0, [wire.parameterWord(wire.OUTGOING_RESET, 20), 9, 0, 99, 0x10002]),
    chunk(wire.ABORT, 0, [wire.parameterWord(wire.USER_ABORT, 4)]),
    chunk(wire.SHUTDOWN, 0, [99]),
  ),
);
const anyChunk = fc.oneof(
  validChunk,
  fc.tuple(validChunk, edits).map(([bytes, changes]) => mutate(bytes, changes)),
  fc.tuple(fc.nat(14), noise).map(([type, bytes]) => chunk(type, 0, [...bytes.subarray(0, bytes[0] % 6)])),
  noise,
);
const packets = fc.array(fc.array(anyChunk, { minLength: 1, maxLength: 2 }), { maxLength: 20, size: "max" });

test("no run of changed or random chunks throws, leaks a fragment or breaks the order of events", () => {
  let delivered = 0;
  const property = fc.property(fc.boolean(), packets, noise, (isOpen, traffic, junk) => {
    const end = isOpen ? openPair()[1] : new SctpEnd(22, 100, 0);
    for (const chunks of traffic) {
      end.say("keeps TSNs in flight");
      end.receiveChunks(...chunks);
      end.sctp.tick();
    }
    end.receive(junk);
    end.sctp.close(true);
    delivered += end.messages.length;
    expect(end.events.join(" ")).toMatch(
      end.messages.length > 0 ? /^open( remote| error)?$/ : /^(open)? ?(remote|error)?$/,
    );
    expect(end.messages.every(({ length }) => length > 0 && length <= MAX_RECEIVED_MESSAGE_BYTES)).toBe(true);
    expect(end.sent.every(({ length }) => length <= 1160 && length % 4 === 0)).toBe(true);
    expect(fragmentPool.onLoan).toBe(0);
  });
  fc.assert(property, rounds(1000));
  expect(delivered).toBeGreaterThan(0);
});
