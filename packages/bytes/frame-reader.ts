import { Packet } from "./packet.ts";

/** `| size u16 | id u16 | payload |`, little-endian. `size` counts the header. */
export const FRAME_HEADER_BYTES = 4;
export const MAX_FRAME_BYTES = 0xffff;

/**
 * Cuts a byte stream into frames. It owns one fixed buffer: `next` slides an offset over it, and each `write` first
 * moves the unread remainder to the front, once.
 */
export class FrameReader {
  /** After `next` returns true, the payload is `start` to `end` of this, until the next `write`. */
  readonly buffer: Packet;
  id = 0;
  start = 0;
  end = 0;
  /** The impossible size that stopped the reader for good, or -1. */
  badSize = -1;
  readonly #maxFrameBytes: number;

  /** @param readBytes How much one `write` is sure to take once `next` has returned false. */
  constructor(maxFrameBytes: number = MAX_FRAME_BYTES, readBytes: number = maxFrameBytes) {
    this.#maxFrameBytes = maxFrameBytes;
    this.buffer = new Packet(maxFrameBytes + readBytes);
  }

  /** Takes as much of the range as fits and returns how many bytes that was. Call `next` to make room for the rest. */
  write(source: Uint8Array, start: number, end: number): number {
    const count = Math.min(end - start, this.#compact());
    this.buffer.append(source, start, start + count);
    return count;
  }

  /** `write` for a packet. */
  writePacket(source: Packet): number {
    const count = Math.min(source.size, this.#compact());
    this.buffer.appendPacket(source, source.start, source.start + count);
    return count;
  }

  /** Moves to the next frame. False if it is not whole yet, or if its size is impossible: see `badSize`. */
  next(): boolean {
    const { buffer } = this;
    if (buffer.size < 2) return false;
    const size = buffer.view.getUint16(buffer.start, true);
    if (size < FRAME_HEADER_BYTES || size > this.#maxFrameBytes) {
      this.badSize = size;
      return false;
    }
    if (buffer.size < size) return false;
    this.id = buffer.view.getUint16(buffer.start + 2, true);
    this.start = buffer.start + FRAME_HEADER_BYTES;
    this.end = buffer.start += size;
    return true;
  }

  #compact(): number {
    const { buffer } = this;
    if (buffer.start > 0) {
      if (buffer.size > 0) buffer.bytes.copyWithin(0, buffer.start, buffer.end);
      buffer.end -= buffer.start;
      buffer.start = 0;
    }
    return buffer.room;
  }
}
