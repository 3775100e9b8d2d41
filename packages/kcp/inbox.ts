import { type BufferPool, diff32, type Packet } from "../bytes/index.ts";
import { ACK, OPENING_SEGMENTS, type SegmentReader, type SegmentWriter, TELL_WINDOW } from "./format.ts";
import type { KcpSettings } from "./options.ts";
import { ArqReceiver } from "./receiver.ts";
import type { KcpStats } from "./stats.ts";

/** A peer's MTU may be larger than ours, but not without bound. This covers Ethernet's. */
const ORDINARY_SEGMENT_BYTES = 2048;

/** What a `Kcp` receives: it orders segments, joins fragments and owes acknowledgements. */
export class KcpInbox {
  /** The peer asked for our window, or is waiting for it to open. */
  mustTellWindow = false;
  readonly #pool: BufferPool;
  readonly #stats: KcpStats;
  readonly #receiver: ArqReceiver;
  /** The window that we advertise. The receiver may have room for more. */
  readonly #window: number;
  readonly #maxSegmentBytes: number;
  /** Pairs of sequence number and timestamp, a window's worth. Past that the peer has to send again. */
  readonly #acks: Int32Array;
  #ackEnd = 0;
  #toldWindow = -1;
  /** The next message, at most 256 fragments. They leave the window as they come, so any window fits any message. */
  #message: Packet | undefined;
  #fragmentsLeft = 0;

  constructor(pool: BufferPool, settings: KcpSettings, stats: KcpStats) {
    this.#pool = pool;
    this.#stats = stats;
    // The reference backs a segment's timer off without limit. If we dropped the part of its opening burst that is past
    // a small window, each round would move one window on and take up to twice as long as the last.
    const capacity = Math.max(settings.receiveWindow, OPENING_SEGMENTS);
    this.#receiver = new ArqReceiver(pool, capacity, settings.firstSequence);
    this.#window = settings.receiveWindow;
    this.#maxSegmentBytes = Math.max(settings.mtu, ORDINARY_SEGMENT_BYTES);
    this.#acks = new Int32Array(2 * (capacity + 1));
  }

  /** The next message, if it is whole. */
  get message(): Packet | undefined {
    return this.#fragmentsLeft === 0 ? this.#message : undefined;
  }

  get owesReply(): boolean {
    return this.#ackEnd > 0 || this.mustTellWindow;
  }

  /** Takes a push segment. */
  accept(segment: SegmentReader, datagram: Uint8Array): void {
    const size = segment.end - segment.start;
    if (size > this.#maxSegmentBytes) {
      this.#stats.drops.oversize++;
      return;
    }
    const kind = this.#receiver.classify(segment.sequence);
    if (kind === "beyond") {
      this.#stats.drops.beyondWindow++;
      this.mustTellWindow = true;
      return;
    }
    if (this.#ackEnd === this.#acks.length) this.#ackEnd -= 2;
    this.#acks[this.#ackEnd++] = segment.sequence;
    this.#acks[this.#ackEnd++] = segment.timestamp;
    if (kind === "duplicate") {
      this.#stats.duplicates++;
      return;
    }
    const data = this.#pool.acquire(size);
    data.append(datagram, segment.start, segment.end);
    data.id = segment.fragment;
    this.#receiver.insert(segment.sequence, data);
    this.#assemble();
  }

  /** Lets go of `message`, which has been read. */
  advance(): void {
    this.#discardMessage();
    this.#assemble();
    if (this.#toldWindow === 0 && this.#receiver.ready < this.#window) this.mustTellWindow = true;
  }

  /** Gives `writer` our `una` and window, and writes the acknowledgements that are owed. */
  flush(writer: SegmentWriter): void {
    const receiver = this.#receiver;
    writer.una = (receiver.first + receiver.ready) | 0;
    writer.window = Math.max(0, this.#window - receiver.ready);
    if (!this.owesReply) return;
    for (let at = 0; at < this.#ackEnd; at += 2) {
      // `una` already covers what came before it. The last one goes anyway, to carry `una` and an RTT sample.
      const needed = at + 2 === this.#ackEnd || diff32(this.#acks[at], writer.una) >= 0;
      if (needed) writer.write(ACK, this.#acks[at + 1], this.#acks[at]);
    }
    if (this.#ackEnd === 0) writer.write(TELL_WINDOW, 0, 0);
    this.#toldWindow = writer.window;
    this.#ackEnd = 0;
    this.mustTellWindow = false;
  }

  clear(): void {
    this.#discardMessage();
    this.#receiver.clear();
  }

  #assemble(): void {
    while (!this.message && this.#receiver.ready > 0) {
      const data = this.#receiver.shift() as Packet;
      if (this.#message && data.id !== this.#fragmentsLeft - 1) {
        this.#stats.drops.brokenMessage++;
        this.#discardMessage();
      }
      this.#fragmentsLeft = data.id;
      if (this.#message) {
        this.#message = this.#pool.grow(this.#message, data.size);
        this.#message.appendPacket(data, data.start, data.end);
        this.#pool.release(data);
      } else {
        this.#message = data;
      }
    }
  }

  #discardMessage(): void {
    if (this.#message) this.#pool.release(this.#message);
    this.#message = undefined;
  }
}
