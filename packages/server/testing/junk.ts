import { Packet } from "../../bytes/index.ts";
import { mutate, randomBytes } from "../../bytes/testing/fuzz.ts";
import { decodeJson, encodeJson } from "../../core/index.ts";

/** Values of every JSON type, among them some that `String`, arithmetic and look-ups trip over. */
const JUNK: unknown[] = [
  ...[undefined, null, true, false, 0, -1, 1.5, 2 ** 32, 1e308],
  ...["", " ", "__proto__", "constructor", "\ud800", "x".repeat(3000)],
  ...[[], [null], [[1]], {}, { length: 1e9 }, { toString: 1, valueOf: 1 }, [{ toString: 1 }]],
];

export function pick<T>(random: () => number, values: readonly T[]): T {
  return values[Math.floor(random() * values.length)];
}

function swapOne(random: () => number, value: unknown): unknown {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (keys.length === 0 || random() < 0.15) return pick(random, JUNK);
  const key = pick(random, keys);
  const copy = structuredClone(value) as Record<string, unknown>;
  copy[key] = swapOne(random, copy[key]);
  return copy;
}

/** `valid` as JSON: as it is, with a value of the wrong kind somewhere, with damaged bytes, or replaced by noise. */
export function damagedJson(random: () => number, valid: object): Uint8Array {
  const kind = random();
  if (kind < 0.2) return encodeJson(valid);
  if (kind < 0.75) return encodeJson(swapOne(random, valid) ?? null);
  const bytes = kind < 0.95 ? mutate(random, encodeJson(valid)) : randomBytes(random, Math.floor(random() * 50));
  // A client dials the addresses in these fields, and a test must never make one up.
  const { url, move } = decodeJson(bytes);
  return url === undefined && move === undefined ? bytes : encodeJson(valid);
}

export function packetOf(bytes: Uint8Array): Packet {
  const packet = new Packet(bytes.length + 1);
  packet.append(bytes, 0, bytes.length);
  return packet;
}
