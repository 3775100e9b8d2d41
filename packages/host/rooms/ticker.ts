import { type Cancel, MAX_CATCH_UP_MS, type Runtime } from "../../core/index.ts";

/** Node reads at most 32 datagrams in a turn of its loop. With this many from players in one, more probably wait. */
const BUSY_TURN_DATAGRAMS = 16;
/** The longest that they may put a tick off. */
const MAX_READING_MS = 50;

/**
 * Calls `onTick` on a fixed grid of time, so that late timers never add up. Returns a function that stops it.
 * What has arrived is read first. Otherwise a server near its limit would keep ticking while inputs piled up unread.
 */
export function startTicker(
  runtime: Runtime,
  hertz: number,
  counters: { readonly datagramsRead: number },
  onTick: (tick: number) => void,
): Cancel {
  const stepMs = 1000 / hertz;
  let originMs = runtime.now();
  let tick = 0;
  let running = true;
  let cancel: Cancel;
  let readBefore = 0;
  let readUntilMs = 0;

  const dueMs = (): number => originMs + ((tick + 1) * 1000) / hertz;
  const arm = (): void => {
    cancel = runtime.setTimer(onTimer, Math.max(1, dueMs() - runtime.now()));
  };
  const onTimer = (): void => {
    readUntilMs = runtime.now() + MAX_READING_MS;
    read();
  };
  const read = (): void => {
    readBefore = counters.datagramsRead;
    cancel = runtime.setTimer(onRead, 0);
  };
  const onRead = (): void => {
    if (counters.datagramsRead - readBefore >= BUSY_TURN_DATAGRAMS && runtime.now() < readUntilMs) read();
    else run();
  };
  const run = (): void => {
    const nowMs = runtime.now();
    const lateMs = nowMs - dueMs();
    if (lateMs > MAX_CATCH_UP_MS) originMs += Math.floor(lateMs / stepMs) * stepMs;
    // Node's timers run on a coarser clock, and may fire a fraction of a millisecond early.
    while (running && dueMs() <= nowMs + 1) onTick(++tick);
    if (running) arm();
  };

  arm();
  return () => {
    running = false;
    cancel();
  };
}
