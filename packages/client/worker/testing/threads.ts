import type { BufferPool, Packet } from "../../../bytes/index.ts";
import { payload } from "../../../core/testing/payload.ts";
import { Batches } from "../batches.ts";
import type { Post, Queue, QueueKind } from "../queue.ts";
import { RingPair } from "../ring.ts";

export const KINDS: QueueKind[] = ["ring", "batches"];

/** One direction of `postMessage`. Buffers are really transferred, and nothing arrives until the test says so. */
export class Mail {
  readonly pending: unknown[] = [];
  readonly post = (data: unknown, transfer: Transferable[] = []): void => {
    this.pending.push(structuredClone(data, { transfer }));
  };

  /** Returns how many there were. */
  deliver(receive: (data: unknown) => void): number {
    const all = this.pending.splice(0);
    for (const data of all) receive(data);
    return all.length;
  }
}

export function openQueue(
  kind: QueueKind,
  outgoing: SharedArrayBuffer,
  incoming: SharedArrayBuffer,
  post: Post,
): Queue {
  return kind === "ring" ? new RingPair(outgoing, incoming, post) : new Batches(post);
}

/** A message that checks itself, with its lane for an id. */
export function numbered(pool: BufferPool, index: number, size: number, lane = 0): Packet {
  const message = pool.acquire(size);
  message.append(payload(index, size), 0, size);
  return Object.assign(message, { id: lane, lane, timeMs: performance.now() });
}
