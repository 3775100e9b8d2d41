/** After a longer stall the missed ticks are skipped, so that a slow server is not made slower by catching up. */
const MAX_CATCH_UP_MS = 250;

/** Calls `onTick` on a fixed grid of time, so that late timers never add up. Returns a function that stops it. */
export function startTicker(hertz: number, onTick: (tick: number) => void): () => void {
  const stepMs = 1000 / hertz;
  let originMs = performance.now();
  let tick = 0;
  let running = true;
  let timer: NodeJS.Timeout;

  const arm = (): void => {
    timer = setTimeout(run, Math.max(1, Math.ceil(originMs + (tick + 1) * stepMs - performance.now())));
  };
  const run = (): void => {
    const nowMs = performance.now();
    const lateMs = nowMs - (originMs + (tick + 1) * stepMs);
    if (lateMs > MAX_CATCH_UP_MS) originMs += Math.floor(lateMs / stepMs) * stepMs;
    // Node's timers run on a coarser clock, and may fire a fraction of a millisecond early.
    while (running && originMs + (tick + 1) * stepMs <= nowMs + 1) onTick(++tick);
    if (running) arm();
  };

  arm();
  return () => {
    running = false;
    clearTimeout(timer);
  };
}
