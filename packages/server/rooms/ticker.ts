/** After a longer stall the missed ticks are skipped, so that a slow server is not made slower by catching up. */
const MAX_CATCH_UP_MS = 250;
/** Node reads at most 32 datagrams in a turn of its loop. With this many from players in one, more probably wait. */
const BUSY_TURN_DATAGRAMS = 16;
/** The longest that they may put a tick off. */
const MAX_READING_MS = 50;

/** Whatever counts the datagrams that have come. */
export interface Intake {
  readonly datagramsRead: number;
}

/**
 * Calls `onTick` on a fixed grid of time, so that late timers never add up. Returns a function that stops it.
 * What has arrived is read first. Otherwise a server near its limit would keep ticking while inputs piled up unread.
 */
export function startTicker(hertz: number, intake: Intake, onTick: (tick: number) => void): () => void {
  const stepMs = 1000 / hertz;
  let originMs = performance.now();
  let tick = 0;
  let running = true;
  let timer: NodeJS.Timeout;
  let readBefore = 0;
  let readUntilMs = 0;

  const arm = (): void => {
    timer = setTimeout(onTimer, Math.max(1, Math.ceil(originMs + (tick + 1) * stepMs - performance.now())));
  };
  const onTimer = (): void => {
    readUntilMs = performance.now() + MAX_READING_MS;
    read();
  };
  const read = (): void => {
    readBefore = intake.datagramsRead;
    setImmediate(onRead);
  };
  const onRead = (): void => {
    if (intake.datagramsRead - readBefore >= BUSY_TURN_DATAGRAMS && performance.now() < readUntilMs) read();
    else run();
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
