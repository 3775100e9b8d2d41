import { BufferPool } from "../bytes/index.ts";
import type { BlockLayout } from "./block-format.ts";
import { ShardCoder } from "./shard-coder.ts";
import { fastestKernel } from "./simd-kernel.ts";

let pool: BufferPool | undefined;

/** The pool of every block encoder and decoder that is not given one. */
export function blockPool(): BufferPool {
  pool ??= new BufferPool();
  return pool;
}

export function blockCoder(layout: BlockLayout): ShardCoder {
  return new ShardCoder(layout.dataShards, layout.parityShards, fastestKernel());
}
