import type { Packet } from "../../bytes/index.ts";

/** Ticks and input numbers never wrap: this many last 30,000 years at the highest tick rate. */
export const MAX_COUNT = 2 ** 48;
export const MAX_U32 = 0xffffffff;
/** As long as protobuf's longest. */
const MAX_VARINT_BYTES = 10;

/** Protobuf's base-128 form of a whole number, 0 or more. */
export function appendVarint(packet: Packet, value: number): void {
  let rest = value;
  for (; rest > 127; rest = Math.floor(rest / 128)) packet.appendU8((rest & 127) + 128);
  packet.appendU8(rest);
}

export function varintBytes(value: number): number {
  let size = 1;
  for (let limit = 128; value >= limit; limit *= 128) size++;
  return size;
}

/** Folds the sign into the lowest bit, so that small negative numbers are short too. */
export function zigzag(value: number): number {
  return value < 0 ? -2 * value - 1 : 2 * value;
}

export function unzigzag(value: number): number {
  return value & 1 ? -(value + 1) / 2 : value / 2;
}

const NOTHING = new Uint8Array(0);

/** Reads bytes that may be anything. A bad read returns 0 and sets `failed`, so a parser checks once, before it acts. */
export class Cursor {
  bytes: Uint8Array = NOTHING;
  at = 0;
  failed = false;
  #end = 0;

  reset(bytes: Uint8Array, start = 0, end: number = bytes.length): this {
    this.bytes = bytes;
    this.at = start;
    this.#end = end;
    this.failed = false;
    return this;
  }

  get more(): boolean {
    return !this.failed && this.at < this.#end;
  }

  varint(max: number): number {
    const first = this.at < this.#end ? this.bytes[this.at] : 128;
    if (first < 128 && first <= max) {
      this.at++;
      return first;
    }
    const end = Math.min(this.#end, this.at + MAX_VARINT_BYTES);
    for (let value = 0, scale = 1; this.at < end; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (byte < 128) return value <= max ? value : this.fail();
    }
    return this.fail();
  }

  /** Steps over `size` bytes and returns where they start. */
  skip(size: number): number {
    if (size > this.#end - this.at) return this.fail();
    this.at += size;
    return this.at - size;
  }

  /** A view of what has not been read. */
  rest(): Uint8Array {
    return this.bytes.subarray(this.at, this.#end);
  }

  fail(): number {
    this.failed = true;
    return 0;
  }
}
