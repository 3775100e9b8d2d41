import { copyBytes, type Packet } from "../bytes/index.ts";
import { gfMultiply } from "./galois.ts";
import { SIMD_MODULE_BASE64 } from "./generated/simd-module.ts";
import { type Kernel, scalarKernel } from "./kernel.ts";

interface SimdExports {
  memory: WebAssembly.Memory;
  clear(sum: number, size: number): void;
  add(sum: number, source: number, end: number, table: number): void;
}

/** Below this, crossing into WebAssembly costs more than it saves. */
const MIN_SIMD_BYTES = 32;
/** More than any datagram. Longer combinations go to the scalar kernel. */
const MAX_SIMD_BYTES = 4096;
const VECTOR_BYTES = 16;
/* The module's memory: | a table for each coefficient | the sum | the source | */
const TABLE_BYTES = 32;
const SUM_AT = 8192;
const SOURCE_AT = 16_384;
/**
 * A native copy of part of a buffer needs a `subarray`, which is garbage. Copying all of the buffer needs none, and
 * beats a loop over the part until the buffer is this many times as long.
 */
const WHOLE_COPY_RATIO = 32;

class SimdKernel implements Kernel {
  readonly #clear: SimdExports["clear"];
  readonly #add: SimdExports["add"];
  readonly #memory: Uint8Array;
  readonly #view: DataView;
  /** Views of the sum, one for each whole number of vectors. */
  readonly #sums: Uint8Array[] = [];
  readonly #minBytes: number;
  /** -1 while the scalar kernel has the combination. */
  #size = -1;

  constructor({ memory, clear, add }: SimdExports, minBytes: number) {
    this.#clear = clear;
    this.#add = add;
    this.#minBytes = minBytes;
    this.#memory = new Uint8Array(memory.buffer);
    this.#view = new DataView(memory.buffer);
    for (let coefficient = 0; coefficient < 256; coefficient++) {
      for (let nibble = 0; nibble < 16; nibble++) {
        this.#memory[coefficient * TABLE_BYTES + nibble] = gfMultiply(coefficient, nibble);
        this.#memory[coefficient * TABLE_BYTES + 16 + nibble] = gfMultiply(coefficient, nibble << 4);
      }
    }
    for (let size = 0; size <= MAX_SIMD_BYTES; size += VECTOR_BYTES) {
      this.#sums.push(this.#memory.subarray(SUM_AT, SUM_AT + size));
    }
  }

  begin(size: number): void {
    this.#size = size >= this.#minBytes && size <= MAX_SIMD_BYTES ? size : -1;
    if (this.#size < 0) scalarKernel.begin(size);
    else this.#clear(SUM_AT, size);
  }

  add(source: Packet, start: number, end: number, coefficient: number): void {
    if (this.#size < 0) {
      scalarKernel.add(source, start, end, coefficient);
      return;
    }
    const { bytes } = source;
    const count = end - start;
    let at = SOURCE_AT;
    if (bytes.length <= count * WHOLE_COPY_RATIO && SOURCE_AT + bytes.length + VECTOR_BYTES <= this.#memory.length) {
      this.#memory.set(bytes, SOURCE_AT);
      at += start;
    } else {
      let done = 0;
      for (; done + 4 <= count; done += 4)
        this.#view.setInt32(at + done, source.view.getInt32(start + done, true), true);
      copyBytes(bytes, start + done, end, this.#memory, at + done);
    }
    this.#add(SUM_AT, at, at + count, coefficient * TABLE_BYTES);
  }

  finish(target: Packet, at: number): void {
    if (this.#size < 0) {
      scalarKernel.finish(target, at);
      return;
    }
    const vectors = this.#sums[Math.floor(this.#size / VECTOR_BYTES)];
    target.bytes.set(vectors, at);
    copyBytes(this.#memory, SUM_AT + vectors.length, SUM_AT + this.#size, target.bytes, at + vectors.length);
  }
}

/**
 * A new WebAssembly kernel, which leaves combinations shorter than `minBytes` to the scalar one. Undefined where
 * there is no SIMD, or where a Content Security Policy lacks `wasm-unsafe-eval`.
 */
export function createSimdKernel(minBytes: number): Kernel | undefined {
  try {
    const binary = Uint8Array.from(atob(SIMD_MODULE_BASE64), (character) => character.charCodeAt(0));
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(binary));
    return new SimdKernel(exports as unknown as SimdExports, minBytes);
  } catch {
    return undefined;
  }
}

let fastest: Kernel | undefined;

/** The SIMD kernel where it can run, else the scalar one. The first call compiles it. */
export function fastestKernel(): Kernel {
  fastest ??= createSimdKernel(MIN_SIMD_BYTES) ?? scalarKernel;
  return fastest;
}
