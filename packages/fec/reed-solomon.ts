import { checkBytes, Packet, TautlineError } from "../bytes/index.ts";
import type { Kernel } from "./kernel.ts";
import { ShardCoder } from "./shard-coder.ts";
import { fastestKernel } from "./simd-kernel.ts";

/** Longer shards are coded a stripe at a time, which bounds the scratch space and keeps it in the cache. */
const STRIPE_BYTES = 1024;

/**
 * A systematic erasure code, byte for byte that of klauspost/reedsolomon: any `dataShards` of the shards restore the
 * others. It repairs shards that are known to be lost. It does not find corrupt ones.
 */
export class ReedSolomon {
  readonly dataShards: number;
  readonly parityShards: number;
  readonly #coder: ShardCoder;
  readonly #scratch: Packet[];
  /** The stripe of each shard that is in `#scratch`. */
  readonly #loaded: (Packet | undefined)[];

  /**
   * There can be 256 shards in all.
   * @param kernel For Tautline's own use.
   */
  constructor(dataShards: number, parityShards: number, kernel: Kernel = fastestKernel()) {
    this.#coder = new ShardCoder(dataShards, parityShards, kernel);
    this.dataShards = dataShards;
    this.parityShards = parityShards;
    this.#scratch = Array.from({ length: dataShards + parityShards }, () => new Packet(STRIPE_BYTES));
    this.#loaded = [...this.#scratch];
  }

  /** `shards` is the data shards and then the parity shards, all of one length. Overwrites the parity shards. */
  encode(shards: readonly Uint8Array[]): void {
    this.#code(shards, undefined);
  }

  /**
   * Overwrites each data shard that is not `present` with what it held. Lost parity stays lost: `encode` restores it.
   * Returns false, and changes nothing, if fewer than `dataShards` are present.
   */
  repair(shards: readonly Uint8Array[], present: readonly boolean[]): boolean {
    this.#checkCount("present", present);
    let count = 0;
    for (const flag of present) if (flag) count++;
    if (count < this.dataShards) return false;
    this.#code(shards, present);
    return true;
  }

  #code(shards: readonly Uint8Array[], present: readonly boolean[] | undefined): void {
    const length = this.#checkShards(shards);
    const loaded = this.#loaded;
    for (let start = 0; start < length; start += STRIPE_BYTES) {
      const size = Math.min(STRIPE_BYTES, length - start);
      for (let index = 0; index < shards.length; index++) {
        const stripe = this.#scratch[index];
        const known = present ? present[index] : index < this.dataShards;
        loaded[index] = known ? stripe : undefined;
        stripe.end = known ? size : 0;
        if (known) stripe.bytes.set(size === length ? shards[index] : shards[index].subarray(start, start + size));
      }
      if (present && start === 0) this.#coder.solve(loaded);
      for (let index = 0; index < (present ? this.dataShards : shards.length); index++) {
        if (loaded[index]) continue;
        const stripe = this.#scratch[index];
        if (present) this.#coder.appendRebuilt(loaded, index, size, stripe);
        else this.#coder.appendParity(loaded, index - this.dataShards, size, stripe);
        shards[index].set(stripe.subarray(), start);
      }
    }
  }

  #checkShards(shards: readonly Uint8Array[]): number {
    this.#checkCount("shards", shards);
    for (const shard of shards) {
      checkBytes("Every shard, even a lost one,", shard);
      if (shard.length !== shards[0].length) {
        throw new TautlineError("bad-shards", `Shards of ${shards[0].length} and ${shard.length} B: pad to one length`);
      }
    }
    return shards[0].length;
  }

  #checkCount(name: string, list: readonly unknown[]): void {
    if (Array.isArray(list) && list.length === this.#scratch.length) return;
    throw new TautlineError("bad-shards", `${name} must be an array of ${this.#scratch.length}: data, then parity`);
  }
}
