import { type BufferPool, diff32, type Packet, TautlineError } from "../bytes/index.ts";
import { BlockedWatch } from "./blocked.ts";
import { CongestionWindow } from "./congestion.ts";
import { ACK, ASK_WINDOW, MAX_FRAGMENTS, PUSH, type SegmentReader, type SegmentWriter } from "./format.ts";
import type { KcpSettings } from "./options.ts";
import { RttEstimator } from "./rtt.ts";
import { ArqSender, type Segment } from "./sender.ts";
import type { KcpStats } from "./stats.ts";

/** With its deviation this makes the first timeout 300 ms. */
const INITIAL_RTT_MS = 100;
/** Stock peers acknowledge on a tick of 10 ms or more. */
const MIN_MARGIN_MS = 10;
/** Back-off stops here, so that a link that returns is found within seconds. */
const MAX_TIMEOUT_MS = 5000;
/** An echoed timestamp older than this is not one of ours. */
const MAX_RTT_MS = 60_000;
/** The smallest default among implementations, assumed until the peer tells its own. */
const INITIAL_PEER_WINDOW = 32;

/** What a `Kcp` sends: it cuts messages up, keeps within every window, resends, probes, and notices a dead link. */
export class KcpOutbox {
  readonly rtt = new RttEstimator(INITIAL_RTT_MS);
  readonly watch: BlockedWatch;
  mustAskWindow = false;
  /** Resends of the oldest segment, and window probes, since the peer last made progress. */
  unanswered = 0;
  readonly #pool: BufferPool;
  readonly #settings: KcpSettings;
  readonly #stats: KcpStats;
  readonly #sender: ArqSender;
  readonly #congestion: CongestionWindow | undefined;
  #peerWindow = INITIAL_PEER_WINDOW;
  #probeAtMs = Infinity;
  #probeWaitMs = 0;
  /** Whether a segment has been sent past the peer's window since that closed. */
  #probedWithData = false;
  /** The last segment that the peer acknowledged at its `una`, with no room to take it in order. */
  #parked: number | undefined;

  constructor(pool: BufferPool, settings: KcpSettings, stats: KcpStats) {
    this.#pool = pool;
    this.#settings = settings;
    this.#stats = stats;
    this.#sender = new ArqSender(pool, settings.segmentBytes, settings.firstSequence);
    this.watch = new BlockedWatch(settings.firstSequence);
    if (settings.congestionWindow) this.#congestion = new CongestionWindow(settings.sendWindow);
  }

  /** Segments not yet acknowledged, sent or not. */
  get backlog(): number {
    return this.#sender.length;
  }

