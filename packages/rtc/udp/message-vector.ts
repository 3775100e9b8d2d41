// What `recvmmsg` and `sendmmsg` take, in 32-bit words of a 64-bit, little-endian Linux.
//
// mmsghdr:  | name* | name's size | - | iovec* | 1 u64 | control* | control's size u64 | flags | - | datagram's size | - |
// envelope: | iovec: data* and size u64 | name | control |
// name:     | family u16, port u16be | IPv4 address |  or  | family u16, port u16be | flow | IPv6 address | zone |
// control:  | size u64 | level | type | interface | our IPv4 address | - |  or  | size u64 | level | type | our IPv6 address | interface |
import { MAX_RECORD_BYTES } from "../dtls-records.ts";
import type { Pointer } from "../koffi.ts";
import type { IpTable } from "./ip-table.ts";
import { AF_INET6, IP_PKTINFO, IPPROTO_IP, IPPROTO_IPV6, IPV6_PKTINFO, libc } from "./libc.ts";

/** Room for the largest record. The odd cache line keeps the starts of datagrams from competing for the same cache sets. */
export const SLOT_BYTES = MAX_RECORD_BYTES + 64;

const HEADER_WORDS = 16;
const [NAME_SIZE, IOVEC_COUNT, CONTROL_SIZE, DATAGRAM_SIZE] = [2, 6, 10, 14];
const [NAME_POINTER, IOVEC_POINTER, CONTROL_POINTER] = [0, 4, 8];
const ENVELOPE_WORDS = 32;
const [IOVEC_SIZE, NAME, CONTROL] = [2, 4, 12];

/** What differs between the families: sizes in bytes, and places in words. */
const IPV4 = { nameBytes: 16, host: 1, level: IPPROTO_IP, type: IP_PKTINFO, controlBytes: 28, localHost: 5 };
const IPV6 = { nameBytes: 28, host: 2, level: IPPROTO_IPV6, type: IPV6_PKTINFO, controlBytes: 36, localHost: 4 };
/** The larger control message, padded. */
const CONTROL_ROOM_BYTES = 40;

/** Slots for datagrams with their addresses, which the kernel reads or fills many at a time. */
export class MessageVector {
  readonly #table: IpTable;
  readonly #layout: typeof IPV4;
  readonly #headers: Int32Array;
  readonly #envelopes: Int32Array;
  readonly #data: Buffer;
  readonly #pointer: Pointer;

  constructor(slots: number, table: IpTable) {
    this.#table = table;
    this.#layout = table.family === AF_INET6 ? IPV6 : IPV4;
    // An ArrayBuffer's memory never moves, so the kernel may be given pointers into it.
    this.#headers = new Int32Array(new ArrayBuffer(4 * HEADER_WORDS * slots));
    this.#envelopes = new Int32Array(new ArrayBuffer(4 * ENVELOPE_WORDS * slots));
    this.#data = Buffer.from(new ArrayBuffer(SLOT_BYTES * slots));
    const [headers, envelopes, data] = [this.#headers, this.#envelopes, this.#data].map(libc().koffi.address);
    this.#pointer = headers;
    for (let slot = 0; slot < slots; slot++) {
      const [header, envelope] = [slot * HEADER_WORDS, slot * ENVELOPE_WORDS];
      point(this.#headers, header + IOVEC_POINTER, envelopes, 4 * envelope);
      point(this.#headers, header + NAME_POINTER, envelopes, 4 * (envelope + NAME));
      point(this.#headers, header + CONTROL_POINTER, envelopes, 4 * (envelope + CONTROL));
      point(this.#envelopes, envelope, data, slot * SLOT_BYTES);
      this.#headers[header + IOVEC_COUNT] = 1;
      this.#headers[header + NAME_SIZE] = this.#layout.nameBytes;
      this.#headers[header + CONTROL_SIZE] = CONTROL_ROOM_BYTES;
      this.#envelopes[envelope + IOVEC_SIZE] = SLOT_BYTES;
    }
  }

  /** What to give the kernel, for the slots from this one on. */
  pointerTo(slot: number): Pointer {
    return slot === 0 ? this.#pointer : this.#pointer + BigInt(4 * HEADER_WORDS * slot);
  }

  /** A slot's socket address, as `bind` and `getsockname` take it. */
  name(slot: number): Int32Array {
    const at = slot * ENVELOPE_WORDS + NAME;
    return this.#envelopes.subarray(at, at + this.#layout.nameBytes / 4);
  }

  /** What the kernel put in a slot. A longer datagram is cut short. */
  datagram(slot: number): Buffer {
    const start = slot * SLOT_BYTES;
    return this.#data.subarray(start, start + this.#headers[slot * HEADER_WORDS + DATAGRAM_SIZE]);
  }

  port(slot: number): number {
    const word = this.#envelopes[slot * ENVELOPE_WORDS + NAME];
    return ((word >>> 8) & 0xff00) | (word >>> 24);
  }

  host(slot: number): string {
    const at = slot * ENVELOPE_WORDS + NAME + this.#layout.host;
    const zone = this.#layout === IPV6 ? this.#envelopes[at + this.#table.words] : 0;
    return this.#table.hostOf(this.#envelopes, at, zone);
  }

  /** The address that a slot's datagram came to. Ask once for each datagram: it makes the slot ready for the next. */
  takeLocalHost(slot: number): string | undefined {
    const sizeAt = slot * HEADER_WORDS + CONTROL_SIZE;
    const isKnown = this.#headers[sizeAt] > 0;
    this.#headers[sizeAt] = CONTROL_ROOM_BYTES;
    if (!isKnown) return undefined;
    return this.#table.hostOf(this.#envelopes, slot * ENVELOPE_WORDS + CONTROL + this.#layout.localHost, 0);
  }

  /** Returns false if `host` is no address of this family. */
  address(slot: number, host: string, port: number, localHost: string | undefined): boolean {
    const layout = this.#layout;
    const envelopes = this.#envelopes;
    const { words, family } = this.#table;
    const remote = this.#table.wordsOf(host);
    if (!remote) return false;
    const name = slot * ENVELOPE_WORDS + NAME;
    envelopes[name] = family | ((port & 0xff00) << 8) | (port << 24);
    for (let index = 0; index <= words; index++) envelopes[name + layout.host + index] = remote[index];

    const local = localHost === undefined ? undefined : this.#table.wordsOf(localHost);
    this.#headers[slot * HEADER_WORDS + CONTROL_SIZE] = local ? layout.controlBytes : 0;
    if (!local) return true;
    const control = slot * ENVELOPE_WORDS + CONTROL;
    envelopes[control] = layout.controlBytes;
    envelopes[control + 2] = layout.level;
    envelopes[control + 3] = layout.type;
    for (let index = 0; index < words; index++) envelopes[control + layout.localHost + index] = local[index];
    return true;
  }

  /** Copies a datagram of at most `SLOT_BYTES` into a slot. */
  fill(slot: number, bytes: Uint8Array, start: number, end: number): void {
    this.#data.set(bytes.subarray(start, end), slot * SLOT_BYTES);
    this.#envelopes[slot * ENVELOPE_WORDS + IOVEC_SIZE] = end - start;
  }
}

function point(words: Int32Array, at: number, base: Pointer, offsetBytes: number): void {
  new BigUint64Array(words.buffer, 4 * at, 1)[0] = base + BigInt(offsetBytes);
}
