import { FIRST_SDK_ID } from "../../core/index.ts";
import { TokenBucket } from "../token-bucket.ts";

/** A game's inputs, with their repair and acknowledgements, stay well within this. */
const DATAGRAMS_PER_SECOND = 500;
const DATAGRAM_BURST = 32;
/** A player who has sent and got none of the game's messages for this long is idle, or in a lobby or a queue. */
const PLAYING_MS = 1000;

/** A tick waits while datagrams are still being read. This tells which of a player's count for that: those of ordinary play. */
export class PlayMeter {
  readonly #datagrams: TokenBucket;
  #playedAtMs = Number.NaN;

  constructor(nowMs: number) {
    this.#datagrams = new TokenBucket(DATAGRAMS_PER_SECOND, DATAGRAM_BURST, nowMs);
  }

  /** Call it for each message, in either direction. */
  noteMessage(id: number, nowMs: number): void {
    if (id < FIRST_SDK_ID) this.#playedAtMs = nowMs;
  }

  /** Call it for each datagram that arrives. */
  counts(nowMs: number): boolean {
    return nowMs - this.#playedAtMs < PLAYING_MS && this.#datagrams.spend(1, nowMs);
  }
}
