import { diff32 } from "../bytes/index.ts";
import {
  BINARY_PROTOCOL,
  chunkWord,
  DATA,
  DATA_BEGIN,
  DATA_END,
  DATA_HEADER_BYTES,
  DATA_UNORDERED,
  FORWARD_TSN,
  FORWARD_TSN_BYTES,
  SACK_BYTES,
} from "./sctp-wire.ts";

/**
 * Firefox tracks 4,096 TSNs past its cumulative one and discards the rest. So past this many, as in a long blackout, a
 * FORWARD-TSN goes without waiting for a SACK to show the hole.
 */
const MAX_UNACKNOWLEDGED_TSNS = 2048;

/**
 * Numbers outgoing chunks. None is kept or sent again: when a SACK shows a hole, the next packet tells the peer to
 * stop waiting. Browsers answer a needless FORWARD-TSN with a SACK of its own, so each goes once unless it is lost.
 */
export class Outbound {
  #nextTsn: number;
  #peerCumulative: number;
  /** The latest FORWARD-TSN, and the TSN of the chunk that it went with. */
  #forwardTo: number;
  #forwardCarrier: number;
  #forwardDue = false;

  constructor(firstTsn: number) {
    this.#nextTsn = firstTsn;
    this.#peerCumulative = this.#forwardTo = this.#forwardCarrier = (firstTsn - 1) | 0;
  }

  get lastTsn(): number {
    return (this.#nextTsn - 1) | 0;
  }

  /** Reads the SACK chunk at `at`. Returns false if it is cut short or acknowledges what was never sent. */
  readSack(view: DataView, at: number, size: number): boolean {
    if (size < SACK_BYTES) return false;
    const cumulative = view.getInt32(at + 4);
    const gaps = view.getUint16(at + 12);
    if (size < SACK_BYTES + 4 * gaps) return false;
    const lastGapAt = at + SACK_BYTES + 4 * (gaps - 1);
    const highest = gaps === 0 ? cumulative : (cumulative + view.getUint16(lastGapAt + 2)) | 0;
    if (diff32(this.lastTsn, cumulative) < 0 || diff32(this.lastTsn, highest) < 0) return false;
    if (diff32(cumulative, this.#peerCumulative) < 0) return true;
    this.#peerCumulative = cumulative;

    if (diff32(cumulative, this.#forwardTo) >= 0) {
      this.#forwardTo = cumulative;
      this.#forwardDue = false;
    }
    if (gaps === 0) return true;
    const lastHole = (cumulative + view.getUint16(lastGapAt) - 1) | 0;
    const forwardWasLost = diff32(highest, this.#forwardCarrier) >= 0;
    if (forwardWasLost || diff32(lastHole, this.#forwardTo) > 0) this.#forward(highest);
    return true;
  }

  /** Writes the chunk headers for a message that starts at `payloadAt`, and returns where they start. */
  writeHeaders(view: DataView, payloadAt: number, size: number): number {
    const tsn = this.#nextTsn;
    this.#nextTsn = (tsn + 1) | 0;
    let at = payloadAt - DATA_HEADER_BYTES;
    view.setInt32(at, chunkWord(DATA, DATA_UNORDERED | DATA_BEGIN | DATA_END, DATA_HEADER_BYTES + size));
    view.setInt32(at + 4, tsn);
    view.setInt32(at + 8, 0);
    view.setInt32(at + 12, BINARY_PROTOCOL);

    if (diff32(tsn, this.#peerCumulative) > MAX_UNACKNOWLEDGED_TSNS)
      this.#forward((tsn - MAX_UNACKNOWLEDGED_TSNS / 2) | 0);
    if (!this.#forwardDue) return at;
    this.#forwardDue = false;
    this.#forwardCarrier = tsn;
    at -= FORWARD_TSN_BYTES;
    view.setInt32(at, chunkWord(FORWARD_TSN, 0, FORWARD_TSN_BYTES));
    view.setInt32(at + 4, this.#forwardTo);
    return at;
  }

  #forward(tsn: number): void {
    if (diff32(tsn, this.#forwardTo) > 0) this.#forwardTo = tsn;
    this.#forwardDue = true;
  }
}
