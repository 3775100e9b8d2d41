import { Refusal } from "../../core/index.ts";
import { TokenBucket } from "../token-bucket.ts";

/** Addresses remembered. The one that erred longest ago is forgotten. */
const MAX_ADDRESSES = 10_000;

/** Limits wrong passwords and invite codes by IP address, so that logging in again gives no new guesses. */
export class GuessThrottle {
  readonly #perMinute: number;
  readonly #byAddress = new Map<string, TokenBucket>();

  constructor(perMinute: number) {
    this.#perMinute = perMinute;
  }

  /** Gives what `look` finds, and counts it as wrong if that is nothing. A guess that is not allowed throws unseen. */
  guess<Found>(address: string, look: () => Found, nowMs: number): Found {
    const guesses = this.#byAddress.get(address) ?? new TokenBucket(this.#perMinute / 60, this.#perMinute, nowMs);
    if (guesses.left(nowMs) < 1) {
      throw new Refusal("too-many-guesses", "Too many wrong passwords or invite codes: wait a minute");
    }
    const found = look();
    if (found) return found;
    guesses.spend(1, nowMs);
    this.#byAddress.delete(address);
    if (this.#byAddress.size >= MAX_ADDRESSES) this.#byAddress.delete(this.#byAddress.keys().next().value as string);
    this.#byAddress.set(address, guesses);
    return found;
  }

  /** A guess that was counted as wrong has proved right. */
  refund(address: string, nowMs: number): void {
    this.#byAddress.get(address)?.charge(-1, nowMs);
  }
}
