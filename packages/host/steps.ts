/**
 * Work that may have to wait: `yield` stands for `await`. Unlike an async function it does not pause for what is no promise,
 * so a join that waits for nothing is over before the player's next message is handled.
 */
export type Steps<Result> = Generator<unknown, Result, unknown>;

export function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === "function";
}

/** Gives the result at once unless a promise is yielded, and then a promise of it. */
export function runSteps<Result>(steps: Steps<Result>, first = steps.next()): Result | Promise<Result> {
  let step = first;
  while (!step.done && !isPromise(step.value)) step = steps.next(step.value);
  if (step.done) return step.value;
  return Promise.resolve(step.value).then(
    (value) => runSteps(steps, steps.next(value)),
    (error) => runSteps(steps, steps.throw(error)),
  );
}
