/** After a longer stall a room skips the missed ticks, so that a slow server is not made slower by catching up. */
export const MAX_CATCH_UP_MS = 250;

/** Cancels a timer. Safe to repeat, and to call after the timer has fired. */
export type Cancel = () => void;

/** All that clients and hosts know of time and chance. There is Node's, a page's, and a simulation's. */
export interface Runtime {
  /** Milliseconds, as `performance.now()`. */
  now(): number;
  /** As `Date.now()`, for times that another machine reads. */
  dateNow(): number;
  /**
   * With 0 the action runs on the next turn of the event loop, after waiting input has been read. A `background`
   * timer does not keep the process alive.
   */
  setTimer(action: () => void, afterMs: number, background?: boolean): Cancel;
  /** Runs the action when the present task ends. */
  defer(action: () => void): void;
  /** Fit for secrets, except in a simulation. */
  randomBytes(count: number): Uint8Array;
}

export interface Deferred<Value> {
  promise: Promise<Value>;
  resolve(value: Value | Promise<Value>): void;
  reject(reason: unknown): void;
}

/** `Promise.withResolvers`, which Node 20 lacks. */
export function deferred<Value = void>(): Deferred<Value> {
  const parts = {} as Deferred<Value>;
  parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
  return parts;
}
