import { deferred } from "../../core/index.ts";
import { pageRuntime } from "../../runtime/index.ts";
import type { Settings } from "../options.ts";
import type { Engine, EngineParts } from "../session/engine.ts";
import { startTimeout } from "../session/timeout.ts";
import { startWorker } from "../start-worker.ts";

/** Starts the network thread. Resolves to undefined, with a warning, where there can be none. */
export async function spawnEngine(parts: EngineParts, settings: Settings): Promise<Engine | undefined> {
  const { signal, timeoutMs } = settings;
  const { promise: failure, reject } = deferred<never>();
  // Loading gets half of the time limit, which leaves time to connect on the main thread.
  const cancelTimeout = startTimeout(pageRuntime, () => reject("it took too long to load"), timeoutMs / 2);
  signal?.addEventListener("abort", reject);
  let worker: Worker | undefined;
  try {
    worker = startWorker();
    const loaded = deferred<unknown>();
    worker.onmessage = loaded.resolve;
    worker.onerror = () => reject("its file did not load");
    // The page's half is fetched only by a game that asks for a Worker, while the Worker's own file loads.
    const [{ setUp }] = await Promise.race([failure, Promise.all([import("./setup.ts"), loaded.promise])]);
    return await setUp(worker, failure, parts, settings);
  } catch (cause) {
    worker?.terminate();
    signal?.throwIfAborted();
    console.warn(`Tautline: the connection runs on the main thread, because the Worker cannot be used: ${cause}`);
    return undefined;
  } finally {
    cancelTimeout();
    signal?.removeEventListener("abort", reject);
  }
}
