export { FecDecoder, type FecStats } from "./block-decoder.ts";
export { FecEncoder } from "./block-encoder.ts";
export {
  blockLayout,
  checkDialect,
  DATA,
  type FecDialect,
  type FecFormat,
  LENGTH_BYTES,
  PARITY,
  readType,
  SHARD_AT,
} from "./block-format.ts";
export { CRC_BYTES, hasCrc32, writeCrc32 } from "./crc32.ts";
export { gfInverse, gfMultiply } from "./galois.ts";
export { type Kernel, scalarKernel } from "./kernel.ts";
export { ShardCoder } from "./shard-coder.ts";
export { fastestKernel } from "./simd-kernel.ts";
export { MAX_SYMBOLS_PER_DATAGRAM, REPAIR_SPAN } from "./sliding-code.ts";
export { SlidingDecoder } from "./sliding-decoder.ts";
export { SlidingEncoder } from "./sliding-encoder.ts";
