import { diff32 } from "../bytes/index.ts";
import { chunkWord, RECEIVE_WINDOW_BYTES, SACK, SACK_BYTES } from "./sctp-wire.ts";

/** How far behind the highest TSN a chunk may be and still be told from a duplicate. */
const HISTORY_TSNS = 1024;
/** A SACK rides on outgoing data once this many chunks or bytes wait. Small messages share one. */
const RIDE_CHUNKS = 2;
const RIDE_BYTES = 500;
/** With this much waiting a SACK goes alone: less than a browser's smallest window, and more than two messages. */
const ALONE_BYTES = 2400;
/** The last SACK is repeated this often on outgoing data, in case it was lost and the peer's window is full. */
const REPEAT_EVERY_PACKETS = 6;
/** A peer whose retransmission timer fired has a window of one packet. This many prompt SACKs open it again. */
const PROMPT_SACKS = 8;

/**
 * Which TSNs have arrived, and when to say so. The highest is acknowledged as cumulative, so the peer never sees a
 * loss and keeps its window.
 */
export class Inbound {
  #highest: number;
  readonly #seen = new Int32Array(HISTORY_TSNS / 32);
  #waitingChunks = 0;
  #waitingBytes = 0;
  #waitedATick = false;
  #packetsSinceSack = 0;
  #promptSacks = 0;

  constructor(firstTsn: number) {
    this.#highest = (firstTsn - 1) | 0;
  }

  get owesSack(): boolean {
    return this.#waitingChunks > 0;
  }

  get owesSackNow(): boolean {
    return this.owesSack && (this.#promptSacks > 0 || this.#waitingBytes >= ALONE_BYTES);
  }

  /** Notes a DATA chunk. Returns false if it came before, or is too old to tell. */
  accept(tsn: number, size: number): boolean {
    this.#waitingChunks++;
    this.#waitingBytes += size;
    this.#advance(tsn);
    const behind = diff32(this.#highest, tsn);
    const word = (tsn & (HISTORY_TSNS - 1)) >> 5;
    if (behind < 0 || behind >= HISTORY_TSNS || this.#seen[word] & (1 << tsn)) return false;
    this.#seen[word] |= 1 << tsn;
    return true;
  }

  /** The peer gave up on everything up to `tsn`. What still turns up is delivered all the same. */
  skipTo(tsn: number): void {
    this.#waitingChunks++;
    this.#promptSacks = PROMPT_SACKS;
    this.#advance(tsn);
  }

  /** The peer asked for a SACK without delay. */
  hurry(): void {
    this.#promptSacks ||= 1;
  }

  /** Returns true if a SACK has now waited a whole tick for data to ride on. */
  tick(): boolean {
    const overdue = this.#waitedATick;
    this.#waitedATick = this.owesSack;
    return overdue;
  }

  /** Called for each outgoing DATA packet: should a SACK go with it? */
  wantsRide(): boolean {
    if (++this.#packetsSinceSack >= REPEAT_EVERY_PACKETS) return true;
    return (
      this.#waitedATick || this.#waitingChunks >= RIDE_CHUNKS || this.#waitingBytes >= RIDE_BYTES || this.owesSackNow
    );
  }

  writeSack(view: DataView, at: number): void {
    view.setInt32(at, chunkWord(SACK, 0, SACK_BYTES));
    view.setInt32(at + 4, this.#highest);
    view.setInt32(at + 8, RECEIVE_WINDOW_BYTES);
    view.setInt32(at + 12, 0);
    if (this.#promptSacks > 0 && this.owesSack) this.#promptSacks--;
    this.#waitingChunks = this.#waitingBytes = this.#packetsSinceSack = 0;
    this.#waitedATick = false;
  }

  #advance(tsn: number): void {
    const ahead = diff32(tsn, this.#highest);
    if (ahead <= 0) return;
    for (let back = Math.min(ahead, HISTORY_TSNS) - 1; back >= 0; back--) {
      const fresh = (tsn - back) & (HISTORY_TSNS - 1);
      this.#seen[fresh >> 5] &= ~(1 << fresh);
    }
    this.#highest = tsn;
  }
}
