import { type BufferPool, checkBytes, checkFunction, checkInteger, type Packet, RingQueue } from "../bytes/index.ts";
import { type FecMismatch, FormatEvidence } from "./block-evidence.ts";
import {
  type BlockLayout,
  blockLayout,
  DATA,
  type FecFormat,
  LENGTH_BYTES,
  OUT_OF_BAND,
  PARITY,
  readLength,
  readType,
  SHARD_AT,
} from "./block-format.ts";
import { blockCoder, blockPool } from "./block-shared.ts";
import { hasCrc32 } from "./crc32.ts";
import type { ShardCoder } from "./shard-coder.ts";

export interface FecDecoderOptions extends FecFormat {
  /** Takes each datagram once, as soon as it arrives or is rebuilt. The bytes are valid until it returns. */
  output: (datagram: Uint8Array, rebuilt: boolean) => void;
  /** How many groups are remembered. @defaultValue enough for 256 packets, and at least 4 */
  maxGroups?: number;
  /** Longer packets are dropped. With `maxGroups` this bounds the memory held. @defaultValue 2048 */
  maxPacketBytes?: number;
}

/** Counters since a `FecDecoder` was made. */
export class FecStats {
  dataPackets = 0;
  parityPackets = 0;
  /** Datagrams rebuilt from parity. */
  recovered = 0;
  /** Groups that were given up with too few packets to rebuild the rest. */
  abandonedGroups = 0;
  /** Packets that came twice, or after they had been rebuilt. */
  duplicates = 0;
  /** Packets of type 0xF3, which are skipped. */
  outOfBand = 0;
  /** Signs that the peer has other settings: see `mismatch`. */
  readonly errors = { wrongLength: 0, wrongPlace: 0, badRebuild: 0 };
  /** Packets thrown away, by cause. */
  readonly drops = { truncated: 0, oversize: 0, badChecksum: 0, unknownType: 0, tooOld: 0 };
}

class Group {
  number = -1;
  /** Undefined where a shard has not come, and everywhere once the group is finished. */
  readonly shards: (Packet | undefined)[];
  readonly seen: Uint8Array;
  held = 0;
  finished = false;

  constructor(size: number) {
    this.shards = new Array(size).fill(undefined);
    this.seen = new Uint8Array(size);
  }
}

/** A packet further behind than this is not late: the numbering has started again, or a stray packet had jumped it. */
const MAX_LATE_PACKETS = 1 << 16;
/** Repair with the wrong settings makes plausible rubbish, so it pauses for this many packets after any sign of them. */
const DISTRUST_PACKETS = 512;

/** Passes data on at once, and rebuilds what a group has lost as soon as any K of its packets have come. */
export class FecDecoder {
  readonly stats: FecStats = new FecStats();
  readonly #layout: BlockLayout;
  readonly #output: (datagram: Uint8Array, rebuilt: boolean) => void;
  readonly #maxPacketBytes: number;
  readonly #pool: BufferPool;
  readonly #coder: ShardCoder;
  readonly #evidence: FormatEvidence;
  /** A ring indexed by group number. Each slot moves on by itself, so one stray packet cannot blind the others. */
  readonly #groups: (Group | undefined)[];
  /** What one packet has rebuilt, until `output` has had it. */
  readonly #rebuilt = new RingQueue<Packet>(Infinity);
  #distrustLeft = 0;

