import type { Logger } from "../server/index.ts";

/** A backend's fault meets every player, and one line in this time says as much as a thousand. */
const REPEAT_MS = 10_000;

/** Logs each kind of trouble under its code, and holds back repeats. */
export class Warnings {
  readonly #logger: Logger;
  /** Bounded, because codes are ours and never a peer's. */
  readonly #byCode = new Map<string, { atMs: number; held: number }>();

  constructor(logger: Logger) {
    this.#logger = logger;
  }

  warn(code: string, message: string, nowMs: number = performance.now()): void {
    const last = this.#byCode.get(code);
    if (last && nowMs < last.atMs + REPEAT_MS) {
      last.held++;
      return;
    }
    this.#byCode.set(code, { atMs: nowMs, held: 0 });
    this.#logger.warn(`Tautline: ${code}: ${message}${last?.held ? ` (and ${last.held} more since the last)` : ""}`);
  }
}
