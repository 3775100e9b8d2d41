import { FRAME_HEADER_BYTES, type Packet } from "../../bytes/index.ts";
import {
  BACKED_UP_BYTES,
  type CloseReason,
  type ConnectionEvent,
  type ConnectionStats,
  closeReason,
  decodeJson,
  type FecOption,
  Inbox,
  STALE_MS,
  UNRELIABLE_LANE,
  weightOf,
} from "../../core/index.ts";
import { pageRuntime } from "../../runtime/index.ts";
import type { BarrierKeeper, LinkSource } from "../../transports/index.ts";
import {
  type Engine,
  type EngineParts,
  type EngineSettings,
  INITIAL_STATUS,
  type LinkNews,
} from "../session/engine.ts";
import { Batches } from "./batches.ts";
import { MessageBridge } from "./message-bridge.ts";
import type { Post, QueueKind } from "./queue.ts";
import { RingPair } from "./ring.ts";
import {
  type Command,
  CREDIT_BYTES,
  CREDIT_PER_MESSAGE_BYTES,
  eachNumber,
  encodeNote,
  isSignal,
  NOTE_LANE,
  type Note,
  REPORT_HEADER_BYTES,
  type Setup,
} from "./signals.ts";

export type WorkerHandle = Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">;

/**
 * A Worker that is killed says nothing. So one that has been silent for a check is asked, and after this many checks it
 * is taken for dead. They are counted, not timed, because time in which the page stood still proves nothing.
 */
const CHECK_INTERVAL_MS = 1000;
const MAX_SILENT_CHECKS = 8;
/** Fewer while closing: the connection is ending anyway, so giving up on a slow Worker costs little. */
const MAX_SILENT_CHECKS_CLOSING = 3;

/** The page's side: it stands for the engine that runs in the Worker. */
export class WorkerEngine implements Engine {
  readonly status = { ...INITIAL_STATUS };
  readonly queueKind: QueueKind;
  readonly #worker: WorkerHandle;
  readonly #parts: EngineParts;
  readonly #bridge: MessageBridge;
  /** Added to the Worker's `performance.now()`, it gives the page's. */
  readonly #clockOffsetMs: number;
  /**
   * After a stall the queue holds the oldest messages, and the Worker the newest. They gather here until the page has
   * caught up, so that old snapshots are skipped and the oldest unreliable messages shed as if all had been in one queue.
   */
  readonly #gathered: Inbox;
  /** By id, with the keeper of each that is direct. */
  readonly #links = new Map<number, BarrierKeeper | undefined>();
  /** The listener empties it after each note. */
  readonly #events: ConnectionEvent[] = [];
  /** Until then, what was last read is recent enough to show that the page has caught up. */
  #freshUntilMs = 0;
  readonly #watchdog = setInterval(() => this.#check(), CHECK_INTERVAL_MS);
  #silentChecks = 0;
  #syncing = false;
  #polling = false;
  #flushQueued = false;
  #owedBytes = 0;
  /** Reliable bytes: sent by the game, and known to have reached the Worker's engine. */
  #sentBytes = 0;
  #takenBytes = 0;
  #maxBacklogBytes = 0;
  #linkBackedUp = false;
  #owesWritable = false;
  #stats: ConnectionStats | undefined;

  constructor(worker: WorkerHandle, rings: Setup["rings"], clockOffsetMs: number, parts: EngineParts) {
    const post: Post = (data, transfer) => worker.postMessage(data, transfer);
    const queue = rings ? new RingPair(rings[0], rings[1], post) : new Batches(post);
    this.queueKind = queue.kind;
    this.#worker = worker;
    this.#parts = parts;
    this.#clockOffsetMs = clockOffsetMs;
    this.#bridge = new MessageBridge(queue, parts.pool, parts.counters);
    this.#gathered = new Inbox(parts.pool, parts.counters);
    worker.onmessage = ({ data }) => {
      queue.receive(data);
      this.poll();
    };
    worker.onerror = ({ message }) => this.#fail(`threw: ${message}`);
  }

  get rttMs(): number {
    return this.#stats?.rttMs ?? 0;
  }

  start(settings: EngineSettings): void {
    this.#maxBacklogBytes = settings.maxBacklogBytes;
    this.#call("start", settings);
  }

