import type { Runtime } from "../core/index.ts";

const settled = Promise.resolve();

/** The real clock of a page or a Worker. */
export const pageRuntime: Runtime = {
  now: () => performance.now(),
  dateNow: () => Date.now(),
  setTimer(action, afterMs) {
    const timer = setTimeout(action, Math.ceil(afterMs));
    return () => clearTimeout(timer);
  },
  // In Node `queueMicrotask` costs several times as much.
  defer: (action) => void settled.then(action),
  randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)),
};
