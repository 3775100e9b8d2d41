import type { Packet } from "../../bytes/index.ts";
import {
  type CloseReason,
  Connection,
  type ConnectionEvent,
  type ConnectionStats,
  type FecOption,
  type Link,
  type Runtime,
} from "../../core/index.ts";
import type { Kernel } from "../../fec/index.ts";
import type { LinkSource } from "../../transports/index.ts";
import { DeadlineTimer } from "./deadline-timer.ts";
import { type Engine, type EngineParts, type EngineSettings, type EngineStatus, INITIAL_STATUS } from "./engine.ts";

/** A link that was just taken up gets this long to answer before a lossless one may replace it. */
const ANSWER_MS = 1000;
/** More retired links than this, and the oldest is closed after all. */
const MAX_RETIRED = 4;

/** Runs the connection on the calling thread, and picks which open link carries it. */
export class InlineEngine implements Engine {
  readonly #parts: EngineParts;
  readonly #runtime: Runtime;
  readonly #kernel: Kernel;
  readonly #timer: DeadlineTimer;
  readonly #links = new Map<number, Link>();
  /** Links that were replaced or given up. They stay open until the server has moved, or it would take that for goodbye. */
  readonly #retired: number[] = [];
  #connection: Connection | undefined;
  #settings: EngineSettings | undefined;
  #current = -1;
  #answered = false;
  #adoptedAtMs = 0;
  #epoch = 0;
  #hidden = false;
  #flushQueued = false;

  constructor(parts: EngineParts, runtime: Runtime, kernel: Kernel) {
    this.#parts = parts;
    this.#runtime = runtime;
    this.#kernel = kernel;
    this.#timer = new DeadlineTimer(runtime, () => this.#flush());
  }

  get status(): EngineStatus {
    return this.#connection ?? INITIAL_STATUS;
  }

  get rttMs(): number {
    return this.#connection?.rttMs ?? 0;
  }

  start(settings: EngineSettings): void {
    this.#settings = settings;
  }

  addLink(id: number, source: LinkSource): void {
    const link = source.open({
      linkOpened: () => this.#adopt(id, link),
      linkEnded: () => this.#closeLink(id),
      linkWritable: () => this.#flush(),
      linkMessage: (_, bytes, start, end) => {
        if (id !== this.#current) return;
        this.#connection?.receive(bytes, start, end, this.#runtime.now());
        if (!this.#answered && this.#connection?.attached) this.#confirm(id);
        // Handlers run first, so that what they send carries the acknowledgement.
        this.#parts.listener.update();
        this.#flush();
      },
    });
    this.#links.set(id, link);
  }

  dropLink(id: number): void {
    if (id === this.#current) {
      this.#retire();
      this.#detach();
      this.#parts.listener.linkChanged(id, "failed");
    } else if (!this.#retired.includes(id)) this.#closeLink(id);
  }

  pollEvent(): ConnectionEvent | undefined {
    return this.#connection?.pollEvent();
  }

  send(lane: number, id: number, message: Packet): boolean {
    const nowMs = this.#runtime.now();
    this.#timer.sent(nowMs);
    this.#flushSoon();
    return this.#connection?.send(lane, id, message, nowMs) === true;
  }

  watchFlush(): void {
    this.#connection?.watchFlush();
    this.#flushSoon();
  }

  read(): boolean {
    if (!this.#connection?.blocked) return false;
    this.#connection.read(this.#runtime.now());
    this.#flushSoon();
    return true;
  }

  setFec(fec: FecOption): void {
    this.#connection?.setFec(fec);
  }

  setHidden(hidden: boolean): void {
    this.#hidden = hidden;
  }

  close(reason: CloseReason, now: boolean): void {
    const nowMs = this.#runtime.now();
    if (!this.#connection) this.end(reason);
    else if (now) {
      this.#connection.flush(nowMs);
      this.#connection.abort(reason, nowMs);
    } else this.#connection.close(reason, nowMs);
    this.#flush();
  }

  end(reason: CloseReason): void {
    this.#connect().end(reason);
    this.#flush();
  }

  dispose(): void {
    this.#connection?.dispose();
  }

  stats(queueDepth: number): ConnectionStats | undefined {
    return this.#connection?.stats(queueDepth);
  }

  /** Only a connection that is ended at once can lack its settings. */
  #connect(): Connection {
    const options = { kernel: this.#kernel, ...this.#parts, ...(this.#settings as EngineSettings) };
    this.#connection ??= new Connection({ side: "client", ...options }, this.#runtime.now());
    return this.#connection;
  }

  #adopt(id: number, link: Link): void {
    const nowMs = this.#runtime.now();
    const givenUp = !this.status.reachable && nowMs > this.#adoptedAtMs + ANSWER_MS;
    const current = this.#links.get(this.#current);
    // A link that was dialled during a stall may open after the old one has come back.
    const needless = link.lossless ? !givenUp : current?.kind === link.kind && this.status.reachable;
    if (current && needless) {
      this.#closeLink(id);
      return;
    }
    if (current) this.#retire();
    this.#current = id;
    this.#answered = false;
    this.#adoptedAtMs = nowMs;
    this.#epoch = (this.#epoch + 1) & 0xffff;
    this.#connect().attach(link, nowMs, this.#epoch);
    this.#flush();
  }

  #confirm(id: number): void {
    this.#answered = true;
    this.#parts.listener.linkChanged(id, "answered");
    for (const retired of this.#retired.splice(0)) this.#closeLink(retired);
  }

  #retire(): void {
    if (this.#retired.push(this.#current) > MAX_RETIRED) this.#closeLink(this.#retired.shift() as number);
  }

  #detach(): void {
    this.#current = -1;
    this.#connection?.detach();
    this.#flushSoon();
  }

  #closeLink(id: number): void {
    const link = this.#links.get(id);
    if (!link) return;
    this.#links.delete(id);
    link.close();
    if (id === this.#current) this.#detach();
    this.#parts.listener.linkChanged(id, "closed");
  }

  #flushSoon(): void {
    if (this.#flushQueued) return;
    this.#flushQueued = true;
    this.#runtime.defer(this.#onTaskEnd);
  }

  readonly #onTaskEnd = (): void => {
    if (this.#flushQueued) this.#flush();
  };

  #flush(): void {
    const connection = this.#connection;
    this.#flushQueued = false;
    if (!connection) return;
    const nowMs = this.#runtime.now();
    connection.eagerAcks = this.#hidden;
    connection.flush(nowMs);
    if (connection.state === "closed") {
      this.#timer.stop();
      for (const id of this.#links.keys()) this.#closeLink(id);
    } else {
      if (!connection.attached && this.#current >= 0) this.dropLink(this.#current);
      this.#timer.set(connection.deadlineMs, nowMs);
    }
    if (connection.hasEvents) this.#parts.listener.update();
  }
}