  get deadlineMs(): number {
    if (this.mustAskWindow || this.#sender.nextFresh(this.#window)) return -Infinity;
    return this.#undelivered ? Math.min(this.#sender.resendAtMs, this.#probeAtMs) : Infinity;
  }

  queue(message: Uint8Array): void {
    const { segmentBytes, stream, maxBacklogSegments } = this.#settings;
    const count = Math.max(stream ? 0 : 1, Math.ceil(message.length / segmentBytes));
    if (!stream && count > MAX_FRAGMENTS) {
      const limit = `${MAX_FRAGMENTS * segmentBytes} B that KCP carries at this mtu`;
      throw new TautlineError("message-too-large", `${message.length} B is over the ${limit}: split it, or use stream`);
    }
    if (this.backlog + count > maxBacklogSegments) {
      const cure = "stop sending while send() returns false, or raise maxBacklogSegments";
      throw new TautlineError("backlog-full", `Over ${maxBacklogSegments} segments would be waiting: ${cure}`);
    }
    if (!stream && count > 1) this.watch.add(this.#sender.oldest + this.backlog, count);
    for (let index = 0; index < count; index++) {
      const start = index * segmentBytes;
      const end = Math.min(message.length, start + segmentBytes);
      const data = this.#pool.acquire(end - start);
      data.append(message, start, end);
      if (stream) {
        this.#sender.write(data, data.start, data.end);
        this.#pool.release(data);
      } else {
        this.#sender.push(data, count - 1 - index);
      }
    }
  }

  /** Whether everything before `una` has been sent. */
  hasSent(una: number): boolean {
    return diff32(una, this.#sender.oldest) <= this.#sender.inFlight;
  }

  /** Takes the acknowledgements that a segment of any kind carries. */
  acknowledge(segment: SegmentReader): void {
    const sender = this.#sender;
    const { oldest } = sender;
    sender.acknowledgeBefore(segment.una);
    if (segment.command === ACK && segment.sequence === segment.una && segment.window === 0) {
      // It stays in flight: a stock peer that enlarges its window takes it in order only when data next arrives.
      this.#parked = segment.sequence;
    } else if (segment.command === ACK && sender.acknowledge(segment.sequence)) {
      this.#countSkips(segment.sequence, segment.timestamp);
    }
    if (sender.oldest === oldest) return;
    this.unanswered = 0;
    this.#congestion?.onAcknowledged(diff32(sender.oldest, oldest));
  }

  sampleRtt(echoedTimestamp: number, nowMs: number): void {
    const rttMs = diff32(nowMs | 0, echoedTimestamp);
    if (rttMs >= 0 && rttMs <= MAX_RTT_MS) this.rtt.sample(rttMs);
  }

  /** Takes the last segment of a datagram that was not overtaken. */
  observePeer({ una, window }: SegmentReader): void {
    if (this.#parked !== una) this.#parked = undefined;
    this.watch.observe(una, window, this.#parked === undefined ? this.#sender.oldest : (una + 1) | 0);
  }

  setPeerWindow(window: number, nowMs: number): void {
    // A peer that says that it is full is alive, however long it stays so, unless it can never make room.
    if ((window === 0 || this.#peerWindow === 0) && !this.watch.blocked?.certain) this.unanswered = 0;
    if (window > 0) {
      this.#probeAtMs = Infinity;
      this.#probedWithData = false;
    } else if (this.#peerWindow > 0) {
      this.#probeWaitMs = this.#timeoutMs;
      this.#probeAtMs = nowMs + this.#probeWaitMs;
    }
    this.#peerWindow = window;
  }

  flush(writer: SegmentWriter, nowMs: number): void {
    const sender = this.#sender;
    if (this.#undelivered && nowMs >= this.#probeAtMs) {
      this.#probeWithData(writer, nowMs);
      this.mustAskWindow = true;
      this.unanswered++;
      this.#probeWaitMs = Math.min(2 * this.#probeWaitMs, MAX_TIMEOUT_MS);
      this.#probeAtMs = nowMs + this.#probeWaitMs;
    }
    if (this.mustAskWindow) writer.write(ASK_WINDOW, 0, 0);
    this.mustAskWindow = false;
    for (let due = sender.nextDue(nowMs); due; due = sender.nextDue(nowMs)) {
      this.#stats.resends++;
      if (due.expedited) this.#stats.fastResends++;
      if (due.sequence === sender.oldest && this.#peerWindow > 0) this.unanswered++;
      this.#congestion?.onLoss(sender.inFlight, !due.expedited);
      this.#transmit(due, writer, nowMs);
    }
    const window = this.#window;
    for (let next = sender.nextFresh(window); next; next = sender.nextFresh(window))
      this.#transmit(next, writer, nowMs);
  }

  clear(): void {
    this.#sender.clear();
  }

  /** A stock peer can acknowledge every segment of a message that it will never deliver. */
  get #undelivered(): boolean {
    return this.backlog > 0 || this.watch.blocked !== undefined;
  }

  get #window(): number {
    return Math.min(this.#congestion ? this.#congestion.segments : this.#settings.sendWindow, this.#peerWindow);
  }

  get #timeoutMs(): number {
    return Math.max(this.#settings.noDelay ? 30 : 100, this.rtt.timeoutMs(MIN_MARGIN_MS));
  }

  /** Sends one segment past a closed window, because the answer shows whether the peer is a stock receiver. */
  #probeWithData(writer: SegmentWriter, nowMs: number): void {
    const next = this.#sender.nextFresh(1);
    if (!next || !this.watch.suspect || this.#probedWithData) return;
    this.#probedWithData = true;
    this.#transmit(next, writer, nowMs);
  }

  #transmit(segment: Segment, writer: SegmentWriter, nowMs: number): void {
    writer.write(PUSH, nowMs | 0, segment.sequence, segment.fragment, segment.data as Packet);
    this.#sender.markSent(segment, nowMs, this.#timeoutMs, this.#settings.noDelay ? 1.5 : 2, MAX_TIMEOUT_MS);
  }

  /**
   * Only a segment that left after the latest copy of a hole is evidence against that copy. Counting the others
   * would resend it again and again during one long round trip.
   */
  #countSkips(arrived: number, timestamp: number): void {
    const { fastResend } = this.#settings;
    if (fastResend === 0) return;
    for (let sequence = this.#sender.oldest; diff32(arrived, sequence) > 0; sequence = (sequence + 1) | 0) {
      const hole = this.#sender.find(sequence);
      if (!hole || diff32(timestamp | 0, hole.sentAtMs | 0) < 0) continue;
      if (++hole.skips === fastResend) this.#sender.expedite(hole);
    }
  }
}
