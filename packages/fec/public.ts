export { TautlineError } from "../bytes/index.ts";
export { FecDecoder, type FecDecoderOptions, type FecStats } from "./block-decoder.ts";
export { FecEncoder, type FecEncoderOptions } from "./block-encoder.ts";
export type { FecMismatch } from "./block-evidence.ts";
export type { FecDialect, FecFormat } from "./block-format.ts";
export { ReedSolomon } from "./reed-solomon.ts";
