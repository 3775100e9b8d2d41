import { type BufferPool, type Packet, RingQueue } from "../bytes/index.ts";

/*
 * A datagram is one or more segments, little-endian:
 *
 *   | conv u32 | cmd u8 | frg u8 | wnd u16 | ts u32 | sn u32 | una u32 | len u32 | ack mask | data |
 *
 * Only csharp-kcp has the ack mask, of 0 to 8 bytes. Its bit `i` is meant to acknowledge segment `una + 1 + i`, but
 * every segment gets an ACK of its own anyway. We skip the peer's masks: csharp-kcp builds them with a 32-bit shift,
 * so a 64-bit one acknowledges segments that never came. We write zeros: given a set bit while segment `una` is
 * outstanding, its parser loops without moving on.
 */
export const HEADER_BYTES = 24;
export const PUSH = 81;
export const ACK = 82;
export const ASK_WINDOW = 83;
export const TELL_WINDOW = 84;
/** The reference implementation refuses more, and its receiver may have no room for them. */
export const MAX_FRAGMENTS = 127;
/** Before it hears from us, a peer sends no more than it assumes our window to be, and the reference assumes this. */
export const OPENING_SEGMENTS = 128;

/** Why a datagram is not a run of segments. */
export type FormatFault = "truncated" | "unknownCommand" | "wrongConv";

/** A cursor over the segments of a datagram. Counters are read as signed, which `diff32` allows. */
export class SegmentReader {
  conv = 0;
  command = 0;
  fragment = 0;
  window = 0;
  timestamp = 0;
  sequence = 0;
  una = 0;
  /** The data is `start` to `end`. */
  start = 0;
  end = 0;
  readonly #maskBytes: number;

  constructor(maskBytes: number) {
    this.#maskBytes = maskBytes;
  }

  /** Reads the segment at `at`. The next one is at `end`. */
  read(datagram: Uint8Array, at: number): FormatFault | undefined {
    this.start = at + HEADER_BYTES + this.#maskBytes;
    if (this.start > datagram.length) return "truncated";
    this.conv = int32At(datagram, at);
    this.command = datagram[at + 4];
    this.fragment = datagram[at + 5];
    this.window = datagram[at + 6] | (datagram[at + 7] << 8);
    this.timestamp = int32At(datagram, at + 8);
    this.sequence = int32At(datagram, at + 12);
    this.una = int32At(datagram, at + 16);
    if (this.command < PUSH || this.command > TELL_WINDOW) return "unknownCommand";
    const length = int32At(datagram, at + 20);
    if (length < 0 || length > datagram.length - this.start) return "truncated";
    this.end = this.start + length;
    return undefined;
  }

  /** Checks that a datagram is whole segments of one conversation, and leaves the cursor on the last. */
  check(datagram: Uint8Array): FormatFault | undefined {
    let fault = this.read(datagram, 0);
    const { conv } = this;
    while (!fault && this.end < datagram.length) {
      fault = this.read(datagram, this.end) ?? (this.conv === conv ? undefined : "wrongConv");
    }
    return fault;
  }
}

/** Packs segments into datagrams of at most `mtu` bytes, the first `headroom` of which it leaves alone. */
export class SegmentWriter {
  /** What every segment says about our receiving half. */
  window = 0;
  una = 0;
  /** The datagrams of one flush, which the windows bound. Whoever takes one takes its loan. */
  readonly datagrams = new RingQueue<Packet>(Infinity);
  readonly #pool: BufferPool;
  readonly #conv: number;
  readonly #mtu: number;
  readonly #headroom: number;
  readonly #maskBytes: number;

  constructor(pool: BufferPool, conv: number, mtu: number, headroom: number, maskBytes: number) {
    this.#pool = pool;
    this.#conv = conv;
    this.#mtu = mtu;
    this.#headroom = headroom;
    this.#maskBytes = maskBytes;
  }

  write(command: number, timestamp: number, sequence: number, fragment = 0, data?: Packet): void {
    const length = data ? data.size : 0;
    let datagram = this.datagrams.at(this.datagrams.length - 1);
    if (!datagram || datagram.end + HEADER_BYTES + this.#maskBytes + length > this.#mtu) {
      datagram = this.#pool.acquire(this.#mtu);
      // The pool is shared, so what was left in the headroom may be another conversation's.
      while (datagram.end < this.#headroom) datagram.appendU8(0);
      this.datagrams.push(datagram);
    }
    datagram.appendU32(this.#conv);
    datagram.appendU8(command);
    datagram.appendU8(fragment);
    datagram.appendU16(this.window);
    datagram.appendU32(timestamp);
    datagram.appendU32(sequence);
    datagram.appendU32(this.una);
    datagram.appendU32(length);
    for (let byte = 0; byte < this.#maskBytes; byte++) datagram.appendU8(0);
    if (data) datagram.appendPacket(data, data.start, data.end);
  }
}

function int32At(bytes: Uint8Array, at: number): number {
  return bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
}
