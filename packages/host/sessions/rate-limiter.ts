import type { Packet } from "../../bytes/index.ts";
import { UNRELIABLE_LANE } from "../../core/index.ts";
import type { Limits } from "../limits.ts";
import { TokenBucket } from "../token-bucket.ts";

const BURST_SECONDS = 2;
/** A gap counts for this long at most, or for the resume window if that is longer. */
const MAX_GAP_MS = 60_000;

/**
 * Holds one client to `messagesPerSecond` and `bytesPerSecond`. The limits are on what the game sends, but the server
 * sees only what arrives, and whatever was held up arrives all at once. So time in which the client could not deliver
 * earns it tokens beyond the burst.
 */
export class RateLimiter {
  /** Set for good. */
  exceeded = false;
  readonly #messages: TokenBucket;
  readonly #bytes: TokenBucket;
  readonly #maxGapMs: number;
  #messageAtMs = Number.NaN;
  #reliableAtMs = Number.NaN;

  constructor({ messagesPerSecond, bytesPerSecond }: Limits, resumeWindowMs: number, nowMs: number) {
    this.#messages = new TokenBucket(messagesPerSecond, BURST_SECONDS * messagesPerSecond, nowMs);
    this.#bytes = new TokenBucket(bytesPerSecond, BURST_SECONDS * bytesPerSecond, nowMs);
    this.#maxGapMs = Math.max(MAX_GAP_MS, resumeWindowMs);
    this.#messageAtMs = this.#reliableAtMs = nowMs;
  }

  /** `inboxFull` says that the server now holds reliable messages back, as it does after `peer.pause()`. */
  countMessage({ lane, timeMs }: Packet, inboxFull: boolean): void {
    if (timeMs - this.#messageAtMs > BURST_SECONDS * 1000) this.#credit(this.#messageAtMs, timeMs);
    this.#messageAtMs = timeMs;
    if (lane < UNRELIABLE_LANE) this.#reliableAtMs = timeMs;
    this.#messages.setSaving(inboxFull, timeMs);
    this.#bytes.setSaving(inboxFull, timeMs);
    this.exceeded ||= !this.#messages.spend(1, timeMs);
  }

  countBytes(size: number, nowMs: number): void {
    this.exceeded ||= !this.#bytes.spend(size, nowMs);
  }

  /** The old link may have passed small unreliable messages, while the reliable ones were stuck. */
  linkReplaced(nowMs: number): void {
    this.#credit(this.#reliableAtMs, nowMs);
    this.#reliableAtMs = nowMs;
  }

  #credit(sinceMs: number, nowMs: number): void {
    const gapMs = Math.min(nowMs - sinceMs, this.#maxGapMs);
    this.#messages.credit(gapMs, nowMs);
    this.#bytes.credit(gapMs, nowMs);
  }
}
