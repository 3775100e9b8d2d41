import { copyBytes } from "../bytes/index.ts";

/** A Writer from the game's own copy of protobufjs, of any version from 7 on. */
export interface Writer {
  uint32(value: number): Writer;
  ldelim(): Writer;
  reset(): Writer;
  finish(): Uint8Array;
  /** Not public, and absent from some versions. Read them only where `writesInPlace` says so. */
  readonly buf: Uint8Array;
  readonly pos: number;
}

/** A new Writer of the same class as `sample`. protobufjs writes a `bigint` as 0; this one writes its value. */
export function createWriter(sample: Writer): Writer {
  const writer = new (sample.constructor as new () => Writer)();
  const methods = writer as unknown as Record<string, ((value: never) => unknown) | undefined>;
  for (const type of ["int64", "uint64", "sint64", "fixed64", "sfixed64"]) {
    const one = methods[type] as (value: unknown) => unknown;
    const packed = methods[`${type}s`] as (values: unknown[]) => unknown;
    methods[type] = (value) => one.call(writer, toLong(value));
    methods[`${type}s`] = (values) => packed.call(writer, Array.from(values, toLong));
  }
  return writer;
}

/** Probes whether a message can be read straight from this Writer's buffer, which spares the copy in `finish`. */
export function writesInPlace(writer: Writer): boolean {
  const { buf, pos } = writer.uint32(1).reset().uint32(300);
  const works = pos === 2 && buf?.[0] === 0xac && buf[1] === 2;
  writer.reset();
  return works;
}

function toLong(value: unknown): unknown {
  if (typeof value !== "bigint") return value;
  return { low: Number(BigInt.asIntN(32, value)), high: Number(BigInt.asIntN(32, value >> 32n)) };
}

/** Messages up to this size are decoded from one shared buffer, through a cached view for each size. */
const SCRATCH_BYTES = 1024;
const scratch = new Uint8Array(SCRATCH_BYTES);
const scratchViews: (ScratchView | undefined)[] = new Array(SCRATCH_BYTES + 1).fill(undefined);

/** Called with `new`, in place of the constructor of a view. */
function CopiedRange(buffer: ArrayBuffer, offset?: number, length?: number): Uint8Array {
  return new Uint8Array(buffer, offset, length).slice();
}

/**
 * A view that gives none of its memory away, so that a decoded `bytes` field survives the next message. A library can
 * get at a view's memory in two ways, `subarray` and `buffer`, and here both give a copy.
 */
class ScratchView extends Uint8Array {
  /** The engine makes every subarray with this, even when `subarray` is borrowed from Uint8Array itself. */
  static get [Symbol.species](): unknown {
    return CopiedRange;
  }

  override get buffer(): ArrayBuffer {
    return this.slice().buffer;
  }
}

/** True if this engine really makes subarrays through `Symbol.species`, which `ScratchView` relies on. */
const scratchIsSafe = new ScratchView(scratch.buffer).subarray().buffer !== scratch.buffer;

/** Copies a message to the shared buffer, and returns a view that lasts until the next call. Undefined if it cannot. */
export function copyToScratch(source: Uint8Array, start: number, end: number): Uint8Array | undefined {
  const size = end - start;
  if (size > SCRATCH_BYTES || !scratchIsSafe) return undefined;
  copyBytes(source, start, end, scratch, 0);
  scratchViews[size] ??= new ScratchView(scratch.buffer, 0, size);
  return scratchViews[size];
}
