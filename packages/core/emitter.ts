/** How eventemitter3 keeps a listener. Its own `emit` stops at the first that throws, and ignores what they return. */
interface Listener {
  fn(...values: unknown[]): unknown;
  context: unknown;
  once: boolean;
}

interface Emitter {
  _events: Record<string, Listener | Listener[] | undefined>;
  removeListener(event: string, fn: unknown, context: undefined, once: boolean): void;
}

/** Calls the game's code and hands whatever it throws, now or later, to `report`, so that it unwinds into nothing. */
export function callSafely(report: (error: unknown) => void, call: () => unknown): void {
  try {
    const result = call();
    if (result instanceof Promise) result.catch((error) => report(error));
  } catch (error) {
    report(error);
  }
}

/** Emits a lifecycle event to every listener, whatever any of them throws. Returns false if nobody listens. */
export function emitSafely(
  emitter: object,
  report: (error: unknown) => void,
  event: string,
  ...values: unknown[]
): boolean {
  const listeners = [(emitter as Emitter)._events[event] ?? []].flat();
  for (const { fn, context, once } of listeners) {
    if (once) (emitter as Emitter).removeListener(event, fn, undefined, true);
    callSafely(report, () => fn.apply(context, values));
  }
  return listeners.length > 0;
}
