import { Refusal } from "../../core/index.ts";
import { TokenBucket } from "../token-bucket.ts";

/** Addresses remembered. The one that erred longest ago is forgotten. */
const MAX_ADDRESSES = 10_000;

/** Limits wrong passwords by IP address, so that logging in again gives no new guesses. */
export class PasswordThrottle {
  readonly #perMinute: number;
  readonly #byAddress = new Map<string, TokenBucket>();

  constructor(perMinute: number) {
    this.#perMinute = perMinute;
  }

  /** Throws unless the guess is allowed and right. One that is not allowed is not even looked at. */
  check(address: string, isRight: () => boolean, nowMs: number): void {
    const guesses = this.#byAddress.get(address) ?? new TokenBucket(this.#perMinute / 60, this.#perMinute, nowMs);
    if (guesses.left(nowMs) < 1) throw new Refusal("too-many-guesses", "Too many wrong passwords: wait a minute");
    if (isRight()) return;
    guesses.spend(1, nowMs);
    this.#byAddress.delete(address);
    if (this.#byAddress.size >= MAX_ADDRESSES) this.#byAddress.delete(this.#byAddress.keys().next().value as string);
    this.#byAddress.set(address, guesses);
    throw new Refusal("wrong-password", "That is not the room's password");
  }
}
