/** Running totals of bytes by name, one for each direction. */
export type Totals = ReadonlyMap<string, readonly number[]>;

export interface Rate {
  readonly name: string;
  /** One for each direction. */
  readonly bytesPerSecond: readonly number[];
}

/** The smoothing's time constant: long enough that rows keep their places and a single burst can be read. */
const SMOOTHING_SECONDS = 2;
/** A name that has gone quiet is left out below this, where it would show as zero. */
const LEAST_BYTES_PER_SECOND = 5;

const sum = ({ bytesPerSecond }: Rate): number => bytesPerSecond.reduce((total, each) => total + each, 0);

/** Turns running totals into exponentially smoothed rates. */
export class Rates {
  #before: Totals | undefined;
  #rates = new Map<string, readonly number[]>();

  /** Takes the totals `seconds` after the last ones, and gives the rates, the largest first. */
  update(totals: Totals, seconds: number): Rate[] {
    // What was counted before the first sample is not news.
    const before = this.#before ?? totals;
    const kept = Math.exp(-seconds / SMOOTHING_SECONDS);
    const rates = [...totals].map(([name, bytes]) => {
      const bytesPerSecond = bytes.map((total, direction) => {
        // A total falls when its source has begun again.
        const growth = Math.max(0, total - (before.get(name)?.[direction] ?? 0));
        return kept * (this.#rates.get(name)?.[direction] ?? 0) + ((1 - kept) * growth) / seconds;
      });
      return { name, bytesPerSecond };
    });
    this.#before = totals;
    this.#rates = new Map(rates.map(({ name, bytesPerSecond }) => [name, bytesPerSecond]));
    return rates.filter((rate) => sum(rate) >= LEAST_BYTES_PER_SECOND).sort((a, b) => sum(b) - sum(a));
  }
}
