import type { Inbound } from "./sctp-inbound.ts";
import { chunkWord, RECEIVE_WINDOW_BYTES, SACK, SACK_BYTES } from "./sctp-wire.ts";

/** A SACK rides on outgoing data once this many chunks or bytes wait. Small messages share one. */
const RIDE_CHUNKS = 2;
const RIDE_BYTES = 500;
/**
 * A chunk that follows a pause this long, such as a keep-alive, is unlikely to have a second behind it. So its SACK
 * rides on the next outgoing data.
 */
const SPARSE_MS = 200;
/** With this much waiting a SACK goes alone: less than a browser's smallest window, and more than two messages. */
const ALONE_BYTES = 2400;
/** The last SACK is repeated this often on outgoing data, in case it was lost and the peer's window is full. */
const REPEAT_EVERY_PACKETS = 6;
/** A peer whose retransmission timer fired has a window of one packet. This many prompt SACKs open it again. */
const PROMPT_SACKS = 8;
/** A peer counts as backlogged for this many chunks after its timer fires, or it splits a message to fill its window. */
const BACKLOG_CHUNKS = 16;
/** How many of a backlogged peer's TSNs are kept in reserve, and after how many ticks of silence one is released. */
const RESERVE_TSNS = 4;
const RELEASE_TICKS = 2;

/**
 * What to acknowledge, and when. The highest TSN is called cumulative, so the peer never sees a loss and keeps its window.
 *
 * A backlogged peer sends its whole window in one burst. If a fade takes that, nothing is left to acknowledge, and the peer
 * waits half a second for its timer, or longer. So its last few TSNs are kept in reserve, and acknowledged one by one while
 * it is silent. Each lets it send again, as a tail loss probe would.
 */
export class SackSchedule {
  readonly #inbound: Inbound;
  #acknowledged: number;
  #waitingChunks = 0;
  #waitingBytes = 0;
  #waitedATick = false;
  #packetsSinceSack = 0;
  #promptSacks = 0;
  #backlogChunks = 0;
  #reserveTsns = 0;
  #silentTicks = 0;
  #arrivedAtMs = Number.NEGATIVE_INFINITY;
  #isSparse = false;

  constructor(inbound: Inbound) {
    this.#inbound = inbound;
    this.#acknowledged = inbound.highest;
  }

  get owesSack(): boolean {
    return this.#waitingChunks > 0 || this.#reserveTsns > 0;
  }

  get owesSackNow(): boolean {
    return this.#waitingChunks > 0 && (this.#promptSacks > 0 || this.#waitingBytes >= ALONE_BYTES);
  }

  dataArrived(size: number, isFragment: boolean, nowMs: number): void {
    this.#isSparse = nowMs - this.#arrivedAtMs > SPARSE_MS;
    this.#arrivedAtMs = nowMs;
    this.#waitingChunks++;
    this.#waitingBytes += size;
    this.#silentTicks = 0;
    this.#backlogChunks = isFragment ? BACKLOG_CHUNKS : Math.max(0, this.#backlogChunks - 1);
    this.#reserveTsns = this.#backlogChunks > 0 ? RESERVE_TSNS : 0;
  }

  /** The peer's timer has fired, and it has given up on everything up to `tsn`. */
  peerGaveUp(tsn: number): void {
    this.#waitingChunks++;
    this.#promptSacks = PROMPT_SACKS;
    this.#backlogChunks = BACKLOG_CHUNKS;
    if (this.#tsnsAfter(tsn) < this.#tsnsAfter(this.#acknowledged)) this.#acknowledged = tsn;
  }

  /** The peer asked for a SACK without delay. */
  hurry(): void {
    this.#promptSacks ||= 1;
  }

  /** Returns true if a SACK has waited a whole tick for data to ride on, or releases a TSN of the reserve. */
  tick(): boolean {
    if (this.#reserveTsns > 0 && ++this.#silentTicks >= RELEASE_TICKS) {
      this.#silentTicks = 0;
      this.#reserveTsns--;
      return true;
    }
    const overdue = this.#waitedATick;
    this.#waitedATick = this.#waitingChunks > 0;
    return overdue;
  }

  /** Called for each outgoing DATA packet: should a SACK go with it? */
  wantsRide(): boolean {
    if (++this.#packetsSinceSack >= REPEAT_EVERY_PACKETS) return true;
    if (this.#isSparse && this.#waitingChunks > 0) return true;
    return (
      this.#waitedATick || this.#waitingChunks >= RIDE_CHUNKS || this.#waitingBytes >= RIDE_BYTES || this.owesSackNow
    );
  }

  writeSack(view: DataView, at: number): void {
    this.#reserveTsns = Math.min(this.#reserveTsns, this.#tsnsAfter(this.#acknowledged));
    this.#acknowledged = (this.#inbound.highest - this.#reserveTsns) | 0;
    view.setInt32(at, chunkWord(SACK, 0, SACK_BYTES));
    view.setInt32(at + 4, this.#acknowledged);
    view.setInt32(at + 8, RECEIVE_WINDOW_BYTES);
    view.setInt32(at + 12, 0);
    if (this.#promptSacks > 0 && this.#waitingChunks > 0) this.#promptSacks--;
    this.#waitingChunks = this.#waitingBytes = this.#packetsSinceSack = 0;
    this.#waitedATick = false;
  }

  #tsnsAfter(tsn: number): number {
    return (this.#inbound.highest - tsn) >>> 0;
  }
}
