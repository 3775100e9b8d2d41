/** A timer that fires this late has waited behind a busy main thread, and so has the answer that it was timing. */
const LATE_MS = 250;
/** Enough for a whole handshake on a slow link. */
const MAX_EXTRA_MS = 5000;

/**
 * `setTimeout` for giving up on the network. After a stall, such as a level load, it waits once more, because the
 * time was not the network's. Returns a function that cancels it.
 */
export function startTimeout(giveUp: () => void, afterMs: number): () => void {
  const lateAtMs = performance.now() + afterMs + LATE_MS;
  let timer = setTimeout(() => {
    if (performance.now() < lateAtMs) giveUp();
    else timer = setTimeout(giveUp, Math.min(afterMs, MAX_EXTRA_MS));
  }, afterMs);
  return () => clearTimeout(timer);
}
