import { diff16, type Packet, RingQueue } from "../../bytes/index.ts";
import { MISSING, REBUILT, RECEIVED, UNKNOWN } from "./ack-tracker.ts";
import type { ByteTotals } from "./congestion/controller.ts";
import type { Header } from "./header.ts";
import { SentPacket } from "./payload-handler.ts";

/** Datagrams that are neither acknowledged nor given up. Past this the oldest is given up. */
const MAX_OPEN = 4096;
const MAX_SPARE = 128;
/**
 * Overdue datagrams must span this long to be a stall. A burst may share one acknowledgement, which may just be lost.
 */
const STALL_SPREAD_MS = 90;

export interface AckListener {
  /** The other end has the datagram's contents, from the network or from FEC. */
  delivered(sent: SentPacket): void;
  /** Its `ackState` is final. These calls come in sending order. */
  settled(sent: SentPacket): void;
}

/** Numbers outgoing datagrams and works out from acknowledgements what became of each. */
export class SentPackets implements ByteTotals {
  nextSequence = 0;
  /** Wire bytes that want an acknowledgement and have neither had one nor been given up. */
  bytesInFlight = 0;
  sentBytes = 0;
  deliveredBytes = 0;
  #largestAcked = 0xffff;
  readonly #open = new RingQueue<SentPacket>(MAX_OPEN);
  /** A stack, so that a steady link reuses the few records that are still in the cache. */
  readonly #spare: SentPacket[] = [];
  #spareCount = 0;
  readonly #listener: AckListener;

  constructor(listener: AckListener) {
    this.#listener = listener;
  }

  /** A blank record for the next datagram. */
  begin(nowMs: number): SentPacket {
    if (this.#open.full) this.#settleOldest();
    const sent = this.#spareCount > 0 ? this.#spare[--this.#spareCount] : new SentPacket();
    sent.sequence = this.nextSequence;
    sent.sentAtMs = nowMs;
    sent.ackState = MISSING;
    sent.receiptCount = sent.graceMs = sent.lifetimeMs = sent.protectedEnd = 0;
    return sent;
  }

  commit(sent: SentPacket): void {
    this.nextSequence = (this.nextSequence + 1) & 0xffff;
    this.sentBytes += sent.wireBytes;
    sent.totalBytes = this.sentBytes;
    if (sent.wantsAck) this.bytesInFlight += sent.wireBytes;
    this.#open.push(sent);
  }

  /** False if the acknowledgement is for a datagram that was never sent. */
  isPossible(header: Header): boolean {
    return diff16(header.largestAcked, this.nextSequence) < 0;
  }

  /** Applies an acknowledgement. Returns its largest datagram if that is newer than any acknowledged before. */
  acknowledge(header: Header, datagram: Packet): SentPacket | undefined {
    const last = this.#indexOf(header.largestAcked);
    for (let index = 0; index <= last; index++) {
      const sent = this.#open.at(index) as SentPacket;
      if (sent.ackState === RECEIVED) continue;
      const bit = last - index - 1;
      if (bit >= header.ackSpan) continue;
      if (bit >= 0 && isSet(datagram, header.missingAt, bit)) continue;
      const ackState = bit >= 0 && isSet(datagram, header.rebuiltAt, bit) ? REBUILT : RECEIVED;
      if (ackState === RECEIVED) this.deliveredBytes += sent.wireBytes;
      if (sent.ackState !== REBUILT) {
        if (sent.wantsAck) this.bytesInFlight -= sent.wireBytes;
        this.#listener.delivered(sent);
      }
      sent.ackState = ackState;
    }
    if (diff16(header.largestAcked, this.#largestAcked) <= 0) return undefined;
    // Datagrams that no acknowledgement ever spoke of are resent, but say nothing about loss.
    for (let index = this.#indexOf(this.#largestAcked) + 1; index < last - header.ackSpan; index++) {
      const sent = this.#open.at(index);
      if (sent) sent.ackState = UNKNOWN;
    }
    this.#largestAcked = header.largestAcked;
    return this.#open.at(last);
  }

  /** Gives up on datagrams that `newest`, now acknowledged, left long enough after. */
  settle(newest: SentPacket, reorderMs: number): void {
    const { sequence, sentAtMs } = newest;
    for (let oldest = this.#open.at(0); oldest && diff16(sequence, oldest.sequence) >= 0; oldest = this.#open.at(0)) {
      if (oldest.ackState !== RECEIVED && sentAtMs < oldest.sentAtMs + reorderMs + oldest.graceMs) return;
      this.#settleOldest();
    }
  }

  /** Gives up on all that a later datagram has overtaken. Returns the oldest of the rest that has receipts. */
  expire(): SentPacket | undefined {
    while (this.#indexOf(this.#largestAcked) >= 0) this.#settleOldest();
    for (let index = 0; index < this.#open.length; index++) {
      const sent = this.#open.at(index) as SentPacket;
      if (sent.receiptCount > 0) return sent;
    }
    return undefined;
  }

  /** True when `datagrams` or more in a row are overdue: one direction or the other has stopped. */
  isUnanswered(nowMs: number, timeoutMs: number, datagrams: number): boolean {
    let count = 0;
    let first: SentPacket | undefined;
    for (let index = Math.max(0, this.#indexOf(this.#largestAcked) + 1); index < this.#open.length; index++) {
      const sent = this.#open.at(index) as SentPacket;
      if (sent.sentAtMs + timeoutMs > nowMs) return false;
      if (!sent.wantsAck) continue;
      first ??= sent;
      if (++count >= datagrams && sent.sentAtMs >= first.sentAtMs + STALL_SPREAD_MS) return true;
    }
    return false;
  }

  #indexOf(sequence: number): number {
    return this.#open.length + diff16(sequence, this.nextSequence);
  }

  #settleOldest(): void {
    const sent = this.#open.shift() as SentPacket;
    const arrived = sent.ackState === RECEIVED || sent.ackState === REBUILT;
    if (sent.wantsAck && !arrived) this.bytesInFlight -= sent.wireBytes;
    this.#listener.settled(sent);
    if (this.#spareCount < MAX_SPARE) this.#spare[this.#spareCount++] = sent;
  }
}

function isSet(datagram: Packet, listAt: number, bit: number): boolean {
  return listAt >= 0 && ((datagram.bytes[listAt + (bit >> 3)] >> (bit & 7)) & 1) === 1;
}
