// The entry of the network thread. It says that it has loaded, takes a `Setup`, and from then on belongs to a `Host`.
import { browserHost } from "./browser-host.ts";
import { LocalEngine } from "./local-engine.ts";
import { Batches } from "./thread/batches.ts";
import { Host } from "./thread/host.ts";
import type { Post } from "./thread/queue.ts";
import { RingPair } from "./thread/ring.ts";
import type { Clock, Setup } from "./thread/signals.ts";

const post: Post = (data, transfer) => self.postMessage(data, { transfer });

// Much of the work runs in promise callbacks, whose errors the page would otherwise never hear of.
self.onunhandledrejection = ({ reason }) => {
  throw reason;
};
self.onmessageerror = () => post(undefined, []);
self.onmessage = ({ data: { rings, immediate } }: MessageEvent<Setup>) => {
  const queue = rings ? new RingPair(rings[1], rings[0], post) : new Batches(post);
  const host = new Host(queue, immediate, (parts) => new LocalEngine(parts, browserHost));
  self.onmessage = ({ data }) => host.receive(data);
  if (queue instanceof RingPair) queue.listen(() => host.receive(0));
  self.onmessageerror = null;
  post({ nowMs: performance.now(), originMs: performance.timeOrigin } satisfies Clock, []);
};
post(undefined, []);
