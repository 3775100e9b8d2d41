type Report = (error: unknown) => void;
type Listener = (...values: unknown[]) => unknown;

/** Calls the game's code. What it throws or rejects with goes to `report`, and never reaches the caller. */
export function callSafely(report: Report, call: () => unknown): void {
  try {
    const result = call();
    if (result instanceof Promise) result.catch((error) => report(error));
  } catch (error) {
    report(error);
  }
}

/** Where the listeners that are being called send their errors. Set only inside `emitSafely`. */
let currentReport: Report | undefined;
/** One wrapper for each listener, so that `off` finds what `on` added. A wrapper is never wrapped again. */
const wrappers = new WeakMap<Listener, Listener>();
const originals = new WeakMap<Listener, Listener>();

function wrap<Given>(given: Given): Given {
  const listener = given as Listener;
  if (typeof listener !== "function" || originals.has(listener)) return given;
  if (!wrappers.has(listener)) {
    const wrapper = function (this: unknown, ...values: unknown[]): void {
      const report = currentReport;
      currentReport = undefined;
      if (report) callSafely(report, () => listener.apply(this, values));
      else listener.apply(this, values);
      currentReport = report;
    };
    wrappers.set(listener, wrapper);
    originals.set(wrapper, listener);
  }
  return wrappers.get(listener) as Given;
}

/** The part of an eventemitter3 that is used here. It is not imported, because the Worker may load no package. */
interface Emitter {
  emit(event: string, ...values: unknown[]): boolean;
  listeners(event: unknown): Listener[];
}

/**
 * eventemitter3's `emit` stops at the first listener that throws, and ignores a promise that one returns. This makes a
 * subclass of it wrap each listener as it is added, so that `emitSafely` can go on to the next.
 */
export function isolateListeners({ prototype }: { prototype: object }): void {
  const base = Object.getPrototypeOf(prototype) as Emitter & Record<string, Listener>;
  const own = prototype as Record<string, Listener>;
  for (const name of ["on", "addListener", "once", "off", "removeListener"]) {
    own[name] = function (event, listener, ...rest) {
      return base[name].call(this, event, wrap(listener), ...rest);
    };
  }
  own.listeners = function (event) {
    return base.listeners.call(this, event).map((wrapper) => originals.get(wrapper) ?? wrapper);
  };
}

/** Emits a lifecycle event to every listener, whatever any of them throws. Returns false if nobody listens. */
export function emitSafely(emitter: object, report: Report, event: string, ...values: unknown[]): boolean {
  const outer = currentReport;
  currentReport = report;
  try {
    return (emitter as Emitter).emit(event, ...values);
  } finally {
    currentReport = outer;
  }
}
