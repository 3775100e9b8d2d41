import { Worker } from "node:worker_threads";

/** Longer than a server takes to close, which is what it does by itself when Vite has gone. */
const GRACE_MS = 2000;
const CHECK_MS = 500;

/**
 * Kills this process soon after its parent has ended. A game that is stuck in a loop hears neither that nor Ctrl-C, and
 * would keep a core and a port for ever, so another thread keeps watch.
 */
export function dieWithParent(): void {
  const watch = `setInterval(() => {
    if (process.ppid !== ${process.ppid}) setTimeout(() => process.kill(process.pid, "SIGKILL"), ${GRACE_MS});
  }, ${CHECK_MS})`;
  new Worker(watch, { eval: true, execArgv: [] }).unref();
}
