import {
  type BufferPool,
  checkBytes,
  checkFunction,
  checkInteger,
  type Packet,
  TautlineError,
} from "../bytes/index.ts";
import {
  type BlockLayout,
  blockLayout,
  DATA,
  type FecFormat,
  LENGTH_BYTES,
  PARITY,
  SHARD_AT,
  TYPE_AT,
  writeLength,
} from "./block-format.ts";
import { blockCoder, blockPool } from "./block-shared.ts";
import { writeCrc32 } from "./crc32.ts";
import type { ShardCoder } from "./shard-coder.ts";

export interface FecEncoderOptions extends FecFormat {
  /** Sends a packet. The bytes are reused when it returns, so copy them if they leave later. */
  output: (packet: Uint8Array) => void;
  /** The number of the first group. Other implementations always start at 0. @defaultValue 0 */
  firstGroup?: number;
}

/** What the length field can describe in both dialects. */
const MAX_DATAGRAM_BYTES = 0xffff - LENGTH_BYTES;

/** Numbers each datagram and sends it at once, then follows every K of them with M parity packets. */
export class FecEncoder {
  /** How much longer a packet is than the datagram in it. */
  readonly headerBytes: number;
  readonly #layout: BlockLayout;
  readonly #output: (packet: Uint8Array) => void;
  readonly #pool: BufferPool;
  readonly #coder: ShardCoder;
  /** The open group, data then parity. Each packet is a shard, with its header in the headroom. */
  readonly #shards: (Packet | undefined)[];
  #group: number;
  #count = 0;
  #longest = 0;
  #busy = false;

  /** @param pool For Tautline's own use. */
  constructor(options: FecEncoderOptions, pool: BufferPool = blockPool()) {
    this.#layout = blockLayout(options);
    this.#output = checkFunction("output", options.output);
    this.#group = checkInteger("firstGroup", options.firstGroup ?? 0, 0, this.#layout.groupCount - 1);
    this.#pool = pool;
    this.#coder = blockCoder(this.#layout);
    this.#shards = new Array(this.#layout.groupSize).fill(undefined);
    this.headerBytes = this.#layout.headerBytes;
  }

  /** Sends `datagram` from `start` on. `start` skips any headroom that its maker left. */
  encode(datagram: Uint8Array, start = 0): void {
    checkBytes("datagram", datagram);
    const size = datagram.length - checkInteger("start", start, 0, datagram.length);
    if (size > MAX_DATAGRAM_BYTES) {
      throw new TautlineError(
        "message-too-large",
        `${size} B is over the ${MAX_DATAGRAM_BYTES} B of a packet: split it`,
      );
    }
    if (this.#busy)
      throw new TautlineError("reentrant-call", "encode() was called from its own output: defer the call");
    const { dataShards, groupSize, dialect } = this.#layout;
    const first = this.#count;
    const shard = this.#open(DATA, LENGTH_BYTES + size);
    writeLength(dialect, shard.view, shard.start, size);
    shard.end += LENGTH_BYTES;
    shard.append(datagram, start, datagram.length);
    this.#longest = Math.max(this.#longest, shard.size);
    while (this.#count >= dataShards && this.#count < groupSize) {
      const row = this.#count - dataShards;
      this.#coder.appendParity(this.#shards, row, this.#longest, this.#open(PARITY, this.#longest));
    }
    this.#busy = true;
    try {
      for (let index = first; index < this.#count; index++) this.#send(this.#shards[index] as Packet);
    } finally {
      this.#busy = false;
      if (this.#count === groupSize) this.close();
    }
  }

  /** Frees the open group, which then gets no parity. */
  close(): void {
    if (this.#count === 0) return;
    for (let index = 0; index < this.#count; index++) this.#pool.release(this.#shards[index] as Packet);
    this.#shards.fill(undefined);
    this.#count = this.#longest = 0;
    this.#group = (this.#group + 1) % this.#layout.groupCount;
  }

  #open(type: number, shardBytes: number): Packet {
    const { crcBytes, groupSize } = this.#layout;
    const shard = this.#pool.acquire(shardBytes, crcBytes + SHARD_AT);
    shard.view.setUint32(crcBytes, this.#group * groupSize + this.#count, true);
    shard.view.setUint16(crcBytes + TYPE_AT, type, true);
    this.#shards[this.#count++] = shard;
    return shard;
  }

  #send(shard: Packet): void {
    const packet = shard.bytes.subarray(0, shard.end);
    if (this.#layout.crc32) writeCrc32(packet);
    this.#output(packet);
  }
}
