import { type BufferPool, diff32, type Packet, RingQueue } from "../bytes/index.ts";

/** A piece of the stream, from when it is queued until it is acknowledged. */
export class Segment {
  /** Undefined once acknowledged. */
  data: Packet | undefined;
  /** A signed 32-bit counter. */
  sequence = 0;
  /** How many more segments its message has; 0 in stream mode. */
  fragment = 0;
  transmissions = 0;
  /** Acknowledgements of later segments since it was last sent. */
  skips = 0;
  /** True when its next resend is due to evidence of loss, not to its timer. */
  expedited = false;
  sentAtMs = Number.NaN;
  timeoutMs = Number.NaN;
  resendAtMs = Number.NaN;
}

/** Segment records kept for reuse. More are only needed during a bulk transfer. */
const MAX_SPARE_SEGMENTS = 256;

/**
 * The sending half of KCP's ARQ, apart from any wire format: the queue, the send window, selective and cumulative
 * acknowledgement, and a resend timer with back-off for each segment. Its owner bounds `queuedBytes`.
 */
export class ArqSender {
  /** The oldest sequence number not yet acknowledged. */
  oldest: number;
  /** Segments that have been sent, counted from `oldest`. */
  inFlight = 0;
  /** Bytes that have never been sent. */
  queuedBytes = 0;
  /** Bytes not yet acknowledged, sent or not. */
  backlogBytes = 0;
  /** No resend is due before this. It may be early, never late. */
  resendAtMs = Infinity;
  readonly #pool: BufferPool;
  readonly #segmentBytes: number;
  /** Those in flight, then those that wait. */
  readonly #segments = new RingQueue<Segment>(Infinity);
  readonly #spare = new RingQueue<Segment>(MAX_SPARE_SEGMENTS);
  /** Where a search for due segments goes on, so that a run of resends is one pass and not one each. */
  #scanIndex = 0;
  #scanEarliestMs = Infinity;

  constructor(pool: BufferPool, segmentBytes: number, firstSequence = 0) {
    this.#pool = pool;
    this.#segmentBytes = segmentBytes;
    this.oldest = firstSequence | 0;
  }

  /** Segments not yet acknowledged, sent or not. */
  get length(): number {
    return this.#segments.length;
  }

  /** Message mode: queues `data` as one segment and takes over its loan. */
  push(data: Packet, fragment: number): void {
    const segment = this.#spare.shift() ?? new Segment();
    segment.data = data;
    segment.sequence = (this.oldest + this.#segments.length) | 0;
    segment.fragment = fragment;
    segment.transmissions = 0;
    this.#segments.push(segment);
    this.queuedBytes += data.size;
    this.backlogBytes += data.size;
  }

  /** Stream mode: copies a range in, topping up the last segment if that has not been sent. */
  write(source: Packet, start: number, end: number): void {
    for (let at = start; at < end; ) {
      const last = this.#segments.length > this.inFlight ? this.#segments.at(this.#segments.length - 1) : undefined;
      const count = Math.min(end - at, this.#segmentBytes - (last?.data?.size ?? this.#segmentBytes));
      if (last?.data && count > 0) {
        last.data = this.#pool.grow(last.data, count);
        last.data.appendPacket(source, at, at + count);
        this.queuedBytes += count;
        this.backlogBytes += count;
        at += count;
      } else {
        const until = Math.min(end, at + this.#segmentBytes);
        this.push(this.#pool.copy(source, at, until), 0);
        at = until;
      }
    }
  }

  /** The segment with this sequence number, if it has been sent and not acknowledged. */
  find(sequence: number): Segment | undefined {
    const index = diff32(sequence, this.oldest);
    const segment = index < this.inFlight ? this.#segments.at(index) : undefined;
    return segment?.data ? segment : undefined;
  }

  /** The next segment that has never been sent, if fewer than `window` are in flight. */
  nextFresh(window: number): Segment | undefined {
    return this.inFlight < window ? this.#segments.at(this.inFlight) : undefined;
  }

  /** A segment whose resend is due. The same one is returned until `markSent` is called for it. */
  nextDue(nowMs: number): Segment | undefined {
    if (nowMs < this.resendAtMs) return undefined;
    for (; this.#scanIndex < this.inFlight; this.#scanIndex++) {
      const segment = this.#segments.at(this.#scanIndex) as Segment;
      if (!segment.data) continue;
      if (segment.resendAtMs <= nowMs) return segment;
      if (segment.resendAtMs < this.#scanEarliestMs) this.#scanEarliestMs = segment.resendAtMs;
    }
    this.resendAtMs = this.#scanEarliestMs;
    this.#restartScan();
    // A pass that was spread over several calls may have left behind a segment that has fallen due since.
    return this.nextDue(nowMs);
  }

  /** Starts the segment's timer. Each expiry multiplies the timeout by `backOff`, up to `maxTimeoutMs`. */
  markSent(segment: Segment, nowMs: number, timeoutMs: number, backOff: number, maxTimeoutMs: number): void {
    const expired = segment.transmissions > 0 && !segment.expedited;
    if (segment.transmissions++ === 0) {
      this.inFlight++;
      this.queuedBytes -= (segment.data as Packet).size;
    }
    segment.timeoutMs = expired ? Math.max(timeoutMs, Math.min(segment.timeoutMs * backOff, maxTimeoutMs)) : timeoutMs;
    segment.skips = 0;
    segment.expedited = false;
    segment.sentAtMs = nowMs;
    segment.resendAtMs = nowMs + segment.timeoutMs;
    if (segment.resendAtMs < this.resendAtMs) this.resendAtMs = segment.resendAtMs;
  }

  /** Fast resend: makes a segment due now, without waiting for its timer or backing it off. */
  expedite(segment: Segment): void {
    segment.expedited = true;
    segment.resendAtMs = this.resendAtMs = -Infinity;
    this.#restartScan();
  }

  /** Makes everything in flight due now. */
  expediteAll(): void {
    for (let index = 0; index < this.inFlight; index++) this.expedite(this.#segments.at(index) as Segment);
  }

  /** A selective acknowledgement. False if it was no news. */
  acknowledge(sequence: number): boolean {
    const segment = this.find(sequence);
    if (!segment) return false;
    this.#free(segment);
    while (this.inFlight > 0 && !this.#segments.at(0)?.data) {
      const done = this.#segments.shift() as Segment;
      if (!this.#spare.full) this.#spare.push(done);
      this.oldest = (this.oldest + 1) | 0;
      this.inFlight--;
      if (this.#scanIndex > 0) this.#scanIndex--;
    }
    if (this.inFlight === 0) this.resendAtMs = Infinity;
    return true;
  }

  /** A cumulative acknowledgement (UNA) of everything before `sequence`. */
  acknowledgeBefore(sequence: number): void {
    while (this.inFlight > 0 && diff32(sequence, this.oldest) > 0) this.acknowledge(this.oldest);
  }

  /** Gives every buffer back. */
  clear(): void {
    for (let segment = this.#segments.shift(); segment; segment = this.#segments.shift()) this.#free(segment);
    this.inFlight = this.queuedBytes = 0;
    this.resendAtMs = Infinity;
    this.#restartScan();
  }

  #free(segment: Segment): void {
    if (!segment.data) return;
    this.backlogBytes -= segment.data.size;
    this.#pool.release(segment.data);
    segment.data = undefined;
  }

  #restartScan(): void {
    this.#scanIndex = 0;
    this.#scanEarliestMs = Infinity;
  }
}
