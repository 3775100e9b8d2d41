import { checkInteger, type Packet } from "../bytes/index.ts";
import type { Kernel } from "./kernel.ts";
import { eliminate, parityMatrix } from "./matrix.ts";

/** Each shard is a point of GF(256). */
export const MAX_SHARDS = 256;

/** A group's shards, data first. A short one counts as padded with zeroes, and a lost one is undefined. */
export type Shards = readonly (Packet | undefined)[];

/** Throws `bad-option` unless K+M is a group that Reed-Solomon over GF(256) can code. */
export function checkShardCounts(dataShards: number, parityShards: number): void {
  checkInteger("dataShards", dataShards, 1, MAX_SHARDS - 1);
  checkInteger("parityShards", parityShards, 1, MAX_SHARDS - dataShards);
}

/** Reed-Solomon on packets, with no allocation. */
export class ShardCoder {
  readonly #dataShards: number;
  readonly #kernel: Kernel;
  readonly #parity: Uint8Array;
  /** One row for each lost data shard: a square for the unknowns, then a coefficient for each of `#sources`. */
  readonly #system: Uint8Array;
  /** The K shards that `solve` chose to rebuild from. */
  readonly #sources: Uint8Array;
  readonly #lost: Uint8Array;
  #lostCount = 0;

  constructor(dataShards: number, parityShards: number, kernel: Kernel) {
    checkShardCounts(dataShards, parityShards);
    const maxLost = Math.min(dataShards, parityShards);
    this.#dataShards = dataShards;
    this.#kernel = kernel;
    this.#parity = parityMatrix(dataShards, parityShards);
    this.#system = new Uint8Array(maxLost * (maxLost + dataShards));
    this.#sources = new Uint8Array(dataShards);
    this.#lost = new Uint8Array(dataShards);
  }

  /** Appends `size` bytes of parity shard `row`, counted from 0, to `target`. */
  appendParity(shards: Shards, row: number, size: number, target: Packet): void {
    this.#kernel.begin(size);
    for (let index = 0; index < this.#dataShards; index++) {
      this.#add(shards[index] as Packet, this.#parity[row * this.#dataShards + index]);
    }
    this.#finish(size, target);
  }

  /** Works out how to rebuild the lost data shards. At least K shards must be there. */
  solve(shards: Shards): void {
    const dataShards = this.#dataShards;
    let lost = 0;
    for (let index = 0, found = 0; found < dataShards; index++) {
      if (shards[index]) this.#sources[found++] = index;
      else if (index < dataShards) this.#lost[lost++] = index;
    }
    this.#lostCount = lost;
    const kept = dataShards - lost;
    // Each parity shard is one equation: its share of the lost data equals its share of the kept data, plus itself.
    for (let row = 0, at = 0; row < lost; row++) {
      const equation = (this.#sources[kept + row] - dataShards) * dataShards;
      for (let index = 0; index < lost; index++) this.#system[at++] = this.#parity[equation + this.#lost[index]];
      for (let index = 0; index < kept; index++) this.#system[at++] = this.#parity[equation + this.#sources[index]];
      for (let index = 0; index < lost; index++) this.#system[at++] = index === row ? 1 : 0;
    }
    eliminate(this.#system, lost, lost + dataShards);
  }

  /** After `solve`, appends `size` bytes of the lost data shard `index` to `target`. */
  appendRebuilt(shards: Shards, index: number, size: number, target: Packet): void {
    const row = this.#lost.indexOf(index) * (this.#lostCount + this.#dataShards) + this.#lostCount;
    this.#kernel.begin(size);
    for (let source = 0; source < this.#dataShards; source++) {
      this.#add(shards[this.#sources[source]] as Packet, this.#system[row + source]);
    }
    this.#finish(size, target);
  }

  #add(shard: Packet, coefficient: number): void {
    this.#kernel.add(shard, shard.start, shard.end, coefficient);
  }

  #finish(size: number, target: Packet): void {
    this.#kernel.finish(target, target.end);
    target.end += size;
  }
}
