import { TautlineError } from "../bytes/index.ts";
import { Refusal } from "../core/index.ts";
import { isPromise } from "./steps.ts";

/** The result of one of the game's hooks. A `Refusal` that it returns refuses, as if it had been thrown. */
export function unlessRefused<Result>(result: Result): Result {
  if (result instanceof Refusal) throw result;
  return result;
}

/** As `unlessRefused`, for a hook that must answer at once. */
export function immediate<Result>(hook: string, result: Result): Result {
  if (!isPromise(result)) return unlessRefused(result);
  // Its rejection would otherwise end the process.
  result.then(undefined, () => {});
  throw new TautlineError("bad-option", `${hook} must not be async: wait for what it needs in authenticate`);
}
