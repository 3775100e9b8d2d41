import { badOption } from "../../bytes/index.ts";

/** Timers are no finer than a millisecond. */
const MAX_HERTZ = 1000;
/** Timers take a signed 32-bit delay. */
const MIN_HERTZ = 1e-6;

/** Calls `action` at a steady rate until `signal` aborts. Beats missed in a stall are skipped, as a game skips frames. */
export function every(hertz: number, action: () => void, signal: AbortSignal): void {
  if (!(hertz >= MIN_HERTZ && hertz <= MAX_HERTZ)) throw badOption("The rate of every()", "above 0, up to 1000", hertz);
  if (signal.aborted) return;
  const periodMs = 1000 / hertz;
  // Real players are not in step with one another.
  let dueMs = performance.now() + Math.random() * periodMs;
  const beat = (): void => {
    const nowMs = performance.now();
    dueMs += periodMs * Math.max(1, Math.ceil((nowMs - dueMs) / periodMs));
    timer = setTimeout(beat, Math.ceil(dueMs - nowMs));
    action();
  };
  let timer = setTimeout(beat, Math.ceil(dueMs - performance.now()));
  signal.addEventListener("abort", () => clearTimeout(timer), { once: true });
}
