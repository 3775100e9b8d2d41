import { badOption, checkBoolean } from "../bytes/index.ts";
import { CRC_BYTES } from "./crc32.ts";
import { checkShardCounts } from "./shard-coder.ts";

/*
 * K data packets, then M parity packets, little-endian. Parity covers each shard: the length and the datagram.
 *
 *   | CRC-32, if chosen | sequence u32 | 0x00F1 u16 | length u16 | datagram |
 *   | CRC-32, if chosen | sequence u32 | 0x00F2 u16 | parity, as long as the group's longest shard |
 */
export const DATA = 0xf1;
export const PARITY = 0xf2;
/** Newer kcp-go sends these outside any group. They do not hold KCP segments. */
export const OUT_OF_BAND = 0xf3;
export const TYPE_AT = 4;
export const SHARD_AT = 6;
export const LENGTH_BYTES = 2;

/** kcp-go's `length` is little-endian and counts itself. csharp-kcp's is big-endian and does not. */
export type FecDialect = "kcp-go" | "csharp-kcp";

/** What both ends must agree on. */
export interface FecFormat {
  /** K: the data packets in a group. */
  dataShards: number;
  /** M: the parity packets in a group, and so the losses that it survives. K+M is at most 256. */
  parityShards: number;
  /** Whose format to speak. @defaultValue "kcp-go" */
  dialect?: FecDialect;
  /** Whether each packet starts with a CRC-32 of the rest, as csharp-kcp's can. @defaultValue false */
  crc32?: boolean;
}

/** A format with its defaults filled in, and what follows from it. */
export interface BlockLayout extends Required<FecFormat> {
  groupSize: number;
  /** Sequence numbers wrap after this many groups: the most that fit below 2^32 - 1. */
  groupCount: number;
  crcBytes: number;
  /** What comes before the datagram in a data packet. */
  headerBytes: number;
}

/** Throws `bad-option` for a name that is not a dialect. */
export function checkDialect(dialect: FecDialect = "kcp-go"): FecDialect {
  if (dialect !== "kcp-go" && dialect !== "csharp-kcp") throw badOption("dialect", '"kcp-go" or "csharp-kcp"', dialect);
  return dialect;
}

export function blockLayout(format: FecFormat): BlockLayout {
  checkShardCounts(format?.dataShards, format?.parityShards);
  const { dataShards, parityShards } = format;
  const crc32 = checkBoolean("crc32", format.crc32 ?? false);
  const groupSize = dataShards + parityShards;
  const crcBytes = crc32 ? CRC_BYTES : 0;
  return {
    dataShards,
    parityShards,
    dialect: checkDialect(format.dialect),
    crc32,
    groupSize,
    groupCount: Math.floor(0xffffffff / groupSize),
    crcBytes,
    headerBytes: crcBytes + SHARD_AT + LENGTH_BYTES,
  };
}

/** The packet type of a header at `at`. */
export function readType(packet: Uint8Array, at: number): number {
  return packet[at + TYPE_AT] | (packet[at + TYPE_AT + 1] << 8);
}

/** The size of the datagram, by the length field at `at`. */
export function readLength(dialect: FecDialect, bytes: Uint8Array, at: number): number {
  return dialect === "kcp-go" ? (bytes[at] | (bytes[at + 1] << 8)) - LENGTH_BYTES : (bytes[at] << 8) | bytes[at + 1];
}

export function writeLength(dialect: FecDialect, view: DataView, at: number, datagramBytes: number): void {
  if (dialect === "kcp-go") view.setUint16(at, datagramBytes + LENGTH_BYTES, true);
  else view.setUint16(at, datagramBytes, false);
}
