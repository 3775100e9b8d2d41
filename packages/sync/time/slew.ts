/** An error shrinks to a third in this time, so that one of a tick changes the pace by 4%. */
const SETTLE_MS = 400;
/** Time that is this far behind jumps forward. */
const JUMP_MS = 1000;

/** Local time plus an offset that eases toward a target. It may slow, or even stand, but never goes back. */
export class Slew {
  /** NaN until there is one. */
  targetOffsetMs = Number.NaN;
  #offsetMs = Number.NaN;
  #readAtMs = -Infinity;
  #timeMs = Number.NaN;

  /** NaN until there is a target. */
  read(nowMs: number): number {
    const elapsedMs = Math.max(0, nowMs - this.#readAtMs);
    const errorMs = this.targetOffsetMs - this.#offsetMs;
    this.#readAtMs = Math.max(nowMs, this.#readAtMs);
    if (errorMs < JUMP_MS) this.#offsetMs += Math.max(-elapsedMs, errorMs * Math.min(1, elapsedMs / SETTLE_MS));
    else this.#offsetMs = this.targetOffsetMs;
    // Rounding could otherwise take a standing clock back by a hair.
    const timeMs = this.#readAtMs + this.#offsetMs;
    if (!(timeMs < this.#timeMs)) this.#timeMs = timeMs;
    return this.#timeMs;
  }
}

/** The most recent samples, kept in order of size. */
export class RankedWindow {
  count = 0;
  readonly #byAge: Float64Array;
  readonly #bySize: Float64Array;
  #next = 0;

  constructor(size: number) {
    this.#byAge = new Float64Array(size);
    this.#bySize = new Float64Array(size);
  }

  add(value: number): void {
    if (!Number.isFinite(value)) return;
    const sorted = this.#bySize;
    let at = this.count < sorted.length ? this.count++ : this.#placeOf(this.#byAge[this.#next]);
    for (; at > 0 && sorted[at - 1] > value; at--) sorted[at] = sorted[at - 1];
    for (; at < this.count - 1 && sorted[at + 1] < value; at++) sorted[at] = sorted[at + 1];
    sorted[at] = this.#byAge[this.#next] = value;
    this.#next = (this.#next + 1) % sorted.length;
  }

  /** The sample that this share of the others lie below. NaN if there are none. */
  quantile(share: number): number {
    return this.count === 0 ? Number.NaN : this.#bySize[Math.floor(share * (this.count - 1))];
  }

  #placeOf(value: number): number {
    let low = 0;
    for (let high = this.count - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.#bySize[middle] < value) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
