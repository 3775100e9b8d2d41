import cluster from "node:cluster";
import type { Logger } from "../host/index.ts";

/** What to tell a process that is one of several. */
export const WORKER_CURE =
  "workers of node:cluster or PM2 cannot share a port, because a player's TCP and UDP must reach the same process. " +
  "Give each worker its own TCP and UDP port, such as 9209 plus its index, and join them with the `cluster` option: " +
  'see "Every core of one machine" in docs/scaling.md';

/** PM2 numbers its processes in this variable, also in its fork mode, which does not use `node:cluster`. */
export function isWorker(): boolean {
  return cluster.isWorker || process.env.NODE_APP_INSTANCE !== undefined;
}

/**
 * Node does not say whether workers share the port of the user's HTTP server. The sign of it is a client that comes with
 * another worker's key. Returns what to call for such a client, which warns once.
 */
export function sharedPortWarner(logger: Pick<Logger, "warn">): () => void {
  let armed = cluster.isWorker;
  return () => {
    const sign = "a client came with a login that this worker does not know. Unless the worker has just restarted";
    if (armed) logger.warn(`Tautline: ${sign}, its HTTP port is shared, and ${WORKER_CURE}`);
    armed = false;
  };
}