  /** @param pool For Tautline's own use. */
  constructor(options: FecDecoderOptions, pool: BufferPool = blockPool()) {
    this.#layout = blockLayout(options);
    const maxGroups = options.maxGroups ?? Math.max(4, Math.ceil(256 / this.#layout.groupSize));
    this.#groups = new Array(checkInteger("maxGroups", maxGroups, 1, 256)).fill(undefined);
    this.#maxPacketBytes = checkInteger("maxPacketBytes", options.maxPacketBytes ?? 2048, 16, 1 << 17);
    this.#output = checkFunction("output", options.output);
    this.#pool = pool;
    this.#coder = blockCoder(this.#layout);
    this.#evidence = new FormatEvidence(this.#layout);
  }

  /** Set once the peer's packets prove that its dialect or K+M is not ours. Data still passes, but unrepaired. */
  get mismatch(): FecMismatch | undefined {
    return this.#evidence.mismatch;
  }

  /** Takes a packet from the peer. False if it is not in this format at all, which `stats.drops` counts. */
  decode(packet: Uint8Array): boolean {
    checkBytes("packet", packet);
    const { crcBytes: at, headerBytes, crc32 } = this.#layout;
    if (packet.length < headerBytes) return this.#drop("truncated");
    if (packet.length > this.#maxPacketBytes) return this.#drop("oversize");
    if (crc32 && !hasCrc32(packet)) return this.#drop("badChecksum");
    const type = readType(packet, at);
    if (type === OUT_OF_BAND) this.stats.outOfBand++;
    else if (type === DATA || type === PARITY) this.#accept(packet, type === PARITY);
    else return this.#drop("unknownType");
    return true;
  }

  /** Frees every group. */
  close(): void {
    for (const group of this.#groups) if (group) this.#finish(group);
    for (let shard = this.#rebuilt.shift(); shard; shard = this.#rebuilt.shift()) this.#pool.release(shard);
  }

  #accept(packet: Uint8Array, isParity: boolean): void {
    const { crcBytes: at, headerBytes, groupSize, dataShards } = this.#layout;
    const sequence = (packet[at] | (packet[at + 1] << 8) | (packet[at + 2] << 16) | (packet[at + 3] << 24)) >>> 0;
    const index = sequence % groupSize;
    const group = this.#find(Math.floor(sequence / groupSize));
    if (!group || group.seen[index]) {
      if (group) this.stats.duplicates++;
      else this.#drop("tooOld");
      return;
    }
    group.seen[index] = 1;
    if (isParity) this.stats.parityPackets++;
    else this.stats.dataPackets++;
    if (!this.#evidence.checkPlace(sequence, isParity)) this.#distrust("wrongPlace");
    if (!isParity && !this.#evidence.checkLength(packet, at + SHARD_AT)) this.#distrust("wrongLength");
    if (this.#distrustLeft > 0) {
      this.#distrustLeft--;
      this.#finish(group);
    }
    if (!group.finished) {
      const shard = this.#pool.acquire(packet.length - at - SHARD_AT);
      shard.append(packet, at + SHARD_AT, packet.length);
      group.shards[index] = shard;
      if (++group.held === dataShards) this.#repair(group);
    }
    // `output` runs only now that our state is settled, so it may call back into this object.
    if (!isParity) this.#output(packet.subarray(headerBytes), false);
    for (let shard = this.#rebuilt.shift(); shard; shard = this.#rebuilt.shift()) {
      try {
        this.#output(shard.subarray(), true);
      } finally {
        this.#pool.release(shard);
      }
    }
  }

  /** The group with this number, which takes over its slot from an older one. Undefined if it is the older one. */
  #find(number: number): Group | undefined {
    const { groupSize, groupCount } = this.#layout;
    const slot = number % this.#groups.length;
    this.#groups[slot] ??= new Group(groupSize);
    const group = this.#groups[slot];
    if (group.number === number) return group;
    const behind = (group.number - number + groupCount) % groupCount;
    if (group.number >= 0 && behind * groupSize <= MAX_LATE_PACKETS) return undefined;
    if (group.held > 0) this.stats.abandonedGroups++;
    this.#finish(group);
    group.number = number;
    group.finished = false;
    group.seen.fill(0);
    return group;
  }

  #repair(group: Group): void {
    const { shards } = group;
    let size = 0;
    for (const shard of shards) if (shard && shard.size > size) size = shard.size;
    this.#coder.solve(shards);
    for (let index = 0; index < this.#layout.dataShards; index++) {
      if (shards[index]) continue;
      const shard = this.#pool.acquire(size);
      this.#coder.appendRebuilt(shards, index, size, shard);
      if (this.#trim(shard)) {
        group.seen[index] = 1;
        this.stats.recovered++;
        this.#rebuilt.push(shard);
      } else {
        this.#pool.release(shard);
        this.#distrust("badRebuild");
        break;
      }
    }
    this.#finish(group);
  }

  /** Cuts a rebuilt shard down to its datagram. False if its length does not fit or its padding is not zeroes. */
  #trim(shard: Packet): boolean {
    const end = LENGTH_BYTES + readLength(this.#layout.dialect, shard.bytes, 0);
    if (end < LENGTH_BYTES || end > shard.end) return false;
    for (let at = end; at < shard.end; at++) if (shard.bytes[at] !== 0) return false;
    shard.start = LENGTH_BYTES;
    shard.end = end;
    return true;
  }

  #finish(group: Group): void {
    group.finished = true;
    if (group.held === 0) return;
    for (const shard of group.shards) if (shard) this.#pool.release(shard);
    group.shards.fill(undefined);
    group.held = 0;
  }

  #distrust(cause: keyof FecStats["errors"]): void {
    this.stats.errors[cause]++;
    this.#distrustLeft = DISTRUST_PACKETS;
  }

  #drop(cause: keyof FecStats["drops"]): false {
    this.stats.drops[cause]++;
    return false;
  }
}
