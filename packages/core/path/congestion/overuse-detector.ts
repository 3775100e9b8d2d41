import type { DelayTracker } from "./delay.ts";
import type { PacketGroup } from "./packet-group.ts";

/** Extra delay that is not yet a queue, on top of jitter and noise. A shallow buffer overflows first, so with loss it is less. */
const QUEUE_MS = 15;
const LOSSY_QUEUE_MS = 5;
/** A queue is long when it lasts this long and holds this much of our own traffic. A light game seldom makes one. */
const LONG_QUEUE_MS = 100;
const LONG_QUEUE_BYTES = 8000;
/**
 * A fall in delay that our sending does not explain is noise, if it is over the minimum. A rise of the same size, up to
 * the maximum, then does not count as a queue until that memory fades.
 */
const MIN_NOISE_MS = 25;
const MAX_NOISE_MS = 60;
const NOISE_MEMORY_MS = 5000;
/** When it falls by this much more than our sending explains, the bottleneck has gone. */
const RELIEF_MS = 80;
/** Behind someone else's queue, this much more loss than the link's own is overflow. */
const OVERFLOW_LOSS = 0.1;
/** If less than this share arrives, the loss is not taken for random. */
const MIN_SURVIVAL = 0.45;

/** Reads each packet group: is there a queue, and how much does the link carry? */
export class OveruseDetector {
  /** Whether there is a queue, and whether it is a long one. */
  queued = false;
  long = false;
  /** Whether some of the group was lost, and whether most of it was. */
  lossy = false;
  flooded = false;
  /** The link has become much faster. */
  relieved = false;
  /** The rate at which the link took the group. Datagrams that it lost at random count, and those that overflowed do not. */
  deliveryRate = 0;
  /** How much the group should have lengthened the queue, on a link of the capacity that was given. */
  expectedRiseMs = 0;
  #noiseMs = 0;
  /** The share that has lately arrived, and the share that does while there is no queue. */
  #recentShare = 1;
  #survival = 1;

  observe(group: PacketGroup, delay: DelayTracker, capacity: number): void {
    const { queueMs, sentBytes, deliveredBytes, sendSpanMs, arrivalSpanMs } = group;
    const share = Math.min(1, deliveredBytes / sentBytes);
    this.#recentShare += (share - this.#recentShare) / 4;
    this.lossy = share < 1;
    this.flooded = share < MIN_SURVIVAL;
    // Someone else's queue counts as the link's own delay. When that queue is full, only loss shows it.
    const shared = delay.rebasedMs > QUEUE_MS;
    const overflowing = shared && this.lossy && this.#recentShare < this.#survival - OVERFLOW_LOSS;
    this.queued = overflowing || queueMs > (this.lossy ? LOSSY_QUEUE_MS : QUEUE_MS) + delay.jitterMs + this.#noiseMs;
    this.long = queueMs > LONG_QUEUE_MS && queueMs * sentBytes > LONG_QUEUE_BYTES * sendSpanMs;
    if (!this.queued && !shared) this.#survival += (Math.max(MIN_SURVIVAL, share) - this.#survival) / 8;
    const takenBytes = sentBytes * Math.min(1, share / (this.queued ? this.#survival : MIN_SURVIVAL));
    this.deliveryRate = takenBytes / arrivalSpanMs;
    this.expectedRiseMs = takenBytes / capacity - sendSpanMs;

    const fallMs = sendSpanMs - arrivalSpanMs;
    const unexplainedMs = this.expectedRiseMs + fallMs;
    const noiseMs = Math.min(unexplainedMs, fallMs, MAX_NOISE_MS);
    this.relieved = unexplainedMs > RELIEF_MS;
    this.#noiseMs = Math.max(
      this.#noiseMs * (1 - arrivalSpanMs / NOISE_MEMORY_MS),
      noiseMs > MIN_NOISE_MS ? noiseMs : 0,
    );
  }
}
