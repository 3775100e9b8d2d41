import { diff16, type Packet, RingQueue } from "../../bytes/index.ts";
import { MISSING, REBUILT, RECEIVED, UNKNOWN } from "./arrivals.ts";
import { Departure } from "./cargo.ts";
import type { Header } from "./header.ts";

/** Datagrams whose fate is open. Past this the oldest is given up. */
const MAX_OPEN = 4096;
const MAX_SPARE = 128;
/** The gate closes when this many datagrams, sent over at least `GATE_SPREAD_MS`, are all overdue. */
const GATE_DATAGRAMS = 8;
/** One burst may share one acknowledgement, so its silence alone proves nothing. */
const GATE_SPREAD_MS = 100;

export interface FateListener {
  /** The other end has the datagram's contents, from the network or from FEC. */
  delivered(departure: Departure): void;
  /** Its fate is final. These calls come in sending order. */
  settled(departure: Departure): void;
}

/** Numbers outgoing datagrams and works out from acknowledgements what became of each. */
export class Departures {
  nextSequence = 0;
  /** Wire bytes that want an acknowledgement and have neither had one nor been given up. */
  bytesInFlight = 0;
  /** Wire bytes known to have crossed the network. */
  deliveredBytes = 0;
  #totalBytes = 0;
  #largestAcked = 0xffff;
  readonly #open = new RingQueue<Departure>(MAX_OPEN);
  /** A stack, so that a steady link reuses the few records that are still in the cache. */
  readonly #spare: Departure[] = [];
  #spareCount = 0;
  readonly #listener: FateListener;

  constructor(listener: FateListener) {
    this.#listener = listener;
  }

  /** A blank record for the next datagram. */
  begin(nowMs: number): Departure {
    if (this.#open.full) this.#settleOldest();
    const departure = this.#spareCount > 0 ? this.#spare[--this.#spareCount] : new Departure();
    departure.sequence = this.nextSequence;
    departure.sentAtMs = nowMs;
    departure.fate = MISSING;
    departure.receiptCount = departure.graceMs = departure.lifetimeMs = departure.protectedEnd = 0;
    return departure;
  }

  commit(departure: Departure): void {
    this.nextSequence = (this.nextSequence + 1) & 0xffff;
    this.#totalBytes += departure.wireBytes;
    departure.totalBytes = this.#totalBytes;
    if (departure.wantsAck) this.bytesInFlight += departure.wireBytes;
    this.#open.push(departure);
  }

  /** False if the acknowledgement is for a datagram that was never sent. */
  isPossible(header: Header): boolean {
    return diff16(header.largestAcked, this.nextSequence) < 0;
  }

  /** Applies an acknowledgement. Returns its largest datagram if that is newer than any acknowledged before. */
  acknowledge(header: Header, datagram: Packet): Departure | undefined {
    const last = this.#indexOf(header.largestAcked);
    for (let index = 0; index <= last; index++) {
      const departure = this.#open.at(index) as Departure;
      if (departure.fate === RECEIVED) continue;
      const bit = last - index - 1;
      if (bit >= header.ackSpan) continue;
      if (bit >= 0 && isSet(datagram, header.missingAt, bit)) continue;
      const fate = bit >= 0 && isSet(datagram, header.rebuiltAt, bit) ? REBUILT : RECEIVED;
      if (fate === RECEIVED) this.deliveredBytes += departure.wireBytes;
      if (departure.fate !== REBUILT) {
        if (departure.wantsAck) this.bytesInFlight -= departure.wireBytes;
        this.#listener.delivered(departure);
      }
      departure.fate = fate;
    }
    if (diff16(header.largestAcked, this.#largestAcked) <= 0) return undefined;
    // Datagrams that no acknowledgement ever spoke of are resent, but say nothing about loss.
    for (let index = this.#indexOf(this.#largestAcked) + 1; index < last - header.ackSpan; index++) {
      const departure = this.#open.at(index);
      if (departure) departure.fate = UNKNOWN;
    }
    this.#largestAcked = header.largestAcked;
    return this.#open.at(last);
  }

  /** Gives up on datagrams that `newest`, now acknowledged, left long enough after. */
  settle(newest: Departure, reorderMs: number): void {
    const { sequence, sentAtMs } = newest;
    for (let oldest = this.#open.at(0); oldest && diff16(sequence, oldest.sequence) >= 0; oldest = this.#open.at(0)) {
      if (oldest.fate !== RECEIVED && sentAtMs < oldest.sentAtMs + reorderMs + oldest.graceMs) return;
      this.#settleOldest();
    }
  }

  /** The send gate: true when so much is overdue that the link must be down, and more would only queue unseen. */
  isUnanswered(nowMs: number, timeoutMs: number): boolean {
    let count = 0;
    let first: Departure | undefined;
    for (let index = Math.max(0, this.#indexOf(this.#largestAcked) + 1); index < this.#open.length; index++) {
      const departure = this.#open.at(index) as Departure;
      if (departure.sentAtMs + timeoutMs > nowMs) return false;
      if (!departure.wantsAck) continue;
      first ??= departure;
      if (++count >= GATE_DATAGRAMS && departure.sentAtMs >= first.sentAtMs + GATE_SPREAD_MS) return true;
    }
    return false;
  }

  #indexOf(sequence: number): number {
    return this.#open.length + diff16(sequence, this.nextSequence);
  }

  #settleOldest(): void {
    const departure = this.#open.shift() as Departure;
    const arrived = departure.fate === RECEIVED || departure.fate === REBUILT;
    if (departure.wantsAck && !arrived) this.bytesInFlight -= departure.wireBytes;
    this.#listener.settled(departure);
    if (this.#spareCount < MAX_SPARE) this.#spare[this.#spareCount++] = departure;
  }
}

function isSet(datagram: Packet, listAt: number, bit: number): boolean {
  return listAt >= 0 && ((datagram.bytes[listAt + (bit >> 3)] >> (bit & 7)) & 1) === 1;
}
