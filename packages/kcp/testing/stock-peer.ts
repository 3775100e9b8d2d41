import { BufferPool } from "../../bytes/index.ts";
import { ACK, PUSH, SegmentReader, SegmentWriter, TELL_WINDOW } from "../format.ts";

const MTU = 1400;
/** What the reference takes our window to be until it has heard from us. */
const ASSUMED_WINDOW = 128;
const FIRST_TIMEOUT_MS = 200;

/**
 * A model of the two habits of the reference KCP that matter to a small window. It hands over only whole messages,
 * whose fragments fill its window until then. And it opens with 128 segments, each on a timer that doubles without end.
 */
export class StockPeer {
  window: number;
  reading = true;
  /** The segment count of each message that has been read. */
  readonly received: number[] = [];
  readonly #output: (datagram: Uint8Array) => void;
  readonly #pool = new BufferPool();
  readonly #reader = new SegmentReader(0);
  readonly #writer: SegmentWriter;
  /** The fragment numbers of segments that are in order and unread, and of those that wait behind them. */
  readonly #queue: number[] = [];
  readonly #waiting = new Map<number, number>();
  #una = 0;
  readonly #acks: { sequence: number; timestamp: number }[] = [];
  #mustTell = false;
  #unacknowledged: { sequence: number; timeoutMs: number; dueMs: number }[] = [];
  #nextSequence = 0;
  #peerWindow = ASSUMED_WINDOW;

  constructor(conv: number, window: number, output: (datagram: Uint8Array) => void) {
    this.window = window;
    this.#output = output;
    this.#writer = new SegmentWriter(this.#pool, conv, MTU, 0, 0);
  }

  /** Queues empty messages. */
  send(count: number): void {
    for (let index = 0; index < count; index++) {
      this.#unacknowledged.push({ sequence: this.#nextSequence++, timeoutMs: 0, dueMs: 0 });
    }
  }

  input(datagram: Uint8Array): void {
    const segment = this.#reader;
    for (let at = 0; at < datagram.length; at = segment.end) {
      segment.read(datagram, at);
      const { command, sequence, timestamp, una } = segment;
      this.#peerWindow = segment.window;
      this.#unacknowledged = this.#unacknowledged.filter(
        (sent) => sent.sequence >= una && !(command === ACK && sent.sequence === sequence),
      );
      if (command !== ACK) this.#mustTell = true;
      if (command !== PUSH || sequence >= this.#una + this.window) continue;
      this.#acks.push({ sequence, timestamp });
      if (sequence >= this.#una) this.#waiting.set(sequence, segment.fragment);
      this.#fillQueue();
    }
  }

  /** Reads what is whole, then sends what is due. */
  tick(nowMs: number): void {
    while (this.reading && this.#queue.length > this.#queue[0]) {
      this.received.push(this.#queue.splice(0, this.#queue[0] + 1).length);
      this.#fillQueue();
      this.#mustTell = true;
    }
    const writer = this.#writer;
    writer.una = this.#una;
    writer.window = this.window - this.#queue.length;
    for (const { sequence, timestamp } of this.#acks.splice(0)) writer.write(ACK, timestamp, sequence);
    if (this.#mustTell) writer.write(TELL_WINDOW, 0, 0);
    this.#mustTell = false;
    this.#emit();
    for (const sent of this.#unacknowledged) {
      const beyond = sent.timeoutMs === 0 && sent.sequence >= this.#unacknowledged[0].sequence + this.#peerWindow;
      if (beyond || nowMs < sent.dueMs) continue;
      sent.timeoutMs = 2 * sent.timeoutMs || FIRST_TIMEOUT_MS;
      sent.dueMs = nowMs + sent.timeoutMs;
      writer.write(PUSH, nowMs | 0, sent.sequence);
      this.#emit();
    }
  }

  #fillQueue(): void {
    while (this.#waiting.has(this.#una) && this.#queue.length < this.window) {
      this.#queue.push(this.#waiting.get(this.#una) as number);
      this.#waiting.delete(this.#una++);
    }
  }

  #emit(): void {
    const { datagrams } = this.#writer;
    for (let datagram = datagrams.shift(); datagram; datagram = datagrams.shift()) {
      this.#output(datagram.subarray().slice());
      this.#pool.release(datagram);
    }
  }
}
