// The entry of the network thread. It says that it has loaded, takes a `Setup`, and from then on belongs to a `WorkerRunner`.
import { scalarKernel } from "../fec/index.ts";
import { pageRuntime } from "../runtime/index.ts";
import { InlineEngine } from "./session/inline-engine.ts";
import { Batches } from "./worker/batches.ts";
import type { Post } from "./worker/queue.ts";
import { RingPair } from "./worker/ring.ts";
import { WorkerRunner } from "./worker/runner.ts";
import type { Clock, Setup } from "./worker/signals.ts";

const post: Post = (data, transfer) => self.postMessage(data, { transfer });

// Much of the work runs in promise callbacks, whose errors the page would otherwise never hear of.
self.onunhandledrejection = ({ reason }) => {
  throw reason;
};
self.onmessageerror = () => post(undefined, []);
self.onmessage = ({ data: { rings, immediate } }: MessageEvent<Setup>) => {
  const queue = rings ? new RingPair(rings[1], rings[0], post) : new Batches(post);
  const runner = new WorkerRunner(queue, immediate, (parts) => new InlineEngine(parts, pageRuntime, scalarKernel));
  self.onmessage = ({ data }) => runner.receive(data);
  if (queue instanceof RingPair) queue.listen(() => runner.receive(0));
  self.onmessageerror = null;
  post({ nowMs: performance.now(), originMs: performance.timeOrigin } satisfies Clock, []);
};
post(undefined, []);
