export {
  badOption,
  checkBoolean,
  checkBytes,
  checkFunction,
  checkInteger,
  describe,
  invariant,
  MAX_TIMER_MS,
  TautlineError,
} from "./errors.ts";
export { FRAME_HEADER_BYTES, FrameReader, MAX_FRAME_BYTES } from "./frame-reader.ts";
export { copyBytes, Packet } from "./packet.ts";
export { BufferPool } from "./pool.ts";
export { RingQueue } from "./ring-queue.ts";
export { diff16, diff32 } from "./sequence.ts";
