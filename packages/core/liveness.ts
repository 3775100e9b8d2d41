import type { Path } from "./path/path.ts";

/** A link that leaves questions unanswered for this long, or for three timeouts if that is longer, is interrupted. */
const SILENCE_MS = 1500;
/** Being called this much after a deadline means that this end was frozen, or is a hidden tab. */
const STALL_MS = 400;
/** What was queued during a freeze is read within about this long of its end. */
const CATCH_UP_MS = 50;

/** Decides when a connection is interrupted, and when it has been so for longer than the resume window. */
export class Liveness {
  /** True from when the link is lost or falls silent until the other end answers again. */
  interrupted = false;
  deadlineMs = Infinity;
  readonly #resumeWindowMs: number;
  #heardAtMs = Number.NaN;
  #waitingSinceMs = Infinity;
  #givesUpAtMs = Infinity;
  #wokeAtMs = -Infinity;

  constructor(resumeWindowMs: number, nowMs: number) {
    this.#resumeWindowMs = resumeWindowMs;
    this.#heardAtMs = nowMs;
  }

  heard(nowMs: number): void {
    this.#heardAtMs = nowMs;
    this.#waitingSinceMs = this.#givesUpAtMs = Infinity;
    this.interrupted = false;
  }

  /** A new link gets its own time to answer. */
  restart(nowMs: number): void {
    this.#waitingSinceMs = nowMs;
  }

  /** Time that this end spent frozen is not the other end's silence. Returns true just after such a time. */
  discountStall(deadlineMs: number, nowMs: number): boolean {
    if (nowMs - deadlineMs > STALL_MS && nowMs > this.#wokeAtMs + CATCH_UP_MS) {
      this.#waitingSinceMs = Math.max(
        this.#waitingSinceMs,
        Math.min(nowMs, this.#waitingSinceMs + nowMs - deadlineMs - STALL_MS),
      );
      this.#wokeAtMs = nowMs;
    }
    return nowMs <= this.#wokeAtMs + CATCH_UP_MS;
  }

  /** Returns true once the resume window has passed. */
  update(path: Path | undefined, nowMs: number): boolean {
    if (!this.interrupted) {
      this.deadlineMs = nowMs;
      if (path) {
        const { askedAtMs, feedback } = path.transmitter;
        if (askedAtMs > this.#heardAtMs) this.#waitingSinceMs = Math.min(this.#waitingSinceMs, askedAtMs);
        this.deadlineMs = this.#waitingSinceMs + Math.max(SILENCE_MS, 3 * feedback.timeoutMs);
      }
      if (nowMs < this.deadlineMs) return false;
      this.interrupted = true;
      this.#givesUpAtMs = nowMs + this.#resumeWindowMs;
    }
    const over = nowMs >= this.#givesUpAtMs;
    this.deadlineMs = over ? Infinity : this.#givesUpAtMs;
    return over;
  }
}
