import type { Path } from "./path/path.ts";

/** A link on which an acknowledgement is awaited for this long, or for three timeouts if that is longer, is interrupted. */
const SILENCE_MS = 1500;
/** Being called this much after a deadline means that this end was frozen, or is a hidden tab. */
const STALL_MS = 400;
/** What was queued during a freeze is read within about this long of its end. */
const CATCH_UP_MS = 50;

export type LivenessChange = "interrupted" | "resumed";

/** Decides when a connection is interrupted, and when it has been so for longer than the resume window. */
export class Liveness {
  deadlineMs = Infinity;
  readonly #resumeWindowMs: number;
  readonly #onChange: (change: LivenessChange) => void;
  #heardAtMs = Number.NaN;
  #waitingSinceMs = Infinity;
  #givesUpAtMs = Infinity;
  #wokeAtMs = -Infinity;

  constructor(resumeWindowMs: number, nowMs: number, onChange: (change: LivenessChange) => void) {
    this.#resumeWindowMs = resumeWindowMs;
    this.#onChange = onChange;
    this.#heardAtMs = nowMs;
  }

  /** False from when the link is lost or falls silent until the other end answers again. */
  get reachable(): boolean {
    return this.#givesUpAtMs === Infinity;
  }

  heard(nowMs: number): void {
    this.#heardAtMs = nowMs;
    this.#waitingSinceMs = Infinity;
    if (this.reachable) return;
    this.#givesUpAtMs = Infinity;
    this.#onChange("resumed");
  }

  /** Starts the resume window, unless it is running. */
  interrupt(nowMs: number): void {
    if (!this.reachable) return;
    this.#givesUpAtMs = nowMs + this.#resumeWindowMs;
    this.#onChange("interrupted");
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
    if (this.reachable) {
      this.deadlineMs = nowMs;
      if (path) {
        const { askedAtMs, recovery } = path.builder;
        if (askedAtMs > this.#heardAtMs) this.#waitingSinceMs = Math.min(this.#waitingSinceMs, askedAtMs);
        this.deadlineMs = this.#waitingSinceMs + Math.max(SILENCE_MS, 3 * recovery.timeoutMs);
      }
      if (nowMs < this.deadlineMs) return false;
      this.interrupt(nowMs);
    }
    const over = nowMs >= this.#givesUpAtMs;
    this.deadlineMs = over ? Infinity : this.#givesUpAtMs;
    return over;
  }
}
