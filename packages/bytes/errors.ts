/** A failure that the caller can act on. `code` is stable across releases; `message` names the cause and the cure. */
export class TautlineError extends Error {
  override readonly name: string = "TautlineError";
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Guards against our own mistakes. Never use it on a caller's arguments or a peer's bytes. */
export function invariant(condition: unknown, what: string): asserts condition {
  if (!condition) throw new TautlineError("internal", `Tautline bug: ${what}`);
}

/** A longer description is cut: it could be a whole schema, or a function's source. */
const MAX_DESCRIPTION_LENGTH = 200;

/** JSON leaves functions out, which would make `{ encode }` look empty. */
function showFunction(_: string, value: unknown): unknown {
  return typeof value === "function" ? "function" : value;
}

/** Any value, as an error message shows it. It never throws. */
export function describe(value: unknown): string {
  let text: string;
  try {
    const isData = typeof value === "string" || (typeof value === "object" && !(value instanceof Error));
    text = String(isData ? JSON.stringify(value, showFunction) : value) + (typeof value === "bigint" ? "n" : "");
  } catch {
    return "an object that cannot be printed";
  }
  return text.length > MAX_DESCRIPTION_LENGTH ? `${text.slice(0, MAX_DESCRIPTION_LENGTH)}...` : text;
}

/** The error for an option that is not what `expected` describes. */
export function badOption(name: string, expected: string, value: unknown): TautlineError {
  return new TautlineError("bad-option", `${name} must be ${expected}, not ${describe(value)}`);
}

/** The longest that a timer can wait. `setTimeout` takes anything longer for 1 ms. */
export const MAX_TIMER_MS = 0x7fffffff;

/** Returns `value` if it is a whole number from `min` to `max`, and throws `bad-option` otherwise. */
export function checkInteger(name: string, value: unknown, min: number, max: number): number {
  if (Number.isInteger(value) && (value as number) >= min && (value as number) <= max) return value as number;
  throw badOption(name, `a whole number from ${min} to ${max}`, value);
}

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
