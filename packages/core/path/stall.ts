/** On a stalled link, all that waits leaves together, at most this often: every second tick of a 60 Hz game. */
const BATCH_MS = 28;
/** The same when it is our own direction that has stopped. More would only lengthen the queue. */
const HELD_BATCH_MS = 61;
/**
 * Our own direction has stopped if we still hear the other end, but it has acknowledged nothing new for this long, or
 * reports a queue this long.
 */
const HELD_MS = 100;
/** Radios stall for up to about this long. After that the link counts as down. */
const MAX_STALL_MS = 5000;
/** A WebSocket stops both ways when either direction does, so it gets only enough time for one TCP retransmission. */
const MAX_STREAM_STALL_MS = 150;

/**
 * - `flowing`: acknowledgements come.
 * - `stalled`: they are overdue. Only the way back may have stopped, so live traffic goes on, in batches.
 * - `down`: more would only queue unseen, so only probes leave.
 */
export type PathState = "flowing" | "stalled" | "down";

/** Decides how much still leaves while a link does not answer. */
export class StallTracker {
  state: PathState = "flowing";
  /** When the next batch may leave. */
  batchAtMs = 0;
  readonly #maxStallMs: number;
  #stalledAtMs = 0;
  #heardAtMs = -Infinity;
  #answeredAtMs = -Infinity;

  constructor(lossless: boolean) {
    this.#maxStallMs = lossless ? MAX_STREAM_STALL_MS : MAX_STALL_MS;
  }

  update(unanswered: boolean, nowMs: number): void {
    if (!unanswered) this.state = "flowing";
    else if (this.state === "flowing") {
      this.state = "stalled";
      this.#stalledAtMs = nowMs;
    } else if (nowMs > this.#stalledAtMs + this.#maxStallMs) this.state = "down";
  }

  /** A datagram has come, and may have acknowledged something new. */
  heard(answered: boolean, nowMs: number): void {
    this.#heardAtMs = nowMs;
    if (answered) this.#answeredAtMs = nowMs;
  }

  batchSent(queueMs: number, nowMs: number): void {
    const sinceMs = nowMs - HELD_MS;
    const held = this.#heardAtMs > sinceMs && (this.#answeredAtMs < sinceMs || queueMs > HELD_MS);
    this.batchAtMs = nowMs + (held ? HELD_BATCH_MS : BATCH_MS);
  }
}
