import { TautlineError } from "../bytes/index.ts";
import { CRC_BYTES, DATA, hasCrc32, LENGTH_BYTES, readType, SHARD_AT } from "../fec/index.ts";
import { SegmentReader } from "../kcp/index.ts";
import type { KcpSocketSettings } from "./kcp-options.ts";

/** The format that a datagram turns out to be in, and its last segment. */
export interface Sniffed {
  crc32: boolean;
  fec: boolean;
  ackMaskBits: number;
  conv: number;
  sequence: number;
  una: number;
}

const ACK_MASK_BITS = [0, 8, 16, 32, 64];

/** Finds the format in which a datagram is whole KCP segments, trying ours first. Parity and noise have none. */
export function sniff(datagram: Uint8Array, settings: KcpSocketSettings): Sniffed | undefined {
  const crc32 = hasCrc32(datagram);
  const at = crc32 ? CRC_BYTES : 0;
  // A KCP command sits where FEC has its type, and no command is 0xF1.
  const fec = readType(datagram, at) === DATA;
  const segments = datagram.subarray(fec ? at + SHARD_AT + LENGTH_BYTES : at);
  for (const ackMaskBits of [settings.ackMaskBits, ...ACK_MASK_BITS]) {
    const reader = new SegmentReader(ackMaskBits / 8);
    if (reader.check(segments)) continue;
    return { crc32, fec, ackMaskBits, conv: reader.conv >>> 0, sequence: reader.sequence >>> 0, una: reader.una };
  }
  return undefined;
}

/** Names the first setting in which the peer's format differs from ours. */
export function findMismatch(theirs: Sniffed, ours: KcpSocketSettings, peer: string): TautlineError | undefined {
  const mismatch = (code: string, finding: string): TautlineError => new TautlineError(code, `${peer} ${finding}`);
  if (theirs.crc32 !== ours.crc32) {
    return mismatch("crc32-mismatch", `sends ${theirs.crc32 ? "a" : "no"} CRC-32: set crc32 to ${theirs.crc32}`);
  }
  if (theirs.fec !== (ours.fec !== undefined)) {
    return mismatch(
      "fec-mismatch",
      theirs.fec ? "uses FEC: set fec to its data and parity shards" : "uses no FEC: turn fec off",
    );
  }
  if (theirs.ackMaskBits !== ours.ackMaskBits) {
    const bits = theirs.ackMaskBits;
    return mismatch("ack-mask-mismatch", `has an ack mask of ${bits} bits: set ackMaskBits to ${bits}`);
  }
  return undefined;
}
