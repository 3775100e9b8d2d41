import type { Runtime } from "../core/index.ts";
import { pageRuntime } from "./index.ts";

/** The real clock in Node. */
export const nodeRuntime: Runtime = {
  ...pageRuntime,
  setTimer(action, afterMs, background) {
    if (afterMs <= 0) {
      const immediate = setImmediate(action);
      return () => clearImmediate(immediate);
    }
    const timer = setTimeout(action, Math.ceil(afterMs));
    if (background) timer.unref();
    return () => clearTimeout(timer);
  },
};
