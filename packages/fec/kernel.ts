import type { Packet } from "../bytes/index.ts";
import { gfMultiply } from "./galois.ts";

/**
 * Accumulates one linear combination over GF(256) at a time, and allocates nothing in steady state. Kernels are
 * shared, so nothing that might use one may run between `begin` and `finish`.
 */
export interface Kernel {
  /** Sets the accumulator to `size` zero bytes. */
  begin(size: number): void;
  /** Adds `coefficient` times a range to the front of the accumulator. The range is at most `size` bytes long. */
  add(source: Packet, start: number, end: number, coefficient: number): void;
  /** Writes exactly `size` bytes at `target.bytes[at]` and touches nothing else. `target` may be one of the sources. */
  finish(target: Packet, at: number): void;
}

/** Row `c` holds `c` times every byte. It is filled when `c` is first used. */
const products = new Uint8Array(256 * 256);
let sum = new Int32Array(512);
let sumBytes = 0;

/** The kernel in TypeScript: four table look-ups to a 32-bit word. */
export const scalarKernel: Kernel = {
  begin(size: number): void {
    const words = (size + 3) >> 2;
    if (words > sum.length) sum = new Int32Array(2 * words);
    const accumulator = sum;
    for (let word = 0; word < words; word++) accumulator[word] = 0;
    sumBytes = size;
  },

  add(source: Packet, start: number, end: number, coefficient: number): void {
    if (coefficient === 0) return;
    const row = coefficient << 8;
    if (products[row | 1] === 0)
      for (let byte = 1; byte < 256; byte++) products[row | byte] = gfMultiply(coefficient, byte);
    const { view, bytes } = source;
    const accumulator = sum;
    const words = (end - start) >> 2;
    let read = start;
    if (coefficient === 1) {
      for (let word = 0; word < words; word++, read += 4) accumulator[word] ^= view.getInt32(read, true);
    } else {
      for (let word = 0; word < words; word++, read += 4) {
        const four = view.getInt32(read, true);
        accumulator[word] ^=
          products[row | (four & 255)] |
          (products[row | ((four >>> 8) & 255)] << 8) |
          (products[row | ((four >>> 16) & 255)] << 16) |
          (products[row | (four >>> 24)] << 24);
      }
    }
    for (let shift = 0; read < end; read++, shift += 8) accumulator[words] ^= products[row | bytes[read]] << shift;
  },

  finish(target: Packet, at: number): void {
    const { view, bytes } = target;
    const accumulator = sum;
    const words = sumBytes >> 2;
    const end = at + sumBytes;
    let write = at;
    for (let word = 0; word < words; word++, write += 4) view.setInt32(write, accumulator[word], true);
    for (let shift = 0; write < end; write++, shift += 8) bytes[write] = accumulator[words] >>> shift;
  },
};
