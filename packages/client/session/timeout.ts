import type { Cancel, Runtime } from "../../core/index.ts";

/** A timer that fires this late has waited behind a busy main thread, and so has the answer that it was timing. */
const LATE_MS = 250;
/** Enough for a whole handshake on a slow link. */
const MAX_EXTRA_MS = 5000;

/**
 * A timer for giving up on the network. After a stall, such as a level load, it waits once more, because the
 * time was not the network's.
 */
export function startTimeout(runtime: Runtime, giveUp: () => void, afterMs: number): Cancel {
  const lateAtMs = runtime.now() + afterMs + LATE_MS;
  let cancel = runtime.setTimer(() => {
    if (runtime.now() < lateAtMs) giveUp();
    else cancel = runtime.setTimer(giveUp, Math.min(afterMs, MAX_EXTRA_MS));
  }, afterMs);
  return () => cancel();
}
