import { type BlockLayout, type FecDialect, LENGTH_BYTES, readLength } from "./block-format.ts";
import { MAX_SHARDS } from "./shard-coder.ts";

/** A setting that differs between the two ends, and what the peer's packets say that it should be. */
export type FecMismatch =
  | { code: "dialect-mismatch"; message: string; dialect: FecDialect }
  | { code: "shards-mismatch"; message: string; dataShards: number; parityShards: number };

/** Packets that must contradict our format before a mismatch is reported, since one may be an accident. */
const MIN_WITNESSES = 3;
/** Enough packets to see the largest group three times. */
const MAX_SAMPLES = 3 * MAX_SHARDS;
/** The search tries every group size on every sample, so it waits for this many new ones. */
const SAMPLES_PER_SEARCH = 16;

/** Watches for packets that contradict our format, and works out the peer's from them. */
export class FormatEvidence {
  mismatch: FecMismatch | undefined;
  readonly #layout: BlockLayout;
  readonly #otherDialect: FecDialect;
  #inOtherDialect = 0;
  #misplaced = 0;
  /** Twice the sequence number, plus 1 for parity, of the packets from a misplaced one on. */
  readonly #samples: number[] = [];

  constructor(layout: BlockLayout) {
    this.#layout = layout;
    this.#otherDialect = layout.dialect === "kcp-go" ? "csharp-kcp" : "kcp-go";
  }

  /** Whether the length field at `at` of a data packet is right in our dialect. */
  checkLength(packet: Uint8Array, at: number): boolean {
    const size = packet.length - at - LENGTH_BYTES;
    if (readLength(this.#layout.dialect, packet, at) === size) return true;
    const dialect = this.#otherDialect;
    if (readLength(dialect, packet, at) === size && ++this.#inOtherDialect === MIN_WITNESSES) {
      const message = `The peer speaks the ${dialect} FEC dialect, not ${this.#layout.dialect}, so no loss is repaired: set dialect to ${dialect}`;
      this.mismatch ??= { code: "dialect-mismatch", message, dialect };
    }
    return false;
  }

  /** Whether a packet of this kind belongs at this place in one of our groups. */
  checkPlace(sequence: number, isParity: boolean): boolean {
    const fits = isParity === sequence % this.#layout.groupSize >= this.#layout.dataShards;
    if (!fits) this.#misplaced++;
    if (this.#misplaced === 0 || this.mismatch) return fits;
    const count = this.#samples.push(2 * sequence + (isParity ? 1 : 0));
    if (count % SAMPLES_PER_SEARCH === 0 && this.#misplaced >= MIN_WITNESSES) this.#search();
    if (count === MAX_SAMPLES) this.#samples.length = this.#misplaced = 0;
    return fits;
  }

  /** Names the peer's K+M once exactly one group size puts all its data before all its parity, with no gap. */
  #search(): void {
    let dataShards = 0;
    let parityShards = 0;
    for (let size = 2; size <= MAX_SHARDS; size++) {
      let lastData = -1;
      let firstParity = size;
      for (let index = 0; index < this.#samples.length && lastData < firstParity; index++) {
        const place = Math.floor(this.#samples[index] / 2) % size;
        if (this.#samples[index] % 2 === 1) firstParity = Math.min(firstParity, place);
        else lastData = Math.max(lastData, place);
      }
      if (lastData >= firstParity) continue;
      if (dataShards > 0 || lastData < 0 || firstParity === size || lastData + 1 < firstParity) return;
      dataShards = firstParity;
      parityShards = size - firstParity;
    }
    if (dataShards === 0) return;
    const ours = `${this.#layout.dataShards}+${this.#layout.parityShards}`;
    const message = `The peer's FEC groups are ${dataShards}+${parityShards}, not ${ours}, so no loss is repaired: set ${dataShards} data and ${parityShards} parity shards`;
    this.mismatch = { code: "shards-mismatch", message, dataShards, parityShards };
    this.#samples.length = 0;
  }
}
