// Big-endian, except for the checksum (RFC 9260).
// packet: | source port u16 | destination port u16 | verification tag u32 | CRC-32C u32 | chunks |
// chunk:  | type u8 | flags u8 | length u16 | value, padded to 4 B |
import { Packet } from "../bytes/index.ts";
import { crc32c } from "./crc32c.ts";
import { MAX_RECORD_BYTES } from "./dtls-records.ts";

/** The port that WebRTC uses unless the SDP names another. */
export const SCTP_PORT = 5000;
export const COMMON_HEADER_BYTES = 12;
export const CHUNK_HEADER_BYTES = 4;
/** Messages are handed on as they arrive, so the window is never used up. It only must not slow the peer. */
export const RECEIVE_WINDOW_BYTES = 4 << 20;

/** | TSN u32 | stream u16 | stream sequence u16 | payload protocol u32 | payload | */
export const DATA = 0;
export const DATA_HEADER_BYTES = 16;
export const DATA_END = 1;
export const DATA_BEGIN = 2;
export const DATA_UNORDERED = 4;
export const DATA_ACK_NOW = 8;
/** The payload protocol of a binary message (RFC 8831). */
export const BINARY_PROTOCOL = 53;
/** Both: | tag u32 | window u32 | streams out u16 | streams in u16 | first TSN u32 | parameters | */
export const INIT = 1;
export const INIT_ACK = 2;
export const INIT_BYTES = 20;
/** | cumulative TSN u32 | window u32 | gaps u16 | duplicates u16 | each gap's first u16 and last u16 offset | */
export const SACK = 3;
export const SACK_BYTES = 16;
export const HEARTBEAT = 4;
export const HEARTBEAT_ACK = 5;
export const ABORT = 6;
export const SHUTDOWN = 7;
export const SHUTDOWN_ACK = 8;
export const ERROR = 9;
export const COOKIE_ECHO = 10;
export const COOKIE_ACK = 11;
export const SHUTDOWN_COMPLETE = 14;
export const RECONFIG = 130;
/** Filler (RFC 4820). By its type, a stack that does not know it skips it silently. */
export const PAD = 132;
/** | new cumulative TSN u32 | (RFC 3758) */
export const FORWARD_TSN = 192;
export const FORWARD_TSN_BYTES = 8;

/** Parameters and error causes: | type u16 | length u16 | value, padded to 4 B | */
export const HEARTBEAT_INFO = 1;
export const STATE_COOKIE = 7;
export const USER_ABORT = 12;
export const OUTGOING_RESET = 13;
export const RECONFIG_RESPONSE = 16;
export const SUPPORTED_EXTENSIONS = 0x8008;
export const FORWARD_TSN_SUPPORTED = 0xc000;

/** The first word of a chunk. */
export function chunkWord(type: number, flags: number, size: number): number {
  return (type << 24) | (flags << 16) | size;
}

/** The first word of a parameter. */
export function parameterWord(type: number, size: number): number {
  return (type << 16) | size;
}

/** The size of the chunk or parameter at `at`, without padding, or 0 if there is no whole one before `end`. */
export function itemSize(view: DataView, at: number, end: number): number {
  if (at + CHUNK_HEADER_BYTES > end) return 0;
  const size = view.getUint16(at + 2);
  return size >= CHUNK_HEADER_BYTES && at + size <= end ? size : 0;
}

/** Where the first parameter of this type starts, or -1. */
export function findParameter(view: DataView, type: number, start: number, end: number): number {
  for (let at = start, size = itemSize(view, at, end); size > 0; size = itemSize(view, at, end)) {
    if (view.getUint16(at) === type) return at;
    at += padded(size);
  }
  return -1;
}

/** SCTP chunks and STUN attributes both start on multiples of four bytes. */
export function padded(size: number): number {
  return (size + 3) & ~3;
}

/** Fills in the common header at `start`, for the chunks that follow it up to `end`. */
export function seal(view: DataView, start: number, end: number, remotePort: number, tag: number): void {
  view.setInt32(start, (SCTP_PORT << 16) | remotePort);
  view.setInt32(start + 4, tag);
  view.setInt32(start + 8, 0);
  view.setInt32(start + 8, crc32c(view, start, end), true);
}

const control = new Packet(MAX_RECORD_BYTES + 64);

/** A packet of control chunks, not yet sealed, in a buffer that the next call reuses. */
export function controlPacket(words: readonly number[], tail?: Uint8Array): Packet {
  control.end = COMMON_HEADER_BYTES;
  for (const word of words) {
    control.view.setInt32(control.end, word);
    control.end += 4;
  }
  if (tail) control.append(tail, 0, tail.length);
  while (control.end % 4 !== 0) control.appendU8(0);
  return control;
}
