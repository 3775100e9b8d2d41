/** It starts full. */
export class TokenBucket {
  readonly #perMs: number;
  readonly #burst: number;
  /** The burst, or the most that `credit` and `setSaving` have raised it to. */
  #capacity = Number.NaN;
  #left = Number.NaN;
  #atMs = Number.NaN;
  #saving = false;

  constructor(perSecond: number, burst: number, nowMs: number) {
    this.#perMs = perSecond / 1000;
    this.#burst = this.#capacity = this.#left = burst;
    this.#atMs = nowMs;
  }

  /** What may be spent now. */
  left(nowMs: number): number {
    const earned = this.#left + Math.max(0, nowMs - this.#atMs) * this.#perMs;
    if (this.#saving) this.#capacity = Math.max(this.#capacity, earned);
    this.#left = Math.min(this.#capacity, earned);
    this.#atMs = Math.max(this.#atMs, nowMs);
    return this.#left;
  }

  /** False, with nothing spent, if there is not enough. */
  spend(amount: number, nowMs: number): boolean {
    if (this.left(nowMs) < amount) return false;
    this.#left -= amount;
    return true;
  }

  /** Spends what has been used already, even into debt. */
  charge(amount: number, nowMs: number): void {
    this.#left = this.left(nowMs) - amount;
  }

  /** Adds what the last `forMs` would have earned, above the burst: a backlog is about to come in at once. */
  credit(forMs: number, nowMs: number): void {
    const credited = Math.min(this.#left, this.#burst) + forMs * this.#perMs;
    this.#left = Math.max(this.left(nowMs), credited);
    this.#capacity = Math.max(this.#capacity, this.#left);
  }

  /** While it is saving, all that it earns is kept, however far above the burst. */
  setSaving(saving: boolean, nowMs: number): void {
    if (saving === this.#saving) return;
    this.left(nowMs);
    this.#saving = saving;
  }
}
