/** The one-file build has browser/start-worker.ts in place of this file. */
export function startWorker(): Worker {
  // Most bundlers find the Worker's file by this exact form. With the rest, a game builds tautline/worker beside its own code.
  return new Worker(new URL("./worker.js", import.meta.url), { type: "module", name: "tautline" });
}
