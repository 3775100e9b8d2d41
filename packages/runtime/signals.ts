import { constants } from "node:os";

/** What shells report after Ctrl-C. */
export const EXIT_INTERRUPTED = 130;
/** Shells report death by a signal as this plus its number. */
const SIGNAL_EXIT_BASE = 128;
/** A terminal signals the whole process group, and then a wrapper such as npx passes the same signal on. */
const ECHO_MS = 250;

/** Resolves at the first SIGINT or SIGTERM, so that the caller can finish in good order. A second one exits at once. */
export function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    let firstAtMs: number | undefined;
    const onSignal = (signal: NodeJS.Signals): void => {
      firstAtMs ??= performance.now();
      if (performance.now() > firstAtMs + ECHO_MS) process.exit(SIGNAL_EXIT_BASE + constants.signals[signal]);
      resolve(signal);
    };
    process.on("SIGINT", onSignal).on("SIGTERM", onSignal);
  });
}
