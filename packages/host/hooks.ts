import { TautlineError } from "../bytes/index.ts";
import { deferred, Refusal, type Runtime } from "../core/index.ts";
import { isPromise } from "./steps.ts";

/** The result of one of the game's hooks. A `Refusal` that it returns refuses, as if it had been thrown. */
export function unlessRefused<Result>(result: Result): Result {
  if (result instanceof Refusal) throw result;
  return result;
}

/** The result of a hook that may take its time, or after `forMs` a rejection with what `late` gives. */
export function within<Result>(
  runtime: Runtime,
  result: Result | PromiseLike<Result>,
  forMs: number,
  late: () => Refusal,
): Promise<Result> {
  const { promise: timeout, reject } = deferred<never>();
  const cancel = runtime.setTimer(() => reject(late()), forMs, true);
  return Promise.race([result, timeout]).finally(cancel);
}

/** As `unlessRefused`, for a hook that must answer at once. */
export function immediate<Result>(hook: string, result: Result): Result {
  if (!isPromise(result)) return unlessRefused(result);
  // Its rejection would otherwise end the process.
  result.then(undefined, () => {});
  throw new TautlineError("bad-option", `${hook} must not be async: wait for what it needs in authenticate`);
}
