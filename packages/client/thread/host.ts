import { BufferPool, FRAME_HEADER_BYTES, type Packet } from "../../bytes/index.ts";
import {
  type CloseReason,
  Counters,
  decodeJson,
  FIRST_SDK_ID,
  type MessageSink,
  type Stats,
  UNRELIABLE_LANE,
  weightOf,
} from "../../core/index.ts";
import type { Engine } from "../engine.ts";
import type { EngineParts } from "../local-engine.ts";
import { Courier } from "./courier.ts";
import type { Queue } from "./queue.ts";
import {
  acquireSignal,
  type Command,
  CREDIT_BYTES,
  CREDIT_PER_MESSAGE_BYTES,
  eachNumber,
  encodeNote,
  isSignal,
  type Note,
  REPORT_HEADER_BYTES,
  REPORT_LANE,
} from "./signals.ts";

/** How often the page's `stats` are renewed. A page that has read nothing for this long is woken. */
const REPORT_INTERVAL_MS = 50;
/** The page hears at once when this much has been taken, long before it would think the link backed up. */
const REPORT_TAKEN_BYTES = 8192;
const settled = Promise.resolve();

/** The Worker's side: it runs an engine, feeds it what the page sends, and passes on its messages and its status. */
export class Host implements MessageSink {
  readonly #pool = new BufferPool();
  readonly #engine: Engine;
  readonly #courier: Courier;
  readonly #immediate: boolean;
  readonly #timer: ReturnType<typeof setInterval>;
  #hidden = false;
  #creditBytes = CREDIT_BYTES;
  #takenBytes = 0;
  #flushQueued = false;
  /** What the page was last told. */
  #told: Note["status"];
  #toldTakenBytes = 0;
  #toldSum = 0;
  #reportBytes = 0;

  constructor(queue: Queue, immediate: boolean, createEngine: (parts: EngineParts) => Engine) {
    const counters = new Counters();
    const listener = {
      wireAnswered: (answered: number) => this.#note({ answered }),
      wireFailed: (failed: number) => this.#note({ failed }),
      wireClosed: (closed: number) => this.#note({ closed }),
      update: () => this.#flushSoon(),
    };
    this.#courier = new Courier(queue, this.#pool, counters);
    this.#engine = createEngine({ pool: this.#pool, counters, sink: this, listener });
    this.#immediate = immediate;
    this.#told = { ...this.#engine.status };
    this.#timer = setInterval(() => this.#onInterval(), REPORT_INTERVAL_MS);
  }

  /** What was acknowledged before the end is the game's, so then the whole receive window goes to the page. */
  get hasRoom(): boolean {
    return this.#creditBytes > 0 || this.#engine.status.finished;
  }

  push(message: Packet): void {
    if (message.lane < UNRELIABLE_LANE) this.#creditBytes -= weightOf(message) + CREDIT_PER_MESSAGE_BYTES;
    this.#courier.send(message, this.#immediate || this.#hidden || message.id >= FIRST_SDK_ID);
    this.#flushSoon();
  }

  /** Takes whatever the page posted. */
  receive(data: unknown): void {
    const { method, values } = data as Partial<Command>;
    if (!method) this.#courier.queue.receive(data);
    if (this.#told.finished) {
      this.#flushSoon();
      return;
    }
    this.#courier.read(this.#take);
    if (method === "grant") {
      this.#creditBytes += values?.[0] as number;
      this.#engine.read();
    } else if (method === "sync") this.#note({ synced: true });
    else if (method) Reflect.apply(this.#engine[method], this.#engine, values as unknown[]);
    if (method === "setHidden") this.#hidden = values?.[0] as boolean;
    this.#flushSoon();
  }

  readonly #take = (message: Packet): void => {
    if (isSignal(message)) this.#engine.close(decodeJson(message.subarray()) as unknown as CloseReason, false);
    else {
      if (message.lane < UNRELIABLE_LANE) this.#takenBytes += message.size + FRAME_HEADER_BYTES;
      this.#engine.send(message.lane, message.id, message);
    }
    this.#pool.release(message);
  };

  #flushSoon(): void {
    if (this.#flushQueued) return;
    this.#flushQueued = true;
    settled.then(this.#onTaskEnd);
  }

  readonly #onTaskEnd = (): void => {
    const courier = this.#courier;
    const { status } = this.#engine;
    const told = this.#told;
    if (status.finished) this.#engine.read();
    courier.flush(performance.now());
    if (status.finished) {
      if (!told.finished && !courier.waiting) this.#finish();
    } else if (courier.backlog.hasRoom) {
      // Changes that come while the backlog is full are told as one, which bounds them.
      if (status.transport !== told.transport || status.interrupted !== told.interrupted) this.#note({});
      else if (status.reason !== told.reason) this.#note({});
      const tookMuch = this.#takenBytes - this.#toldTakenBytes >= REPORT_TAKEN_BYTES;
      if (tookMuch || status.backedUp !== this.#told.backedUp) this.#report(this.#stats(), true);
    }
    courier.flush(performance.now());
    this.#flushQueued = false;
  };

  #onInterval(): void {
    if (!this.#courier.queue.isPolled()) this.#courier.wake();
    this.#flushSoon();
    const stats = this.#courier.waiting ? undefined : this.#stats();
    if (!stats) return;
    let sum = this.#takenBytes;
    eachNumber(stats, (holder, name) => {
      sum += holder[name];
    });
    if (sum === this.#toldSum) return;
    this.#toldSum = sum;
    this.#report(stats, false);
  }

  /** There are none before the first link. */
  #stats(): Stats | undefined {
    return this.#engine.status.transport && this.#engine.stats(this.#courier.backlog.length);
  }

  #note(news: Partial<Note>, finished = false): void {
    const stats = this.#stats();
    this.#told = { ...this.#engine.status, finished };
    this.#reportBytes = REPORT_HEADER_BYTES;
    if (stats) eachNumber(stats, () => (this.#reportBytes += 8));
    this.#courier.send(encodeNote(this.#pool, { ...news, status: this.#told, stats }), true);
    this.#flushSoon();
  }

  #report(stats: Stats | undefined, wake: boolean): void {
    if (!stats) return;
    const report = acquireSignal(this.#pool, REPORT_LANE, this.#reportBytes);
    const append = (value: number): void => {
      report.view.setFloat64(report.end, value, true);
      report.end += 8;
    };
    const changed = this.#told.backedUp !== this.#engine.status.backedUp;
    this.#told.backedUp = this.#engine.status.backedUp;
    this.#toldTakenBytes = this.#takenBytes;
    append(Number(this.#told.backedUp));
    append(this.#takenBytes);
    eachNumber(stats, (holder, name) => append(holder[name]));
    this.#courier.send(report, wake || changed);
  }

  /** The last note, which answers any `sync` still to come. The page ends the Worker when it has read it. */
  #finish(): void {
    clearInterval(this.#timer);
    this.#engine.dispose();
    this.#courier.clear();
    this.#note({ synced: true }, true);
  }
}
