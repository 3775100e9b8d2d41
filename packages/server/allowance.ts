/** A token bucket that starts full. */
export class Allowance {
  readonly #perMs: number;
  readonly #burst: number;
  #left = Number.NaN;
  #atMs = Number.NaN;

  constructor(perSecond: number, burst: number, nowMs: number) {
    this.#perMs = perSecond / 1000;
    this.#burst = this.#left = burst;
    this.#atMs = nowMs;
  }

  /** What may be spent now. */
  left(nowMs: number): number {
    if (this.#left < this.#burst) this.#left = Math.min(this.#burst, this.#left + (nowMs - this.#atMs) * this.#perMs);
    this.#atMs = nowMs;
    return this.#left;
  }

  /** False, with nothing spent, if there is not enough. */
  spend(amount: number, nowMs: number): boolean {
    if (this.left(nowMs) < amount) return false;
    this.#left -= amount;
    return true;
  }

  /** Adds what a stretch of time would have earned, above the burst: a backlog is about to come in at once. */
  credit(forMs: number): void {
    this.#left = Math.min(this.#left, this.#burst) + forMs * this.#perMs;
  }
}
