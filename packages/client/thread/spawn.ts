import type { Engine } from "../engine.ts";
import type { EngineParts } from "../local-engine.ts";
import type { Settings } from "../options.ts";
import { startTimeout } from "../timeout.ts";
import { createRing } from "./ring.ts";
import type { Clock, Setup } from "./signals.ts";
import { WorkerEngine } from "./worker-engine.ts";

/** The test costs a peer connection, of which Chromium allows only 500, so a pass is remembered. */
let channelsTransfer = false;

/** Starts the network thread. Resolves to undefined, with a warning, where there can be none. */
export async function spawnEngine(parts: EngineParts, settings: Settings): Promise<Engine | undefined> {
  const { signal, timeoutMs, transports, dispatch } = settings;
  const loading = new AbortController();
  let cancelTimeout: (() => void) | undefined;
  let started: Worker | undefined;
  let tester: RTCPeerConnection | undefined;
  try {
    // Bundlers find the Worker's file by this exact form.
    const worker = new Worker(new URL("../worker.js", import.meta.url), { type: "module", name: "tautline" });
    started = worker;
    const failure = new Promise<never>((_, reject) => {
      worker.onerror = () => reject("its file did not load");
      // The other half is left for connecting without it.
      cancelTimeout = startTimeout(() => reject("it took too long to load"), timeoutMs / 2);
      signal?.addEventListener("abort", reject, { signal: loading.signal });
    });
    const answer = (): Promise<Clock | undefined> =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
      });
    await Promise.race([failure, answer()]);

    if (!channelsTransfer && transports.includes("webrtc") && typeof RTCPeerConnection === "function") {
      tester = new RTCPeerConnection();
    }
    const probe = tester?.createDataChannel("");
    const rings: Setup["rings"] = globalThis.crossOriginIsolated ? [createRing(), createRing()] : undefined;
    const askedAtMs = performance.now();
    worker.postMessage({ rings, immediate: dispatch === "immediate", probe } satisfies Setup, probe ? [probe] : []);
    const clock = await Promise.race([failure, answer()]);
    if (!clock) throw "the channel did not reach it";
    channelsTransfer ||= probe !== undefined;
    // The origins give the offset exactly, unless the machine has slept since the page loaded. The round trip bounds it.
    const byOrigins = clock.originMs - performance.timeOrigin;
    const offsetMs = Math.max(askedAtMs - clock.nowMs, Math.min(performance.now() - clock.nowMs, byOrigins));
    return new WorkerEngine(worker, rings, offsetMs, parts);
  } catch (cause) {
    started?.terminate();
    signal?.throwIfAborted();
    console.warn(`Tautline: the connection runs on the main thread, because the Worker cannot be used: ${cause}`);
    return undefined;
  } finally {
    cancelTimeout?.();
    loading.abort();
    tester?.close();
  }
}