  addLink(id: number, { carrier, transfer, keeper }: LinkSource): void {
    const command: Command = { method: "addLink", values: [id, carrier, keeper !== undefined] };
    this.#links.set(id, keeper);
    keeper?.take((order) => this.#call("barrier", id, order));
    if (this.#closed) this.#linkChanged(id, "closed");
    else this.#worker.postMessage(command, transfer ? [carrier as Transferable] : []);
  }

  dropLink(id: number): void {
    this.#call("dropLink", id);
  }

  pollEvent(): ConnectionEvent | undefined {
    return this.#events.shift();
  }

  watchFlush(): void {
    this.#callInOrder("watchFlush");
  }

  send(lane: number, id: number, message: Packet): boolean {
    if (this.status.reason) return false;
    if (lane < UNRELIABLE_LANE) {
      if (this.#sentBytes - this.#takenBytes + message.size > this.#maxBacklogBytes) {
        this.close(closeReason("backlog-limit", `over ${this.#maxBacklogBytes} B wait to be delivered`), true);
        return false;
      }
      this.#sentBytes += message.size + FRAME_HEADER_BYTES;
    }
    const copy = this.#parts.pool.copy(message, message.start, message.end);
    copy.id = id;
    copy.lane = lane;
    copy.timeMs = performance.now();
    this.#post(copy);
    this.#updateBackedUp();
    this.#owesWritable ||= this.status.backedUp;
    return !this.status.backedUp;
  }

  poll(): void {
    if (this.#polling || this.#closed) return;
    this.#polling = true;
    const bridge = this.#bridge;
    const nowMs = performance.now();
    try {
      bridge.read(this.#gather);
      const caughtUp = nowMs <= this.#freshUntilMs || bridge.queue.caughtUp;
      bridge.flush(nowMs);
      if (this.#gathered.length === 0) return;
      if (caughtUp) this.#release(nowMs);
      else if (!this.#syncing) {
        this.#syncing = true;
        this.#call("sync");
      }
    } finally {
      this.#polling = false;
    }
  }

  /** The Worker sends more when it gets the credit, so there is never anything new at once. */
  read(): boolean {
    if (this.#owedBytes >= CREDIT_BYTES / 4 && this.#parts.sink.hasRoom) {
      this.#call("grant", this.#owedBytes);
      this.#owedBytes = 0;
    }
    return false;
  }

  setFec(fec: FecOption): void {
    this.#call("setFec", fec);
  }

  setHidden(hidden: boolean): void {
    this.#call("setHidden", hidden);
  }

  close(reason: CloseReason, now: boolean): void {
    if (this.#closed) return;
    this.#beginClosing(reason);
    if (now) {
      this.#bridge.flush(performance.now());
      this.#call("close", reason, true);
    } else this.#callInOrder("close", reason, false);
  }

  end(reason: CloseReason): void {
    this.#beginClosing(reason);
    // Once there has been a link, the Worker may hold messages that it has acknowledged.
    if (this.#stats) this.#call("end", reason);
    else this.#finish();
  }

  /** Nothing waits here for the game: it all goes to the sink before the engine finishes. */
  dispose(): void {}

  stats(queueDepth: number): ConnectionStats {
    const { counters, pool } = this.#parts;
    const remote = this.#stats as ConnectionStats;
    const drops = { ...remote.drops };
    eachNumber(drops, (holder, cause) => {
      holder[cause] += counters.drops[cause as keyof ConnectionStats["drops"]];
    });
    return {
      ...remote,
      drops,
      backlogBytes: remote.backlogBytes + (this.#closed ? 0 : this.#sentBytes - this.#takenBytes),
      queueDepth: remote.queueDepth + this.#gathered.length + queueDepth,
      buffersOnLoan: remote.buffersOnLoan + pool.onLoan,
    };
  }

  get #closed(): boolean {
    return this.status.state === "closed";
  }

  #call(method: Command["method"], ...values: unknown[]): void {
    if (!this.#closed) this.#worker.postMessage({ method, values } satisfies Command);
  }

  /** The call keeps its place among the messages. */
  #callInOrder(method: Command["method"], ...values: unknown[]): void {
    if (!this.#closed) this.#post(encodeNote(this.#parts.pool, { method, values } satisfies Command));
  }

  #post(message: Packet): void {
    this.#bridge.send(message, true);
    if (this.#flushQueued) return;
    this.#flushQueued = true;
    pageRuntime.defer(this.#onTaskEnd);
  }

  readonly #onTaskEnd = (): void => {
    this.#flushQueued = false;
    this.#bridge.flush(performance.now());
  };

  #updateBackedUp(): void {
    this.status.backedUp = this.#linkBackedUp || this.#sentBytes - this.#takenBytes > BACKED_UP_BYTES;
    if (!this.#owesWritable || this.status.backedUp) return;
    this.#owesWritable = false;
    this.#events.push("writable");
  }

  readonly #gather = (message: Packet): void => {
    this.#silentChecks = 0;
    message.timeMs += this.#clockOffsetMs;
    this.#freshUntilMs = Math.max(this.#freshUntilMs, message.timeMs + STALE_MS);
    if (isSignal(message) && message.lane === NOTE_LANE && decodeJson(message.subarray()).synced) {
      // However old the answer is, it ends the wait: a page whose every frame is a stall must get its messages too.
      this.#syncing = false;
      this.#freshUntilMs = performance.now();
    }
    this.#gathered.push(message);
  };

  #release(nowMs: number): void {
    const { sink, pool, listener } = this.#parts;
    for (let message = this.#gathered.shift(nowMs); message; message = this.#gathered.shift(nowMs)) {
      if (!isSignal(message)) {
        if (message.lane < UNRELIABLE_LANE) this.#owedBytes += weightOf(message) + CREDIT_PER_MESSAGE_BYTES;
        sink.push(message);
      } else if (message.lane === NOTE_LANE) {
        const note = decodeJson(message.subarray()) as unknown as Note;
        pool.release(message);
        this.#takeNote(note);
      } else {
        this.#takeReport(message.view);
        pool.release(message);
      }
    }
    listener.update();
    this.read();
  }

  #takeNote({ status, stats, event, link, barrier }: Note): void {
    const { listener } = this.#parts;
    // The messages that came before a change are handled before it.
    listener.update();
    this.#stats = stats;
    this.#linkBackedUp = status.backedUp;
    this.status.reachable = status.reachable;
    if (status.reason) this.#beginClosing(closeReason(status.reason.code, status.reason.message));
    else if (!this.status.reason) this.status.state = status.state;
    // This side has a queue and a close of its own, and so makes the other events itself.
    if (event === "interrupted" || event === "resumed" || event === "flushed") this.#events.push(event);
    this.#updateBackedUp();
    if (barrier) this.#links.get(barrier[0])?.hear(barrier[1]);
    if (link) this.#linkChanged(...link);
    if (status.state === "closed") this.#finish();
    else listener.update();
  }

  #beginClosing(reason: CloseReason): void {
    if (this.status.reason) return;
    Object.assign(this.status, { reason, state: "closing" });
    this.#events.push("closing");
  }

  #takeReport(view: DataView): void {
    this.#linkBackedUp = view.getFloat64(0, true) === 1;
    this.#takenBytes = view.getFloat64(8, true);
    this.#updateBackedUp();
    let at = REPORT_HEADER_BYTES;
    eachNumber(this.#stats as ConnectionStats, (holder, name) => {
      holder[name] = view.getFloat64(at, true);
      at += 8;
    });
  }

  #linkChanged(id: number, news: LinkNews): void {
    if (news !== "closed" || this.#links.delete(id)) this.#parts.listener.linkChanged(id, news);
  }

  #check(): void {
    const limit = this.status.reason ? MAX_SILENT_CHECKS_CLOSING : MAX_SILENT_CHECKS;
    if (this.#silentChecks >= limit) this.#fail("stopped answering");
    else if (this.#silentChecks++ > 0) this.#call("sync");
  }

  #fail(what: string): void {
    this.poll();
    this.#release(performance.now());
    this.#beginClosing(closeReason("worker-failed", `the network thread ${what}`));
    // The links went with the Worker, so the server has to be told by HTTP.
    this.status.reachable = false;
    this.#finish();
  }

  #finish(): void {
    if (this.#closed) return;
    this.status.state = "closed";
    this.#events.push("closed");
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    clearInterval(this.#watchdog);
    this.#bridge.clear();
    this.#gathered.clear();
    for (const id of this.#links.keys()) this.#linkChanged(id, "closed");
    this.#parts.listener.update();
  }
}
