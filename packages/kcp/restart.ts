import { diff32 } from "../bytes/index.ts";
import { Fingerprints } from "./fingerprints.ts";
import { PUSH, type SegmentReader, TELL_WINDOW } from "./format.ts";

/** No datagram is taken to be overtaken by more than this, nor a ping to be answered later. */
const MAX_LATE_MS = 1000;
/** Fewer datagrams with `una` back at the start may be stragglers, however far apart they come. */
const MIN_STALE_DATAGRAMS = 3;
/** A doubtful datagram is answered with a ping, but no more often than this, as the reply may be doubtful too. */
const PING_GAP_MS = 250;

/**
 * Notices a second session under the same `conv` and address. kcp-go opens one for any datagram that follows a close,
 * and numbers its segments from the start, so the later ones would pass for the rest of the first session. The signs:
 *
 * - `una` is back at the start, and stays there.
 * - An early segment comes again with other bytes.
 * - The first segment is sent anew after the peer has answered a ping that acknowledged it.
 */
export class RestartWatch {
  restarted = false;
  /** Set when a ping would settle a doubt. Whoever sends it clears this. */
  wantsPing = false;
  readonly #first: number;
  readonly #fingerprints = new Fingerprints();
  #pingedAtMs = -Infinity;
  #staleDatagrams = 0;
  #staleSinceMs = 0;
  /** When the peer's first segment came, and the span of the timestamps on its copies. */
  #openedAtMs = Infinity;
  #earliestTimestamp = 0;
  #latestTimestamp = 0;
  /** When the peer showed that it has our acknowledgement of that segment. */
  #settledAtMs = Infinity;

  constructor(firstSequence: number) {
    this.#first = firstSequence | 0;
  }

  /** Whether a well-formed datagram may be used. An honest one that is refused is only a loss, which KCP repairs. */
  admits(segment: SegmentReader, datagram: Uint8Array, highestUna: number, nowMs: number, rebuilt: boolean): boolean {
    if (this.restarted) return false;
    for (let at = 0; at < datagram.length; at = segment.end) {
      segment.read(datagram, at);
      if (!this.#isForeign(segment, datagram, nowMs)) continue;
      // FEC with the wrong settings can rebuild rubbish, which proves nothing.
      this.restarted = !rebuilt;
      return false;
    }
    if (segment.una !== this.#first || diff32(highestUna, this.#first) <= 0) {
      this.#staleDatagrams = 0;
      return true;
    }
    if (this.#staleDatagrams++ === 0) this.#staleSinceMs = nowMs;
    this.restarted = this.#staleDatagrams >= MIN_STALE_DATAGRAMS && nowMs - this.#staleSinceMs >= MAX_LATE_MS;
    this.#doubt(nowMs);
    return false;
  }

  #isForeign(segment: SegmentReader, datagram: Uint8Array, nowMs: number): boolean {
    if (segment.command === TELL_WINDOW && nowMs >= this.#openedAtMs + MAX_LATE_MS) {
      this.#settledAtMs = Math.min(this.#settledAtMs, nowMs);
    }
    if (segment.command !== PUSH) return false;
    const number = diff32(segment.sequence, this.#first);
    if (this.#fingerprints.contradicts(number, datagram, segment.start, segment.end)) return true;
    if (number !== 0 || this.#fingerprints.expired) return false;
    // Timestamps matter only while `una` is at the start. After that, a new session shows by `una` going back.
    return segment.una === this.#first && this.#opensAgain(segment.timestamp, nowMs);
  }

  /** Takes a copy of the first segment. A new timestamp alone proves nothing, as every resend has one. */
  #opensAgain(timestamp: number, nowMs: number): boolean {
    if (this.#openedAtMs === Infinity) {
      this.#openedAtMs = nowMs;
      this.#earliestTimestamp = this.#latestTimestamp = timestamp;
      return false;
    }
    if (diff32(timestamp, this.#latestTimestamp) > 0) this.#latestTimestamp = timestamp;
    else if (diff32(timestamp, this.#earliestTimestamp) < 0) this.#earliestTimestamp = timestamp;
    else return false;
    this.#doubt(nowMs);
    return nowMs >= this.#settledAtMs + MAX_LATE_MS;
  }

  #doubt(nowMs: number): void {
    if (nowMs < this.#pingedAtMs + PING_GAP_MS) return;
    this.#pingedAtMs = nowMs;
    this.wantsPing = true;
  }
}
