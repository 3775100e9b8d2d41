import type { Packet } from "../../bytes/index.ts";
import type { Cursor } from "../schema/varint.ts";

const MAX_BITS = 31;

/** Appends numbers of up to 31 bits to a packet, lowest bit first. The last byte is filled up with zeros. */
export class BitWriter {
  #packet: Packet | undefined;
  #free = 0;

  /** Starts at a new byte. */
  begin(packet: Packet): this {
    this.#packet = packet;
    this.#free = 0;
    return this;
  }

  write(value: number, bits: number): void {
    const packet = this.#packet as Packet;
    const { bytes } = packet;
    const free = this.#free;
    let { end } = packet;
    let rest = value & ((1 << bits) - 1);
    let left = bits - free;
    if (free > 0) bytes[end - 1] |= rest << (8 - free);
    for (rest >>= free; left > 0; left -= 8, rest >>= 8) bytes[end++] = rest;
    packet.end = end;
    this.#free = 0 - left;
  }

  /** Exponential-Golomb: 0 takes one bit, 1 and 2 take three, 3 to 6 take five. */
  writeGolomb(value: number): void {
    const bits = 31 - Math.clz32(value + 1);
    this.write(0, bits);
    this.write(1, 1);
    this.write(value + 1, bits);
  }
}

/** Reads what a `BitWriter` wrote. Past the end it gives zeros, and the cursor has failed. */
export class BitReader {
  #cursor: Cursor | undefined;
  #byte = 0;
  #left = 0;

  begin(cursor: Cursor): this {
    this.#cursor = cursor;
    this.#left = 0;
    return this;
  }

  read(bits: number): number {
    const cursor = this.#cursor as Cursor;
    let value = 0;
    for (let done = 0; done < bits; ) {
      if (this.#left === 0) {
        const at = cursor.skip(1);
        this.#byte = cursor.failed ? 0 : cursor.bytes[at];
        this.#left = 8;
      }
      const count = Math.min(this.#left, bits - done);
      value |= (this.#byte & ((1 << count) - 1)) << done;
      this.#byte >>= count;
      this.#left -= count;
      done += count;
    }
    return value;
  }

  readGolomb(): number {
    let bits = 0;
    while (this.read(1) === 0) if (++bits > MAX_BITS) return (this.#cursor as Cursor).fail();
    return 2 ** bits + this.read(bits) - 1;
  }
}
