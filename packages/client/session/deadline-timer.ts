import type { Cancel, Runtime } from "../../core/index.ts";

/** A game that sends more often than this is streaming, and its next send can be counted on. */
const STREAM_GAP_MS = 20;
/** How late that send may be and still count as on time. */
const SEND_SLACK_MS = 3;
/** The longest that a deadline is left to a stream. If the stream ends, its acknowledgements usually come sooner. */
const BACKSTOP_MS = 100;

/** The connection's one timer. Setting and firing a timer costs about as much as a packet, so it does both seldom. */
export class DeadlineTimer {
  readonly #runtime: Runtime;
  readonly #fire: () => void;
  #cancel: Cancel | undefined;
  #atMs = Infinity;
  #sentAtMs = -Infinity;
  #sendGapMs = BACKSTOP_MS + 0.5;

  constructor(runtime: Runtime, fire: () => void) {
    this.#runtime = runtime;
    this.#fire = fire;
  }

  /** The game has sent something. Sends within a millisecond count as one. */
  sent(nowMs: number): void {
    const gapMs = Math.min(nowMs - this.#sentAtMs, BACKSTOP_MS);
    if (gapMs < 1) return;
    this.#sendGapMs += (gapMs - this.#sendGapMs) / 4;
    this.#sentAtMs = nowMs;
  }

  /** Fires by `deadlineMs`, unless a send is due before it, which will move it. It may also fire early. */
  set(deadlineMs: number, nowMs: number): void {
    const nextSendMs = this.#sentAtMs + this.#sendGapMs + SEND_SLACK_MS;
    const sendComesFirst = this.#sendGapMs < STREAM_GAP_MS && nowMs < nextSendMs && nextSendMs < deadlineMs;
    const atMs = sendComesFirst ? Math.max(deadlineMs, this.#sentAtMs + BACKSTOP_MS) : deadlineMs;
    if (atMs >= this.#atMs) return;
    this.#cancel?.();
    this.#atMs = atMs;
    this.#cancel = this.#runtime.setTimer(this.#onTimer, atMs - nowMs);
  }

  stop(): void {
    this.#cancel?.();
  }

  readonly #onTimer = (): void => {
    this.#atMs = Infinity;
    this.#fire();
  };
}
