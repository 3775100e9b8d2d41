import { badOption, TautlineError } from "../bytes/index.ts";

/** Throws `not-bytes` unless `value` is a Uint8Array, of this realm or another. */
export function checkBytes(name: string, value: Uint8Array): void {
  if (value instanceof Uint8Array || Object.prototype.toString.call(value) === "[object Uint8Array]") return;
  throw new TautlineError(
    "not-bytes",
    `${name} must be a Uint8Array: wrap an ArrayBuffer in one, or encode text first`,
  );
}

/** Returns `value` if it is true or false, and throws `bad-option` otherwise. */
export function checkBoolean(name: string, value: unknown): boolean {
  if (typeof value !== "boolean") throw badOption(name, "true or false", value);
  return value;
}

/** Returns `value` if it is a function, and throws `bad-option` otherwise. */
export function checkFunction<Callback>(name: string, value: Callback): Callback {
  if (typeof value !== "function") throw badOption(name, "a function", value);
  return value;
}
