import type { Packet } from "../../bytes/index.ts";

/*
 * A body is a list of chunks. The first byte is `kind << 5 | detail`; a zero byte ends the list early.
 *
 * segment     | 1, channel | size u16 | sequence u16 | stream bytes |
 * window      | 2, channel | 0 u16    | first sequence not allowed u16 |
 * unreliable  | 3, 0       | size u16 | id u16 | message |
 * latest      | 4, 0       | size u16 | id u16 | serial u16 | message |
 * fragment    | 3 or 4, 1  | size u16 | id u16 | serial u16 | index u8 | count u8 | part of a message |
 * close       | 5, 0       | size u16 | 0 u16  | JSON reason |
 */
export const SEGMENT = 1;
export const WINDOW = 2;
export const UNRELIABLE = 3;
export const LATEST = 4;
export const CLOSE = 5;
export const FRAGMENTED = 1;

export const CHUNK_HEADER_BYTES = 5;
export const MAX_CHUNK_HEADER_BYTES = 9;
/** The most that one chunk carries. It fills a size class of the pool exactly. */
export const MAX_CHUNK_BYTES = 1024;
export const CHANNEL_COUNT = 16;
/** The largest `unreliable` or `latest` message. */
export const MAX_VOLATILE_BYTES = 64 * MAX_CHUNK_BYTES;

export function appendChunkHeader(packet: Packet, kind: number, detail: number, size: number, key: number): void {
  packet.appendU8((kind << 5) | detail);
  packet.appendU16(size);
  packet.appendU16(key);
}

/** Walks the chunks of a body. One instance is reused. */
export class ChunkReader {
  kind = 0;
  detail = 0;
  /** A sequence number or a message id. */
  key = 0;
  serial = 0;
  index = 0;
  count = 1;
  /** The chunk's payload. The next chunk begins at `end`. */
  start = 0;
  end = 0;

  /** Reads the chunk at `at`. False if it is malformed or runs past `limit`. */
  read(packet: Packet, at: number, limit: number): boolean {
    const { bytes, view } = packet;
    const kind = bytes[at] >> 5;
    const detail = bytes[at] & 31;
    const volatile = kind === UNRELIABLE || kind === LATEST;
    const fragmented = volatile && detail === FRAGMENTED;
    this.kind = kind;
    this.detail = detail;
    this.start = at + (fragmented ? MAX_CHUNK_HEADER_BYTES : CHUNK_HEADER_BYTES + (kind === LATEST ? 2 : 0));
    if (this.start > limit || kind < SEGMENT || kind > CLOSE || detail >= (volatile ? 2 : CHANNEL_COUNT)) return false;
    const size = view.getUint16(at + 1, true);
    this.key = view.getUint16(at + 3, true);
    this.serial = this.start > at + CHUNK_HEADER_BYTES ? view.getUint16(at + 5, true) : 0;
    this.index = fragmented ? bytes[at + 7] : 0;
    this.count = fragmented ? bytes[at + 8] : 1;
    this.end = this.start + size;
    const fits = this.end <= limit && size <= MAX_CHUNK_BYTES;
    return fits && this.index < this.count && this.count * MAX_CHUNK_BYTES <= MAX_VOLATILE_BYTES;
  }
}
