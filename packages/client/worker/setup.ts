import { browserRtcConnector } from "../../transports/index.ts";
import type { Settings } from "../options.ts";
import type { EngineParts } from "../session/engine.ts";
import { createRing } from "./ring.ts";
import type { Clock, Setup } from "./signals.ts";
import { WorkerEngine } from "./worker-engine.ts";

/** The test costs a peer connection, of which Chromium allows only 500, so a pass is remembered. */
let channelsTransfer = false;

/** Posts a `Setup` to a Worker that has loaded, and makes its engine. It gives up when `failure` rejects. */
export async function setUp(
  worker: Worker,
  failure: Promise<never>,
  parts: EngineParts,
  { transports, dispatch }: Settings,
): Promise<WorkerEngine> {
  const untested =
    !channelsTransfer && transports.includes(browserRtcConnector.kind) && typeof RTCPeerConnection === "function";
  const tester = untested ? new RTCPeerConnection() : undefined;
  try {
    const probe = tester?.createDataChannel("");
    const rings: Setup["rings"] = globalThis.crossOriginIsolated ? [createRing(), createRing()] : undefined;
    const askedAtMs = performance.now();
    worker.postMessage({ rings, immediate: dispatch === "immediate", probe } satisfies Setup, probe ? [probe] : []);
    const answer = new Promise<Clock | undefined>((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
    });
    const clock = await Promise.race([failure, answer]);
    if (!clock) throw "the channel did not reach it";
    channelsTransfer ||= untested;
    // The origins give the offset exactly, unless the machine has slept since the page loaded. The round trip bounds it.
    const byOrigins = clock.originMs - performance.timeOrigin;
    const offsetMs = Math.max(askedAtMs - clock.nowMs, Math.min(performance.now() - clock.nowMs, byOrigins));
    return new WorkerEngine(worker, rings, offsetMs, parts);
  } finally {
    tester?.close();
  }
}
