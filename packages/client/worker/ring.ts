import { type Post, QUEUE_BYTES, type Queue, type Span } from "./queue.ts";

/*
 * A ring:  | written i32 | starved i32 | ... | read i32 | rung i32 | listening i32 | ... | bytes |
 *
 * `written` and `read` count bytes and wrap at 32 bits. Each has one writer and its own cache line, so there is no
 * lock. `starved` is 1 while the producer waits for room, and `rung` while a wake-up is on its way to the consumer.
 * `listening` is 1 if the consumer waits on `rung` itself, which costs the producer less than posting does.
 */
const WRITTEN = 0;
const STARVED = 1;
const READ = 16;
const RUNG = 17;
const LISTENING = 18;
const CONTROL_BYTES = 128;
const NOTHING: ArrayBuffer[] = [];

interface WaitingAtomics {
  waitAsync?(array: Int32Array, index: number, value: number): { value: Promise<string> | string };
}

/** `capacity` is a power of two. */
export function createRing(capacity: number = QUEUE_BYTES): SharedArrayBuffer {
  return new SharedArrayBuffer(CONTROL_BYTES + capacity);
}

/** The producer's or the consumer's end of a ring. */
class RingEnd implements Span {
  readonly control: Int32Array;
  readonly bytes: Uint8Array;
  readonly view: DataView;
  at = 0;
  end = 0;
  readonly #own: number;
  #openedAt = 0;

  constructor(ring: SharedArrayBuffer, own: typeof WRITTEN | typeof READ) {
    this.control = new Int32Array(ring, 0, CONTROL_BYTES / 4);
    this.bytes = new Uint8Array(ring, CONTROL_BYTES);
    this.view = new DataView(ring, CONTROL_BYTES);
    this.#own = own;
  }

  get used(): number {
    return (Atomics.load(this.control, WRITTEN) - Atomics.load(this.control, READ)) | 0;
  }

  get starved(): boolean {
    return Atomics.load(this.control, STARVED) === 1;
  }

  open(): boolean {
    const capacity = this.bytes.length;
    // The flag goes up before the second look: a consumer that makes room meanwhile is either seen, or sees it.
    if (this.#own === WRITTEN && this.used === capacity) Atomics.store(this.control, STARVED, 1);
    const available = this.#own === READ ? this.used : capacity - this.used;
    this.at = this.#openedAt = Atomics.load(this.control, this.#own) & (capacity - 1);
    this.end = Math.min(capacity, this.at + available);
    return available > 0;
  }

  commit(): void {
    Atomics.add(this.control, this.#own, this.at - this.#openedAt);
  }
}

/** A lock-free single-producer, single-consumer ring each way. Wake-ups go one at a time. */
export class RingPair implements Queue {
  readonly kind = "ring";
  readonly outgoing: RingEnd;
  readonly incoming: RingEnd;
  readonly #post: Post;
  /** The counts at the last flush. */
  #written: number;
  #read: number;
  /** How much the other thread had read when `isPolled` was last called. */
  #seenRead = 0;

  constructor(outgoing: SharedArrayBuffer, incoming: SharedArrayBuffer, post: Post) {
    this.outgoing = new RingEnd(outgoing, WRITTEN);
    this.incoming = new RingEnd(incoming, READ);
    this.#post = post;
    this.#written = this.outgoing.control[WRITTEN];
    this.#read = this.incoming.control[READ];
  }

  get caughtUp(): boolean {
    return !this.incoming.starved && this.incoming.used === 0;
  }

  flush(wake: boolean, waiting: boolean): void {
    const { control } = this.outgoing;
    const written = Atomics.load(control, WRITTEN);
    const read = Atomics.load(this.incoming.control, READ);
    if (!waiting) Atomics.store(control, STARVED, 0);
    const hasNews = written !== this.#written && (wake || waiting);
    const hasMadeRoom = read !== this.#read && this.incoming.starved;
    if (hasNews) this.#written = written;
    this.#read = read;
    if (!(hasNews || hasMadeRoom) || Atomics.exchange(control, RUNG, 1) === 1) return;
    if (Atomics.load(control, LISTENING) === 1) Atomics.notify(control, RUNG);
    else this.#post(0, NOTHING);
  }

  isPolled(): boolean {
    const before = this.#seenRead;
    this.#seenRead = Atomics.load(this.outgoing.control, READ);
    return this.#seenRead !== before;
  }

  /** Takes wake-ups through shared memory from now on, where the engine can. `woken` must call `receive`. */
  listen(woken: () => void): void {
    const { control } = this.incoming;
    const { waitAsync } = Atomics as WaitingAtomics;
    if (!waitAsync) return;
    const wait = (): void => {
      const { value } = waitAsync(control, RUNG, 0);
      // It has been rung again already. Answering in a new task lets datagrams have their turn.
      if (typeof value === "string") setTimeout(wake);
      else value.then(wake);
    };
    const wake = (): void => {
      woken();
      wait();
    };
    Atomics.store(control, LISTENING, 1);
    wait();
  }

  receive(): void {
    Atomics.store(this.incoming.control, RUNG, 0);
  }
}
