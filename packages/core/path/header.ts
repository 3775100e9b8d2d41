import type { Packet } from "../../bytes/index.ts";

/*
 * | flags u8 | sequence u16 | epoch u16? | split u16? | ack? | body | repair? |
 *
 * ack:     | largest u16 | arrival u16 | delay u8 | span u8 | missing bits? | rebuilt bits? |
 * repair:  | 1 to 3 symbols | mask u32 | symbol size u16 |
 *
 * FEC covers the body, or only its first `split` bytes. Each list of bits has `span` bytes; bit i is the datagram
 * i + 1 before `largest`.
 */
export const HAS_ACK = 1;
export const HAS_MISSING = 2;
export const HAS_REBUILT = 4;
export const HAS_EPOCH = 8;
export const HAS_SPLIT = 16;
export const WANTS_ACK = 32;
/** The top two bits count the repair symbols. */
export const SYMBOL_COUNT_SHIFT = 6;

/** Largest datagram that browsers carry in one SCTP packet. */
export const MAX_DATAGRAM_BYTES = 1100;
export const ACK_FIXED_BYTES = 6;
export const MAX_ACK_SPAN_BYTES = 16;
export const MAX_HEADER_BYTES = 7 + ACK_FIXED_BYTES + 2 * MAX_ACK_SPAN_BYTES;
export const REPAIR_TRAILER_BYTES = 6;
/** Leaves room for a repair symbol over the largest body to travel under the largest header. */
export const MAX_BODY_BYTES = MAX_DATAGRAM_BYTES - MAX_HEADER_BYTES - REPAIR_TRAILER_BYTES;
/** Room that a transport may use in front of every datagram. */
export const LINK_HEADROOM_BYTES = 64;
/** `delay` at this value means "this long or longer", and gives no round-trip sample. */
export const MAX_ACK_DELAY_FIELD = 255;

/** The epoch with which a client claims a new link, or -1 if this datagram makes no claim. */
export function readEpoch(bytes: Uint8Array, start: number, end: number): number {
  return end - start >= 5 && bytes[start] & HAS_EPOCH ? bytes[start + 3] | (bytes[start + 4] << 8) : -1;
}

/** Where the parts of an incoming datagram lie. One instance is reused. */
export class Header {
  flags = 0;
  sequence = 0;
  largestAcked = 0;
  /** The low 16 bits of the other end's clock when `largestAcked` arrived. */
  arrivalMs = 0;
  ackDelayMs = 0;
  /** How many datagrams before `largestAcked` the acknowledgement speaks of. */
  ackSpan = 0;
  /** Offsets of the lists of bits, or -1 where a list is all zeros. */
  missingAt = -1;
  rebuiltAt = -1;
  bodyStart = 0;
  protectedEnd = 0;
  bodyEnd = 0;
  symbolCount = 0;
  symbolBytes = 0;
  repairMask = 0;

  /** False if the datagram is not laid out as it says. */
  read(datagram: Packet): boolean {
    const { bytes, view, start, end } = datagram;
    if (end - start < 3) return false;
    const flags = bytes[start];
    this.flags = flags;
    this.sequence = view.getUint16(start + 1, true);
    const splitAt = start + (flags & HAS_EPOCH ? 5 : 3);
    let at = splitAt + (flags & HAS_SPLIT ? 2 : 0);

    if (flags & HAS_ACK) {
      if (at + ACK_FIXED_BYTES > end) return false;
      this.largestAcked = view.getUint16(at, true);
      this.arrivalMs = view.getUint16(at + 2, true);
      this.ackDelayMs = bytes[at + 4];
      const spanBytes = bytes[at + 5];
      if (spanBytes > MAX_ACK_SPAN_BYTES) return false;
      this.ackSpan = spanBytes * 8;
      at += ACK_FIXED_BYTES;
      this.missingAt = flags & HAS_MISSING ? at : -1;
      if (flags & HAS_MISSING) at += spanBytes;
      this.rebuiltAt = flags & HAS_REBUILT ? at : -1;
      if (flags & HAS_REBUILT) at += spanBytes;
    }

    this.bodyStart = at;
    this.bodyEnd = end;
    this.symbolCount = flags >> SYMBOL_COUNT_SHIFT;
    if (this.symbolCount > 0) {
      if (at + REPAIR_TRAILER_BYTES > end) return false;
      this.repairMask = view.getInt32(end - 6, true);
      this.symbolBytes = view.getUint16(end - 2, true);
      if (this.symbolBytes === 0) return false;
      this.bodyEnd -= REPAIR_TRAILER_BYTES + this.symbolCount * this.symbolBytes;
    }
    if (at > this.bodyEnd) return false;
    this.protectedEnd = flags & HAS_SPLIT ? at + view.getUint16(splitAt, true) : this.bodyEnd;
    return this.protectedEnd <= this.bodyEnd;
  }
}
