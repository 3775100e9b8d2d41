import type { BufferPool } from "../../bytes/index.ts";
import type { Kernel } from "../../fec/index.ts";
import type { Counters } from "../stats.ts";
import type { PayloadHandler } from "./payload-handler.ts";

/** What every path of a connection shares. */
export interface PathContext {
  readonly pool: BufferPool;
  readonly kernel: Kernel;
  readonly counters: Counters;
  readonly payloads: PayloadHandler;
}
