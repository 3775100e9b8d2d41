/** The longest that a busy socket goes unread. With the timer's lateness and a batch's own work, that is under 1 ms. */
export const HOLD_MS = 0.7;
/** Arrivals are counted over about a frame, which evens out the bursts of a game's tick. */
const WINDOW_MS = 16;
/** Waiting saves wake-ups only if it collects this many datagrams on average. */
const MIN_BATCH = 2;
const BUSY_DATAGRAMS = (MIN_BATCH * WINDOW_MS) / HOLD_MS;

/**
 * Tells whether a socket is busy enough to be read on a timer. Waking the process costs more than handling a datagram,
 * so a busy socket is read every `HOLD_MS`. Any other is read as each datagram arrives, and an idle one not at all.
 */
export class ReadSchedule {
  isBusy = false;
  #count = 0;
  #sinceMs = Number.NEGATIVE_INFINITY;

  /** Call it after each read, of any number of datagrams. */
  noteRead(datagrams: number, nowMs: number): void {
    this.#count += datagrams;
    const elapsedMs = nowMs - this.#sinceMs;
    if (elapsedMs < WINDOW_MS) return;
    this.isBusy = this.#count >= (BUSY_DATAGRAMS * elapsedMs) / WINDOW_MS;
    this.#count = 0;
    this.#sinceMs = nowMs;
  }
}
