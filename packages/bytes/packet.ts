/** Up to this size a loop is used, because a native copy needs a `subarray`, which is garbage. */
const LOOP_COPY_BYTES = 2048;
/** Up to this size a loop is faster than any native copy. */
const SET_COPY_BYTES = 32;

/**
 * A buffer and the part of it that is in use, `start` to `end`. The bytes before `start` are headroom, where a
 * lower layer writes its header in place. Writers check `room` first: appends do not.
 */
export class Packet {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly view: DataView;
  start = 0;
  end = 0;
  /** The id of the message that this packet holds, while it waits in a queue. */
  id = 0;
  /** How that message travels. */
  lane = 0;
  /** Its place among packets that wait in different queues. */
  order = 0;
  /** When the packet arrived or was queued. */
  timeMs = Number.NaN;
  /** Kept by the pool. */
  onLoan = false;

  constructor(capacity: number) {
    this.bytes = new Uint8Array(capacity);
    this.view = new DataView(this.bytes.buffer);
  }

  get size(): number {
    return this.end - this.start;
  }

  /** How many more bytes can be appended. */
  get room(): number {
    return this.bytes.length - this.end;
  }

  appendU8(value: number): void {
    this.bytes[this.end++] = value;
  }

  /** Little-endian, as is `appendU32`. */
  appendU16(value: number): void {
    this.view.setUint16(this.end, value, true);
    this.end += 2;
  }

  appendU32(value: number): void {
    this.view.setUint32(this.end, value, true);
    this.end += 4;
  }

  append(source: Uint8Array, start: number, end: number): void {
    copyBytes(source, start, end, this.bytes, this.end);
    this.end += end - start;
  }

  /** Like `append`, but faster: it moves words. */
  appendPacket(source: Packet, start: number, end: number): void {
    if (end - start > LOOP_COPY_BYTES) {
      this.append(source.bytes, start, end);
      return;
    }
    const from = source.view;
    const to = this.view;
    let read = start;
    let write = this.end;
    for (; read + 8 <= end; read += 8, write += 8) {
      to.setInt32(write, from.getInt32(read, true), true);
      to.setInt32(write + 4, from.getInt32(read + 4, true), true);
    }
    while (read < end) this.bytes[write++] = source.bytes[read++];
    this.end = write;
  }

  /** A new view of the bytes in use, valid until the packet is released. */
  subarray(): Uint8Array<ArrayBuffer> {
    return this.bytes.subarray(this.start, this.end);
  }
}

/** Copies a range between two different buffers. It allocates nothing for anything the size of a datagram. */
export function copyBytes(source: Uint8Array, start: number, end: number, target: Uint8Array, at: number): void {
  if (start === 0 && end > SET_COPY_BYTES && end === source.length) target.set(source, at);
  else if (end - start > LOOP_COPY_BYTES) target.set(source.subarray(start, end), at);
  else for (let read = start, write = at; read < end; read++, write++) target[write] = source[read];
}
