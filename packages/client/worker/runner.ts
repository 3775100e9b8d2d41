import { BufferPool, FRAME_HEADER_BYTES, type Packet } from "../../bytes/index.ts";
import {
  type ConnectionStats,
  Counters,
  decodeJson,
  FIRST_SDK_ID,
  type MessageSink,
  UNRELIABLE_LANE,
  weightOf,
} from "../../core/index.ts";
import { pageRuntime } from "../../runtime/index.ts";
import { Barrier, type BarrierControl, sourceOf } from "../../transports/index.ts";
import type { Engine, EngineListener, EngineParts } from "../session/engine.ts";
import { MessageBridge } from "./message-bridge.ts";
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

/** The Worker's side: it runs an engine, feeds it what the page sends, and passes on its messages and its events. */
export class WorkerRunner implements MessageSink {
  readonly #pool = new BufferPool();
  readonly #engine: Engine;
  readonly #bridge: MessageBridge;
  readonly #immediate: boolean;
  readonly #timer: ReturnType<typeof setInterval>;
  /** Those of the direct links that are open, by id. */
  readonly #barriers = new Map<number, BarrierControl>();
  #hidden = false;
  #creditBytes = CREDIT_BYTES;
  #takenBytes = 0;
  #flushQueued = false;
  #reportedTakenBytes = 0;
  #reportedSum = 0;
  #reportBytes = 0;
  /** True if a send has been refused since the last report, which the page should know of at once. */
  #refused = false;
  /** True once the last note is sent. */
  #done = false;

  constructor(queue: Queue, immediate: boolean, createEngine: (parts: EngineParts) => Engine) {
    const counters = new Counters();
    const listener: EngineListener = {
      linkChanged: (id, news) => {
        if (news === "closed") this.#barriers.delete(id);
        this.#note({ link: [id, news] });
      },
      update: () => this.#flushSoon(),
    };
    this.#bridge = new MessageBridge(queue, this.#pool, counters);
    this.#engine = createEngine({ pool: this.#pool, counters, sink: this, listener });
    this.#immediate = immediate;
    this.#timer = setInterval(() => this.#onInterval(), REPORT_INTERVAL_MS);
  }

  /** What was acknowledged before the end is the game's, so then the whole receive window goes to the page. */
  get hasRoom(): boolean {
    return this.#creditBytes > 0 || this.#engine.status.state === "closed";
  }

  push(message: Packet): void {
    if (message.lane < UNRELIABLE_LANE) this.#creditBytes -= weightOf(message) + CREDIT_PER_MESSAGE_BYTES;
    this.#bridge.send(message, this.#immediate || this.#hidden || message.id >= FIRST_SDK_ID);
    this.#flushSoon();
  }

  /** Takes whatever the page posted. */
  receive(data: unknown): void {
    const { method } = data as Partial<Command>;
    if (!method) this.#bridge.queue.receive(data);
    if (!this.#done) this.#bridge.read(this.#take);
    if (!this.#done && method) this.#run(data as Command);
    this.#flushSoon();
  }

  #run({ method, values }: Command): void {
    if (method === "grant") {
      this.#creditBytes += values[0] as number;
      this.#engine.read();
    } else if (method === "sync") this.#note({ synced: true });
    else if (method === "addLink") this.#addLink(...(values as [number, object, boolean]));
    else if (method === "barrier") this.#barriers.get(values[0] as number)?.(values[1] as Uint8Array | "lift");
    else Reflect.apply(this.#engine[method], this.#engine, values);
    if (method === "setHidden") this.#hidden = values[0] as boolean;
  }

  #addLink(id: number, carrier: object, isDirect: boolean): void {
    const source = sourceOf(carrier);
    const open: typeof source.open = (listener) => {
      const barrier = new Barrier(source, listener, (news) => this.#note({ barrier: [id, news] }));
      this.#barriers.set(id, barrier.control);
      return barrier.link;
    };
    this.#engine.addLink(id, isDirect ? { open } : source);
  }

  readonly #take = (message: Packet): void => {
    if (isSignal(message)) this.#run(decodeJson(message.subarray()) as unknown as Command);
    else {
      if (message.lane < UNRELIABLE_LANE) this.#takenBytes += message.size + FRAME_HEADER_BYTES;
      if (!this.#engine.send(message.lane, message.id, message)) this.#refused = true;
    }
    this.#pool.release(message);
  };

  #flushSoon(): void {
    if (this.#flushQueued) return;
    this.#flushQueued = true;
    pageRuntime.defer(this.#onTaskEnd);
  }

  readonly #onTaskEnd = (): void => {
    const bridge = this.#bridge;
    const closed = this.#engine.status.state === "closed";
    if (closed) this.#engine.read();
    bridge.flush(performance.now());
    if (closed) {
      if (!this.#done && !bridge.waiting) this.#finish();
    } else if (bridge.backlog.hasRoom) {
      // While the backlog is full, events wait in the connection, where they are bounded.
      for (let event = this.#engine.pollEvent(); event; event = this.#engine.pollEvent()) this.#note({ event });
      const tookMuch = this.#takenBytes - this.#reportedTakenBytes >= REPORT_TAKEN_BYTES;
      if (tookMuch || this.#refused) this.#report(this.#stats(), true);
    }
    bridge.flush(performance.now());
    this.#flushQueued = false;
  };

  #onInterval(): void {
    if (!this.#bridge.queue.isPolled()) this.#bridge.wake();
    this.#flushSoon();
    const stats = this.#bridge.waiting ? undefined : this.#stats();
    if (!stats) return;
    let sum = this.#takenBytes + Number(this.#engine.status.backedUp);
    eachNumber(stats, (holder, name) => {
      sum += holder[name];
    });
    if (sum === this.#reportedSum) return;
    this.#reportedSum = sum;
    this.#report(stats, false);
  }

  #stats(): ConnectionStats | undefined {
    return this.#engine.stats(this.#bridge.backlog.length);
  }

  #note(news: Partial<Note>): void {
    const stats = this.#stats();
    const { state, reason, reachable, backedUp } = this.#engine.status;
    // For the page the connection is closed only when it has had everything.
    const status = { state: state === "closed" && !this.#done ? "closing" : state, reason, reachable, backedUp };
    this.#reportBytes = stats ? REPORT_HEADER_BYTES : 0;
    if (stats) eachNumber(stats, () => (this.#reportBytes += 8));
    this.#bridge.send(encodeNote(this.#pool, { ...news, status, stats }), true);
    this.#flushSoon();
  }

  #report(stats: ConnectionStats | undefined, wake: boolean): void {
    // The page can read a report only after a note has given it the names.
    if (!stats || this.#reportBytes === 0) return;
    const report = acquireSignal(this.#pool, REPORT_LANE, this.#reportBytes);
    const append = (value: number): void => {
      report.view.setFloat64(report.end, value, true);
      report.end += 8;
    };
    this.#refused = false;
    this.#reportedTakenBytes = this.#takenBytes;
    append(Number(this.#engine.status.backedUp));
    append(this.#takenBytes);
    eachNumber(stats, (holder, name) => append(holder[name]));
    this.#bridge.send(report, wake);
  }

  /** The last note, which answers any `sync` still to come. The page ends the Worker when it has read it. */
  #finish(): void {
    clearInterval(this.#timer);
    this.#engine.dispose();
    this.#bridge.clear();
    this.#done = true;
    this.#note({ synced: true });
  }
}
