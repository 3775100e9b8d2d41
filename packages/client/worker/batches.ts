import { RingQueue } from "../../bytes/index.ts";
import { ALIGN_BYTES, type Post, QUEUE_BYTES, type Queue, type Span } from "./queue.ts";

/*
 * A batch:  | end u32 | unused, to 16 bytes | stream bytes, to `end` |
 *
 * A full one is posted by itself. Spent ones go home in an array.
 */
/** Each datagram may take a batch of its own, so many small ones outlast a longer frame than a few large ones. */
const BATCH_BYTES = 16_384;
const MAX_BATCHES = QUEUE_BYTES / BATCH_BYTES;
/** Spent batches go home this many at a time, which spares their owner most wake-ups. */
const RETURN_COUNT = 8;
const NO_BYTES = new Uint8Array(0);
const NO_VIEW = new DataView(NO_BYTES.buffer);

/** The batch in hand. With none, `at` is `end`. */
class BatchEnd {
  bytes: Uint8Array<ArrayBuffer> = NO_BYTES;
  view: DataView = NO_VIEW;
  at = 0;
  end = 0;
  protected readonly post: Post;

  constructor(post: Post) {
    this.post = post;
  }

  protected hold(batch: ArrayBuffer): void {
    this.bytes = new Uint8Array(batch);
    this.view = new DataView(batch);
    this.at = ALIGN_BYTES;
  }
}

class BatchWriter extends BatchEnd implements Span {
  readonly free: ArrayBuffer[] = [];
  #made = 0;

  open(): boolean {
    if (this.at < this.end) return true;
    if (this.free.length === 0) {
      if (this.#made === MAX_BATCHES) return false;
      this.#made++;
    }
    this.hold(this.free.pop() ?? new ArrayBuffer(BATCH_BYTES));
    this.end = BATCH_BYTES;
    return true;
  }

  commit(): void {
    if (this.at === this.end) this.send();
  }

  send(): void {
    if (this.at <= ALIGN_BYTES) return;
    const { buffer } = this.bytes;
    this.view.setUint32(0, this.at, true);
    this.at = this.end = 0;
    this.post(buffer, [buffer]);
  }
}

class BatchReader extends BatchEnd implements Span {
  readonly arrived = new RingQueue<ArrayBuffer>(MAX_BATCHES);
  readonly #spent: ArrayBuffer[] = [];

  open(): boolean {
    if (this.at < this.end) return true;
    const batch = this.arrived.shift();
    if (!batch) return false;
    this.hold(batch);
    this.end = this.view.getUint32(0, true);
    return true;
  }

  commit(): void {
    if (this.at < this.end || this.#spent.push(this.bytes.buffer) < RETURN_COUNT) return;
    this.post(this.#spent, this.#spent);
    this.#spent.length = 0;
  }
}

/** A bounded set of buffers each way, which are filled, transferred, read and sent back. It needs no shared memory. */
export class Batches implements Queue {
  readonly kind = "batches";
  /** More may always be in the post. */
  readonly caughtUp = false;
  readonly outgoing: BatchWriter;
  readonly incoming: BatchReader;

  constructor(post: Post) {
    this.outgoing = new BatchWriter(post);
    this.incoming = new BatchReader(post);
  }

  flush(): void {
    this.outgoing.send();
  }

  isPolled(): boolean {
    return false;
  }

  receive(data: unknown): void {
    if (Array.isArray(data)) this.outgoing.free.push(...data);
    else this.incoming.arrived.push(data as ArrayBuffer);
  }
}
