import { diff32, Packet } from "../../bytes/index.ts";
import { MAX_ENTITY_BYTES, sameBytes } from "../schema/transcoder.ts";
import { appendVarint, Cursor, MAX_U32, unzigzag, varintBytes, zigzag } from "../schema/varint.ts";

/*
 * An encoded message is cut into slots: one for each of the fields 1 to 30, and a last for whatever follows them.
 *
 * delta    | mask of changed slots | one change for each, lowest first |      every number is a varint
 * change   | zigzag(difference) * 2 |                a lone varint field of up to 32 bits
 *          | zigzag(difference) * 4 + 1 |            a lone 32-bit field, such as a float, by its bits
 *          | size * 4 + 3 | the slot's bytes |       anything else; size 0 removes the field
 */
const LAST_SLOT = 30;
/** The most that a delta can be longer than the message that it makes. */
export const MAX_DELTA_EXCESS_BYTES = 5 + (LAST_SLOT + 1) * 5;

const MAX_MASK = 2 ** (LAST_SLOT + 1) - 1;
const VARINT = 0;
const FIXED64 = 1;
const SIZED = 2;
const FIXED32 = 5;
const NOT_A_NUMBER = -1;

const splitter = /* @__PURE__ */ new Cursor();
const rebuilt = /* @__PURE__ */ new Packet(MAX_ENTITY_BYTES + MAX_DELTA_EXCESS_BYTES);

/** Any bytes, cut by protobuf's wire format. What is out of order or does not parse lands in the last slot. */
export class Slots {
  bytes: Uint8Array;
  count = 0;
  /** Two numbers for each slot: where it ends, and its value if it is one number. */
  readonly #table: number[] = [];
  #start = 0;
  #end = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.read(bytes, 0, bytes.length);
  }

  /** Starts over with another message. */
  read(bytes: Uint8Array, from: number, to: number): this {
    const cursor = splitter.reset(bytes, from, to);
    this.bytes = bytes;
    this.count = 0;
    this.#start = from;
    this.#end = to;
    while (cursor.more) {
      const start = cursor.at;
      const tag = cursor.varint(LAST_SLOT * 8 + 7);
      const value = readValue(cursor, tag & 7);
      const slot = (tag >> 3) - 1;
      if (cursor.failed || slot < Math.max(0, this.count - 1)) {
        this.#add(LAST_SLOT, start, to, NOT_A_NUMBER);
        break;
      }
      // A number is rebuilt in its shortest form, so only one that came in that form may travel as a number.
      const shortest = varintBytes(tag) + ((tag & 7) === FIXED32 ? 4 : varintBytes(value));
      const isNumber = slot >= this.count && value <= MAX_U32 && cursor.at - start === shortest;
      this.#add(slot, start, cursor.at, isNumber ? value : NOT_A_NUMBER);
    }
    return this;
  }

  start(slot: number): number {
    return slot === 0 ? this.#start : this.end(slot - 1);
  }

  end(slot: number): number {
    return slot < this.count ? this.#table[2 * slot] : this.#end;
  }

  value(slot: number): number {
    return slot < this.count ? this.#table[2 * slot + 1] : NOT_A_NUMBER;
  }

  #add(slot: number, start: number, end: number, value: number): void {
    for (; this.count <= slot; this.count++) {
      this.#table[2 * this.count] = start;
      this.#table[2 * this.count + 1] = NOT_A_NUMBER;
    }
    this.#table[2 * slot] = end;
    this.#table[2 * slot + 1] = value;
  }
}

function readValue(cursor: Cursor, wireType: number): number {
  if (wireType === VARINT) return cursor.varint(Infinity);
  if (wireType === FIXED32) {
    const { bytes } = cursor;
    const at = cursor.skip(4);
    return (bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24)) >>> 0;
  }
  if (wireType === FIXED64) cursor.skip(8);
  else if (wireType === SIZED) cursor.skip(cursor.varint(MAX_U32));
  else cursor.fail();
  return NOT_A_NUMBER;
}

export function appendDelta(packet: Packet, base: Slots, next: Slots): void {
  const count = Math.max(base.count, next.count);
  let mask = 0;
  for (let slot = 0; slot < count; slot++) {
    const from = base.start(slot);
    const to = next.start(slot);
    const size = next.end(slot) - to;
    if (size !== base.end(slot) - from || !sameBytes(base.bytes, from, next.bytes, to, size)) mask |= 1 << slot;
  }
  appendVarint(packet, mask);
  for (let slot = 0; slot < count; slot++) {
    if (!(mask & (1 << slot))) continue;
    const start = next.start(slot);
    if (next.value(slot) === NOT_A_NUMBER) {
      appendVarint(packet, (next.end(slot) - start) * 4 + 3);
      packet.append(next.bytes, start, next.end(slot));
    } else {
      const difference = zigzag(diff32(next.value(slot), Math.max(0, base.value(slot))));
      appendVarint(packet, (next.bytes[start] & 7) === VARINT ? difference * 2 : difference * 4 + 1);
    }
  }
}

/** The message that the delta at `cursor` makes of `base`, valid until the next call. A malformed one fails the cursor. */
export function applyDelta(cursor: Cursor, base: Slots): Packet {
  const mask = cursor.varint(MAX_MASK);
  const count = Math.max(base.count, 32 - Math.clz32(mask));
  rebuilt.end = 0;
  for (let slot = 0; slot < count && !cursor.failed; slot++) {
    if (!(mask & (1 << slot))) {
      copy(cursor, base.bytes, base.start(slot), base.end(slot) - base.start(slot));
      continue;
    }
    const change = cursor.varint(MAX_U32 * 4 + 3);
    const kind = change & 3;
    if (kind === 3) {
      copy(cursor, cursor.bytes, cursor.skip((change - 3) / 4), (change - 3) / 4);
      continue;
    }
    const value = (Math.max(0, base.value(slot)) + unzigzag(kind === 1 ? (change - 1) / 4 : change / 2)) >>> 0;
    appendVarint(rebuilt, (slot + 1) * 8 + (kind === 1 ? FIXED32 : VARINT));
    if (kind === 1) rebuilt.appendU32(value);
    else appendVarint(rebuilt, value);
    if (rebuilt.end > MAX_ENTITY_BYTES) cursor.fail();
  }
  return rebuilt;
}

function copy(cursor: Cursor, source: Uint8Array, start: number, size: number): void {
  if (rebuilt.end + size > MAX_ENTITY_BYTES) cursor.fail();
  if (!cursor.failed) rebuilt.append(source, start, start + size);
}
